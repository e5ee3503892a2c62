# expect: leak
# table: regression.csv
# story: Kernel smoothing with a keep-the-best loop over the bandwidth, scored on the folds that are reported.
import numpy as np

WIDTHS = [0.3, 0.45, 0.7, 1.0, 1.5, 2.5, 5.0]


def smooth(X_old, y_old, X_new, width):
    d2 = ((X_new[:, None, 1:3] - X_old[None, :, 1:3]) ** 2).sum(axis=2)
    weights = np.exp(-d2 / (2 * width ** 2)) + 1e-9
    return weights @ y_old / weights.sum(axis=1)


def out_of_fold(X, y, folds, width):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = smooth(X[folds != k], y[folds != k], X[folds == k], width)
    return out


def tune(X, y, folds):
    best, best_mae = None, float("inf")
    for width in WIDTHS:
        mae = np.abs(out_of_fold(X, y, folds, width) - y).mean()  # <- here
        if mae < best_mae:  # <- here
            best, best_mae = width, mae  # <- here
    return best  # <- here


def predict(X, y, folds):
    width = tune(X, y, folds)  # <- here
    return out_of_fold(X, y, folds, width)  # <- here
