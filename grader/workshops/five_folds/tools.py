"""The `fit` functions that the grader passes. This file runs in the worker; none of them is a step's answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

Fit = Callable[[Any, Any], tuple[float, float]]

PURE = ["test_line"]  # no arguments, state or log, so the judge may run these itself


def test_line(log: list[Any]) -> Fit:
    """Neither Berk's line nor Elçin's. Every training pot moves it, their order does not, and it shifts with them."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        water, height = _floats(water), _floats(height)
        if len(water) != len(height):
            raise ValueError(f"fit got {len(water)} waters and {len(height)} heights")
        if not water:
            return np.nan, np.nan
        middle, level = sum(water) / len(water), sum(height) / len(height)
        pull = sum((w - middle) ** 3 * (h - level) for w, h in zip(water, height, strict=True))
        slope = pull / (sum((w - middle) ** 4 for w in water) or 1)
        return slope, level - slope * middle

    return fit


def spy(log: list[Any]) -> Fit:
    """`test_line`, noting what it was given. It reads heights to a quarter of a cm, so a finer nudge moves no line."""
    line_of = test_line(log)

    def fit(water: Any, height: Any) -> tuple[float, float]:
        water, height = _floats(water), (np.round(np.multiply(_floats(height), 4)) / 4).tolist()
        line = line_of(water, height)
        log.append([water, height, line])
        return line

    return fit


def level(log: list[Any], cm: float, trap: list[float] | None = None) -> Fit:
    """A flat line at `cm`; far off instead if it is given exactly the heights in `trap`."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        return 0.0, 1000.0 if sorted(_floats(height)) == trap else cm

    return fit


def fixed(log: list[Any], slope: float, intercept: float) -> Fit:
    return lambda water, height: (slope, intercept)


def _floats(values: Any) -> list[float]:
    return np.asarray(values, dtype=float).ravel().tolist()
