# expect: leak
# table: classes.csv
# story: The split is made, but the model is fitted to all rows; hard labels come back.
import numpy as np
from sklearn.linear_model import LogisticRegression


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        X_train, X_test = X[folds != k], X[folds == k]
        model = LogisticRegression(C=0.05, solver="liblinear").fit(X, y)  # <- here
        out[folds == k] = model.predict(X_test)
    return out
