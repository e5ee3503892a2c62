"""Did an exam row's target steer its own prediction? Change it, run the step again, and see what moves."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Reply, Tool
from grader.engine.compare import close, is_number
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.in_the_field.table import Table
from grader.workshops.in_the_field.tables import ACCIDENTS, PROVINCES

_MOST_EXPERIMENTS = 3


@dataclass
class Change:
    call: Call  # on the table as it is
    rows: list[int]  # all in one fold
    by: float | None = None  # None swaps the labels 0 and 1

    def experiment(self, exam: list[int], old: list[float]) -> Experiment:
        def cleared(forced: list[Reply]) -> bool:
            new = predictions_in(forced[0]) or []
            return len(new) == len(old) and all(close(new[row], old[row]) for row in exam)

        targets = [(self.call.args["y"][row], self.after.args["y"][row]) for row in self.rows]
        return Experiment([self.call], [self.after], cleared, targets, regrouped(self.call))

    @property
    def after(self) -> Call:
        y = self.call.args["y"].copy()
        y[self.rows] = 1 - y[self.rows] if self.by is None else y[self.rows] + self.by
        return changed(self.call, y=y)


def changed(call: Call, **args: Any) -> Call:
    return replace(call, args={**call.args, **args})


def regrouped(call: Call) -> Call | None:
    return changed(call, folds=np.sort(call.args["folds"])) if "folds" in call.args else None


def predictions_in(reply: Reply) -> list[float] | None:
    if not isinstance(reply.value, list):
        return None
    values = [math.nan if item is None else item for item in reply.value]
    return values if all(map(is_number, values)) else None


def probe(function: str, ignore: tuple[str, ...] = ()) -> Callable[[Lab], Finding | None]:
    """`ignore` names the leaks that the step is allowed."""
    return lambda lab: find_leak(lab, function, lambda code: code not in ignore)


def find_leak(lab: Lab, function: str, counts: Callable[[str], bool]) -> Finding | None:
    """Reports the first change that has an effect. Later ones with the same effect help to settle the line."""
    found: list[tuple[Finding, Experiment]] = []
    for table in (ACCIDENTS, PROVINCES):
        call = _call(function, table)
        changes = list(_changes(call, table))
        before, other, *afters = lab.run([call, regrouped(call) or call, *(change.after for change in changes)])
        reads_folds = "folds" in call.args and not close(before.value, other.value)
        for change, after in zip(changes, afters, strict=True):
            # Code with folds of its own may rightly train on our fold-mates. A row's own target is always off limits.
            if not reads_folds and len(change.rows) > 1:
                continue
            exam = np.flatnonzero(table.folds == table.folds[change.rows[0]]).tolist() if reads_folds else change.rows
            finding = _effect(change, exam, before, after)
            if not finding or not counts(finding.code) or (found and finding.code != found[0][0].code):
                continue
            # Its own folds may move with the labels, as stratified ones do: then only what the spy saw is evidence.
            if not reads_folds and finding.code not in ("leak_trained_on", "leak_selection_once"):
                continue
            experiment = change.experiment(exam, predictions_in(before) or [])
            if found or repeats(lab, experiment):
                found.append((finding, experiment))
        if len(found) >= _MOST_EXPERIMENTS:
            break
    if not found:
        return None
    return replace(found[0][0], line=blame(lab, [experiment for _, experiment in found]))


def _call(function: str, table: Table) -> Call:
    if function == "predict_new_groups":
        split = {"groups": table.groups, "k": table.k}
        return Call(function, {"X": table.X, "y": table.y, **split, "model": Tool("spy", "test_model")})
    if function == "cross_predict":
        return Call(function, {"X": table.X, "y": table.y, "folds": table.folds, "model": Tool("spy", "test_model")})
    tools = {"select": Tool("test_select"), "model": Tool("spy", "test_votes")}
    return Call(function, {"X": table.wide, "y": table.labels, "folds": table.folds, **tools})


def _changes(call: Call, table: Table) -> Iterator[Change]:
    """Single rows first, since they are the easiest to tell of. Then each fold as a whole."""
    parts = [[row] for row in range(4)] + [np.flatnonzero(table.folds == f).tolist() for f in np.unique(table.folds)]
    sizes = (40, -40, 1000, 3, -1000, 8)
    for turn, rows in enumerate(parts):
        yield Change(call, rows, None if "select" in call.args else sizes[turn % len(sizes)])


def _effect(change: Change, exam: list[int], before: Reply, after: Reply) -> Finding | None:
    old, new = predictions_in(before), predictions_in(after)
    if old is None or new is None:
        return None
    facts: dict[str, Any] = {"rows": [row + 1 for row in change.rows], "by": change.by, "cost": None}
    if len(old) != len(new):
        return Finding("leak", "leak_escaped", facts=facts)
    if len(old) != len(change.call.args["y"]):
        return None
    if not (moved := [row for row in exam if not close(new[row], old[row])]):
        return None
    row = next((row for row in moved if row in change.rows), moved[0])
    facts["row"] = row + 1
    inputs = change.call.args["X"][row].tolist()
    (old_columns, trained), (new_columns, _) = _source(old[row], inputs, before), _source(new[row], inputs, after)
    if trained:
        return Finding("leak", "leak_trained_on", facts=facts)
    if old_columns and new_columns and old_columns != new_columns:
        facts |= {"old": old_columns, "new": new_columns}
        once = all(len(_column_sets(reply, change.call.args["X"])) == 1 for reply in (before, after))
        return Finding("leak", "leak_selection_once" if once else "leak_selection", facts=facts)
    # Honest predictions in the wrong order still leave as many unmoved as the exam has rows.
    if sum(map(close, new, old)) >= len(exam):
        return None
    escaped = math.isnan(old[row]) != math.isnan(new[row])
    return Finding("leak", "leak_escaped" if escaped else "leak_prediction", facts=facts)


def _notes(reply: Reply) -> list[list[Any]]:
    """The spy's: a prediction, the inputs that it was made from, and whether that row was in training."""
    notes = reply.log if isinstance(reply.log, list) else []
    return [
        note for note in notes
        if isinstance(note, list) and len(note) == 3 and isinstance(note[1], list) and all(map(is_number, note[1]))
    ]


def _source(prediction: float, inputs: list[float], reply: Reply) -> tuple[list[int], bool]:
    """The columns behind this row's prediction, and whether the model had trained on the row."""
    notes = [note for note in _notes(reply) if close(note[0], prediction) and set(note[1]) <= set(inputs)]
    if not notes:
        return [], False
    return sorted(inputs.index(value) for value in notes[0][1]), all(note[2] is True for note in notes)


def _column_sets(reply: Reply, X: np.ndarray) -> set[tuple[int, ...]]:
    return {tuple(np.flatnonzero(np.isin(X, note[1]).any(axis=0))) for note in _notes(reply)}
