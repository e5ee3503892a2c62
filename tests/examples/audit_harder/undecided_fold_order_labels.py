# expect: undecided
# table: classes.csv
# story: Honest class labels from a tree, joined fold after fold.
import numpy as np
from sklearn.tree import DecisionTreeClassifier


def predict(X, y, folds):
    out = []
    for k in sorted(set(folds)):
        out.extend(DecisionTreeClassifier(random_state=0).fit(X[folds != k], y[folds != k]).predict(X[folds == k]))
    return out
