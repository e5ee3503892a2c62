"""Reference solution of `real_plants`. A test keeps its measurements the same as the workshop's csv files."""

import random
from collections.abc import Callable

import numpy as np

Model = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]

LARGEST_COUNT = 500  # of rows or folds, when a student's code calls one of these as a stand-in

# BEGIN GIVEN
IRIS = np.array([
    [51, 35, 14, 2], [49, 30, 14, 2], [47, 32, 13, 2], [46, 31, 15, 2], [50, 36, 14, 2],
    [54, 39, 17, 4], [46, 34, 14, 3], [50, 34, 15, 2], [44, 29, 14, 2], [49, 31, 15, 1],
    [54, 37, 15, 2], [48, 34, 16, 2], [48, 30, 14, 1], [43, 30, 11, 1], [58, 40, 12, 2],
    [57, 44, 15, 4], [54, 39, 13, 4], [51, 35, 14, 3], [57, 38, 17, 3], [51, 38, 15, 3],
    [54, 34, 17, 2], [51, 37, 15, 4], [46, 36, 10, 2], [51, 33, 17, 5], [48, 34, 19, 2],
    [50, 30, 16, 2], [50, 34, 16, 4], [52, 35, 15, 2], [52, 34, 14, 2], [47, 32, 16, 2],
    [48, 31, 16, 2], [54, 34, 15, 4], [52, 41, 15, 1], [55, 42, 14, 2], [49, 31, 15, 2],
    [50, 32, 12, 2], [55, 35, 13, 2], [49, 36, 14, 1], [44, 30, 13, 2], [51, 34, 15, 2],
    [50, 35, 13, 3], [45, 23, 13, 3], [44, 32, 13, 2], [50, 35, 16, 6], [51, 38, 19, 4],
    [48, 30, 14, 3], [51, 38, 16, 2], [46, 32, 14, 2], [53, 37, 15, 2], [50, 33, 14, 2],
    [70, 32, 47, 14], [64, 32, 45, 15], [69, 31, 49, 15], [55, 23, 40, 13], [65, 28, 46, 15],
    [57, 28, 45, 13], [63, 33, 47, 16], [49, 24, 33, 10], [66, 29, 46, 13], [52, 27, 39, 14],
    [50, 20, 35, 10], [59, 30, 42, 15], [60, 22, 40, 10], [61, 29, 47, 14], [56, 29, 36, 13],
    [67, 31, 44, 14], [56, 30, 45, 15], [58, 27, 41, 10], [62, 22, 45, 15], [56, 25, 39, 11],
    [59, 32, 48, 18], [61, 28, 40, 13], [63, 25, 49, 15], [61, 28, 47, 12], [64, 29, 43, 13],
    [66, 30, 44, 14], [68, 28, 48, 14], [67, 30, 50, 17], [60, 29, 45, 15], [57, 26, 35, 10],
    [55, 24, 38, 11], [55, 24, 37, 10], [58, 27, 39, 12], [60, 27, 51, 16], [54, 30, 45, 15],
    [60, 34, 45, 16], [67, 31, 47, 15], [63, 23, 44, 13], [56, 30, 41, 13], [55, 25, 40, 13],
    [55, 26, 44, 12], [61, 30, 46, 14], [58, 26, 40, 12], [50, 23, 33, 10], [56, 27, 42, 13],
    [57, 30, 42, 12], [57, 29, 42, 13], [62, 29, 43, 13], [51, 25, 30, 11], [57, 28, 41, 13],
    [63, 33, 60, 25], [58, 27, 51, 19], [71, 30, 59, 21], [63, 29, 56, 18], [65, 30, 58, 22],
    [76, 30, 66, 21], [49, 25, 45, 17], [73, 29, 63, 18], [67, 25, 58, 18], [72, 36, 61, 25],
    [65, 32, 51, 20], [64, 27, 53, 19], [68, 30, 55, 21], [57, 25, 50, 20], [58, 28, 51, 24],
    [64, 32, 53, 23], [65, 30, 55, 18], [77, 38, 67, 22], [77, 26, 69, 23], [60, 22, 50, 15],
    [69, 32, 57, 23], [56, 28, 49, 20], [77, 28, 67, 20], [63, 27, 49, 18], [67, 33, 57, 21],
    [72, 32, 60, 18], [62, 28, 48, 18], [61, 30, 49, 18], [64, 28, 56, 21], [72, 30, 58, 16],
    [74, 28, 61, 19], [79, 38, 64, 20], [64, 28, 56, 22], [63, 28, 51, 15], [61, 26, 56, 14],
    [77, 30, 61, 23], [63, 34, 56, 24], [64, 31, 55, 18], [60, 30, 48, 18], [69, 31, 54, 21],
    [67, 31, 56, 24], [69, 31, 51, 23], [58, 27, 51, 19], [68, 32, 59, 23], [67, 33, 57, 25],
    [67, 30, 52, 23], [63, 25, 50, 19], [65, 30, 52, 20], [62, 34, 54, 23], [59, 30, 51, 18],
], dtype=float)
IRIS_X = np.where(np.arange(450).reshape(150, 3) % 19 == 4, np.nan, IRIS[:, :3])
IRIS_Y = IRIS[:, 3]
IRIS_TEXT = "sepal_length,sepal_width,petal_length\n" + "".join(
    f"{a:g},{b:g},{c:g}\n".replace("nan", "") for a, b, c in IRIS_X
)
RARE_Y = np.array(["setosa"] * 50 + ["versicolor"] * 45 + ["virginica"] * 5)
RARE_GUESSES = np.array(["setosa"] * 50 + ["versicolor"] * 50)
CO2 = np.array([
    355.9, 356.7, 357.9, 359.1, 359.5, 359.1, 357.0, 354.9, 353.0, 353.4, 354.2, 355.4,
    356.7, 357.2, 358.4, 359.3, 360.2, 359.5, 357.4, 355.3, 353.8, 354.1, 355.4, 356.8,
    358.3, 358.9, 359.9, 361.2, 361.6, 360.9, 359.5, 357.4, 355.9, 356.0, 357.6, 359.1,
    360.0, 360.9, 361.6, 363.4, 363.7, 363.2, 361.8, 359.4, 358.0, 357.9, 359.5, 360.7,
    362.0, 363.2, 364.1, 364.7, 365.3, 364.9, 363.5, 361.3, 359.4, 359.6, 360.7, 362.4,
    363.1, 363.9, 364.6, 366.3, 366.7, 365.5, 364.4, 362.5, 360.1, 360.8, 362.4, 364.2,
    365.3, 366.2, 367.4, 368.5, 369.1, 368.8, 367.6, 365.7, 363.9, 364.3, 365.6, 366.9,
    368.1, 368.9, 369.6, 371.0, 370.8, 370.2, 369.0, 366.7, 364.7, 365.1, 366.6, 367.9,
    369.0, 369.4, 370.4, 371.5, 371.6, 371.6, 369.9, 368.0, 366.5, 366.7, 368.1, 369.4,
    370.2, 371.3, 372.1, 372.8, 373.8, 373.1, 371.3, 369.4, 367.9, 368.1, 369.4, 371.0,
])


