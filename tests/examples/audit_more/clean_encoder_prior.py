# expect: clean
# table: classes.csv
# story: A home-made smoothed target encoder, fitted in each fold, and shrunk towards the training rate.
from collections import defaultdict

import numpy as np
from sklearn.naive_bayes import GaussianNB


class SmoothEncoder:
    def __init__(self, prior, weight=10):
        self.prior = prior
        self.weight = weight

    def fit(self, categories, labels):
        self.hits = defaultdict(float)
        self.seen = defaultdict(int)
        for c, label in zip(categories, labels):
            self.hits[c] += label
            self.seen[c] += 1
        return self

    def transform(self, categories):
        return [(self.hits[c] + self.weight * self.prior) / (self.seen[c] + self.weight) for c in categories]


def predict(X, y, folds):
    churn = np.zeros(len(y))
    for k in np.unique(folds):
        old, new = folds != k, folds == k
        base_rate = np.mean(y[old])
        encoder = SmoothEncoder(base_rate).fit(X[old, 0], y[old])
        Z = np.column_stack([encoder.transform(X[:, 0]), X[:, 1:4]])
        churn[new] = GaussianNB().fit(Z[old], y[old]).predict_proba(Z[new])[:, 1]
    return churn
