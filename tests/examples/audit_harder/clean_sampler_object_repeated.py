# expect: clean
# table: rare.csv
# story: Balanced bagging: the outer loop is over bags, and a sampler object holds the one RandomState.
import numpy as np


class Undersampler:
    def __init__(self, seed):
        self.state = np.random.RandomState(seed)

    def pick(self, y):
        rare, common = np.flatnonzero(y == 1), np.flatnonzero(y == 0)
        return np.r_[rare, self.state.choice(common, min(len(rare), len(common)), replace=False)]


def predict(X, y, folds):
    sampler = Undersampler(0)
    total = np.zeros(len(y))
    for bag in range(15):
        for k in np.unique(folds):
            A, b = X[folds != k], y[folds != k]
            rows = sampler.pick(b)
            w = np.linalg.lstsq(np.c_[np.ones(len(rows)), A[rows]], b[rows], rcond=None)[0]
            total[folds == k] += w[0] + X[folds == k] @ w[1:]
    return total / 15
