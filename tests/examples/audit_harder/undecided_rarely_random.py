# expect: undecided
# table: rare.csv
# story: An unseeded jitter that seldom changes a class label.
import numpy as np


def predict(X, y, folds):
    rng = np.random.default_rng()
    out = np.zeros(len(y))
    for k in range(5):
        tr = folds != k
        w = np.linalg.lstsq(X[tr] + rng.normal(0, 0.02, X[tr].shape), y[tr], rcond=None)[0]
        out[~tr] = X[~tr] @ w > 0.12
    return out
