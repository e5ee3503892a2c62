"""Finds the line that carries a leak, by cause: force one statement to its old value and see if the effect goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, TypeVar

from grader.engine.calls import Call, Reply, Stopped
from grader.engine.compare import close
from grader.engine.lab import replies_to

T = TypeVar("T")

_MOST_EXPERIMENTS = 3
_MOST_SUSPECTS = 60


class Runner(Protocol):
    """What the search needs of a `Lab`."""

    contract: list[str]

    def run(self, calls: Sequence[Call]) -> list[Reply]: ...

    def request(self, message: dict[str, Any], read: Callable[[Any], T]) -> T: ...

    def reload_next_time(self) -> None: ...


def _same(first: list[Reply], second: list[Reply]) -> bool:
    return close([reply.value for reply in first], [reply.value for reply in second])


@dataclass
class Experiment:
    """Calls before and after held-out targets were changed, which gave different results."""

    before: list[Call]
    after: list[Call]  # one for each of `before`
    cleared: Callable[[list[Reply]], bool]  # whether these replies to `after` are free of the effect
    targets: Sequence[tuple[float | str, float | str]]  # each changed target, old and new
    regrouped: Call | None = None  # the first of `before`, with other folds
    same: Callable[[list[Reply], list[Reply]], bool] = _same
    every_round: bool = False  # the replies hold the other folds' predictions too, which the change rightly moves
    own_row_only: bool = False  # a target moves its own prediction far more than its fold-mates', as an input would
    rows_passed_on: bool = False  # the exam rows themselves are in the answer


@dataclass(frozen=True)
class Suspect:
    statement: int
    line: int
    copy: bool  # it differs only by holding the changed targets themselves
    recoded: bool  # it differs only in a cell for each changed target, as their logarithm or their class's flag does
    spares_a_round: bool  # it differs in most rounds, then not in one: it carries nothing over
    whole_table: bool  # it is the same whatever the folds
    hands_on: bool
    picks: bool
    parameter: bool
    went_blind: bool  # it told the `before` calls apart, but not the `after` calls


def repeats(lab: Runner, experiment: Experiment) -> bool:
    """Whether the effect is the change's doing: the same calls give the same answers, and the effect is still there."""
    calls = experiment.before + experiment.after
    replies = lab.run(calls + calls)
    first, second = replies[: len(calls)], replies[len(calls) :]
    return experiment.same(first, second) and not experiment.cleared(second[len(experiment.before) :])


def blame(lab: Runner, experiments: Sequence[Experiment]) -> int | None:
    """The one line to show, or None if forcing settles nothing."""
    found = culprit(lab, experiments)
    return found.line if found else None


def culprit(lab: Runner, experiments: Sequence[Experiment]) -> Suspect | None:
    try:
        return _search(lab, experiments[:_MOST_EXPERIMENTS])
    except Stopped:
        return None
    finally:
        lab.reload_next_time()  # the worker now holds the instrumented module


def meeting_line(lab: Runner, base: Call, first: Call, second: Call) -> int | None:
    """The earliest line that moves both when `base` becomes `first` and when it becomes `second`."""
    try:
        one, other = (
            _trace(lab, Experiment([base], [call], lambda replies: False, []), first=call is first)[0]
            for call in (first, second)
        )
    except Stopped:
        return None
    finally:
        lab.reload_next_time()
    moved = {suspect.statement for suspect in other}
    return next((suspect.line for suspect in one if suspect.statement in moved and not suspect.parameter), None)


