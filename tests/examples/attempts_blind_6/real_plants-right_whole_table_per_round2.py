# expect: right
# function: prepared_predict
# story: Prepares the whole table in each round, learning only from the training rows.
def prepared_predict(X, y, folds, model):
    tahmin = np.zeros(len(y))
    for kat in set(folds):
        egitim = folds != kat
        dolu = np.array(fill_gaps(X, X[egitim]))
        hazir = np.array(scale(dolu, dolu[egitim]))
        tahmin[~egitim] = model(hazir[egitim], y[egitim], hazir[~egitim])
    return tahmin
