"""The `fit` functions that the grader passes. This file runs in the worker; none of them is a step's answer."""

import inspect
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from grader.worker.guards import student_lines

Fit = Callable[[Any, Any], tuple[float, float]]

PURE = ["test_line", "steady_line", "level", "fixed"]  # no state or log, so the judge may run these itself


def test_line(log: list[Any]) -> Fit:
    """Neither Berk's line nor Elçin's. Every training pot moves it, their order does not, and it shifts with them."""
    return lambda water, height: _line(_floats(water), _floats(height))


def steady_line(log: list[Any]) -> Fit:
    """`test_line`, reading heights to a quarter of a cm, so that a finer nudge moves no line."""
    return lambda water, height: _line(_floats(water), _quarters(height))


def spy(log: list[Any]) -> Fit:
    """`steady_line`, noting what it was given."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        pots = _floats(water), _quarters(height)
        log.append(np.array([*pots[0], *pots[1], *_line(*pots)]))
        return _line(*pots)

    return fit


def noted(log: list[Any], own_fit: Fit) -> Fit:
    """One of the student's fits, noting what it was given as the spy does."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        pots, line = (*_floats(water), *_floats(height)), own_fit(water, height)
        log.append(np.array([*pots, *line]))
        return line

    return fit


def column_of(log: list[Any], column: int, function: Callable[..., Any], *args: Any) -> Any:
    """The waters or the heights that the student's function returns, just as it returns them."""
    return tuple(function(*args))[column]


def level(log: list[Any], cm: float, trap: list[float] | None = None) -> Fit:
    """A flat line at `cm`; far off instead if it is given exactly the heights in `trap`."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        return 0.0, 1000.0 if sorted(_floats(height)) == trap else cm

    return fit


def fixed(log: list[Any], slope: float, intercept: float) -> Fit:
    return lambda water, height: (slope, intercept)


def spares_all(log: list[Any], rule: Callable[..., Any], count: int) -> Callable[..., Any]:
    """The student's rule, but given all `count` heights it keeps every pot, and notes who asked."""

    def lenient(height: Any, *args: Any, **kwargs: Any) -> Any:
        if len(height) == count:
            log.append(student_lines(inspect.currentframe()))
            height = np.zeros(count)
        return rule(height, *args, **kwargs)

    return lenient


@lru_cache(1000)  # the same training sets come up in step after step
def _line(water: tuple[float, ...], height: tuple[float, ...]) -> tuple[float, float]:
    if len(water) != len(height):
        raise ValueError(f"fit got {len(water)} waters and {len(height)} heights")
    if not water:
        return np.nan, np.nan
    middle, level = sum(water) / len(water), sum(height) / len(height)
    pull = sum((w - middle) ** 3 * (h - level) for w, h in zip(water, height, strict=True))
    slope = pull / (sum((w - middle) ** 4 for w in water) or 1)
    return slope, level - slope * middle


def _floats(values: Any) -> tuple[float, ...]:
    return tuple(np.asarray(values, dtype=float).ravel().tolist())


def _quarters(values: Any) -> tuple[float, ...]:
    return _floats(np.rint(np.asarray(values, dtype=float) * 4) / 4)
