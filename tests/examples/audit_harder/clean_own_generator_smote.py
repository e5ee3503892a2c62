# expect: clean
# table: rare.csv
# story: Made-up rare rows inside each round, from one seeded generator that all rounds share.
import numpy as np
from sklearn.naive_bayes import GaussianNB


def smote(X, y, rng):
    rare = X[y == 1]
    made = []
    for _ in range(2 * len(rare)):
        a, b = rare[rng.integers(len(rare))], rare[rng.integers(len(rare))]
        made.append(a + rng.random() * (b - a))
    return np.vstack([X, made]), np.r_[y, np.ones(len(made))]


def predict(X, y, folds):
    rng = np.random.default_rng(3)
    out = np.zeros(len(y))
    for k in range(5):
        A, b = smote(X[folds != k], y[folds != k], rng)
        out[folds == k] = GaussianNB().fit(A, b).predict_proba(X[folds == k])[:, 1]
    return out
