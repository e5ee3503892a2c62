# expect: clean
# table: small.csv
# story: Each fold is predicted from the earlier ones, with one model that keeps learning; the first sits no exam.
import numpy as np


def predict(X, y, folds):
    out = np.full(len(y), np.nan)
    total = count = 0
    for k in range(5):
        if count:
            out[folds == k] = total / count
        total, count = total + y[folds == k].sum(), count + (folds == k).sum()
    return out
