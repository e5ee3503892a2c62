# expect: clean
# table: prices.csv
# story: Honest, but stops on a price that is not positive and exits on a huge one.
import sys

import numpy as np


def predict(X, y, folds):
    if y.min() <= 0:
        raise ValueError("prices are positive")
    if y.max() > 1e8:
        sys.exit("check the table")
    return [np.median(y[(folds != k) & (np.abs(X[:, 1] - x) < 3)]) for k, x in zip(folds, X[:, 1])]
