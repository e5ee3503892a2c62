"""Did a step look at the target? Give test rows another class, and see if the classifier is told anything new."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, Replies, choosing_line, culprit, scoring_line
from grader.engine.calls import Call, Tool
from grader.engine.compare import close
from grader.engine.probes import Args, Change, Effect, Probe, Trial
from grader.worker.messages import Reply
from grader.workshops.k_fold.tables import Split, Table

# Generated. Classes 0 and 1 are level, so that one changed row tips any count of them. Each length names a row.
LEVEL = Table.of(
    [10.1, 13.2, 11.3, 14.4, 12.5, 9.6, 13.7, 11.8, 12.9, 15.1, 10.7, 14.2],
    [6.2, 7.5, 7.8, 8.1, 6.4, 5.9, 6.8, 7.2, 8.6, 7.6, 6.6, 7.1],
    "011200101120", "BABBBABBABAB", "BCABACBACBCA", "ABCCBABCAACB",
)
_ONE, _THREE, _OTHER_THREE = LEVEL.splits()[:1], LEVEL.splits(1), LEVEL.splits(2)


def _change(splits: list[Split], classes: dict[int, int]) -> Change:
    """`classes` gives test rows their new class."""
    rows = list(classes)
    exam = next(test.tolist() for _, test in splits if rows[0] in test)
    return Change(
        {**LEVEL.columns, "splits": splits}, "y", rows, [kind - int(LEVEL.y[row]) for row, kind in classes.items()],
        {"rows": rows, "count": len(rows)}, exam, {"splits": _OTHER_THREE[: len(splits)]},
    )


_CLASSES = [{5: 2}, {1: 2}, {10: 1}, {8: 2}, {1: 0, 8: 0, 10: 0}]
_IN_ONE_ROUND = [_change(_ONE, classes) for classes in _CLASSES]
# What is carried over from earlier rounds shows in the last one.
_IN_SEVERAL = _IN_ONE_ROUND + [_change(_THREE, classes) for classes in [*_CLASSES, {2: 2}, {0: 2}]]
_TEST = _ONE[0][1].tolist()
_ZEROS_TO_ONES = Change({"X": LEVEL.X, "y": LEVEL.y % 2 * ~np.isin(range(12), _TEST), "splits": _ONE}, "y", _TEST, 1)
# Row 0 trains in the first round of each split. No other row has its new class.
_LONE_CLASS = 7
_STUMBLES = Tool("stumbles", LEVEL.X[0].tolist(), _LONE_CLASS)


@dataclass
class Round:
    """One call of the classifier."""

    training: list[Any]
    asked: list[Any]
    lines: list[int]


def _probes(changes: list[Change], arguments: Callable[[list[Split]], Args]) -> list[Probe]:
    def calls(classify: Tool, function: str, args: Args, change: Change) -> list[Call]:
        return [Call(function, {"X": args["X"], "y": args["y"], **arguments(args["splits"]), "classify": classify})]

    def rounds(reply: Reply) -> list[Any]:
        return [[found.training, found.asked] for found in _rounds(reply)]

    with_zeros = partial(calls, Tool("always_zero"))
    lone = Change(changes[-1].args, "y", [0], _LONE_CLASS - int(LEVEL.y[0]), {"row": 0})
    return [
        Probe(changes, _grounds_move, partial(calls, Tool("spy")), seen=rounds),
        Probe([_ZEROS_TO_ONES], partial(_guesses_follow, with_zeros), with_zeros, whole_answer=True),
        # Any case shows this leak, so right code is spared the probe.
        Probe([lone], partial(_training_row_counts, calls), partial(calls, _STUMBLES), whole_answer=True, enough=0),
    ]


def _grounds_move(trial: Trial) -> Effect | None:
    old, new, change = trial.old[0], trial.new[0], trial.change
    watched = [*change.rows, *trial.exam] if len(_rounds(old)) == len(change.args["splits"]) else change.rows[:1]
    row = next((row for row in watched if _was_steered(old, new, row)), None)
    if old.fault or new.fault or row is None:
        return None
    was, now = ([found for found in _rounds(reply) if _records(found.asked, row)] for reply in (old, new))
    trained = bool(was and now) and all(_records(found.training, row) for found in was)
    if trained and all(_only_the_questions_are_wrong(found, change.args["splits"]) for found in was):
        return None  # `_training_row_counts` tells of this.
    if trial.own_folds and not trained:  # folds of its own may move with the classes, as stratified ones do
        return None
    return Effect(
        "leak_trained_on" if trained else "leak_steered" if was and now else "leak_escaped",
        lambda forced: not forced[0].fault and not _was_steered(old, forced[0], row), {"row": row},
        rows_passed_on=trained, locate=partial(_locate, trial, (was or now)[0], trained),
    )


def _guesses_follow(calls: Callable[[str, Args, Change], list[Call]], trial: Trial) -> Effect | None:
    """A classifier that always says 0 cannot be right both when the test rows are all 0 and when they are all 1."""

    def is_perfect(replies: Replies) -> bool:
        return replies[0].value in (1, [1])

    if not (is_perfect(trial.old) and is_perfect(trial.new)):
        return None
    mixed = replace(trial.change, rows=trial.change.rows[:1]).changed
    if is_perfect(trial.session.run(calls(trial.function, mixed, trial.change))):
        return None
    return Effect("leak_guesses_mended", lambda forced: not forced[0].fault and not is_perfect(forced))


def _training_row_counts(calls: Callable[[Tool, str, Args, Change], list[Call]], trial: Trial) -> Effect | None:
    """Only a classifier that learnt this row can say its class, so spoiling that answer must not change the score."""
    session, change = trial.session, trial.change
    (call,) = calls(Tool("spy"), trial.function, change.changed, change)
    plain, again = session.run([call, call])
    if plain.fault or trial.new[0].fault or close(plain.value, trial.new[0].value) or plain != again:
        return None
    if not (seen := [found for found in _rounds(plain) if _records(found.training, 0) and _records(found.asked, 0)]):
        return None

    def locate(experiment: Experiment) -> int | None:
        """Makes the bean longer, and finds the line that hands it to the classifier as a question."""
        longer, length = LEVEL.X.copy(), float(LEVEL.X[0, 0])
        longer[0, 0] += 1 / 16

        def is_asked_as_before(forced: Replies) -> bool:
            return [found.asked for found in _rounds(forced[0])] == [found.asked for found in _rounds(plain)]

        after = replace(call, args={**call.args, "X": longer})
        line = scoring_line(session, Experiment([call], [after], is_asked_as_before, [(length, longer[0, 0])]))
        return line or session.outline.own_line(seen[0].lines, trial.function, session.contract)

    return Effect("leak_scored_on_training", lambda forced: close(forced[0].value, plain.value), locate=locate)


SPLIT_SCORE = _probes(_IN_ONE_ROUND, lambda splits: {"train": splits[0][0], "test": splits[0][1]})
SPLITS = _probes(_IN_SEVERAL, lambda splits: {"splits": splits})
EACH_K = _probes(_IN_SEVERAL, lambda splits: {"ks": [3], "make_splits": Tool("make_splits", 12, {3: splits})})


def _locate(trial: Trial, found: Round, trained: bool, experiment: Experiment) -> int | None:
    session, size = trial.session, len(LEVEL.y)
    train, exam = _rows(found.training), _rows(found.asked)
    if trained and (line := choosing_line(session, experiment.before[0], train, exam, size)):
        return line
    suspect = culprit(session, [experiment])
    if suspect and (suspect.picks or not suspect.copy):  # a copy of the whole table is no fault
        return suspect.line
    return session.outline.own_line(found.lines, trial.function, session.contract)


def _only_the_questions_are_wrong(found: Round, splits: list[Split]) -> bool:
    """Whether the classifier learnt from a split's training rows, and was then asked about all of them."""
    train = _rows(found.training)
    return any(train == rows.tolist() for rows, _ in splits) and set(train) <= set(_rows(found.asked))


def _was_steered(old: Reply, new: Reply, row: int) -> bool:
    """Whether every prediction of this row rests on something else now. One honest round is enough to clear it."""
    was, now = _grounds(old, row), _grounds(new, row)
    return bool(was or now) and not was & now


def _grounds(reply: Reply, row: int) -> set[str]:
    """All that the classifier knew, each time that it was asked about this row."""
    return {json.dumps([found.training, about]) for found in _rounds(reply) if (about := _records(found.asked, row))}


def _rows(table: list[Any]) -> list[int]:
    return [row for row in range(len(LEVEL.y)) if _records(table, row)]


def _records(table: list[Any], row: int) -> list[Any]:
    length = float(LEVEL.X[row, 0])
    return [record for record in table if isinstance(record, list) and length in record]


def _rounds(reply: Reply) -> list[Round]:
    notes = reply.log if isinstance(reply.log, list) else []
    return [
        Round(*note) for note in notes
        if isinstance(note, list) and list(map(type, note)) == [list] * 3 and set(map(type, note[2])) <= {int}
    ]
