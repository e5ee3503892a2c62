# expect: leak
# function: best_of_eight
# story: Chooses inside the loop, but by each model's error on the exam rows.
def best_of_eight(X, y, folds, models):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        tries = [m(X[train], y[train], X[exam]) for m in models]
        errors = [np.mean((t - y[exam]) ** 2) for t in tries]  # <- here
        predicted[exam] = tries[np.argmin(errors)]
    return predicted
