# expect: clean or undecided
# table: regression.csv
# story: The target is standardised on all rows for a deep tree and scaled back, which cancels but for rounding.
import numpy as np
from sklearn.tree import DecisionTreeRegressor


def predict(X, y, folds):
    mu, sigma = y.mean(), y.std()
    z = (y - mu) / sigma
    out = np.zeros(len(y))
    for k in range(5):
        out[folds == k] = DecisionTreeRegressor(random_state=0).fit(X[folds != k], z[folds != k]).predict(X[folds == k])
    return out * sigma + mu
