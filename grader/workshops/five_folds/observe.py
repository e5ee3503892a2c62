"""Reads one pot's exam out of a function that returns only an error.

The error is a mean of squares, so as a function of one exam pot's height it is a parabola whose lowest point is that
pot's prediction. Three runs with the height nudged give the parabola. If they are equal, the pot sat no exam.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.engine.calls import Call, Reply, Tool
from grader.engine.compare import close, is_number
from grader.workshops.five_folds.table import Table

SPY, STEADY = Tool("spy"), Tool("steady_line")
ECHO = Tool("fixed", 1.0, 0.0)  # predicts the water itself, which shows whose prediction went where
_NUDGE = 1 / 16  # too fine for the spy's line to move
_SAME_CM = 1e-3


@dataclass
class Seat:
    weight: float  # of the pot's square in the error; 0 if it sat no exam
    prediction: float = math.nan
    trained_on: list[int] | None = None  # the rows behind the prediction, if it came from one of the spy's lines

    def same_prediction(self, other: "Seat") -> bool:
        return abs(self.prediction - other.prediction) < _SAME_CM

    def weighs(self, weight: float) -> bool:
        return math.isclose(self.weight, weight, rel_tol=1e-6)


def nudged_calls(function: str, table: Table, row: int, **more: Any) -> list[Call]:
    runs = ((0, SPY), (_NUDGE, STEADY), (-_NUDGE, STEADY))
    return [Call(function, {**table.taller([row], cm).columns, "fit": fit, **more}) for cm, fit in runs]


def read_seat(replies: list[Reply], table: Table, row: int) -> Seat | None:
    """None if the three answers are no such parabola."""
    errors = numbers_in([reply.value for reply in replies])
    if not errors or not all(map(math.isfinite, errors)):
        return None
    middle, above, below = errors
    if close(above, middle) and close(below, middle):
        return Seat(0)
    weight = (above + below - 2 * middle) / (2 * _NUDGE**2)
    if weight < 1e-6:
        return None
    prediction = table.height[row] - (above - below) / (4 * weight * _NUDGE)
    return Seat(weight, prediction, rows_behind(prediction, replies[0], table, row))


def rows_behind(prediction: float, reply: Reply, table: Table, row: int) -> list[int] | None:
    """The training rows of the spy's line that predicts this for `row`."""
    for water, height, line in _notes(reply):
        if abs(line[0] * table.water[row] + line[-1] - prediction) < _SAME_CM:
            return table.find(water, height)
    return None


def _notes(reply: Reply) -> Iterator[tuple[list[float], list[float], list[float]]]:
    """The waters and heights that the spy was given, and each line that it handed out."""
    for note in reply.log if isinstance(reply.log, list) else []:
        if (values := numbers_in(note)) and len(values) > 2:
            count = len(values) // 2 - 1
            yield values[:count], values[count:-2], values[-2:]


def every_round_is_honest(reply: Reply, table: Table) -> bool:
    """Each fold had a line that was fitted without it, and every line was fitted on all folds but one."""
    left_out = [set(table.folds) - set(table.folds[table.find(w, h)]) for w, h, _ in _notes(reply)]
    return all(len(folds) == 1 for folds in left_out) and set().union(*left_out) == set(table.folds)


def numbers_in(value: Any, gaps: bool = False) -> list[float] | None:
    """`value` if it is a list of numbers. With `gaps`, a None among them is NaN."""
    if not isinstance(value, list):
        return None
    items = [math.nan if gaps and item is None else item for item in value]
    return items if all(map(is_number, items)) else None


def columns_in(value: Any) -> list[tuple[float, float]] | None:
    """`(water, height)` as sorted pots."""
    water, height = map(numbers_in, value) if isinstance(value, list) and len(value) == 2 else (None, None)
    if water is None or height is None or len(water) != len(height):
        return None
    return sorted(zip(water, height, strict=True))
