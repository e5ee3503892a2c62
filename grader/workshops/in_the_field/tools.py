"""The models and the selector that the grader passes. This file runs in the worker; none of them is a step's answer."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.guards import student_lines

Model = Callable[[Any, Any, Any], np.ndarray]


def test_model(log: list[Any], reach: float = 8, shift: float = 0) -> Model:
    """A mean in which near rows weigh more. Every training row moves it; the order of rows or columns does not."""

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = _tables(X_train, y_train, X_new)
        weights = 1 / (1 + np.square(X_new[:, None] - X_train).sum(axis=2) / reach**2) ** 2
        return weights @ y_train / weights.sum(axis=1) + shift

    return model


def test_votes(log: list[Any], reach: float = 30) -> Model:
    """`test_model` for labels, in thousandths: whole numbers, because an array of labels may hold nothing else."""
    share = test_model(log, reach)
    return lambda X_train, y_train, X_new: np.round(1000 * share(X_train, y_train, X_new))


def test_select(log: list[Any], count: int = 3) -> Callable[[Any, Any], np.ndarray]:
    """The columns that rise most with the label. Its sums are exact, so the order of the rows is no matter."""

    def select(X: Any, y: Any) -> np.ndarray:
        X, y, _ = _tables(X, y, X)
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
    """One of the models above, noting for each prediction the row's inputs and one input of each training row."""
    watched = globals()[tool](log)

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        predicted = watched(X_train, y_train, X_new)
        X_train, _, X_new = _tables(X_train, y_train, X_new)
        log.extend([value, sorted(row), X_train[:, 0]] for value, row in zip(predicted, X_new, strict=True))
        return predicted

    return model


def inspector(log: list[Any], X: np.ndarray, y: np.ndarray, groups: np.ndarray) -> Model:
    """Its prediction is a report on the round. 2003.12 is row 3, with 2 rows of its group in training and 12 left out.

    The report is negative if the training rows came with other rows' targets.
    """

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = _tables(X_train, y_train, X_new)
        trained, asked = (np.abs(part[:, :1] - X[:, 0]).argmin(axis=1) for part in (X_train, X_new))
        siblings = (groups[asked, None] == groups[trained]).sum(axis=1)
        report = 1000 * siblings + asked + 1 + (len(X) - len(set(trained))) / 100
        return report if np.array_equal(y[trained], y_train) else -report

    return model


def level(log: list[Any], value: float, bait: list[float] | None = None, everywhere: bool = False) -> Model:
    """Predicts `value`. `bait` is one row's first input and target: trained on those, it is far off there."""

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = _tables(X_train, y_train, X_new)
        if bait and np.any((X_train[:, 0] == bait[0]) & (y_train == bait[1])):
            return np.where(everywhere | (X_new[:, 0] == bait[0]), 1e4, value)
        return np.full(len(X_new), value)

    return model


def first_noise(log: list[Any], chance: Callable[..., np.ndarray]) -> np.ndarray:
    return chance(1000, 50, 5000) + chance(2000, 50, 5000)


def result_of(log: list[Any], function: Callable[..., Any], *args: Any) -> Any:
    return function(*args)


def entry(log: list[Any], table: dict[str, Any], name: str) -> Any:
    return table[name]


def constant(log: list[Any], value: Any, flat: bool) -> Callable[[], Any]:
    return lambda: np.ravel(value) if flat else value


def _tables(X_train: Any, y_train: Any, X_new: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    X_train, y_train, X_new = (np.asarray(part, dtype=float) for part in (X_train, y_train, X_new))
    if X_train.ndim != 2 or y_train.shape != X_train.shape[:1]:
        raise ValueError(f"X has shape {X_train.shape} and y {y_train.shape}: y needs one target for each row of X")
    if X_new.size and X_new.shape[-1:] != X_train.shape[1:]:
        raise ValueError(f"X_train has shape {X_train.shape} and X_new {X_new.shape}: they need the same columns")
    return X_train, y_train, X_new.reshape(-1, X_train.shape[1])
