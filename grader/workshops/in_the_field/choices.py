"""Probes for the steps that choose a model. They return little, so the candidates are made to give them away."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grader.engine.calls import Call, Tool
from grader.engine.compare import close, is_number
from grader.engine.probes import Args, Change, Effect, Probe, Trial
from grader.worker.messages import Reply
from grader.workshops.in_the_field.tables import ACCIDENTS as TABLE

_MIDDLE = float(TABLE.y.mean())
_NUDGE = 1 / 64
_TEST_SET = {"X_test": TABLE.X_test, "y_test": TABLE.y_test}
_TEST_ROWS = list(range(len(TABLE.y_test)))
_GOOD, _POOR = Tool("level", _MIDDLE), Tool("level", _MIDDLE + 20)


def _probe(watch: Callable[[Trial], Effect | None], *changes: Change) -> Probe:
    return Probe(changes, watch, whole_answer=True, repeats=8)


def _args(test_set: Args, **models: Tool) -> Args:
    return {"X": TABLE.X, "y": TABLE.y, "folds": TABLE.folds, "models": models, **test_set}


def _winner_changes(code: str) -> Callable[[Trial], Effect | None]:
    def watch(trial: Trial) -> Effect | None:
        old, new = _name(trial.old[0]), _name(trial.new[0])
        if old == new or not {old, new} <= set(trial.change.args["models"]):
            return None
        return Effect(code, lambda forced: _name(forced[0]) == old, {"old": old, "new": new})

    return watch


def _chosen_on_the_test() -> Probe:
    """The candidates predict low, middle and high. Moving the test targets must not move the choice among them."""
    changes = []
    for gap in (10, 0.5):  # a clear winner, then a close call
        shifts = {"low": -1.25 * gap, "middle": 0, "high": gap}
        args = _args(_TEST_SET, **{name: Tool("level", _MIDDLE + shift) for name, shift in shifts.items()})
        changes += [Change(args, "y_test", _TEST_ROWS, by) for by in (40, -40, 1000, -1000)]
    return _probe(_winner_changes("leak_chosen_on_test"), *changes)


def _trained_on_the_test() -> Probe:
    """The winner goes far off only if it is trained on one test row's nudged target."""

    def watch(trial: Trial) -> Effect | None:
        old, new, plain = map(_error, (*trial.old, *trial.new, _with(trial, trial.change.changed, good=_GOOD)))
        if old is None or new is None or plain is None or close(new, plain):
            return None
        return Effect("leak_trained_on_test", lambda forced: abs((_error(forced[0]) or 0) - old) < 1)

    baited = Tool("level", _MIDDLE, [TABLE.X_test[0, 0], TABLE.y_test[0] + _NUDGE], True)
    return _probe(watch, Change(_args(_TEST_SET, poor=_POOR, good=baited), "y_test", [0], _NUDGE))


def _chosen_on_training_rows(test_set: Args) -> Probe:
    """The good candidate turns bad only when examined on a row that trained it, which no honest round does."""
    changes = []
    for row in (0, 1, len(TABLE.y) - 1):  # one in each fold
        baited = Tool("level", _MIDDLE, [TABLE.X[row, 0], TABLE.y[row] + _NUDGE])
        changes.append(Change(_args(test_set, poor=_POOR, good=baited), "y", [row], _NUDGE))
    return _probe(_winner_changes("leak_chosen_on_training"), *changes)


def _scored_on_training_rows() -> Probe:
    """The winner goes far off only when examined on a row that trained it, which the reported error must not show."""

    def watch(trial: Trial) -> Effect | None:
        old, new, plain = map(_error, (*trial.old, *trial.new, _with(trial, trial.change.changed, good=_GOOD)))
        if old is None or new is None or plain is None or close(new, plain):
            return None
        if close(old, plain):  # The row's own target does not count, so its prediction went astray by mistake.
            return None
        return Effect("leak_scored_on_training", lambda forced: abs((_error(forced[0]) or 0) - old) < 1)

    baited = Tool("level", _MIDDLE, [TABLE.X[0, 0], TABLE.y[0] + _NUDGE])
    change = Change(_args(_TEST_SET, poor=_POOR, good=baited), "y", [0], _NUDGE)
    return replace(_probe(watch, change), enough=0)  # Any case shows this leak.


def _reports_the_best_test_error(by: float = 100) -> Probe:
    """The loser's predictions reach the reported error, but only once the test targets have moved in its favour."""

    def watch(trial: Trial) -> Effect | None:
        change, unfavoured = trial.change, Tool("level", _MIDDLE - by)
        controls = [_with(trial, args, poor=unfavoured) for args in (change.args, change.changed)]
        replies = [*trial.old, *trial.new, *controls]
        errors = [error for reply in replies if (error := _error(reply)) is not None and _name(reply) == "good"]
        if len(errors) < len(replies) or not close(errors[0], errors[2]) or close(errors[1], errors[3]):
            return None
        return Effect("leak_best_test_error", lambda forced: not close(_error(forced[0]), errors[1]))

    args = _args(_TEST_SET, good=_GOOD, poor=Tool("level", _MIDDLE + by))
    return _probe(watch, Change(args, "y_test", _TEST_ROWS, by))


def _with(trial: Trial, args: Args, **models: Tool) -> Reply:
    """A control: the same call with other candidates."""
    return trial.session.run([Call(trial.function, {**args, "models": {**args["models"], **models}})])[0]


def _name(reply: Reply) -> str | None:
    return next((part for part in _parts(reply) if isinstance(part, str)), None)


def _error(reply: Reply) -> float | None:
    return next((part for part in _parts(reply) if is_number(part)), None)


def _parts(reply: Reply) -> list[Any]:
    return reply.value if isinstance(reply.value, list) and len(reply.value) == 2 else [reply.value]


CHOICE = _chosen_on_training_rows({})
FINAL_EXAM = [
    _chosen_on_the_test(), _trained_on_the_test(), _chosen_on_training_rows(_TEST_SET), _reports_the_best_test_error(),
    _scored_on_training_rows(),
]
