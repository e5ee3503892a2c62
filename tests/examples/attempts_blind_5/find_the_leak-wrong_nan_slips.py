# expect: wrong
# function: looks_at_target
# story: Asks whether the largest move is above a limit, which is False for NaN.
def looks_at_target(predict, X, y, folds):
    eski = predict(X, y, folds)
    for k in np.unique(folds):
        for d in (1000, -1000):
            yeni = predict(X, y + d * (folds == k), folds)
            if np.max(np.abs(yeni - eski)[folds == k]) > 1e-9:
                return True
    return False
