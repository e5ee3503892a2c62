# expect: wrong
# function: prepared_predict
# story: Fills and scales once from all rows, before the loop.
def prepared_predict(X, y, folds, model):
    Z = np.array(fill_gaps(X, X))
    Z = np.array(scale(Z, Z))
    out = np.zeros(len(y))
    for f in np.unique(folds):
        out[folds == f] = model(Z[folds != f], y[folds != f], Z[folds == f])
    return out
