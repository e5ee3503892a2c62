# expect: wrong
# function: looks_at_target
# story: Tries adding 1000 but never taking it away.
def looks_at_target(predict, X, y, folds):
    before = predict(X, y, folds)
    for fold in np.unique(folds):
        exam = folds == fold
        y2 = y.copy()
        y2[exam] += 1000
        if not np.allclose(predict(X, y2, folds)[exam], before[exam], rtol=0, atol=1e-9):
            return True
    return False
