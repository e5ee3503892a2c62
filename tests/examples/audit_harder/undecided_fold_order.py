# expect: undecided
# table: regression.csv
# story: Honest predictions, joined fold after fold.
import numpy as np


def predict(X, y, folds):
    parts = []
    for k in np.unique(folds):
        w = np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0]
        parts.append(X[folds == k] @ w)
    return np.concatenate(parts)
