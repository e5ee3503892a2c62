"""The measures that the grader passes. This file runs in the worker."""

from collections.abc import Callable
from typing import Any

import numpy as np

Measure = Callable[[Any], float]


def tallest(log: list[Any]) -> Measure:
    return lambda heights: float(np.max(heights))


def average(log: list[Any]) -> Measure:
    return lambda heights: float(np.mean(heights))


def middle(log: list[Any]) -> Measure:
    return lambda heights: float(np.median(heights))
