"""Reads one row's exam out of a function that returns only an error.

The error is a mean of squares, so as a function of one exam row's target it is a parabola whose lowest point is that
row's prediction. Three runs with the target nudged give the parabola. If they are equal, the row sat no exam.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.engine.compare import close, numbers_in

NUDGE = 1 / 16


@dataclass
class Seat:
    weight: float  # the weight of the row's square in the error; 0 if it sat no exam
    prediction: float = math.nan
    trained_on: list[int] | None = None  # the rows behind the prediction, if a tool noted them

    def same_prediction(self, other: "Seat") -> bool:
        return abs(self.prediction - other.prediction) < 1e-3

    def weighs(self, weight: float) -> bool:
        return math.isclose(self.weight, weight, rel_tol=1e-5)


def nudged(targets: np.ndarray, row: int) -> list[np.ndarray]:
    """The targets as they are, with this row's a little higher, and with it a little lower."""
    is_row = np.arange(len(targets)) == row
    return [targets + np.where(is_row, by, 0) for by in (0, NUDGE, -NUDGE)]


def read_seat(answers: list[Any], target: float) -> Seat | None:
    """Reads a row's seat from the answers to the `nudged` targets. Returns None if they form no such parabola."""
    errors = numbers_in(answers)
    if not errors or not all(map(math.isfinite, errors)):
        return None
    middle, above, below = errors
    if close(above, middle) and close(below, middle):
        return Seat(0)
    weight = (above + below - 2 * middle) / (2 * NUDGE**2)
    return Seat(weight, target - (above - below) / (4 * weight * NUDGE)) if weight > 1e-5 else None
