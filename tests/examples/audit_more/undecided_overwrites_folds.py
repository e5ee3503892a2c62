# expect: undecided
# table: regression.csv
# story: Honest, but replaces the given folds with four shuffled ones of its own before reading them.
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold

SEED = 42


def predict(X, y, folds):
    folds = KFold(n_splits=4, shuffle=True, random_state=SEED)
    oof = np.zeros(len(y))
    for trn_idx, val_idx in folds.split(X):
        oof[val_idx] = Ridge(alpha=5).fit(X[trn_idx], y[trn_idx]).predict(X[val_idx])
    return oof