def deal(seed: int, rows: int, k: int = 5) -> np.ndarray:
    chance = random.Random(seed).random
    return np.argsort([chance() for _ in range(rows)]) % k


IRIS_DEALS = [deal(seed, 150) for seed in range(20)]
IRIS_FOLDS = IRIS_DEALS[0]


def smooth(flexibility: float) -> Model:
    def model(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
        rows = np.reshape(X_new, (-1, 1, np.shape(X_train)[1]))
        distance = np.sum((rows - np.array(X_train)) ** 2, axis=2)
        weights = np.exp((distance.min(axis=1, keepdims=True) - distance) * 2.0 ** (flexibility - 2))
        return weights @ np.array(y_train) / weights.sum(axis=1)

    return model


def forecast_error(splits: list[tuple[np.ndarray, np.ndarray]]) -> float:
    misses = []
    for train, test in splits:
        known = np.sort(train)
        misses += [CO2[month] - CO2[known[np.argmin(abs(known - month))]] for month in test]
    return float(np.mean(np.square(misses)))
# END GIVEN


def read_table(text: str) -> np.ndarray:
    # BEGIN SOLUTION
    rows = []
    for line in text.splitlines()[1:]:
        rows.append([float(cell) if cell else np.nan for cell in line.split(",")])
    return np.array(rows)
    # END SOLUTION


def fill_gaps(X: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    # BEGIN SOLUTION
    means = np.nanmean(X_train, axis=0)
    return np.where(np.isnan(X), means, X)
    # END SOLUTION


def scale(X: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    # BEGIN SOLUTION
    means = np.mean(X_train, axis=0)
    spreads = np.std(X_train, axis=0)
    return (X - means) / spreads
    # END SOLUTION


def prepared_predict(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> np.ndarray:
    # BEGIN SOLUTION
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        filled = np.array(fill_gaps(X, X[~exam]))
        ready = np.array(scale(filled, filled[~exam]))
        predicted[exam] = model(ready[~exam], y[~exam], ready[exam])
    return predicted
    # END SOLUTION


def two_errors(X: np.ndarray, y: np.ndarray, folds: np.ndarray, model: Model) -> tuple[float, float]:
    # BEGIN SOLUTION
    filled = np.array(fill_gaps(X, X))
    ready = scale(filled, filled)
    training = np.mean((y - model(ready, y, ready)) ** 2)
    exam = np.mean((y - prepared_predict(X, y, folds, model)) ** 2)
    return training, exam
    # END SOLUTION


def pick_flexibility(levels: list[int], training: list[float], exam: list[float]) -> int:
    # BEGIN SOLUTION
    return levels[np.argmin(exam)]
    # END SOLUTION


def stratified_folds(y: np.ndarray, k: int) -> np.ndarray:
    # BEGIN SOLUTION
    class_by_class = np.argsort(y, kind="stable")
    folds = np.zeros(len(y), dtype=int)
    folds[class_by_class] = np.arange(len(y)) % k
    return folds
    # END SOLUTION


def recall(y: np.ndarray, predicted: np.ndarray, kind: str | int) -> float:
    # BEGIN SOLUTION
    return np.mean(predicted[y == kind] == kind)
    # END SOLUTION


def forward_splits(n: int, k: int) -> list[tuple[np.ndarray, np.ndarray]]:
    # BEGIN SOLUTION
    size = n // (k + 1)
    starts = range(n - k * size, n, size)
    return [(np.arange(start), np.arange(start, start + size)) for start in starts]
    # END SOLUTION


def lead_per_deal(X: np.ndarray, y: np.ndarray, deals: list[np.ndarray], first: Model, second: Model) -> np.ndarray:
    # BEGIN SOLUTION
    leads = []
    for folds in deals:
        _, first_error = two_errors(X, y, folds, first)
        _, second_error = two_errors(X, y, folds, second)
        leads.append(second_error - first_error)
    return np.array(leads)
    # END SOLUTION


def more_than_luck(leads: np.ndarray) -> bool:
    # BEGIN SOLUTION
    return bool(np.mean(leads) > 2 * np.std(leads))
    # END SOLUTION
