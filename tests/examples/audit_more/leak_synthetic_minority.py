# expect: leak
# table: classes.csv
# story: Fraud: a made-up row halfway between each rare row and its nearest rare neighbour, made before the folds.
import numpy as np
from sklearn.linear_model import LogisticRegression


def poor_mans_smote(X, y):
    frauds = X[y == 1]  # <- here
    fakes = []
    for row in frauds:  # <- here
        buddy = frauds[np.argsort(((frauds - row) ** 2).sum(axis=1))[1]]  # <- here
        fakes.append((row + buddy) / 2)  # <- here
    return np.array(fakes)  # <- here


def predict(X, y, folds):
    scores = np.zeros(len(y))
    fakes = poor_mans_smote(X, y)  # <- here
    for k in np.unique(folds):
        X_tr, y_tr = X[folds != k], y[folds != k]
        X_big = np.vstack([X_tr, fakes])  # <- here
        y_big = np.append(y_tr, [1] * len(fakes))  # <- here
        clf = LogisticRegression(solver="liblinear", random_state=1).fit(X_big, y_big)
        scores[folds == k] = clf.predict_proba(X[folds == k])[:, 1]
    return scores
