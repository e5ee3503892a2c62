# expect: leak
# table: prices.csv
# story: Each district's mean is taken out of fold once, so training rows' codes hold the exam's prices.
import numpy as np


def predict(X, y, folds):
    code = np.zeros(len(y))
    for k in range(5):
        means = {d: y[(folds != k) & (X[:, 0] == d)].mean() for d in set(X[:, 0])}  # <- here
        code[folds == k] = [means[d] for d in X[folds == k, 0]]  # <- here
    A = np.c_[np.ones(len(y)), code, X[:, 1:]]  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        out[folds == k] = A[folds == k] @ np.linalg.lstsq(A[folds != k], y[folds != k], rcond=None)[0]
    return out
