# expect: leak
# table: regression.csv
# story: House prices: rows more than 2.5 standard deviations from the mean price are dropped, from the whole table.
import numpy as np
from sklearn.linear_model import LinearRegression

Z_MAX = 2.5


def normal_rows(prices):
    z = (prices - prices.mean()) / prices.std()  # <- here
    return np.abs(z) < Z_MAX  # <- here


def predict(X, y, folds):
    oof = np.full(len(y), np.nan)
    ok = normal_rows(y)  # <- here
    for f in sorted(set(folds)):
        trn = np.where(ok & (folds != f))[0]  # <- here
        val = np.where(ok & (folds == f))[0]  # <- here
        reg = LinearRegression().fit(X[trn], y[trn])
        oof[val] = reg.predict(X[val])
    print("CV MAE: %.3f" % np.nanmean(np.abs(oof - y)))
    return oof
