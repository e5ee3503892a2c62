"""The `lines_for` that the grader passes. This file runs in the worker; nothing in it is a step's answer."""

import inspect
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.guards import student_lines


def lines_for(log: list[Any], water: list[float], height: list[float], stored: dict[Any, Any]) -> Callable[..., Any]:
    """The stored lines, or else made-up ones that every training pot moves. It notes who asked for which pots."""

    def lines(train: Any) -> Any:
        rows = sorted(map(operator.index, train))
        log.append([rows, student_lines(inspect.currentframe())])
        if tuple(rows) in stored:
            return stored[tuple(rows)]
        weights = [2 + row % 3 for row in rows]
        level = sum(weight * height[row] for weight, row in zip(weights, rows, strict=True)) / sum(weights)
        slope = 0.02 * (1 + sum(rows) % 4)
        return (0.0, level), (slope, level - slope * water[rows[0]])

    return lines


def fitted_lines(log: list[Any], water: np.ndarray, height: np.ndarray) -> Callable[..., Any]:
    """The real lines, for any pots. It notes the pots and their lines."""

    def lines(train: Any) -> Any:
        rows = list(train)
        flat, sloped = (0.0, height[rows].mean()), tuple(np.polyfit(water[rows], height[rows], 1))
        log.append([np.arange(len(water))[rows], flat, sloped])
        return flat, sloped

    return lines


def result_of(log: list[Any], function: Callable[..., Any], *args: Any) -> Any:
    """An argument that the file's own code makes, so that it need not travel."""
    return function(*args)
