"""The functions that the grader passes. This file runs in the worker; none of them is a step's answer."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.guards import student_lines

Classify = Callable[[Any, Any, Any], np.ndarray]


def nearest(log: list[Any]) -> Classify:
    """The workshop's classifier, with plain words for the usual wrong arguments."""

    def classify(X_train: Any, y_train: Any, X_test: Any) -> np.ndarray:
        known, classes, asked = np.asarray(X_train, dtype=float), np.asarray(y_train), np.asarray(X_test, dtype=float)
        if known.ndim != 2 or classes.shape != known.shape[:1] or asked.shape[1:] != known.shape[1:]:
            shapes = f"{known.shape}, {classes.shape}, {asked.shape}"
            raise ValueError(f"classify(X_train, y_train, X_test) got shapes {shapes}")
        distances = ((asked[:, None] - known) ** 2).sum(axis=2)
        closest = distances == distances.min(axis=1, keepdims=True)
        return np.where(closest, classes, classes.max()).min(axis=1)

    return classify


def by_width(log: list[Any]) -> Classify:
    """Another classifier, so that the one which is passed must be used: `nearest`, with the widths weighing more."""
    answer = nearest(log)

    def weighed(X: Any) -> np.ndarray:
        table = np.array(X, dtype=float)
        table[..., -1:] *= 9
        return table

    return lambda X_train, y_train, X_test: answer(weighed(X_train), y_train, weighed(X_test))


def always_zero(log: list[Any]) -> Classify:
    return lambda X_train, y_train, X_test: np.zeros(len(X_test), int)


def stumbles(log: list[Any], bean: list[float], kind: int) -> Classify:
    """`nearest`, but wrong about this bean wherever it would have said `kind`."""
    answer = nearest(log)

    def classify(X_train: Any, y_train: Any, X_test: Any) -> np.ndarray:
        predicted = answer(X_train, y_train, X_test)
        is_bean = (np.asarray(X_test) == bean).all(axis=1)
        return np.where(is_bean & (predicted == kind), kind + 1, predicted)

    return classify


def spy(log: list[Any]) -> Classify:
    """`nearest`, noting what it was given and who called it."""
    answer = nearest(log)

    def classify(X_train: Any, y_train: Any, X_test: Any) -> np.ndarray:
        predicted = answer(X_train, y_train, X_test)
        known = np.column_stack([X_train, y_train]).astype(float).tolist()
        log.append([sorted(known), np.asarray(X_test, dtype=float).tolist(), student_lines(inspect.currentframe())])
        return predicted

    return classify


def make_splits(log: list[Any], rows: int, stored: dict[int, Any]) -> Callable[..., Any]:
    """Hands out splits that were made beforehand, by their k."""

    def splits(n: int, k: int, seed: int | None = None) -> Any:
        if n != rows or k not in stored:
            raise ValueError(f"make_splits(n, k) got n={n}, k={k}; n is {rows} and ks is {list(stored)}")
        return list(stored[k])

    return splits
