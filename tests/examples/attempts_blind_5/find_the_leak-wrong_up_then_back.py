# expect: wrong
# function: looks_at_target
# story: Adds 1000 and then takes 1000 from the same copy, so the second trial is just the original heights.
def looks_at_target(predict, X, y, folds):
    ilk = predict(X, y, folds)
    for kat in np.unique(folds):
        sinav = folds == kat
        kopya = y.astype(float)
        for miktar in (1000, -1000):
            kopya[sinav] += miktar
            son = predict(X, kopya, folds)
            if not np.allclose(ilk[sinav], son[sinav], rtol=0, atol=1e-9):
                return True
    return False
