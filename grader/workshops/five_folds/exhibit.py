"""The facts behind the pictures and the journal, from the student's own code on the ten pots."""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import Any

from grader.engine.calls import Call, Own, Tool
from grader.engine.compare import numbers_in
from grader.engine.exhibits import CannotDraw, Facts, Picture, PictureSession, number, numbers, roles
from grader.engine.seats import Seat
from grader.workshops.five_folds.changes import CHANGES, FAR_CHANGES
from grader.workshops.five_folds.observe import notes
from grader.workshops.five_folds.rounds import seats, training_pots
from grader.workshops.five_folds.table import TEN_POTS, Table

Rows = tuple[int, ...]

_TEN = range(10)
_FOLDS = [TEN_POTS.rows_of(fold) for fold in range(5)]


def exhibit(session: PictureSession) -> Facts:
    return {
        "pictures": session.draw(_PICTURES), "journal": session.draw(_JOURNAL),
        "water": TEN_POTS.water.tolist(), "height": TEN_POTS.height.tolist(),
    }


def _experiment(session: PictureSession, function: str) -> Facts | None:
    """The round that a leak's card tells of, before and after the change: many leaks hide on the ten pots."""
    finding = session.fault(function)
    told = finding.facts if finding and finding.kind == "leak" else {}
    change = next((change for change in CHANGES + FAR_CHANGES if change.facts.items() <= told.items()), None)
    if not change:
        return None
    exam = change.exam_rows
    row = told["row"] - 1 if "row" in told else change.rows[0]
    before, after = (_round(session, function, Table(**args), exam, row) for args in (change.args, change.changed))
    states = enumerate(zip(before.pop("state"), after.pop("state"), strict=True))
    moved = [pot for pot, (old, new) in states if old != new and " " not in (old[0], new[0])]
    return {**change.facts, "pot": row + 1, "before": before, "after": after, "moved": moved}


def _round(session: PictureSession, function: str, table: Table, exam: list[int], row: int) -> Facts:
    found = dict(zip(exam, seats(session, function, table, exam), strict=True))
    trained = next((seat.trained_on for seat in (found[row], *found.values()) if seat.trained_on), None)
    letters = _roles(len(table.water), trained, found)
    heights = session.once(training_pots, table)[table.folds[row]] if function == "training_set" else {}
    prediction = found[row].prediction
    return {
        "roles": letters, "prediction": prediction if math.isfinite(prediction) else None,
        "state": [(letter, heights.get(pot)) for pot, letter in enumerate(letters)],
    }


def _roles(size: int, trained: Iterable[int] | None, exam: dict[int, Seat]) -> str:
    return roles(size, trained, [row for row, seat in exam.items() if seat.weight], exam)


def _grid(session: PictureSession, function: str) -> Facts:
    rounds = _rounds(session, function)
    return {
        "by_fold": [list(exam) for _, exam in rounds] == _FOLDS,
        "rounds": [_roles(10, trained, exam) for trained, exam in rounds],
        "escaped": [row + 1 for row, seat in enumerate(_seats(session, function)) if not seat.weight],
    }


def _lines(session: PictureSession, function: str) -> Facts:
    rounds = [trained for trained, _ in _rounds(session, function)]
    fitted = {line: _lines_seen(session, function, line) for line in _LINES}
    if not all(rows in fitted[line] for rows in rounds if rows for line in _LINES):
        raise CannotDraw("no_lines")
    lines = {line: [rows and fitted[line][rows] for rows in rounds] for line in _LINES}
    return {**_grid(session, function), **lines}


def _lines_seen(session: PictureSession, function: str, line: str) -> dict[Rows, list[float]]:
    """The lines that the student's fit returns for what this function hands it, by their training rows."""
    if function == "training_set":
        replies = session.replies([_fit_of_round(line, fold) for fold in range(5)])
        rounds = zip(session.once(training_pots, TEN_POTS), replies, strict=True)
        return {tuple(sorted(pots)): numbers(reply.value, 2) for pots, reply in rounds}
    (reply,) = session.replies([Call(function, {**TEN_POTS.columns, "fit": Tool("noted", Own(f"fit_{line}"))})])
    return {tuple(TEN_POTS.find(water, height)): numbers(found, 2) for water, height, found in notes(reply)}


