# expect: clean
# table: regression.csv
# story: Turkish names; the four columns most correlated with the target are kept, judged on the training rows.
import numpy as np

KAÇ_SÜTUN = 4


def en_iyi_sütunlar(X, y):
    puanlar = {}
    j = 0
    while j < X.shape[1]:
        puanlar[j] = abs(np.corrcoef(X[:, j], y)[0, 1])
        j += 1
    sıralı = sorted(puanlar, key=puanlar.get, reverse=True)
    return sorted(sıralı[:KAÇ_SÜTUN])


def predict(X, y, folds):
    tahmin = np.zeros(len(y))
    for kat in set(folds.tolist()):
        eğitim = folds != kat
        seçilen = en_iyi_sütunlar(X[eğitim], y[eğitim])
        A = np.hstack([X[:, seçilen], np.ones((len(X), 1))])
        katsayı = np.linalg.pinv(A[eğitim]) @ y[eğitim]
        tahmin[~eğitim] = A[~eğitim] @ katsayı
    return tahmin
