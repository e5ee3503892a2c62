# expect: leak
# table: prices.csv
# story: Houses over ten million are dropped first. The table has none, and only the kept rows come back.
import numpy as np


def predict(X, y, folds):
    normal = y < 10_000_000  # <- here
    X, y, folds = X[normal], y[normal], folds[normal]  # <- here
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = np.median(y[folds != k])
    return out
