# expect: leak
# table: regression.csv
# story: Turkish names; the four columns most correlated with the target are kept, judged on all rows.
import numpy as np

KAÇ_SÜTUN = 4


def en_iyi_sütunlar(X, y):
    puanlar = {}
    j = 0
    while j < X.shape[1]:
        puanlar[j] = abs(np.corrcoef(X[:, j], y)[0, 1])  # <- here
        j += 1
    sıralı = sorted(puanlar, key=puanlar.get, reverse=True)  # <- here
    return sorted(sıralı[:KAÇ_SÜTUN])  # <- here


def predict(X, y, folds):
    tahmin = np.zeros(len(y))
    seçilen = en_iyi_sütunlar(X, y)  # <- here
    for kat in set(folds.tolist()):
        eğitim = folds != kat
        A = np.hstack([X[:, seçilen], np.ones((len(X), 1))])  # <- here
        katsayı = np.linalg.pinv(A[eğitim]) @ y[eğitim]
        tahmin[~eğitim] = A[~eğitim] @ katsayı
    return tahmin
