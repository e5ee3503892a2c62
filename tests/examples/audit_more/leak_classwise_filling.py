# expect: leak
# table: classes.csv
# story: A zero blood reading means missing and is filled in place with the median of the patient's class, for every patient.
import numpy as np
from sklearn.naive_bayes import GaussianNB

INSULIN = 3


def fill_by_outcome(data, outcome):
    missing = data[:, INSULIN] == 0
    for label in (0, 1):
        group = outcome == label  # <- here
        typical = np.median(data[group & ~missing, INSULIN])  # <- here
        data[group & missing, INSULIN] = typical  # <- here


def predict(X, y, folds):
    fill_by_outcome(X, y)  # <- here
    risk = np.zeros(len(y))
    for k in np.unique(folds):
        X_train, X_test = X[folds != k], X[folds == k]
        y_train = y[folds != k]
        nb = GaussianNB()
        nb.fit(X_train, y_train)
        risk[folds == k] = nb.predict_proba(X_test)[:, 1]
    return risk