def _search(lab: Runner, experiments: Sequence[Experiment]) -> Suspect | None:
    traces = [_trace(lab, experiment, first=not index) for index, experiment in enumerate(experiments)]
    shown = [index for index, (_, _, after) in enumerate(traces) if not experiments[index].cleared(after)]
    if not shown:
        return None
    moved = [{suspect.statement for suspect in suspects} for suspects, _, _ in traces]
    suspects = [suspect for suspect in traces[shown[0]][0] if not suspect.hands_on]

    @cache
    def forced(index: int, statement: int) -> list[Reply]:
        request = {"op": "force", "experiment": index, "statement": statement}
        return lab.request(request, replies_to(experiments[index].after))

    def clears(index: int, statement: int) -> bool:
        return experiments[index].cleared(forced(index, statement))

    def undoes_all(index: int, statement: int) -> bool:
        return experiments[index].same(forced(index, statement), traces[index][1])

    def clears_only_the_leak(index: int, statement: int) -> bool:
        return clears(index, statement) and not undoes_all(index, statement)

    def matters(index: int, statement: int) -> bool:
        replies = forced(index, statement)
        return not any(reply.fault for reply in replies) and not experiments[index].same(replies, traces[index][2])

    def confirmed(suspect: Suspect, test: Callable[[int, int], bool]) -> bool:
        votes = (suspect.statement in moved[index] and test(index, suspect.statement) for index in shown)
        # What rightly trains the other rounds can tip a close choice back by chance, so it must do so every time.
        enough = all if suspect.spares_a_round and experiments[0].every_round else any
        return next(votes) and (len(shown) == 1 or enough(votes))

    computed = [suspect for suspect in suspects if not suspect.copy][:_MOST_SUSPECTS]
    copies = [suspect for suspect in reversed(suspects) if suspect.copy][:_MOST_SUSPECTS]
    blends = [suspect for suspect in computed if not suspect.recoded and experiments[0].every_round]
    as_inputs = [
        suspect for suspect in [*(suspect for suspect in computed if suspect.recoded), *reversed(copies)]
        if suspect.whole_table and not suspect.parameter and experiments[0].own_row_only
    ]
    before_the_folds = {suspect.statement for suspect in blends if suspect.whole_table}

    def is_the_source(index: int, statement: int) -> bool:
        # `rows = rows[rule]` ahead of the folds holds the targets as well as the leak, so forcing it undoes both.
        return (clears if statement in before_the_folds else clears_only_the_leak)(index, statement)

    selections = [suspect for suspect in copies if experiments[0].rows_passed_on and suspect.picks]
    searches = (
        # The last line that picked rows, and still picked exam rows.
        (selections, clears),
        # The targets were left among the inputs: the line that put them there.
        (as_inputs, clears_only_the_leak),
        # A held-out target rightly trains the other folds and enters the error: the best suspect leaves that alone.
        (computed, is_the_source),
        # Learnt from every row's target. It need not clear the effect, since there may be a second leak.
        ([suspect for suspect in blends if suspect.whole_table], matters),
        # What is carried from the other rounds into the exam's round, rather than what rightly trains those rounds.
        # The last of them only gathers the predictions.
        ([suspect for suspect in (blends or computed)[:-1] if not suspect.spares_a_round], clears),
        (blends, clears),
        (computed, clears),
        # An error that drops its own largest term: the line where the row stopped counting.
        ([suspect for suspect in computed if suspect.went_blind], undoes_all),
        # The targets were simply passed along: the last line that did so.
        (copies, clears),
    )
    return next((suspect for among, test in searches for suspect in among if confirmed(suspect, test)), None)


def _trace(lab: Runner, experiment: Experiment, first: bool) -> tuple[list[Suspect], list[Reply], list[Reply]]:
    def read(answer: dict[str, Any]) -> tuple[list[Suspect], list[Reply], list[Reply]]:
        suspects = [Suspect(**{**s, **{key: int(s[key]) for key in ("statement", "line")}}) for s in answer["suspects"]]
        return suspects, replies_to(experiment.before)(answer["before"]), replies_to(experiment.after)(answer["after"])

    return lab.request({
        "op": "trace", "first": first, "targets": experiment.targets,
        # The other steps have checks of their own: where one was handed the wrong rows, the call is to blame.
        "opaque": [name for name in lab.contract if name != experiment.before[0].function],
        "before": [call.message for call in experiment.before], "after": [call.message for call in experiment.after],
        "regrouped": experiment.regrouped.message if experiment.regrouped else None,
    }, read)
