# expect: wrong
# function: prepared_predict
# story: Fills once from all rows, and only scales inside the folds.
def prepared_predict(X, y, folds, model):
    X = np.array(fill_gaps(X, X))
    out = np.zeros(len(y))
    for f in set(folds):
        t = folds != f
        out[~t] = model(scale(X[t], X[t]), y[t], scale(X[~t], X[t]))
    return out
