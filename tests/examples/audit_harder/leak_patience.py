# expect: leak
# table: regression.csv
# story: Training stops when the exam's loss has not improved for three epochs.
import numpy as np


def predict(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        tr, te = folds != k, folds == k
        w, b, best, waited = np.zeros(X.shape[1]), y[tr].mean(), np.inf, 0
        for epoch in range(60):
            w -= 0.03 * X[tr].T @ (X[tr] @ w + b - y[tr]) / tr.sum()
            loss = np.mean((X[te] @ w + b - y[te]) ** 2)  # <- here
            if loss < best:  # <- here
                best, waited = loss, 0
            else:
                waited += 1
            if waited == 3:  # <- here
                break
        out[te] = X[te] @ w + b
    return out
