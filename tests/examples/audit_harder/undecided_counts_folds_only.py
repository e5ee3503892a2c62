# expect: undecided
# table: classes.csv
# story: Takes only the number of folds, and stratifies for itself.
import numpy as np
from sklearn.model_selection import StratifiedKFold
from sklearn.tree import DecisionTreeClassifier


def predict(X, y, folds):
    out = np.zeros(len(y))
    for tr, te in StratifiedKFold(len(np.unique(folds)), shuffle=True, random_state=0).split(X, y):
        out[te] = DecisionTreeClassifier(random_state=0).fit(X[tr], y[tr]).predict(X[te])
    return out
