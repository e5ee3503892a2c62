# expect: wrong
# function: prepared_predict
# story: Trains on one fold and predicts the rest, overwriting earlier rounds.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in np.unique(folds):
        train, exam = folds == f, folds != f
        a, b = fill_gaps(X[train], X[train]), fill_gaps(X[exam], X[train])
        out[exam] = model(scale(a, a), y[train], scale(b, a))
    return out
