# expect: leak
# table: birds.csv
# story: Species with fewer than eight birds are dropped from the table.
from collections import Counter

import numpy as np


def predict(X, y, folds):
    X = np.nan_to_num(X)
    counts = Counter(y)  # <- here
    keep = np.array([counts[name] >= 8 for name in y])  # <- here
    out = [None] * len(y)
    for i in np.flatnonzero(keep):  # <- here
        train = np.flatnonzero(keep & (folds != folds[i]))
        out[i] = y[train[((X[train] - X[i]) ** 2).sum(axis=1).argmin()]]
    return out
