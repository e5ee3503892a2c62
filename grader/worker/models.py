"""Models that any workshop's `tools.py` may import and pass to a student's code."""

from collections.abc import Callable
from typing import Any

import numpy as np

Model = Callable[[Any, Any, Any], np.ndarray]


def test_model(log: list[Any], reach: float = 8, shift: float = 0) -> Model:
    """A mean in which near rows weigh more. Every training row moves it; the order of rows or columns does not."""

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = as_tables(X_train, y_train, X_new)
        weights = 1 / (1 + np.square(X_new[:, None] - X_train).sum(axis=2) / reach**2) ** 2
        return weights @ y_train / weights.sum(axis=1) + shift

    return model


def noting_model(log: list[Any], reach: float = 8, shift: float = 0) -> Model:
    """`test_model`, noting for each call its predictions, its training targets and their rows' first inputs."""
    watched = test_model(log, reach, shift)

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        predicted = watched(X_train, y_train, X_new)
        X_train, y_train, _ = as_tables(X_train, y_train, X_new)
        log.append([predicted.tolist(), y_train.tolist(), X_train[:, 0].tolist()])
        return predicted

    return model


def inspector(log: list[Any], X: np.ndarray, y: np.ndarray, groups: np.ndarray) -> Model:
    """Its prediction is a report on the round. 2003.12 is row 3, with 2 rows of its group in training and 12 left out.

    The report is negative if the training rows came with other rows' targets.
    """

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = as_tables(X_train, y_train, X_new)
        trained, asked = (np.abs(part[:, :1] - X[:, 0]).argmin(axis=1) for part in (X_train, X_new))
        siblings = (groups[asked, None] == groups[trained]).sum(axis=1)
        report = 1000 * siblings + asked + 1 + (len(X) - len(set(trained))) / 100
        return report if np.array_equal(y[trained], y_train) else -report

    return model


def level(log: list[Any], value: float, bait: list[float] | None = None, everywhere: bool = False) -> Model:
    """Predicts `value`. `bait` is one row's first input and target: trained on those, it is far off there."""

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = as_tables(X_train, y_train, X_new)
        if bait and np.any((X_train[:, 0] == bait[0]) & (y_train == bait[1])):
            return np.where(everywhere | (X_new[:, 0] == bait[0]), 1e4, value)
        return np.full(len(X_new), value)

    return model


def as_tables(X_train: Any, y_train: Any, X_new: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    X_train, y_train, X_new = (np.asarray(part, dtype=float) for part in (X_train, y_train, X_new))
    if X_train.ndim != 2 or y_train.shape != X_train.shape[:1]:
        raise ValueError(f"X has shape {X_train.shape} and y {y_train.shape}: y needs one target for each row of X")
    if X_new.size and X_new.shape[-1:] != X_train.shape[1:]:
        raise ValueError(f"X_train has shape {X_train.shape} and X_new {X_new.shape}: they need the same columns")
    return X_train, y_train, X_new.reshape(-1, X_train.shape[1])
