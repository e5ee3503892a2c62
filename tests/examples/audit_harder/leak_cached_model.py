# expect: leak
# table: regression.csv
# story: The first round's weights are kept in a default argument and serve every round.
import numpy as np


def weights(X, y, cache={}):
    if "w" not in cache:
        cache["w"] = np.linalg.lstsq(X, y, rcond=None)[0]  # <- here
    return cache["w"]  # <- here


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        w = weights(X[folds != k], y[folds != k])  # <- here
        out[folds == k] = X[folds == k] @ w
    return out
