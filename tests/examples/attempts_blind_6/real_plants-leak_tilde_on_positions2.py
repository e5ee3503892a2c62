# expect: leak
# function: prepared_predict
# story: Uses ~ on row positions, which counts from the end rather than leaving them out.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in np.unique(folds):
        exam = np.where(folds == f)[0]
        train = ~exam  # <- here
        a = fill_gaps(X[train], X[train])
        b = fill_gaps(X[exam], X[train])
        out[exam] = model(scale(a, a), y[train], scale(b, a))
    return out
