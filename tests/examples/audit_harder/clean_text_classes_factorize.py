# expect: clean
# table: birds.csv
# story: Text classes are numbered in the order met, gaps are filled in each round, and names come back.
import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier


def predict(X, y, folds):
    codes, names = pd.factorize(y)
    out = np.empty(len(y), dtype=object)
    for k in np.unique(folds):
        tr = folds != k
        filled = np.where(np.isnan(X), np.nanmedian(X[tr], axis=0), X)
        tree = DecisionTreeClassifier(max_depth=3, random_state=0).fit(filled[tr], codes[tr])
        out[~tr] = names[tree.predict(filled[~tr])]
    return out
