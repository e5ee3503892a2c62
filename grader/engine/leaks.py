"""Puts a workshop's step through the search for leaks, with the probes that its workshop declares."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from grader.engine.blame import Experiment, Replies, blame, choosing_line
from grader.engine.calls import Call, Stopped
from grader.engine.compare import close
from grader.engine.controls import follows_folds, values_kept
from grader.engine.probes import Change, Effect, Probe, Trial
from grader.engine.results import Finding
from grader.engine.search import Subject, search
from grader.engine.session import WorkerSession
from grader.engine.tasks import Overlap, Task
from grader.worker.messages import Reply
from grader.worker.running.streams import may_draw_lots

_TRIES_FOR_A_SECOND = 5


def find_leak(task: Task, session: WorkerSession, is_right: bool = False) -> Finding | None:
    """The first leak that the task's probes show. Code that hits a limit under a probe is not accused."""
    if not task.probe:
        return None
    probes = task.probe if isinstance(task.probe, list) else [task.probe]
    for probe in probes:
        try:
            leak = run_probe(probe, task.function, session, is_right) if isinstance(probe, Probe) else probe(session)
            if leak:
                return leak
        except Stopped:
            return None
    return None


def overlap_finding(overlap: Overlap, call: Call, session: WorkerSession) -> Finding:
    """A split that trains on its own exam rows needs no experiment."""
    line = choosing_line(session, call, overlap.train, overlap.exam, overlap.size)
    if line and overlap.exam and not overlap.exam_is_right and len({*overlap.train, *overlap.exam}) < overlap.size:
        # Some rows are on neither side, so the two sets were made separately. The later one is to blame, because it
        # should have been whatever the earlier one left.
        line = max(line, choosing_line(session, call, overlap.exam, overlap.train, overlap.size) or 0)
    return Finding("leak", overlap.code, line=line, facts={**overlap.facts, "cost": None})


def run_probe(probe: Probe, function: str, session: WorkerSession, is_right: bool = False) -> Finding | None:
    return search(_Step(probe, function, session, is_right))


@dataclass
class _Sighting:
    trial: Trial
    effect: Effect
    experiment: Experiment


class _Step(Subject[_Sighting]):
    """A workshop's step under one of its probes."""

    def __init__(self, probe: Probe, function: str, session: WorkerSession, is_right: bool) -> None:
        self.runner = self._session = session
        self._probe, self._function = probe, function
        self._trials = islice(_trials(probe, function, session), probe.enough if is_right else None)

    def probe(self) -> Iterator[_Sighting]:
        for trial in self._trials:
            if effect := _watch(self._probe, trial):
                yield _Sighting(trial, effect, _experiment(self._probe, trial, effect))

    def experiment(self, seen: _Sighting) -> Experiment:
        return seen.experiment

    def repeats_needed(self, seen: _Sighting) -> int:
        return self._probe.repeats

    def may_draw_lots(self) -> bool:
        """Holding the streams steady is slow, so it is left out where it can change nothing."""
        names = " ".join(self._session.outline.reach(self._function))
        return may_draw_lots(self._session.work.source, names)

    def steadied(self, seen: _Sighting, steady: Experiment) -> _Sighting:
        return replace(seen, experiment=steady)

    def rule_out(self, seen: _Sighting) -> _Sighting | None:
        """Code with folds of its own may rightly train on our fold-mates."""
        experiment = seen.experiment
        assert experiment.seen
        own_folds = not (self._probe.whole_answer or follows_folds(self.runner, experiment))
        trial = replace(seen.trial, old=experiment.seen[0], new=experiment.seen[1], own_folds=own_folds)
        left = _watch(self._probe, trial)
        return _Sighting(trial, left, replace(experiment, cleared=left.cleared)) if left else None

    def blame(self, seen: _Sighting) -> Finding:
        effect, change = seen.effect, seen.trial.change
        line = effect.locate(seen.experiment) if effect.locate else None
        facts = {"rows": [row + 1 for row in change.rows], "by": change.by, **change.facts, **effect.facts}
        return Finding("leak", effect.code, line=line or self._line(seen), facts={**facts, "cost": None})

    def _line(self, seen: _Sighting) -> int | None:
        """A second change with the same effect rules out a lucky forcing."""
        experiment = seen.experiment
        # An effect that is read from several calls cannot vanish by luck, and steady calls are slow to repeat.
        if len(experiment.before) > 1 or experiment.before[0].steady:
            return blame(self.runner, [experiment])
        for other in islice(self._trials, _TRIES_FOR_A_SECOND):
            again = _watch(self._probe, replace(other, own_folds=seen.trial.own_folds))
            if again and again.code == seen.effect.code:
                if line := blame(self.runner, [experiment, _experiment(self._probe, other, again)]):
                    return line
                break
        return blame(self.runner, [experiment])


def _trials(probe: Probe, function: str, session: WorkerSession) -> Iterator[Trial]:
    known: dict[Call, Reply] = {}
    for change in probe.changes:
        before, after, _ = _calls(probe, function, change)
        if fresh := [call for call in dict.fromkeys(before + after) if call not in known]:
            known.update(zip(fresh, session.run(fresh), strict=True))
        yield Trial(session, function, change, [known[call] for call in before], [known[call] for call in after])


def _watch(probe: Probe, trial: Trial) -> Effect | None:
    if trial.own_folds and len(trial.change.rows) > 1:
        return None
    effect = probe.watch(trial)
    if not effect or effect.code in probe.allowed:
        return None
    is_only_reordered = effect.by_position and values_kept(*effect.by_position) >= len(trial.exam)
    return None if is_only_reordered else effect


def _experiment(probe: Probe, trial: Trial, effect: Effect) -> Experiment:
    def same(first: Replies, second: Replies) -> bool:
        return close(list(map(probe.seen, first)), list(map(probe.seen, second)))

    before, after, regrouped = _calls(probe, trial.function, trial.change)
    return Experiment(
        before, after, effect.cleared, trial.change.targets, regrouped, same,
        rows_passed_on=effect.rows_passed_on, seen=(trial.old, trial.new),
    )


@cache
def _calls(probe: Probe, function: str, change: Change) -> tuple[list[Call], list[Call], Call | None]:
    """The calls before the change, after it, and with other folds. They are made and packed once for a whole class."""
    before, after = (list(map(_shared, probe.calls(function, args, change))) for args in (change.args, change.changed))
    regrouped = probe.calls(function, change.regrouped, change)[0] if change.regrouped else None
    return before, after, regrouped


_made: dict[str, Call] = {}


def _shared(call: Call) -> Call:
    """Equal calls are one object, so that each is run once."""
    return _made.setdefault(call.packed.encoded(), call)
