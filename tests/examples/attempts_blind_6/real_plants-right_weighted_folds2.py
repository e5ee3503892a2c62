# expect: right
# function: two_errors
# story: Adds up the squared misses fold by fold and divides once; returns a list.
def two_errors(X, y, folds, model):
    full = fill_gaps(X, X)
    full = scale(full, full)
    miss = y - np.array(model(full, y, full))
    p = np.array(prepared_predict(X, y, folds, model))
    total = 0
    for f in set(folds):
        total += np.sum((p[folds == f] - y[folds == f]) ** 2)
    return [miss @ miss / len(y), total / len(y)]
