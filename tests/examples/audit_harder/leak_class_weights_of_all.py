# expect: leak
# table: rare.csv
# story: Class priors come from the whole table, and only hard labels come back.
import numpy as np
from sklearn.naive_bayes import GaussianNB


def predict(X, y, folds):
    priors = np.bincount(y) / len(y)  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        model = GaussianNB(priors=priors).fit(X[folds != k], y[folds != k])  # <- here
        out[folds == k] = model.predict(X[folds == k])
    return out
