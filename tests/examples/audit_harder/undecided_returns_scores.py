# expect: undecided
# table: regression.csv
# story: Returns each fold's error instead of predictions.
import numpy as np


def predict(X, y, folds):
    return [np.mean((y[folds == k] - y[folds != k].mean()) ** 2) for k in range(5)]
