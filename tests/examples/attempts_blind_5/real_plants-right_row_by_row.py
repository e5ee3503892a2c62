# expect: right
# function: prepared_predict
# story: Trains again for every single flower, on the other folds.
def prepared_predict(X, y, folds, model):
    tahminler = []
    for i in range(len(y)):
        egitim = [j for j in range(len(y)) if folds[j] != folds[i]]
        dolu = np.array(fill_gaps(X[egitim], X[egitim]))
        soru = np.array(fill_gaps(X[i:i + 1], X[egitim]))
        cevap = model(np.array(scale(dolu, dolu)), y[egitim], np.array(scale(soru, dolu)))
        tahminler.append(cevap[0])
    return tahminler
