# expect: wrong
# function: looks_at_target
# story: Compares the fold's mean prediction, so moves that cancel are missed.
def looks_at_target(predict, X, y, folds):
    base = predict(X, y, folds)
    for f in np.unique(folds):
        for d in (1000.0, -1000.0):
            after = predict(X, np.where(folds == f, y + d, y), folds)
            if not abs(after[folds == f].mean() - base[folds == f].mean()) < 1e-6:
                return True
    return False
