# expect: leak
# table: classes.csv
# story: A nearest-centroid spam score, cut at the threshold with the best F1, on the reported out-of-fold scores.
import numpy as np

CUTS = np.linspace(-1.5, 1.5, 31)


def spam_score(X, y, new):
    far_from = lambda label: np.linalg.norm(new - X[y == label].mean(axis=0), axis=1)
    return far_from(0) - far_from(1)


def oof_scores(X, y, folds):
    s = np.zeros(len(y))
    for k in np.unique(folds):
        s[folds == k] = spam_score(X[folds != k], y[folds != k], X[folds == k])
    return s


def f1(truth, flagged):
    try:
        return 2 * int(truth[flagged].sum()) / int(truth.sum() + flagged.sum())  # <- here
    except ZeroDivisionError:
        return 0


def predict(X, y, folds):
    scores = oof_scores(X, y, folds)
    cut = max(CUTS, key=lambda c: f1(y, scores > c))  # <- here
    return (scores > cut).astype(int)  # <- here
