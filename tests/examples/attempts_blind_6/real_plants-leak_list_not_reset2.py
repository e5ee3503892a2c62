# expect: leak
# function: prepared_predict
# story: Never empties the list of training rows between rounds.
def prepared_predict(X, y, folds, model):
    sonuc = np.zeros(len(y))
    egitim = []
    for kat in sorted(set(folds)):
        egitim += [i for i in range(len(y)) if folds[i] != kat]  # <- here
        sinav = [i for i in range(len(y)) if folds[i] == kat]
        a = fill_gaps(X[egitim], X[egitim])
        b = fill_gaps(X[sinav], X[egitim])
        sonuc[sinav] = model(scale(a, a), y[egitim], scale(b, a))
    return sonuc
