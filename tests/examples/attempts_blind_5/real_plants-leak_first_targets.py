# expect: leak
# function: prepared_predict
# story: Fixes a length error by cutting y to the training table's length.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in set(folds):
        A = np.array(fill_gaps(X[folds != f], X[folds != f]))
        B = np.array(fill_gaps(X[folds == f], X[folds != f]))
        hedef = y[:len(A)]  # <- here
        out[folds == f] = model(np.array(scale(A, A)), hedef, np.array(scale(B, A)))
    return out
