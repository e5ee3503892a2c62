# expect: clean
# table: prices.csv
# story: Training prices are capped at a fixed sum, and a tree is fitted.
import numpy as np
from sklearn.tree import DecisionTreeRegressor


def predict(X, y, folds):
    y[y > 400_000] = 400_000
    out = np.zeros(len(y))
    for k in range(5):
        tree = DecisionTreeRegressor(max_depth=3).fit(X[folds != k], y[folds != k])
        out[folds == k] = tree.predict(X[folds == k])
    return out
