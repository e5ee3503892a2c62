# expect: clean
# table: regression.csv
# story: Electricity bills in pandas, capped at the 5th and 95th percentiles, taken from the training bills.
import pandas as pd
from sklearn.neighbors import KNeighborsRegressor


def winsorize(s):
    low, high = s.quantile(0.05), s.quantile(0.95)
    return s.clip(lower=low, upper=high)


def predict(X, y, folds):
    homes = pd.DataFrame(X)
    bills = pd.Series(y)
    pieces = []
    for fold in pd.unique(folds):
        held = folds == fold
        knn = KNeighborsRegressor(n_neighbors=7)
        knn.fit(homes[~held].values, bills[~held].pipe(winsorize))
        pieces.append(pd.Series(knn.predict(homes[held].values), index=homes.index[held]))
    return pd.concat(pieces).sort_index()
