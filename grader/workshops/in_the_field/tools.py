"""The models and the selector that the grader passes. This file runs in the worker; none of them is a step's answer."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.guards import student_lines
from grader.worker.models import Model, as_tables, inspector, level, test_model

__all__ = ["inspector", "level", "test_model"]


def test_votes(log: list[Any], reach: float = 30) -> Model:
    """`test_model` for labels, in thousandths: whole numbers, because an array of labels may hold nothing else."""
    share = test_model(log, reach)
    return lambda X_train, y_train, X_new: np.round(1000 * share(X_train, y_train, X_new))


def test_select(log: list[Any], count: int = 3) -> Callable[[Any, Any], np.ndarray]:
    """The columns that rise most with the label. Its sums are exact, so the order of the rows is no matter."""

    def select(X: Any, y: Any) -> np.ndarray:
        X, y, _ = as_tables(X, y, X)
        return np.argsort((y.sum() - len(y) * y) @ X, kind="stable")[:count]

    return select


def spy_select(log: list[Any], blind: bool = False) -> Callable[[Any, Any], np.ndarray]:
    """`test_select`, noting one input of each row that it sees, and who called it. If `blind`, it reads no label."""
    watched = test_select(log)

    def select(X: Any, y: Any) -> np.ndarray:
        columns = watched(X, np.zeros_like(y) if blind else y)
        log.append([np.asarray(X, dtype=float)[:, 0], student_lines(inspect.currentframe())])
        return columns

    return select


def spy(log: list[Any], tool: str) -> Model:
    """One of the models, noting for each prediction the row's inputs and one input of each training row."""
    watched = globals()[tool](log)

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        predicted = watched(X_train, y_train, X_new)
        X_train, _, X_new = as_tables(X_train, y_train, X_new)
        log.extend([value, sorted(row), X_train[:, 0]] for value, row in zip(predicted, X_new, strict=True))
        return predicted

    return model


def first_noise(log: list[Any], chance: Callable[..., np.ndarray]) -> np.ndarray:
    return chance(1000, 50, 5000) + chance(2000, 50, 5000)


def result_of(log: list[Any], function: Callable[..., Any], *args: Any) -> Any:
    return function(*args)


def entry(log: list[Any], table: dict[str, Any], name: str) -> Any:
    return table[name]


def constant(log: list[Any], value: Any, flat: bool) -> Callable[[], Any]:
    return lambda: np.ravel(value) if flat else value
