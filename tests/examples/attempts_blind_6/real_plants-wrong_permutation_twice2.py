# expect: wrong
# function: prepared_predict
# story: Fair rounds, but undoes the fold order with the order itself rather than its inverse.
def prepared_predict(X, y, folds, model):
    guesses, order = [], []
    for f in np.unique(folds):
        t = folds != f
        a, b = fill_gaps(X[t], X[t]), fill_gaps(X[~t], X[t])
        guesses.extend(model(scale(a, a), y[t], scale(b, a)))
        order.extend(np.flatnonzero(~t))
    return np.array(guesses)[order]
