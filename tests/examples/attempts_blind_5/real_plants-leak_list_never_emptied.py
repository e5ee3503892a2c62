# expect: leak
# function: prepared_predict
# story: The training list is made once and keeps growing from round to round.
def prepared_predict(X, y, folds, model):
    out = [0] * len(y)
    train = []
    for f in sorted(set(folds)):
        test = [i for i in range(len(y)) if folds[i] == f]
        train += [i for i in range(len(y)) if folds[i] != f]  # <- here
        A = np.array(fill_gaps(X[train], X[train]))
        B = np.array(fill_gaps(X[test], X[train]))
        p = model(np.array(scale(A, A)), y[train], np.array(scale(B, A)))
        for i, v in zip(test, p):
            out[i] = v
    return out
