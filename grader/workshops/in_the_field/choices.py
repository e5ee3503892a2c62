"""Probes for the steps that choose a model. They return little, so the candidates are made to give them away."""

from collections.abc import Callable
from typing import Any

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Reply, Tool
from grader.engine.compare import close, is_number
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.in_the_field.probes import changed, regrouped
from grader.workshops.in_the_field.tables import ACCIDENTS as TABLE

_MIDDLE = float(TABLE.y.mean())
_NUDGE = 1 / 64
_REPEATS = 8  # there are so few names that a random choice could repeat itself once or twice
_SHIFTS = (40, -40, 1000, -1000)


def probe_choice(lab: Lab) -> Finding | None:
    return _chosen_on_training_rows(lab, "choose_model")


def probe_final_exam(lab: Lab) -> Finding | None:
    return (
        _chosen_on_the_test(lab) or _trained_on_the_test(lab) or _chosen_on_training_rows(lab, "final_exam")
        or _reports_the_best_test_error(lab)
    )


def _chosen_on_the_test(lab: Lab) -> Finding | None:
    """The candidates predict low, middle and high. Moving the test targets must not move the choice among them."""
    for gap in (10, 0.5):  # a clear winner, then a close call
        shifts = {"low": -1.25 * gap, "middle": 0, "high": gap}
        call = _call("final_exam", **{name: Tool("level", _MIDDLE + shift) for name, shift in shifts.items()})
        afters = [changed(call, y_test=TABLE.y_test + by) for by in _SHIFTS]
        old, *news = map(_name, lab.run([call, *afters]))
        for by, after, new in zip(_SHIFTS, afters, news, strict=True):
            if old in shifts and new in shifts and new != old:
                return _leak(lab, "leak_chosen_on_test", call, after, _names(old), by=by, old=old, new=new)
    return None


def _trained_on_the_test(lab: Lab) -> Finding | None:
    """The winner goes far off only if it is trained on one test row's nudged target."""
    y_test = TABLE.y_test.copy()
    y_test[0] += _NUDGE
    poor, bait = Tool("level", _MIDDLE + 20), [TABLE.X_test[0, 0], y_test[0]]
    call = _call("final_exam", poor=poor, good=Tool("level", _MIDDLE, bait, True))
    after = changed(call, y_test=y_test)
    unbaited = changed(after, models={"poor": poor, "good": Tool("level", _MIDDLE)})
    old, new, plain = map(_error, lab.run([call, after, unbaited]))
    if old is None or new is None or plain is None or close(new, plain):
        return None
    return _leak(lab, "leak_trained_on_test", call, after, lambda forced: abs((_error(forced) or 0) - old) < 1)


def _chosen_on_training_rows(lab: Lab, function: str) -> Finding | None:
    """The good candidate turns bad only when examined on a row that trained it, which no honest round does."""
    y = TABLE.y.copy()
    y[0] += _NUDGE
    poor, bait = Tool("level", _MIDDLE + 20), [TABLE.X[0, 0], y[0]]
    call = _call(function, poor=poor, good=Tool("level", _MIDDLE, bait))
    after = changed(call, y=y)
    old, new = map(_name, lab.run([call, after]))
    if {old, new} != {"good", "poor"}:
        return None
    return _leak(lab, "leak_chosen_on_training", call, after, _names(old))


def _reports_the_best_test_error(lab: Lab) -> Finding | None:
    """The loser's predictions reach the reported error, but only once the test targets have moved in its favour."""
    good, by = Tool("level", _MIDDLE), 100
    high, low = (_call("final_exam", good=good, poor=Tool("level", _MIDDLE + shift)) for shift in (by, -by))
    after, unfavoured = (changed(call, y_test=TABLE.y_test + by) for call in (high, low))
    replies = lab.run([high, low, after, unfavoured])
    errors = [error for reply in replies if (error := _error(reply)) is not None and _name(reply) == "good"]
    if len(errors) < len(replies) or not close(errors[0], errors[1]) or close(errors[2], errors[3]):
        return None
    return _leak(lab, "leak_best_test_error", high, after, lambda forced: not close(_error(forced), errors[2]), by=by)


def _leak(
    lab: Lab, code: str, before: Call, after: Call, cleared: Callable[[Reply], bool], **facts: Any
) -> Finding | None:
    targets = [
        pair for name in ("y", "y_test") if name in before.args
        for pair in zip(before.args[name].tolist(), after.args[name].tolist(), strict=True) if pair[0] != pair[1]
    ]
    experiment = Experiment([before], [after], lambda forced: cleared(forced[0]), targets, regrouped(before))
    if not all(repeats(lab, experiment) for _ in range(_REPEATS)):
        return None
    return Finding("leak", code, line=blame(lab, [experiment]), facts=facts)


def _call(function: str, **models: Tool) -> Call:
    test_set = {"X_test": TABLE.X_test, "y_test": TABLE.y_test} if function == "final_exam" else {}
    return Call(function, {"X": TABLE.X, "y": TABLE.y, "folds": TABLE.folds, "models": models, **test_set})


def _names(name: str | None) -> Callable[[Reply], bool]:
    return lambda reply: _name(reply) == name


def _name(reply: Reply) -> str | None:
    return next((part for part in _parts(reply) if isinstance(part, str)), None)


def _error(reply: Reply) -> float | None:
    return next((part for part in _parts(reply) if is_number(part)), None)


def _parts(reply: Reply) -> list[Any]:
    return reply.value if isinstance(reply.value, list) and len(reply.value) == 2 else [reply.value]
