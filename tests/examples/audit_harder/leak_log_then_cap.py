# expect: leak
# table: prices.csv
# story: Log prices are capped at the whole table's 99th percentile, in one line.
import numpy as np
from sklearn.tree import DecisionTreeRegressor


def predict(X, y, folds):
    z = np.log1p(y)
    z = np.minimum(z, np.percentile(z, 99))  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        tree = DecisionTreeRegressor(max_depth=4, random_state=0).fit(X[folds != k], z[folds != k])
        out[folds == k] = tree.predict(X[folds == k])
    return np.expm1(out)
