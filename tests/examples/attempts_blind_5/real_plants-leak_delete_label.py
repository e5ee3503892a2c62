# expect: leak
# function: prepared_predict
# story: Deletes row number f instead of the rows of fold f.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in np.unique(folds):
        test = np.where(folds == f)[0]
        train = np.delete(np.arange(len(y)), f)  # <- here
        A = np.array(fill_gaps(X[train], X[train]))
        B = np.array(fill_gaps(X[test], X[train]))
        out[test] = model(np.array(scale(A, A)), y[train], np.array(scale(B, A)))
    return out
