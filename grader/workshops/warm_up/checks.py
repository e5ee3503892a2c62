"""How the warm-up is checked. It carries no marks, so it has no hidden tables."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.tasks import Case, Task
from grader.workshops.shared.readers import a_number


class Shelf(NamedTuple):
    water: list[float]
    heights: list[float]
    later: list[float]  # the heights of the same plants
    limit: float


TABLES = [
    Shelf([60, 110, 80, 140, 100], [9, 15, 12, 20, 14], [13, 16, 19, 22, 20], 12),
    Shelf([90, 50, 120, 70], [21.5, 7, 18, 25], [30, 8.5, 19, 26], 18),
    Shelf([130, 75, 75, 40, 95, 150], [11, 16.5, 16.5, 4, 10, 13], [9, 17, 15, 6, 18, 12], 10.5),
]


def array(values: list[float]) -> np.ndarray:
    return np.array(values, dtype=float)


def one_plant(shelf: Shelf) -> Iterator[Case]:
    yield Case({"height": shelf.heights[0]})


def growing_plant(shelf: Shelf) -> Iterator[Case]:
    for growth, weeks in ((2, 4), (1.5, 3), (5, 0)):
        yield Case({"height": shelf.heights[0], "growth": growth, "weeks": weeks})


def heights(shelf: Shelf) -> Iterator[Case]:
    yield Case({"heights": array(shelf.heights)})


def heights_and_limit(shelf: Shelf) -> Iterator[Case]:
    for limit in (shelf.limit, 3, 30):
        yield Case({"heights": array(shelf.heights), "limit": limit})


def both_columns(shelf: Shelf) -> Iterator[Case]:
    for case in heights_and_limit(shelf):
        yield Case({"water": array(shelf.water), **case.args})


def two_days(shelf: Shelf) -> Iterator[Case]:
    for measure in ("tallest", "average", "middle"):
        yield Case({"before": array(shelf.heights), "after": array(shelf.later), "measure": Tool(measure)})


TASKS = [
    Task("after_a_week", one_plant, a_number),
    Task("after_weeks", growing_plant, a_number),
    Task("count_tall", heights_and_limit, a_number),
    Task("in_millimetres", heights, lambda value, case: shapes.numbers(value, len(case.args["heights"]))),
    Task("water_of_tall", both_columns, lambda value, case: shapes.numbers(value)),
    Task("change_in", two_days, a_number),
]
