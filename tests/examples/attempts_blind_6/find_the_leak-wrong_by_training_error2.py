# expect: wrong
# function: best_of_eight
# story: Chooses on the training rows alone, by how well each model repeats them.
def best_of_eight(X, y, folds, models):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        errors = [np.mean((m(X[train], y[train], X[train]) - y[train]) ** 2) for m in models]
        predicted[exam] = models[np.argmin(errors)](X[train], y[train], X[exam])
    return predicted
