# expect: leak
# table: regression.csv
# story: A module-level forest with warm_start gains trees in every round.
import numpy as np
from sklearn.ensemble import ExtraTreesRegressor

forest = ExtraTreesRegressor(n_estimators=0, warm_start=True, random_state=0)  # <- here


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        X_train, y_train = X[folds != k], y[folds != k]
        forest.n_estimators += 1
        forest.fit(X_train, y_train)  # <- here
        out[folds == k] = forest.predict(X[folds == k])
    return out
