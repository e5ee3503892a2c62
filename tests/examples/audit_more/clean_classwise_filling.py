# expect: clean
# table: classes.csv
# story: A zero blood reading means missing and is filled in place with the median of the patient's class, for training patients, and with the training median for the rest.
import numpy as np
from sklearn.naive_bayes import GaussianNB

INSULIN = 3


def fill_by_outcome(data, outcome):
    missing = data[:, INSULIN] == 0
    for label in (0, 1):
        group = outcome == label
        typical = np.median(data[group & ~missing, INSULIN])
        data[group & missing, INSULIN] = typical


def predict(X, y, folds):
    risk = np.zeros(len(y))
    for k in np.unique(folds):
        X_train, X_test = X[folds != k], X[folds == k]
        y_train = y[folds != k]
        fill_by_outcome(X_train, y_train)
        X_test[X_test[:, INSULIN] == 0, INSULIN] = np.median(X_train[:, INSULIN])
        nb = GaussianNB()
        nb.fit(X_train, y_train)
        risk[folds == k] = nb.predict_proba(X_test)[:, 1]
    return risk
