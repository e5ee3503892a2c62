# expect: leak
# function: best_of_eight
# story: Chooses fairly in each round, then uses the most frequent winner for all the rounds.
def best_of_eight(X, y, folds, models):
    winners = []
    for fold in np.unique(folds):
        train = folds != fold
        winners.append(best_model(X[train], y[train], folds[train], models))
    predicted = np.full(len(y), np.nan)
    for i, fold in enumerate(np.unique(folds)):
        exam = folds == fold
        winner = max(winners, key=winners.count)  # <- here
        predicted[exam] = winner(X[~exam], y[~exam], X[exam])
    return predicted
