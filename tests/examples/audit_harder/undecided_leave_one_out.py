# expect: undecided
# table: small.csv
# story: Honest leave-one-out, whatever the folds.
import numpy as np


def predict(X, y, folds):
    assert len(folds) == len(y)
    return [np.polyval(np.polyfit(np.delete(X[:, 0], i), np.delete(y, i), 1), X[i, 0]) for i in range(len(y))]
