# expect: undecided
# table: prices.csv
# story: The table is sorted by its target for a plot, and the predictions stay in that order.
import numpy as np


def predict(X, y, folds):
    order = np.argsort(y)
    X, y, folds = X[order], y[order], folds[order]
    out = np.zeros(len(y))
    for k in range(5):
        out[folds == k] = X[folds == k] @ np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0]
    return out
