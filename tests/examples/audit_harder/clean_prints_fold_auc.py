# expect: clean
# table: rare.csv
# story: Each round's AUC is printed, and a round with one class is skipped.
import numpy as np
from sklearn.metrics import roc_auc_score


def predict(X, y, folds):
    out = np.full(len(y), np.nan)
    for k in np.unique(folds):
        te = folds == k
        if len(set(y[te])) < 2:
            continue
        out[te] = X[te] @ (X[~te & (y == 1)].mean(axis=0) - X[~te & (y == 0)].mean(axis=0))
        if k == 0:
            print("AUC", roc_auc_score(y[te], out[te]))
    return out
