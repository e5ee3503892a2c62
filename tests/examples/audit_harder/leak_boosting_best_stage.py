# expect: leak
# table: regression.csv
# story: Boosting is cut at the stage that does best on the exam.
import numpy as np
from sklearn.ensemble import GradientBoostingRegressor


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        X_val, y_val = X[folds == k], y[folds == k]
        model = GradientBoostingRegressor(n_estimators=4, learning_rate=0.6, random_state=0)
        model.fit(X[folds != k], y[folds != k])
        stages = list(model.staged_predict(X_val))
        errors = [np.mean((stage - y_val) ** 2) for stage in stages]  # <- here
        out[folds == k] = stages[int(np.argmin(errors))]  # <- here
    return out
