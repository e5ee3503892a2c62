# expect: leak
# table: classes.csv
# story: Rows whose neighbours disagree with their class are dropped as mislabelled, from the exams too.
import numpy as np
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier


def predict(X, y, folds):
    agree = KNeighborsClassifier(5).fit(X, y).predict(X) == y  # <- here
    out = np.full(len(y), np.nan)
    for k in range(5):
        tr, te = agree & (folds != k), agree & (folds == k)  # <- here
        out[te] = GaussianNB().fit(X[tr], y[tr]).predict(X[te])
    return out
