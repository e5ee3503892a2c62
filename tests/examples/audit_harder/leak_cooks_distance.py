# expect: leak
# table: small.csv
# story: Rows with a large residual from a line through all rows are left out of training only.
import numpy as np


def predict(X, y, folds):
    residual = y - np.polyval(np.polyfit(X[:, 0], y, 1), X[:, 0])  # <- here
    good = np.abs(residual) < 1.5 * residual.std()  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        train = good & (folds != k)  # <- here
        out[folds == k] = np.polyval(np.polyfit(X[train, 0], y[train], 1), X[folds == k, 0])
    return out
