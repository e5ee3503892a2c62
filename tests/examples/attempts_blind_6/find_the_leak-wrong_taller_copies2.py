# expect: wrong
# function: more_pots
# story: Copies only training pots, but adds 0.5 to their heights too.
def more_pots(X, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for train, exam in rounds(folds):
        a, b = X[train], y[train]
        predicted[exam] = model(np.concatenate([a, a + 0.5]), np.concatenate([b, b + 0.5]), X[exam])
    return predicted
