# expect: undecided
# table: regression.csv
# story: An honest random-subspace ensemble whose own random.Random() is never seeded.
import random

import numpy as np


class Committee:
    def __init__(self, size=8):
        self.size = size
        self.dice = random.Random()

    def fit(self, X, y):
        self.mean = y.mean()
        self.members = []
        for _ in range(self.size):
            columns = self.dice.sample(range(X.shape[1]), 4)
            w = np.linalg.lstsq(X[:, columns], y - self.mean, rcond=None)[0]
            self.members.append((columns, w))
        return self

    def predict(self, X):
        return self.mean + np.mean([X[:, columns] @ w for columns, w in self.members], axis=0)


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = Committee().fit(X[folds != k], y[folds != k]).predict(X[folds == k])
    return out
