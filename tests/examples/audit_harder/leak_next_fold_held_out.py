# expect: leak
# table: classes.csv
# story: Counting from 1, each round holds out the next fold instead of its own.
import numpy as np
from sklearn.naive_bayes import GaussianNB


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in range(5):
        tr = folds != k + 1  # <- here
        m = GaussianNB().fit(X[tr], y[tr])  # <- here
        out[folds == k] = m.predict(X[folds == k])
    return out
