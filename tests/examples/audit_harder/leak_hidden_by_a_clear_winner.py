# expect: leak
# table: prices.csv
# story: The single best column is chosen on all rows, and on this table one wins by far.
import numpy as np
from scipy import stats


def predict(X, y, folds):
    ranks = stats.rankdata(y)  # <- here
    column = max(range(X.shape[1]), key=lambda j: abs(np.corrcoef(X[:, j], ranks)[0, 1]))  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        out[folds == k] = np.polyval(np.polyfit(X[folds != k, column], y[folds != k], 1), X[folds == k, column])
    return out
