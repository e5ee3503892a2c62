# expect: leak
# function: prepared_predict
# story: Glues y to the table to split them together, and never takes it off.
def prepared_predict(X, y, folds, model):
    tablo = np.column_stack([X, y])  # <- here
    sonuc = np.zeros(len(y))
    for k in set(folds):
        egitim, sinav = tablo[folds != k], tablo[folds == k]
        a, b = fill_gaps(egitim, egitim), fill_gaps(sinav, egitim)
        sonuc[folds == k] = model(scale(a, a), y[folds != k], scale(b, a))
    return sonuc
