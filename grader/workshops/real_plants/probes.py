"""Did an exam row's target steer its own prediction, or did a training error pass for an exam error?"""

import math

from grader.engine.blame import Replies
from grader.engine.calls import Tool
from grader.engine.compare import numbers_in
from grader.engine.controls import values_kept
from grader.engine.probes import Change, Effect, Probe, Trial, predictions_move
from grader.workshops.real_plants.tables import TABLES
from grader.workshops.shared.probes import exam_moves

_NUDGE = 0.25  # Every target is a multiple of 0.5, so no other row has the nudged one.
_FAR = 1e9  # The nudge alone moves an error by far less than this, and `by_heart` by far more.
_TABLE = TABLES[1]
_WHOLE_ROWS = (0, 2, 5)  # They have no gap.


def _exam_moves(trial: Trial) -> Effect | None:
    """Honest predictions at the wrong rows come from other rounds, which rightly trained on the changed row."""
    effect = predictions_move(trial)
    if effect and effect.by_position:
        old, new = effect.by_position
        if values_kept(old, new) + sum(map(math.isnan, old)) >= len(trial.exam):
            return None
    return exam_moves(trial)


def _knows_its_own_row(trial: Trial) -> Effect | None:
    """Finds the leaks that leave other rounds alone, which `_exam_moves` cannot tell from a slip of order."""
    (row,) = trial.change.rows
    if _far_off(trial, trial.new)[row : row + 1] != [True]:
        return None
    return Effect("leak_trained_on", lambda forced: set(_far_off(trial, forced)) == {False}, {"row": row + 1})


def _far_off(trial: Trial, replies: Replies) -> list[bool]:
    """For each number of the answer, whether `by_heart` has thrown it far from where it was."""
    old, new = (numbers_in(each[0].value) or [] for each in (trial.old, replies))
    return [abs(a - b) > _FAR for a, b in zip(old, new, strict=True)] if len(old) == len(new) else []


def _both_errors_move(trial: Trial) -> Effect | None:
    """The training error must move. If only one of the two does, the answer may just be in the wrong order."""
    if _far_off(trial, trial.new) != [True, True]:
        return None
    return Effect("leak_exam_on_training", lambda forced: _far_off(trial, forced) == [True, False])


def _lead_moves(trial: Trial) -> Effect | None:
    session = trial.session
    # The student's own `two_errors` may return its errors the other way round, and this step may allow for that.
    if "two_errors" in session.stand_ins and "two_errors" in session.outline.reach(trial.function):
        return None
    if not any(_far_off(trial, trial.new)):
        return None
    return Effect("leak_lead_on_training", lambda forced: set(_far_off(trial, forced)) == {False})


def _baited(row: int) -> Tool:
    return Tool("by_heart", 20.0, float(_TABLE.y[row] + _NUDGE))


def _contest(side: str, row: int) -> Change:
    models = {"first": Tool("test_model", 1), "second": Tool("test_model", 1), side: _baited(row)}
    return Change({"X": _TABLE.X, "y": _TABLE.y, "deals": [_TABLE.folds], **models}, "y", [row], _NUDGE)


_MOVED = [
    Change({"X": table.X, "y": table.y, "folds": table.folds, "model": Tool("noting_model", 1)}, "y", [row], by)
    for table in TABLES[:2] for row, by in enumerate((40, -40, 1000, -1000))
]
_BAITED = [
    Change({"X": _TABLE.X, "y": _TABLE.y, "folds": _TABLE.folds, "model": _baited(row)}, "y", [row], _NUDGE)
    for row in _WHOLE_ROWS
]

# Any case shows a leak that `by_heart` can find, so right code is spared those probes.
PREDICTIONS = [Probe(_MOVED, _exam_moves, enough=4), Probe(_BAITED, _knows_its_own_row, whole_answer=True, enough=0)]
ERRORS = Probe(_BAITED, _both_errors_move, whole_answer=True, enough=0)
LEADS = Probe(
    [_contest(side, row) for side in ("first", "second") for row in _WHOLE_ROWS], _lead_moves,
    whole_answer=True, enough=0,
)
