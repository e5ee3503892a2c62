# expect: clean
# table: classes.csv
# story: Fraud: a made-up row halfway between each rare row and its nearest rare neighbour, made from the training rows.
import numpy as np
from sklearn.linear_model import LogisticRegression


def poor_mans_smote(X, y):
    frauds = X[y == 1]
    fakes = []
    for row in frauds:
        buddy = frauds[np.argsort(((frauds - row) ** 2).sum(axis=1))[1]]
        fakes.append((row + buddy) / 2)
    return np.array(fakes)


def predict(X, y, folds):
    scores = np.zeros(len(y))
    for k in np.unique(folds):
        X_tr, y_tr = X[folds != k], y[folds != k]
        fakes = poor_mans_smote(X_tr, y_tr)
        X_big = np.vstack([X_tr, fakes])
        y_big = np.append(y_tr, [1] * len(fakes))
        clf = LogisticRegression(solver="liblinear", random_state=1).fit(X_big, y_big)
        scores[folds == k] = clf.predict_proba(X[folds == k])[:, 1]
    return scores
