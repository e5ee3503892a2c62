"""Reference solution of `k_fold`. After a change to the records, run `python -m tests.helpers.course_data`."""

import random
from collections.abc import Callable, Sequence

import numpy as np

Split = tuple[np.ndarray, np.ndarray]
Classify = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]

LARGEST_COUNT = 500  # of rows or folds, when a student's code calls one of these as a stand-in

# BEGIN GIVEN
chance = random.Random(1).random
BEAN_Y = np.array([int(chance() < 0.05 + 0.003 * row) for row in range(300)])
BEAN_X = np.array([
    [round(9 + 2 * kind + 3 * (chance() + chance()), 2), round(5 + kind + 2 * (chance() + chance()), 2)]
    for kind in BEAN_Y.tolist()
])
THREE_PARTS = [
    (np.r_[100:300], np.r_[0:100]),
    (np.r_[0:100, 200:300], np.r_[100:200]),
    (np.r_[0:200], np.r_[200:300]),
]
UNEQUAL_PARTS = [
    (np.r_[200:300], np.r_[0:200]),
    (np.r_[0:200, 280:300], np.r_[200:280]),
    (np.r_[0:280], np.r_[280:300]),
]
RARE_X, RARE_Y = BEAN_X[:100], np.array([0] * 99 + [1])


def nearest(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    X_train, y_train = np.asarray(X_train), np.asarray(y_train)
    distances = [((X_train - record) ** 2).sum(axis=1) for record in np.asarray(X_test)]
    return np.array([y_train[distance == distance.min()].min() for distance in distances])
# END GIVEN


def hold_out(n: int, seed: int | None = None) -> Split:
    # BEGIN SOLUTION
    rows = np.arange(n) if seed is None else np.random.default_rng(seed).permutation(n)
    cut = 2 * n // 3
    return rows[:cut], rows[cut:]
    # END SOLUTION


def shuffle_together(X: np.ndarray, y: np.ndarray, seed: int | None) -> tuple[np.ndarray, np.ndarray]:
    # BEGIN SOLUTION
    order = np.random.default_rng(seed).permutation(len(y))
    return X[order], y[order]
    # END SOLUTION


def accuracy(predicted: np.ndarray, actual: np.ndarray) -> float:
    # BEGIN SOLUTION
    predicted, actual = np.array(predicted), np.array(actual)
    return np.mean(predicted == actual)
    # END SOLUTION


def split_score(X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray, classify: Classify) -> float:
    # BEGIN SOLUTION
    predicted = classify(X[train], y[train], X[test])
    return accuracy(predicted, y[test])
    # END SOLUTION


def k_fold_splits(n: int, k: int, seed: int | None = None) -> list[Split]:
    # BEGIN SOLUTION
    rows = np.arange(n) if seed is None else np.random.default_rng(seed).permutation(n)
    return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, k)]
    # END SOLUTION


def fold_scores(X: np.ndarray, y: np.ndarray, splits: list[Split], classify: Classify) -> list[float]:
    # BEGIN SOLUTION
    return [split_score(X, y, train, test, classify) for train, test in splits]
    # END SOLUTION


def cv_score(X: np.ndarray, y: np.ndarray, splits: list[Split], classify: Classify) -> float:
    # BEGIN SOLUTION
    scores = fold_scores(X, y, splits, classify)
    return sum(scores) / len(scores)
    # END SOLUTION


def start_from(splits: list[Split], first: int) -> list[Split]:
    # BEGIN SOLUTION
    return splits[first:] + splits[:first]
    # END SOLUTION


def leave_one_out(n: int) -> list[Split]:
    # BEGIN SOLUTION
    return k_fold_splits(n, n)
    # END SOLUTION


def score_each_k(
    X: np.ndarray, y: np.ndarray, ks: list[int], make_splits: Callable[[int, int], list[Split]], classify: Classify
) -> list[float]:
    # BEGIN SOLUTION
    return [cv_score(X, y, make_splits(len(y), k), classify) for k in ks]
    # END SOLUTION


def pooled_score(scores: Sequence[float], sizes: Sequence[int]) -> float:
    # BEGIN SOLUTION
    right = np.sum(np.multiply(scores, sizes))
    return right / np.sum(sizes)
    # END SOLUTION


def always_majority(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    # BEGIN SOLUTION
    classes, counts = np.unique(y_train, return_counts=True)
    commonest = classes[np.argmax(counts)]
    return np.full(len(X_test), commonest)
    # END SOLUTION
