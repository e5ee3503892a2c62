"""The facts behind the pictures, from the student's own code on the ten pots."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np

from grader.engine.calls import Call, Own, Tool
from grader.engine.compare import close
from grader.engine.exhibits import (
    CannotDraw,
    Facts,
    Picture,
    PictureSession,
    lists,
    number,
    numbers,
    positions,
    roles,
    rows_averaged,
)
from grader.workshops.one_split.costs import FITTED, HALVES, POTS, of_halves
from grader.workshops.one_split.tables import EVEN, ODD, TEN_POTS

_WATER, _HEIGHT = POTS["water"], POTS["height"]
_MOST_EXAMS = 1024
_BARS = 75  # across the axis that the spreads share


def exhibit(session: PictureSession) -> Facts:
    pictures = session.draw(_PICTURES)
    spreads = [picture for picture in pictures if "sloped_errors" in picture]
    end = max((max(picture["sloped_errors"]) for picture in spreads), default=0) or 1
    for picture in spreads:
        picture.update(end=end, bars=np.histogram(picture.pop("sloped_errors"), _BARS, (0, end))[0].tolist())
    return {"pictures": pictures, "water": TEN_POTS.water, "height": TEN_POTS.height}


def _halves(session: PictureSession, function: str) -> Facts:
    odd, even = (positions(half, 10) for half in lists(session.answer(function, n=10), 2))
    error = next(of_halves(session)).value if odd & even else None
    return {"roles": roles(10, even, odd), "error": error}


def _given_line(session: PictureSession, function: str) -> Facts:
    line = TEN_POTS.lines[tuple(EVEN)][1]
    error = number(session.answer(function, line=line, **POTS, exam=ODD))
    return {"half": "odd", "flat": None, "sloped": error, **_exam(EVEN, ODD, [None, line], [None, error])}


def _split(half: str, session: PictureSession, function: str) -> Facts:
    """Our `lines_for` fits any pots that it is asked for, and notes them."""
    exam, is_one = HALVES[half], function == "try_split"
    args: dict[str, Any] = {**POTS, "exam": exam} if is_one else {**POTS, "exams": [EVEN, exam]}
    (reply,) = session.replies([Call(function, {**args, "lines_for": FITTED})])
    errors = numbers(reply.value if is_one else lists(reply.value, 2)[1], 2)
    found: Facts = {"roles": roles(10, None, exam), "lines": None}
    for train, *lines in reversed(lists(reply.log) if reply.log else []):
        found = _exam(positions(train, 10), exam, [numbers(line, 2) for line in lines], errors)
        if found["lines"]:
            break
    return {"half": half, "flat": errors[0], "sloped": errors[1], **found}


def _exam(train: Iterable[int], exam: list[int], lines: Sequence[Any], errors: Sequence[Any]) -> Facts:
    """The sloped line is drawn only if it gives its error on some of the pots, and the flat one if it does on those."""
    (flat, sloped), (flat_error, sloped_error) = lines, errors
    if not (counted := rows_averaged(_squares(sloped), sloped_error, 1e-9)):
        return {"roles": roles(10, None, exam), "lines": None}
    flat_was_used = flat and close(flat_error, float(_squares(flat)[counted].mean()))
    return {"roles": roles(10, train, counted, exam), "lines": [flat if flat_was_used else None, sloped]}


def _squares(line: Sequence[float]) -> np.ndarray:
    return (_HEIGHT - np.polyval(line, _WATER)) ** 2


def _splits(session: PictureSession, function: str) -> Facts:
    exams = lists(session.answer("all_exams", n=10, size=5))
    if len(exams) > _MOST_EXAMS:
        raise CannotDraw("shape")
    results = session.answer(function, **POTS, exams=exams, lines_for=Own("lines_for"))
    return _spread("splits", results, session, [function, "all_exams"])


def _pairings(rule: bool, session: PictureSession, function: str) -> Facts:
    results = session.answer(function, pairings=Tool("result_of", Own("all_pairings"), rule))
    return _spread("pairings_with_rule" if rule else "pairings", results, session, [function])


def _spread(name: str, results: Any, session: PictureSession, makers: list[str]) -> Facts:
    def pair(session: PictureSession, function: str) -> Facts:
        return {"pair": numbers(session.answer(function, results=results), 2)}

    errors = numbers([error for result in lists(results) for error in result], 2 * len(results), low=0)
    summaries = session.draw(Picture(function, function, pair, makers) for function in ("count_wins", "best_and_worst"))
    return {"name": name, "count": len(results), "sloped_errors": errors[1::2], "summaries": summaries}


_PICTURES = [
    Picture("halves", "odd_and_even", _halves, if_faulty=True),
    Picture("split", "exam_error", _given_line, early=True),
    *(Picture("split", "try_split", partial(_split, half)) for half in HALVES),
    Picture("split", "try_splits", partial(_split, "odd"), if_faulty=True),
    Picture("spread", "try_splits", _splits, ["all_exams"], steps=[4, 5, 6]),
    *(Picture("spread", "try_pairings", partial(_pairings, rule)) for rule in (False, True)),
]
