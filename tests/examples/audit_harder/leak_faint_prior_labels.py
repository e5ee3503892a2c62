# expect: leak
# table: classes.csv
# story: A category is shrunk a little towards the whole table's rate, and only class labels come back.
import numpy as np


def predict(X, y, folds):
    prior = y.mean()  # <- here
    codes = X[:, 0].astype(int)
    out = np.zeros(len(y))
    for k in range(5):
        tr = folds != k
        rate = (np.bincount(codes[tr], y[tr], 20) + 0.5 * prior) / (np.bincount(codes[tr], None, 20) + 0.5)  # <- here
        Z = np.c_[np.ones(len(y)), rate[codes], X[:, 1:4]]  # <- here
        out[~tr] = Z[~tr] @ np.linalg.lstsq(Z[tr], y[tr], rcond=None)[0] > 0.5
    return out
