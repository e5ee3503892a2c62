"""Did an exam row's target steer its own prediction? The spy's notes tell how."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, Replies, Search, blame, choosing_line
from grader.engine.calls import Call, Tool
from grader.engine.compare import close, numbers_in
from grader.engine.probes import Args, Change, Effect, Probe, Trial, predictions_move
from grader.worker.messages import Reply, Suspect
from grader.workshops.in_the_field.table import Table
from grader.workshops.in_the_field.tables import ACCIDENTS, FROM_ONE, PROVINCES

_SPY = Tool("spy", "test_model")


def _probe(arguments: Callable[[Table], Args]) -> Probe:
    """Single rows first, since they are the easiest to tell of. Then each fold as a whole."""
    changes = []
    for table in (ACCIDENTS, PROVINCES, FROM_ONE):
        args, parts = arguments(table), [[row] for row in range(4)]
        if "folds" in args and table is not FROM_ONE:
            parts += [np.flatnonzero(table.folds == fold).tolist() for fold in np.unique(table.folds)]
        for rows, by in zip(parts, cycle((40, -40, 1000, 3, -1000, 8))):
            swapped = Change(args, "y", rows, (1 - 2 * args["y"][rows]).tolist(), {"positions": rows, "by": None})
            changes.append(swapped if "select" in args else Change(args, "y", rows, by, {"positions": rows}))
    return Probe(changes, _row_moves, enough=7)  # the first table has every size of change


def _row_moves(trial: Trial) -> Effect | None:
    """Predictions that came back in the wrong order are put in row order first, so that slip cannot blur a leak."""
    if not predictions_move(trial):  # This is the usual case, and the quickest to see.
        return None

    def in_order(replies: Replies) -> Replies:
        return [_in_row_order(replies[0], trial.change.args["X"])]

    effect = _prediction_moves(replace(trial, old=in_order(trial.old), new=in_order(trial.new)))
    if not effect:
        return None
    cleared = effect.cleared
    return replace(effect, cleared=lambda forced: cleared(in_order(forced)))


def _in_row_order(reply: Reply, X: np.ndarray) -> Reply:
    """The reply as it is, unless its answer is the spy's one prediction for each row."""
    notes = sorted(_notes(reply), key=lambda note: _rows(X, note[1]))
    predictions, answer = numbers_in([note[0] for note in notes]), numbers_in(reply.value)
    if [_rows(X, note[1]) for note in notes] != [[row] for row in range(len(X))]:
        return reply
    return replace(reply, value=predictions) if predictions and sorted(predictions) == sorted(answer or []) else reply


def _prediction_moves(trial: Trial) -> Effect | None:
    effect = predictions_move(trial)
    if effect and effect.by_position:
        X, row = trial.change.args["X"], effect.facts["row"] - 1
        (old_columns, train), (new_columns, _) = (
            _source(values[row], X, row, replies[0])
            for values, replies in zip(effect.by_position, (trial.old, trial.new), strict=True)
        )
        if row in train and _is_asked_about_its_training_rows(trial, train):
            return replace(effect, code="leak_wrong_round", by_position=None)
        if row in train:
            return replace(effect, code="leak_trained_on", by_position=None, locate=partial(_chosen_at, trial, train))
        if old_columns and new_columns and old_columns != new_columns:
            once = all(len(_column_sets(replies[0], X)) == 1 for replies in (trial.old, trial.new))
            facts = {**effect.facts, "old": old_columns, "new": new_columns}
            effect = Effect("leak_selection_once" if once else "leak_selection", effect.cleared, facts)
            if "select" in trial.change.args and not trial.own_folds and _picks_cross_rounds(trial, row):
                return replace(effect, code="leak_selection_shared", locate=partial(_where_picks_meet, trial))
    # Folds of its own may move with the labels, as stratified ones do: then only what the spy saw is evidence.
    if trial.own_folds and effect and effect.code != "leak_selection_once":
        old, new = (_exams(replies[0], trial.change.args["X"]) for replies in (trial.old, trial.new))
        return effect if old and old == new else None
    return effect


def _exams(reply: Reply, X: np.ndarray) -> set[frozenset[int]]:
    """The rows that each model was asked about. Empty if the spy cannot tell one of them by its inputs."""
    asked: dict[str, set[int]] = {}
    for _, inputs, trained_on in _notes(reply):
        rows = [row for row, values in enumerate(X.tolist()) if set(values) <= set(inputs)]
        if len(rows) != 1:
            return set()
        asked.setdefault(str(trained_on), set()).update(rows)
    return set(map(frozenset, asked.values()))


