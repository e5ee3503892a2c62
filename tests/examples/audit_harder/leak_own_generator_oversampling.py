# expect: leak
# table: rare.csv
# story: Rare rows are copied at random before the folds, and each copy gets a fold by lot.
import numpy as np
from sklearn.tree import DecisionTreeClassifier


def predict(X, y, folds):
    rng = np.random.default_rng(3)
    rare = np.flatnonzero(y == 1)  # <- here
    extra = rng.choice(rare, len(y) - 2 * len(rare))  # <- here
    rows = np.r_[np.arange(len(y)), extra]  # <- here
    X2, y2 = X[rows], y[rows]  # <- here
    folds2 = np.r_[folds, rng.integers(0, 5, len(extra))]  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        tree = DecisionTreeClassifier(random_state=0).fit(X2[folds2 != k], y2[folds2 != k])
        out[folds == k] = tree.predict(X[folds == k])
    return out
