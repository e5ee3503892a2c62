"""Did a step look at the target? Change exam pots' heights, run it again, and see what moves that must not."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Reply, Tool
from grader.engine.compare import close
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.five_folds.changes import CHANGES, FAR_CHANGES, SPREAD, Change
from grader.workshops.five_folds.observe import SPY, columns_in, nudged_calls, numbers_in, read_seat, rows_behind
from grader.workshops.five_folds.table import TEN_POTS, Table

Replies = list[Reply]
CallsFor = Callable[[Table, Change], list[Call]]


@dataclass
class Effect:
    code: str
    cleared: Callable[[Replies], bool]
    facts: dict[str, Any] = field(default_factory=dict)


def find_leak(
    lab: Lab, changes: Iterable[Change], calls: CallsFor, effect: Callable[[Change, Replies, Replies], Effect | None]
) -> Finding | None:
    """Reports the first change that has an effect. Later ones with the same effect help to settle the line."""
    found: list[tuple[Change, Effect, Experiment]] = []
    for change in changes:
        before, after = calls(change.table, change), calls(change.changed, change)
        replies = lab.run(before + after)
        seen = effect(change, replies[: len(before)], replies[len(before) :])
        if seen and (not found or seen.code == found[0][1].code):
            regrouped = calls(change.table.regrouped(), change)[0]
            experiment = Experiment(before, after, seen.cleared, change.targets, regrouped)
            if found or repeats(lab, experiment):
                found.append((change, seen, experiment))
        if len(found) == 3:
            break
    if not found:
        return None
    change, seen, _ = found[0]
    line = blame(lab, [experiment for _, _, experiment in found])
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
        if not moved or sum(map(close, new, old)) >= len(exam):
            return None

        def cleared(forced: Replies) -> bool:
            values = numbers_in(forced[0].value, gaps=True) or []
            return len(values) == len(old) and all(close(values[row], old[row]) for row in exam)

        row = moved[0]
        if math.isnan(old[row]) != math.isnan(new[row]):
            return Effect("leak_escaped", cleared, {"pot": row + 1, "returned": math.isnan(old[row])})
        trained = row in (rows_behind(old[row], before[0], change.table, row) or [])
        facts = {"pot": row + 1, "by": _distance(old[row], new[row])}
        return Effect("leak_trained_on" if trained else "leak_prediction", cleared, facts)

    reads_folds = _reads_folds(lab, "cross_predict")
    return find_leak(lab, _changes(reads_folds), calls, effect)


def probe_error(function: str, changes: list[Change] | None = None) -> Callable[[Lab], Finding | None]:
    """For a function that returns only an error. With `changes`, only a pot that trains its own line counts."""

    def probe(lab: Lab) -> Finding | None:
        def effect(change: Change, before: Replies, after: Replies) -> Effect | None:
            seen = error_effect(change, before, after)
            return seen if seen and (not changes or seen.code == "leak_trained_on") else None

        return find_leak(lab, changes or _changes(_reads_folds(lab, function)), error_calls(function), effect)

    return probe


def error_calls(function: str) -> CallsFor:
    return lambda table, change: nudged_calls(function, table, change.rows[0])


def error_effect(change: Change, before: Replies, after: Replies) -> Effect | None:
    row = change.rows[0]
    old, new = read_seat(before, change.table, row), read_seat(after, change.changed, row)
    # Only a seat that checks out against a line we handed over, or against the number of pots, is evidence.
    if not old or not new or (old.trained_on is None and not old.weighs(1 / len(change.table.height))):
        return None

    def cleared(forced: Replies) -> bool:
        seat = read_seat(forced, change.changed, row)
        return bool(seat and seat.weight and seat.same_prediction(old))

    if not new.weight:
        return Effect("leak_escaped", cleared, {"pot": row + 1, "returned": False})
    if new.same_prediction(old) or (new.trained_on is None and not new.weighs(old.weight)):
        return None
    code = "leak_trained_on" if row in (old.trained_on or []) else "leak_prediction"
    return Effect(code, cleared, {"pot": row + 1, "by": _distance(old.prediction, new.prediction)})


_ORDINARY = TEN_POTS.taller([6], -6).taller([2], 4)  # nothing for the rule to trim


def probe_winner(lab: Lab) -> Finding | None:
    """`better_line` returns one word, so both fits are swapped for lines that make that word tell us something."""
    middle = float(_ORDINARY.height.mean())

    def call(table: Table, flat: Tool, sloped: Tool) -> Call:
        return Call("better_line", table.columns, swaps={"fit_flat": flat, "fit_sloped": sloped})

    def winner(table: Table, flat: Tool, sloped: Tool) -> Any:
        return lab.run([call(table, flat, sloped)])[0].value

    def leak(code: str, change: Change, before: Table, flat: Tool, sloped: Tool) -> Finding | None:
        experiment = Experiment(
            [call(before, flat, sloped)], [call(change.changed, flat, sloped)],
            lambda forced: forced[0].value == "sloped", [(before.height[6], change.changed.height[6])],
            call(before.regrouped(), flat, sloped),
        )
        if not repeats(lab, experiment):
            return None
        return Finding("leak", code, line=blame(lab, [experiment]), facts={**change.facts, "ten_pots": False})

    # Two lines that tie: a hair on one pot decides between them, so 40 cm more must favour the higher one.
    low, high, tall = Tool("level", middle - 1), Tool("level", middle + 1), Change(_ORDINARY, [6], 40)
    hair_less, hair_more = _ORDINARY.taller([6], -0.01), _ORDINARY.taller([6], 0.01)
    pattern = ((tall.changed, "flat"), (hair_less, "flat"), (hair_more, "sloped"))
    if all(winner(table, low, high) == word for table, word in pattern):
        return leak("leak_winner_escaped", tall, hair_more, low, high)
    # A good line that turns bad only when fitted on every pot, which no honest round does.
    nudge = Change(_ORDINARY, [6], 1)
    poor, good = Tool("level", middle + 20), Tool("level", middle)
    trap = Tool("level", middle, sorted(nudge.changed.height.tolist()))
    if winner(nudge.changed, poor, trap) == "flat" and winner(nudge.changed, poor, good) == "sloped":
        return leak("leak_winner_trained_on", nudge, _ORDINARY, poor, trap)
    return None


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
