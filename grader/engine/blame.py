"""Finds the line that carries a leak, by cause: force one statement to its old value and see whether the effect goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from grader.engine.calls import Call, Reply, Stopped
from grader.engine.compare import close
from grader.engine.lab import Lab, replies_to

_MOST_EXPERIMENTS = 3
_MOST_SUSPECTS = 60


@dataclass
class Experiment:
    """Calls before and after held-out targets were changed, which gave different results."""

    before: list[Call]
    after: list[Call]  # one for each of `before`
    cleared: Callable[[list[Reply]], bool]  # whether these replies to `after` are free of the effect
    targets: list[tuple[float, float]]  # each changed target, old and new
    regrouped: Call | None = None  # the first of `before`, with other folds


@dataclass(frozen=True)
class _Suspect:
    statement: int
    line: int
    copy: bool  # it differs only by holding the changed targets themselves
    hands_on: bool
    went_blind: bool  # it told the `before` calls apart, but not the `after` calls


def repeats(lab: Lab, experiment: Experiment) -> bool:
    """Whether the effect is the change's doing: the same calls give the same answers, and the effect is still there."""
    calls = experiment.before + experiment.after
    replies = lab.run(calls + calls)
    first, second = replies[: len(calls)], replies[len(calls) :]
    return _same(first, second) and not experiment.cleared(second[len(experiment.before) :])


def blame(lab: Lab, experiments: Sequence[Experiment]) -> int | None:
    """The one line to show, or None if forcing settles nothing."""
    try:
        return _search(lab, experiments[:_MOST_EXPERIMENTS])
    except Stopped:
        return None
    finally:
        lab.reload_next_time()  # the worker now holds the instrumented module


def _search(lab: Lab, experiments: Sequence[Experiment]) -> int | None:
    traces = [_trace(lab, experiment, first=not index) for index, experiment in enumerate(experiments)]
    shown = [index for index, (_, _, after) in enumerate(traces) if not experiments[index].cleared(after)]
    if not shown:
        return None
    moved = [{suspect.statement for suspect in suspects} for suspects, _, _ in traces]
    suspects = traces[shown[0]][0]

    @cache
    def forced(index: int, statement: int) -> list[Reply]:
        request = {"op": "force", "experiment": index, "statement": statement}
        return lab.request(request, replies_to(experiments[index].after))

    def clears(index: int, statement: int) -> bool:
        return experiments[index].cleared(forced(index, statement))

    def undoes_all(index: int, statement: int) -> bool:
        return _same(forced(index, statement), traces[index][1])

    def clears_only_the_leak(index: int, statement: int) -> bool:
        return clears(index, statement) and not undoes_all(index, statement)

    def confirmed(suspect: _Suspect, test: Callable[[int, int], bool]) -> bool:
        votes = (suspect.statement in moved[index] and test(index, suspect.statement) for index in shown)
        return next(votes) and (len(shown) == 1 or any(votes))

    computed = [suspect for suspect in suspects if not suspect.copy and not suspect.hands_on][:_MOST_SUSPECTS]
    copies = [suspect for suspect in suspects if suspect.copy and not suspect.hands_on][-_MOST_SUSPECTS:]
    searches = (
        # A held-out target rightly trains the other folds and enters the error: the best suspect leaves that alone.
        (computed, clears_only_the_leak),
        (computed, clears),
        # An error that drops its own largest term: the line where the row stopped counting.
        ([suspect for suspect in computed if suspect.went_blind], undoes_all),
        # The targets were simply passed along: the last line that did so.
        (copies[::-1], clears),
    )
    for candidates, test in searches:
        for suspect in candidates:
            if confirmed(suspect, test):
                return suspect.line
    return None


def _trace(lab: Lab, experiment: Experiment, first: bool) -> tuple[list[_Suspect], list[Reply], list[Reply]]:
    def read(answer: dict[str, Any]) -> tuple[list[_Suspect], list[Reply], list[Reply]]:
        suspects = [
            _Suspect(int(s["statement"]), int(s["line"]), bool(s["copy"]), bool(s["hands_on"]), bool(s["went_blind"]))
            for s in answer["suspects"]
        ]
        return suspects, replies_to(experiment.before)(answer["before"]), replies_to(experiment.after)(answer["after"])

    return lab.request({
        "op": "trace", "first": first, "targets": experiment.targets,
        # The other steps have checks of their own: where one was handed the wrong rows, the call is to blame.
        "opaque": [name for name in lab.contract if name != experiment.before[0].function],
        "before": [call.message for call in experiment.before], "after": [call.message for call in experiment.after],
        "regrouped": experiment.regrouped.message if experiment.regrouped else None,
    }, read)


def _same(first: list[Reply], second: list[Reply]) -> bool:
    return close([reply.value for reply in first], [reply.value for reply in second])
