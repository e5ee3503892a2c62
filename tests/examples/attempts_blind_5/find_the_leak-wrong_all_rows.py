# expect: wrong
# function: looks_at_target
# story: Compares every row, so honest training on the changed fold looks like a leak.
def looks_at_target(predict, X, y, folds):
    before = predict(X, y, folds)
    for fold in np.unique(folds):
        for change in (1000, -1000):
            y2 = y.copy()
            y2[folds == fold] += change
            if not np.allclose(before, predict(X, y2, folds)):
                return True
    return False