ROUNDS = _probe(lambda table: {"X": table.X, "y": table.y, "folds": table.folds, "model": _SPY})
NEW_GROUPS = _probe(lambda table: {"X": table.X, "y": table.y, "groups": table.groups, "k": table.k, "model": _SPY})
SELECTION = _probe(lambda table: {
    "X": table.wide, "y": table.labels, "folds": table.folds,
    "select": Tool("spy_select"), "model": Tool("spy", "test_votes"),
})
# Selecting on every row is this step's point. Training on the exam is not.
LEAKY_SELECTION = replace(
    SELECTION, allowed=["leak_selection", "leak_selection_once", "leak_selection_shared", "leak_prediction"]
)
INTENDED_LEAK = replace(SELECTION, allowed=["leak_prediction"])


def _chosen_at(trial: Trial, train: list[int], experiment: Experiment) -> int | None:
    exam = train if trial.own_folds else trial.exam
    return choosing_line(trial.session, experiment.before[0], train, exam, len(trial.change.args["y"]))


def _is_asked_about_its_training_rows(trial: Trial, train: list[int]) -> bool:
    """Whether every round trains without one fold, and this round's model then predicts all the rows that it learnt."""
    X, folds, notes = trial.change.args["X"], trial.change.args.get("folds"), _notes(trial.old[0])
    if folds is None or not _each_leaves_a_fold_out([_rows(X, note[2]) for note in notes], folds):
        return False
    asked = [value for note in notes if _rows(X, note[2]) == train for value in note[1]]
    return set(train) <= set(_rows(X, asked))


def _each_leaves_a_fold_out(rounds: list[list[int]], folds: np.ndarray) -> bool:
    """Whether each of these sets of rows leaves out one fold, and each fold is left out of one."""
    left_out = [set(folds) - set(folds[rows]) for rows in rounds]
    return all(len(out) == 1 for out in left_out) and set().union(*left_out) == set(folds)


def _rows(X: np.ndarray, inputs: list[float]) -> list[int]:
    return [row for row, values in enumerate(X.tolist()) if not set(values).isdisjoint(inputs)]


def _picks_cross_rounds(trial: Trial, row: int) -> bool:
    """Whether each round selects without its own exam, and the leak goes once no selection reads a label."""
    change, folds = trial.change, trial.change.args["folds"]
    if not _each_leaves_a_fold_out([_rows(change.args["X"], note[0]) for note in _selections(trial.old[0])], folds):
        return False
    blind = {"select": Tool("spy_select", True)}
    replies = trial.session.run([Call(trial.function, {**args, **blind}) for args in (change.args, change.changed)])
    old, new = (numbers_in(reply.value) or [] for reply in replies)
    return len(old) == len(new) == len(folds) and close(old[row], new[row])


def _where_picks_meet(trial: Trial, experiment: Experiment) -> int | None:
    """The calls of `select` are honest, so the line is the first one after them that carries the leak."""
    honest = {line for _, lines in _selections(trial.old[0]) for line in lines}

    def after_the_selection(search: Search) -> Suspect | None:
        return search.first([found for found in search.computed if found.line not in honest], search.clears)

    return blame(trial.session, [experiment], [after_the_selection])


def _selections(reply: Reply) -> list[list[Any]]:
    """For each call of `select`: one input of each row that it saw, and the student's lines that called it."""
    notes = reply.log if isinstance(reply.log, list) else []
    return [note for note in notes if isinstance(note, list) and len(note) == 2 and all(map(numbers_in, note))]


def _notes(reply: Reply) -> list[list[Any]]:
    """The spy's: a prediction, the inputs that it was made from, and one input of each row that trained the model."""
    notes = reply.log if isinstance(reply.log, list) else []
    return [note for note in notes if isinstance(note, list) and len(note) == 3 and all(map(numbers_in, note[1:]))]


def _source(prediction: float, X: np.ndarray, row: int, reply: Reply) -> tuple[list[int], list[int]]:
    """The columns and the training rows behind this row's prediction. An honest round counts before any other."""
    inputs = X[row].tolist()
    notes = [note for note in _notes(reply) if close(note[0], prediction) and set(note[1]) <= set(inputs)]
    if not notes:
        return [], []
    trains = [_rows(X, note[2]) for note in notes]
    return sorted(inputs.index(value) for value in notes[0][1]), min(trains, key=lambda train: row in train)


def _column_sets(reply: Reply, X: np.ndarray) -> set[tuple[int, ...]]:
    return {tuple(np.flatnonzero(np.isin(X, note[1]).any(axis=0))) for note in _notes(reply)}
