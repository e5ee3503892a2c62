# expect: leak
# function: best_of_eight
# story: Chooses once on the first round's training rows and reuses the winner.
def best_of_eight(X, y, folds, models):
    predicted = np.full(len(y), np.nan)
    winner = None
    for train, exam in rounds(folds):
        winner = winner or best_model(X[train], y[train], folds[train], models)  # <- here
        predicted[exam] = winner(X[train], y[train], X[exam])
    return predicted
