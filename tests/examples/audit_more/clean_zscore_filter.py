# expect: clean
# table: regression.csv
# story: House prices: rows more than 2.5 standard deviations from the mean price are dropped, from each training set.
import numpy as np
from sklearn.linear_model import LinearRegression

Z_MAX = 2.5


def normal_rows(prices):
    z = (prices - prices.mean()) / prices.std()
    return np.abs(z) < Z_MAX


def predict(X, y, folds):
    oof = np.full(len(y), np.nan)
    for f in sorted(set(folds)):
        trn = np.where(folds != f)[0]
        trn = trn[normal_rows(y[trn])]
        val = np.where(folds == f)[0]
        reg = LinearRegression().fit(X[trn], y[trn])
        oof[val] = reg.predict(X[val])
    print("CV MAE: %.3f" % np.nanmean(np.abs(oof - y)))
    return oof
