# expect: wrong
# function: two_errors
# story: Averages the folds' errors, which differs when folds are unequal.
def two_errors(X, y, folds, model):
    Z = np.array(fill_gaps(X, X))
    Z = np.array(scale(Z, Z))
    p = np.array(prepared_predict(X, y, folds, model))
    scores = [np.mean((p[folds == f] - y[folds == f]) ** 2) for f in np.unique(folds)]
    return np.mean((model(Z, y, Z) - y) ** 2), np.mean(scores)
