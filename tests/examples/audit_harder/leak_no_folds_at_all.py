# expect: leak
# table: small.csv
# story: The line is fitted to every row and asked about the same rows.
import numpy as np


def predict(X, y, folds):
    line = np.polyfit(X[:, 0], y, 1)  # <- here
    return np.polyval(line, X[:, 0])
