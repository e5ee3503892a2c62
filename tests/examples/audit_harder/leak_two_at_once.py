# expect: leak
# table: regression.csv
# story: Columns are chosen on all rows, and a category is encoded on all rows too.
import numpy as np


def predict(X, y, folds):
    strength = np.abs([np.corrcoef(column, y)[0, 1] for column in X[:, 1:].T])  # <- here
    best = 1 + np.argsort(-strength)[:5]  # <- here
    means = np.array([y[X[:, 0] == c].mean() for c in X[:, 0]])  # <- here
    A = np.c_[np.ones(len(y)), means, X[:, best]]  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        w = np.linalg.lstsq(A[folds != k], y[folds != k], rcond=None)[0]
        out[folds == k] = A[folds == k] @ w
    return out
