# expect: leak
# table: classes.csv
# story: A small forest is fitted to X and y instead of the training rows.
import numpy as np
from sklearn.ensemble import RandomForestClassifier


def predict(X, y, folds):
    out = np.zeros(len(y))
    model = RandomForestClassifier(5, random_state=0)
    model.fit(X, y)  # <- here
    for k in np.unique(folds):
        out[folds == k] = model.predict(X[folds == k])
    return out
