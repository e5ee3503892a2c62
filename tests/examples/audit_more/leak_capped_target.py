# expect: leak
# table: regression.csv
# story: Electricity bills in pandas, capped at the 5th and 95th percentiles, taken from all the bills.
import pandas as pd
from sklearn.neighbors import KNeighborsRegressor


def winsorize(s):
    low, high = s.quantile(0.05), s.quantile(0.95)  # <- here
    return s.clip(lower=low, upper=high)  # <- here


def predict(X, y, folds):
    homes = pd.DataFrame(X)
    bills = pd.Series(y)
    bills = bills.pipe(winsorize)  # <- here
    pieces = []
    for fold in pd.unique(folds):
        held = folds == fold
        knn = KNeighborsRegressor(n_neighbors=7)
        knn.fit(homes[~held].values, bills[~held])
        pieces.append(pd.Series(knn.predict(homes[held].values), index=homes.index[held]))
    return pd.concat(pieces).sort_index()
