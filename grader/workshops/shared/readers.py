"""The usual answers, as a `Task` reads them."""

from typing import Any

from grader.engine import shapes
from grader.engine.tasks import Case


def a_number(value: Any, case: Case) -> float:
    return shapes.number(value)


def one_per_row(value: Any, case: Case) -> list[float]:
    """For a function whose targets are called `y`."""
    return shapes.numbers(value, len(case.args["y"]))
