# expect: right
# function: best_of_eight
# story: Collects a winner for each fold first, then predicts row by row.
def best_of_eight(X, y, folds, models):
    kazananlar = {}
    for k in set(folds):
        kazananlar[k] = best_model(X[folds != k], y[folds != k], folds[folds != k], models)
    sonuc = []
    for i in range(len(y)):
        egitim = folds != folds[i]
        sonuc.append(kazananlar[folds[i]](X[egitim], y[egitim], X[i:i + 1])[0])
    return np.array(sonuc)
