# expect: clean
# table: prices.csv
# story: Normal equations for the whole table, with each exam's share subtracted.
import numpy as np


def predict(X, y, folds):
    A = np.c_[np.ones(len(y)), X]
    gram, moment = A.T @ A, A.T @ y
    out = np.zeros(len(y))
    for k in range(5):
        E, e = A[folds == k], y[folds == k]
        out[folds == k] = E @ np.linalg.solve(gram - E.T @ E, moment - E.T @ e)
    return out
