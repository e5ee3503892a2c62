"""What a leak does to the two lines' errors, when the odd or the even ones of the ten pots sit the exam."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine.calls import Tool
from grader.engine.costs import Figure
from grader.engine.exhibits import number, numbers
from grader.engine.session import WorkerSession
from grader.workshops.one_split.tables import EVEN, ODD, TEN_POTS

POTS = TEN_POTS.columns
FITTED = Tool("fitted_lines", POTS["water"], POTS["height"])
HALVES = {"odd": ODD, "even": EVEN}


def of_halves(session: WorkerSession) -> Iterator[Figure]:
    exam, train = (np.array(half, dtype=int) for half in session.value("odd_and_even", n=10))
    fitted = np.polyval(np.polyfit(POTS["water"][train], POTS["height"][train], 1), POTS["water"])
    yield Figure("odd_sloped", number(float(np.square(POTS["height"] - fitted)[exam].mean())), facts={"way": "halves"})


def of_exam_error(session: WorkerSession) -> Iterator[Figure]:
    for (half, exam), lines in zip(HALVES.items(), TEN_POTS.lines.values(), strict=True):
        yield from _errors(half, [session.value("exam_error", line=line, **POTS, exam=exam) for line in lines], "given")


def of_try_split(session: WorkerSession) -> Iterator[Figure]:
    for half, exam in HALVES.items():
        yield from _errors(half, session.value("try_split", **POTS, exam=exam, lines_for=FITTED), "fitted")


def of_try_splits(session: WorkerSession) -> Iterator[Figure]:
    even, odd = session.value("try_splits", **POTS, exams=[EVEN, ODD], lines_for=FITTED)
    yield from _errors("odd", odd, "fitted")
    yield from _errors("even", even, "fitted")


def _errors(half: str, errors: Any, way: str) -> Iterator[Figure]:
    """`way` says where the lines came from."""
    flat, sloped = numbers(errors, 2)
    yield Figure(f"{half}_sloped", sloped, facts={"way": way})
    yield Figure(f"{half}_flat", flat, facts={"way": way})
