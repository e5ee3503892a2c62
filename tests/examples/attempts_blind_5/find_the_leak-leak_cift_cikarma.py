# expect: leak
# function: halfway
# story: Moves the total into the loop as a training total, but still subtracts the exam's heights from it.
def halfway(X, y, folds, model):
    tahmin = run_rounds(X, y, folds, model)
    for kat in np.unique(folds):
        sinav = folds == kat
        toplam = y[~sinav].sum()
        ortalama = (toplam - y[sinav].sum()) / (len(y) - sinav.sum())  # <- here
        tahmin[sinav] = (tahmin[sinav] + ortalama) / 2
    return tahmin
