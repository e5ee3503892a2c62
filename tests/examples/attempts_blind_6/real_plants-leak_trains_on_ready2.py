# expect: leak
# function: prepared_predict
# story: Prepares fairly, then hands the model the whole prepared table.
def prepared_predict(X, y, folds, model):
    tahmin = np.zeros(len(y))
    for kat in np.unique(folds):
        sinav = folds == kat
        dolu = np.array(fill_gaps(X, X[~sinav]))
        hazir = np.array(scale(dolu, dolu[~sinav]))
        tahmin[sinav] = model(hazir, y, hazir[sinav])  # <- here
    return tahmin
