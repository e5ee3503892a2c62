# expect: undecided
# table: regression.csv
# story: The rows are shuffled and put back, but the folds are not shuffled with them: honest, in other folds.
import numpy as np


def predict(X, y, folds):
    order = np.random.default_rng(0).permutation(len(y))
    X, y = X[order], y[order]
    out = np.zeros(len(y))
    for k in range(5):
        out[order[folds == k]] = X[folds == k] @ np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0]
    return out
