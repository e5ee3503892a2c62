# expect: leak
# function: choose_model
# story: scores each round on its training rows, with no squares
def choose_model(X, y, folds, models):
    scores = {}
    for name, model in models.items():
        misses = []
        for fold in np.unique(folds):
            train = folds != fold
            predicted = model(X[train], y[train], X[train])  # <- here
            misses.append(np.abs(predicted - y[train]).mean())
        scores[name] = np.mean(misses)
    return min(scores, key=scores.get)
