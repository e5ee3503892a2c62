# expect: clean
# table: small.csv
# story: The penalty is chosen by an inner search in each round, on fourteen rows.
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict


def predict(X, y, folds):
    return cross_val_predict(RidgeCV([0.01, 1, 100]), X, y, groups=folds, cv=LeaveOneGroupOut(), n_jobs=2)