def _bars(session: PictureSession, function: str) -> Facts:
    """Each pot's square under the sloped line. They are drawn only if they add up to the function's own answer."""
    answer = session.once(_answer, function, "sloped")
    if function == "cross_predict":
        given = numbers_in(answer, gaps=True) or []
        if len(given) != 10:
            raise CannotDraw("shape")
        counted = [row for row in _TEN if not math.isnan(given[row])]
        predictions, weights = numbers([given[row] for row in counted]), [1 / len(counted) for _ in counted]
    else:
        found = _seats(session, function)
        counted = [row for row in _TEN if found[row].weight]
        behind = [tuple(found[row].trained_on or ()) for row in counted]
        lines = map(session.once(_sloped_lines, frozenset(behind)).__getitem__, behind)
        predictions = [slope * TEN_POTS.water[row] + level for row, (slope, level) in zip(counted, lines, strict=True)]
        weights = [found[row].weight for row in counted]
    squares = ((TEN_POTS.height[counted] - predictions) ** 2).tolist()
    error = sum(square * weight for square, weight in zip(squares, weights, strict=True))
    if function != "cross_predict" and not math.isclose(error, number(answer), rel_tol=1e-5):
        raise CannotDraw("no_squares")
    by_row = dict(zip(counted, squares, strict=True))
    is_mean = all(math.isclose(weight * len(counted), 1, rel_tol=1e-5) for weight in weights)
    return {"squares": [by_row.get(row) for row in _TEN], "error": error, "is_mean": is_mean}


def _after_step_8(facts: Callable[[PictureSession, str], Facts], session: PictureSession, function: str) -> Facts:
    """A right step 7 shows which pot escapes, and step 8 asks just that."""
    if not (session.is_written("escaped_pots") or session.fault(function)):
        raise CannotDraw("write_first", other="escaped_pots")
    return facts(session, function)


def _journal_entry(line: str, session: PictureSession, function: str) -> Facts:
    return {"error": number(session.once(_answer, function, line))}


def _rounds(session: PictureSession, function: str) -> list[tuple[Rows | None, dict[int, Seat]]]:
    """Each round's training rows and exam seats. Code that makes folds of its own has a round for each of its lines."""
    found = _seats(session, function)
    if any(seat.weight and not seat.trained_on for seat in found):
        raise CannotDraw("no_lines")
    behind = {row: tuple(seat.trained_on) for row, seat in enumerate(found) if seat.trained_on}
    by_fold = [{behind[row] for row in rows if row in behind} for rows in _FOLDS]
    if all(len(sets) < 2 for sets in by_fold):
        return [(min(by_fold[k], default=None), {row: found[row] for row in _FOLDS[k]}) for k in range(5)]
    return [
        (trained, {row: found[row] for row in _TEN if behind.get(row, trained) == trained})
        for trained in dict.fromkeys(behind.values())
    ]


def _seats(session: PictureSession, function: str) -> list[Seat]:
    return session.once(seats, function, TEN_POTS, _TEN)


def _answer(session: PictureSession, function: str, line: str) -> Any:
    return session.answer(function, **TEN_POTS.columns, fit=Own(f"fit_{line}"))


def _sloped_lines(session: PictureSession, rounds: frozenset[Rows]) -> dict[Rows, list[float]]:
    """The student's sloped line through each of these training sets."""
    replies = session.replies([_fit_call(rows) for rows in rounds])
    return {rows: numbers(reply.value, 2) for rows, reply in zip(rounds, replies, strict=True)}


@lru_cache(256)  # packed once for a whole class
def _fit_call(rows: Rows) -> Call:
    return Call("fit_sloped", {"water": TEN_POTS.water[list(rows)], "height": TEN_POTS.height[list(rows)]})


@cache  # packed once for a whole class
def _fit_of_round(line: str, fold: int) -> Call:
    args = (Own("training_set"), *TEN_POTS.columns.values(), fold)
    return Call(f"fit_{line}", {"water": Tool("column_of", 0, *args), "height": Tool("column_of", 1, *args)})


_LINES = ("flat", "sloped")
_FITS, _SLOPED = ["fit_flat", "fit_sloped"], ["fit_sloped"]
_PROBED = ("training_set", "cross_predict", "cv_error", "leaky_cv_error", "water_rule_cv_error")

_PICTURES = [
    *(Picture("experiment", function, _experiment, if_faulty=True) for function in _PROBED),
    Picture("grid", "training_set", _grid, early=True),
    Picture("grid", "cross_predict", _grid, early=True),
    Picture("bars", "cross_predict", _bars, _SLOPED, if_faulty=True, early=True),
    Picture("grid", "cv_error", _grid, steps=[6, 8]),
    Picture("grid", "leaky_cv_error", partial(_after_step_8, _grid), steps=[7, 8]),
    Picture("bars", "cv_error", _bars, _SLOPED, steps=[6, 8]),
    Picture("bars", "leaky_cv_error", partial(_after_step_8, _bars), _SLOPED, steps=[7, 8]),
    Picture("grid", "water_rule_cv_error", _grid, if_faulty=True),
    Picture("bars", "water_rule_cv_error", _bars, _SLOPED, if_faulty=True),
    Picture("lines", "training_set", _lines, _FITS, steps=[4], early=True),
    Picture("lines", "cross_predict", _lines, _FITS),
]
_JOURNAL = [
    Picture(line, function, partial(_journal_entry, line), [f"fit_{line}"])
    for function in ("cv_error", "leaky_cv_error") for line in _LINES
]
