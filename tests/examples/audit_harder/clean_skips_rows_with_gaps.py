# expect: clean
# table: birds.csv
# story: Rows with a missing input sit no exam, whatever their class; the code wants numbered classes.
import numpy as np


def predict(X, y, folds):
    whole = ~np.isnan(X).any(axis=1)
    out = np.full(len(y), np.nan)
    for i in np.flatnonzero(whole):
        train = np.flatnonzero(whole & (folds != folds[i]))
        near = train[((X[train] - X[i]) ** 2).sum(axis=1).argsort()[:3]]
        out[i] = np.bincount(y[near]).argmax()
    return out
