# expect: clean
# table: prices.csv
# story: The logarithm of all prices is centred, fitted in single precision and turned back.
import numpy as np


def predict(X, y, folds):
    z = np.log(y)
    centre = z.mean()
    z = (z - centre).astype(np.float32)
    A = np.c_[np.ones(len(y)), X].astype(np.float32)
    out = np.zeros(len(y))
    for k in range(5):
        tr = folds != k
        out[~tr] = A[~tr] @ np.linalg.solve(A[tr].T @ A[tr], A[tr].T @ z[tr])
    return np.exp(out + centre)
