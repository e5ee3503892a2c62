"""What a student's function really did with each pot: whether it sat an exam, and which pots trained its line."""

import math
from collections.abc import Sequence
from functools import lru_cache

from grader.engine.calls import Call
from grader.engine.compare import numbers_in
from grader.engine.exhibits import CannotDraw, PictureSession, lists, number, numbers, rows_averaged
from grader.engine.seats import Seat
from grader.worker.messages import Reply
from grader.workshops.five_folds.observe import SPY, notes, nudged_calls, rows_behind, seat_of
from grader.workshops.five_folds.table import Table


def seats(session: PictureSession, function: str, table: Table, rows: Sequence[int]) -> list[Seat]:
    """For each of these pots. Its prediction is under the spy's line."""
    if function == "training_set":
        trained = session.once(training_pots, table)
        return [Seat(1, trained_on=sorted(trained[table.folds[row]])) for row in rows]
    (reply,) = session.replies(_watched(function, table))
    if function == "cross_predict":
        return [seat for row, seat in enumerate(_from_predictions(reply, table)) if row in rows]
    if plain := _from_plain_mean(reply, table):
        return [plain[row] for row in rows]
    return _from_nudges(session, function, table, rows)


def training_pots(session: PictureSession, table: Table) -> list[dict[int, float]]:
    """For each fold, the rows that `training_set` returns, each with the height that it came back with."""
    rounds = []
    for reply in session.replies(_watched("training_set", table)):
        water, height = map(numbers, lists(reply.value, 2))
        rounds.append({row: cm for ml, cm in zip(water, height, strict=False) for row in table.find([ml], [cm])})
        if not len(rounds[-1]) == len(water) == len(height):
            raise CannotDraw("not_rows")
    return rounds


@lru_cache(32)  # packed once for a whole class
def _watched(function: str, table: Table) -> list[Call]:
    if function == "training_set":
        return [Call(function, {**table.columns, "fold": fold}) for fold in range(table.fold_count)]
    return [Call(function, {**table.columns, "fit": SPY})]


def _from_predictions(reply: Reply, table: Table) -> list[Seat]:
    """If some are missing, each of the others goes to the next pot that one of the spy's lines predicts so."""
    left, found = list(numbers_in(reply.value, gaps=True) or []), []
    if not left:
        raise CannotDraw("shape")
    one_each = len(left) == len(table.water)
    for row in range(len(table.water)):
        trained = rows_behind(left[0], reply, table, row) if left else None
        prediction = left.pop(0) if one_each or trained else math.nan
        found.append(Seat(float(not math.isnan(prediction)), prediction, trained))
    if left:
        raise CannotDraw("shape")
    return found


def _from_plain_mean(reply: Reply, table: Table) -> list[Seat] | None:
    """The usual case, from one call: the error is the mean of some pots' squares, each under its own round's line."""
    rounds = [(table.find(water, height), line) for water, height, line in notes(reply)]
    if not rounds:
        raise CannotDraw("no_lines")
    found = []
    for fold, water in zip(table.folds.tolist(), table.water.tolist(), strict=True):
        exam = set(table.rows_of(fold))
        trained, (slope, intercept) = min(rounds, key=lambda each: len(exam.intersection(each[0])))
        found.append(Seat(0, slope * water + intercept, trained))
    squares = (table.height - [seat.prediction for seat in found]) ** 2
    if not (counted := rows_averaged(squares, number(reply.value), 1e-10)):
        return None
    for row in counted:
        found[row].weight = 1 / len(counted)
    return [seat if seat.weight else Seat(0) for seat in found]


def _from_nudges(session: PictureSession, function: str, table: Table, rows: Sequence[int]) -> list[Seat]:
    """Three calls for each pot. A picture of every pot needs every line, so one that is unknown ends it."""
    found, is_whole = [], len(rows) == len(table.water)
    for row in rows:
        if not (seat := seat_of(session.replies(nudged_calls(function, table.columns, row)), table, row)):
            raise CannotDraw("no_squares")
        if is_whole and seat.weight and not seat.trained_on:
            raise CannotDraw("no_lines")
        found.append(seat)
    if is_whole and not any(seat.weight for seat in found):
        raise CannotDraw("no_squares")
    return found
