# expect: clean
# table: rare.csv
# story: The baseline that always says the training rows' commonest class.
import numpy as np


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = np.bincount(y[folds != k]).argmax()
    return out
