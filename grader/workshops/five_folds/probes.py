"""Did a step look at the target? Change exam pots' heights, run it again, and see what moves that must not."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from grader.engine.blame import Experiment, blame, meeting_line, repeats
from grader.engine.calls import Call, Reply, Tool
from grader.engine.compare import close
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.five_folds.changes import CHANGES, FAR_CHANGES, SPREAD, Change
from grader.workshops.five_folds.observe import (
    ECHO,
    SPY,
    columns_in,
    every_round_is_honest,
    nudged_calls,
    numbers_in,
    read_seat,
    rows_behind,
)
from grader.workshops.five_folds.table import TEN_POTS, Table

Replies = list[Reply]
CallsFor = Callable[[Table, Change], list[Call]]

_TRIES_FOR_A_SECOND = 5


@dataclass
class Effect:
    code: str
    cleared: Callable[[Replies], bool]
    facts: dict[str, Any] = field(default_factory=dict)
    locate: Callable[[Lab, Experiment], int | None] | None = None  # where forcing would blame an honest round


def find_leak(
    lab: Lab, changes: Iterable[Change], calls: CallsFor, effect: Callable[[Change, Replies, Replies], Effect | None]
) -> Finding | None:
    """Reports the first change that has an effect. A second one with the same effect helps to settle the line."""
    found: list[tuple[Change, Effect, Experiment]] = []
    tries_left = _TRIES_FOR_A_SECOND
    for change in changes:
        before, after = calls(change.table, change), calls(change.changed, change)
        replies = lab.run(before + after)
        seen = effect(change, replies[: len(before)], replies[len(before) :])
        if seen and (not found or seen.code == found[0][1].code):
            regrouped = calls(change.table.regrouped(), change)[0]
            experiment = Experiment(before, after, seen.cleared, change.targets, regrouped)
            experiment.rows_passed_on = seen.code == "leak_exam_in_training"
            if found or repeats(lab, experiment):
                found.append((change, seen, experiment))
        tries_left -= bool(found)
        # A seat read out of an error comes back to the last digit or not at all, so chance needs no ruling out.
        if len(found) == 2 or tries_left < 0 or (found and (found[0][1].locate or len(before) > 1)):
            break
    if not found:
        return None
    change, seen, experiment = found[0]
    line = seen.locate(lab, experiment) if seen.locate else blame(lab, [shown for _, _, shown in found])
    if line is None and len(found) > 1:
        line = blame(lab, [experiment])
    return Finding("leak", seen.code, line=line, facts={**change.facts, **seen.facts, "cost": None})


def probe_training_set(lab: Lab) -> Finding | None:
    def calls(table: Table, change: Change) -> list[Call]:
        return [Call("training_set", {**table.columns, "fold": change.fold})]

    def effect(change: Change, before: Replies, after: Replies) -> Effect | None:
        old, new = columns_in(before[0].value), columns_in(after[0].value)
        if old is None or new is None or close(old, new):
            return None
        old_rows, new_rows = _rows(change.table, old), _rows(change.changed, new)
        exam_pots = [row + 1 for row in change.rows if row in old_rows or row in new_rows]
        if old_rows == new_rows:
            code = "leak_exam_in_training" if exam_pots else "leak_training_heights"
            return Effect(code, lambda forced: close(columns_in(forced[0].value), old), {"exam_pots": exam_pots})
        facts = {
            "exam_pots": exam_pots,
            "left": [row + 1 for row in old_rows if row not in new_rows],
            "joined": [row + 1 for row in new_rows if row not in old_rows],
        }
        code = "leak_exam_in_training" if exam_pots else "leak_steered_training"
        return Effect(code, lambda forced: _rows(change.changed, columns_in(forced[0].value) or []) == old_rows, facts)

    return None if _deals_its_own_folds(lab) else find_leak(lab, CHANGES + FAR_CHANGES, calls, effect)


def probe_predictions(lab: Lab) -> Finding | None:
    def calls(table: Table, change: Change) -> list[Call]:
        return [Call("cross_predict", {**table.columns, "fit": SPY})]

    def effect(change: Change, before: Replies, after: Replies) -> Effect | None:
        old, new = numbers_in(before[0].value, gaps=True), numbers_in(after[0].value, gaps=True)
        if old is None or new is None:
            return None
        if len(old) != len(new):
            return Effect(
                "leak_prediction_count",
                lambda forced: len(numbers_in(forced[0].value, True) or []) == len(old),
                {"old": len(old), "new": len(new)},
            )
        exam = change.table.rows_of(change.fold) if reads_folds else change.rows
        if len(old) != len(change.table.height):
            return None
        moved = [row for row in exam if not close(new[row], old[row])]
        # Honest predictions in the wrong order still leave as many unmoved as the exam has pots.
        if not moved or (not in_order and sum(map(close, new, old)) >= len(exam)):
            return None

        def cleared(forced: Replies) -> bool:
            values = numbers_in(forced[0].value, gaps=True) or []
            return len(values) == len(old) and all(close(values[row], old[row]) for row in exam)

        row = moved[0]
        if math.isnan(old[row]) != math.isnan(new[row]):
            return Effect("leak_escaped", cleared, {"pot": row + 1, "returned": math.isnan(old[row])})
        behind = [rows_behind(value, before[0], change.table, pot) for pot, value in enumerate(old)]
        code = "leak_trained_on" if row in (behind[row] or []) else "leak_prediction"
        seen = Effect(code, cleared, {"pot": row + 1, "by": _distance(old[row], new[row])})
        if not every_round_is_honest(before[0], change.table):
            return seen
        # A blend of the rounds' lines, or one that serves several folds, is a fault in who gets which line.
        served = {change.table.folds[pot] for pot, rows in enumerate(behind) if rows == behind[row]}
        if (behind[row] is None and in_order) or (code == "leak_trained_on" and len(served) > 1):
            return replace(seen, code="leak_wrong_round", locate=_where_lines_meet_pots)
        return replace(seen, locate=_where_folds_meet_heights) if code == "leak_trained_on" else seen

    reads_folds = _reads_folds(lab, "cross_predict")
    in_order = all(
        close(lab.value("cross_predict", **t.columns, fit=ECHO), t.water.tolist()) for t in (SPREAD, TEN_POTS)
    )
    return find_leak(lab, _changes(reads_folds), calls, effect)


def probe_error(function: str, changes: list[Change] | None = None) -> Callable[[Lab], Finding | None]:
    """For a function that returns only an error. With `changes`, a pot may escape the exam but not train for it."""

    def probe(lab: Lab) -> Finding | None:
        def calls(table: Table, change: Change) -> list[Call]:
            return nudged_calls(function, table, change.rows[0])

        def effect(change: Change, before: Replies, after: Replies) -> Effect | None:
            seen = _error_effect(change, before, after, lambda: _echoed_weight(lab, function, change))
            return None if changes and seen and seen.code == "leak_escaped" else seen

        return find_leak(lab, changes or _changes(_reads_folds(lab, function)), calls, effect)

    return probe


def _error_effect(change: Change, before: Replies, after: Replies, echoed: Callable[[], float]) -> Effect | None:
    row, table = change.rows[0], change.table
    old, new = read_seat(before, table, row), read_seat(after, change.changed, row)
    if not (old and new and old.weight):
        return None

    def cleared(forced: Replies) -> bool:
        seat = read_seat(forced, change.changed, row)
        return bool(seat and seat.weight and seat.same_prediction(old))

    # A seat is evidence only if it checks out: against a line that we handed over, the number of pots, or the echo.
    if not new.weight and (old.trained_on is not None or old.weighs(1 / len(table.height))):
        code = "leak_trained_on" if row in (old.trained_on or []) else "leak_escaped"
        return Effect(code, cleared, {"pot": row + 1, "returned": False, "by": None})
    if new.same_prediction(old) or not (not new.weight or new.trained_on is not None or new.weighs(old.weight)):
        return None
    facts = {"pot": row + 1, "by": _distance(old.prediction, new.prediction)}
    if old.trained_on is not None:
        return Effect("leak_trained_on" if row in old.trained_on else "leak_prediction", cleared, facts)
    if not old.weighs(echoed()):
        return None
    # Its prediction is no single line's, so with honest rounds it was examined in several of them.
    if every_round_is_honest(before[0], table):
        return Effect("leak_wrong_round", cleared, facts, _where_lines_meet_pots)
    return Effect("leak_prediction", cleared, facts)


def _echoed_weight(lab: Lab, function: str, change: Change) -> float:
    """The watched pot's weight under a line that cannot move, or NaN if pots do not meet their own predictions.

    A height that is compared with another pot's honest prediction is a mistake, not a leak.
    """
    table, rows = change.table, (change.rows[0], 8)  # two, since one pot's water may be the mean by chance
    seats = [read_seat(lab.run(nudged_calls(function, table, row, fit=ECHO)), table, row) for row in rows]
    own = [
        seat for seat, row in zip(seats, rows, strict=True) if seat and abs(seat.prediction - table.water[row]) < 1e-3
    ]
    return own[0].weight if len(own) == len(rows) else math.nan


def _where_folds_meet_heights(lab: Lab, experiment: Experiment) -> int | None:
    """Each round put a fold aside, but not its own: the line that did so."""
    assert experiment.regrouped
    return meeting_line(lab, experiment.before[0], experiment.after[0], experiment.regrouped)


def _where_lines_meet_pots(lab: Lab, experiment: Experiment) -> int | None:
    """The first line that depends both on what `fit` returns and, with that held still, on the waters."""
    call = experiment.before[0]
    base, other_line, other_water = (
        replace(call, args={**call.args, "fit": ECHO, **change})
        for change in ({}, {"fit": Tool("fixed", 2.0, 1.0)}, {"water": call.args["water"] - 1})
    )
    return meeting_line(lab, base, other_line, other_water)


def _changes(reads_folds: bool) -> list[Change]:
    """Code with folds of its own may rightly train on our fold-mates. A pot's own height is off limits in any folds."""
    return [change for change in CHANGES + FAR_CHANGES if reads_folds or len(change.rows) == 1]


def _reads_folds(lab: Lab, function: str) -> bool:
    first, second = lab.run([Call(function, {**table.columns, "fit": SPY}) for table in (SPREAD, SPREAD.regrouped())])
    return not close(first.value, second.value)


def _deals_its_own_folds(lab: Lab) -> bool:
    """It ignores `folds`, yet leaves every pot out of some round."""
    tables = (TEN_POTS, TEN_POTS.regrouped())
    replies = lab.run([Call("training_set", {**table.columns, "fold": fold}) for table in tables for fold in range(5)])
    rounds = [columns_in(reply.value) or [] for reply in replies]
    return rounds[:5] == rounds[5:] and not set.intersection(*map(set, rounds))


def _rows(table: Table, pots: list[tuple[float, float]]) -> list[int]:
    return table.find([water for water, _ in pots], [height for _, height in pots])


def _distance(old: float, new: float) -> float | None:
    return float(abs(new - old)) if 0.005 < abs(new - old) < 1e6 else None
