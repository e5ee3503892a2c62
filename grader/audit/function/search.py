"""The course of an audit: run the code as it is, probe each fold, and test every innocent reason before accusing."""

import itertools
from dataclasses import dataclass, field

import numpy as np

from grader.audit.answers import Answer
from grader.audit.data import Data
from grader.audit.effects import Effect, broke, effect_of
from grader.audit.function.controls import Controls
from grader.audit.function.findings import crash, inputs_seen, leak
from grader.audit.function.folds import Folds
from grader.audit.probes import Probe, plan, tipping
from grader.audit.runner import BudgetedRunner, OutOfRuns
from grader.engine.results import Finding
from grader.worker.messages import Fault

_LAST_RUNS = 3  # kept back from the probes, for the checks that come with "clean"
_MOST_DOUBTS = 4
_MOST_STALLS = 3
_MORE_PROBES = 12  # after a leak shows, to settle its line
_RUNS_FOR_THE_LINE = 40


class Undecided(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


@dataclass
class Tried:
    probes: int = 0
    failed: int = 0
    folds: set[int] = field(default_factory=set)
    cut_short: bool = False
    shifted: bool = False  # a shared random stream moved predictions, and was held steady from then on


class LeakSearch:
    def __init__(self, runner: BudgetedRunner, data: Data, folds: Folds) -> None:
        self._runner, self._data, self._folds = runner, data, folds
        self._controls = Controls(runner, data, folds)
        self._bases: dict[tuple[bytes, bool], Answer] = {}
        self._doubts: list[str] = []
        self._stalled: set[str] = set()
        self._fault: Fault | None = None
        self.tried = Tried()

    def findings(self) -> list[Finding]:
        try:
            return self._findings()
        except Undecided as undecided:
            return [undecided.finding]
        except OutOfRuns:
            return [Finding("timeout", "out_of_runs")]

    def _findings(self) -> list[Finding]:
        base = self._start()
        self._follows_folds = self._controls.follows_folds(base)
        self._reads_folds = self._follows_folds or self._controls.reads_folds(base)
        self._probes = plan(self._data, self._folds)
        labels = self._data.labels
        if labels is not None and len(np.unique(base.values[~base.absent])) <= len(labels):
            self._probes = itertools.chain(self._probes, tipping(self._data, self._folds))
        for probe in self._probes:
            if self._runner.left <= _LAST_RUNS + 1 or len(self._stalled) >= _MOST_STALLS:
                self.tried.cut_short = True
                break
            if (effect := self._try(probe)) and (confirmed := self._confirm(effect)):
                return [self._leak(effect, confirmed)]
            if len(self._doubts) >= _MOST_DOUBTS:
                break
        self._make_sure(base)
        return inputs_seen(self._runner, self._data, self._folds, self._base(self._data.y))

    def _start(self) -> Answer:
        """The unchanged table, twice."""
        runner, y = self._runner, self._data.y
        first = self._first_run()
        if not len(y) / 2 < len(first) <= len(y):
            raise Undecided(self._unusable(first))
        runner.reload()
        second = self._controls.run(y)
        if not first.same(second):
            raise _undecided("unrepeatable")
        runner.settle(second.seconds)
        self._bases[y.tobytes(), False] = second
        return second

    def _first_run(self) -> Answer:
        """Settles the form in which the function takes the table."""
        runner, data = self._runner, self._data
        failures = []
        for runner.form in data.forms:
            answer = self._controls.run(data.y)
            if answer.failed:
                failures.append(answer)
                if answer.fault and answer.fault.code == "timeout":
                    break
            # `y == 1` raises no error on names. It only matches none of them.
            elif not (data.has_text and runner.form[1] == "labels") or self._controls.reads_targets(answer):
                return answer
        runner.form = data.forms[0]
        raise Undecided(self._unusable(max(failures, key=_got_as_far_as)))

    def _unusable(self, answer: Answer) -> Finding:
        if answer.fault:
            return crash(answer.fault)
        code = "no_predictions" if answer.instead else "all_absent" if answer.failed else "wrong_length"
        return Finding("mistake", code, facts={"type": answer.instead, "got": len(answer), "rows": len(self._data.y)})

    def _base(self, y: np.ndarray) -> Answer:
        key = y.tobytes(), self._runner.steady
        if key not in self._bases:
            self._bases[key] = self._controls.run(y)
        return self._bases[key]

    def _try(self, probe: Probe) -> Effect | None:
        if probe.kind in self._stalled or (before := self._base(probe.old)).failed:
            return None
        after = self._controls.run(probe.new)
        self.tried.probes += 1
        if broke(probe, before, after):
            self.tried.failed += 1
            self._fault = self._fault or after.fault
            if after.fault and after.fault.code != "exception":  # waiting for it again would cost too much
                self._stalled.add(probe.kind)
            return None
        self.tried.folds.add(probe.fold)
        return effect_of(probe, before, after)

    def _confirm(self, effect: Effect) -> Effect | None:
        """The effect, as it is to be traced, if nothing innocent explains it."""
        if not self._controls.repeats(effect):
            raise _undecided("unrepeatable")
        if not self._follows_folds and not self._is_leak_in_any_folds(effect):
            self._doubts.append("own_folds")
            return None
        if not (held := self._held_steady(effect)):
            return None
        if not self._controls.is_in_order(held):
            self._doubts.append("wrong_order")
        elif self._controls.has_other_folds(held):
            self._doubts.append("other_folds")
        elif not self._controls.beats_rounding(held):
            self._doubts.append("rounding")
        else:
            return held
        return None

    def _is_leak_in_any_folds(self, effect: Effect) -> bool:
        """Other folds change nothing: either the code trains on every row, or it has folds of its own."""
        controls = self._controls
        if controls.has_no_folds(effect):
            # Leaving out one row at a time needs no folds either. But one label seldom tips its own row's class.
            return controls.moves_own_row(effect) or (self._reads_folds and effect.before.is_coarse)
        if self._reads_folds and controls.knows_its_answers():
            return True
        raise _undecided("own_folds")

    def _held_steady(self, effect: Effect) -> Effect | None:
        if self._runner.steady or not (answers := self._controls.held_steady(effect)):
            return effect
        before, after = answers
        if before.failed or after.failed:
            self._doubts.append("shared_stream")
            return None
        self._runner.steady, self._bases[effect.probe.old.tobytes(), True] = True, before
        held = effect_of(effect.probe, before, after)
        self.tried.shifted = held is None
        return held

    def _leak(self, shown: Effect, confirmed: Effect) -> Finding:
        effects = [confirmed]
        for probe in itertools.islice(self._probes, _MORE_PROBES):
            if self._runner.left <= _RUNS_FOR_THE_LINE or (len(effects) >= 3 and confirmed.escaped):
                break
            if effect := self._try(probe):
                effects.append(effect)
        # A rule that lets rows escape also steers the training rows, but the escape is the heart of it.
        escapes = [effect for effect in effects if effect.escaped]
        if escapes and not shown.escaped:
            shown = escapes[0]
        return leak(self._runner, self._controls, self._data, self._folds, shown, escapes or effects)

    def _make_sure(self, base: Answer) -> None:
        """No probe showed a leak. Is that worth anything?"""
        tried, y = self.tried, self._data.y
        if self._doubts:
            raise _undecided(max(self._doubts, key=self._doubts.count))
        if len(base) != len(y):
            raise Undecided(self._unusable(base))
        if not self._reads_folds:
            raise _undecided("own_folds")
        if tried.probes - tried.failed < max(3, tried.probes / 4):
            raise Undecided(crash(self._fault, "fragile") if tried.failed else Finding("timeout", "out_of_runs"))
        steady, self._runner.steady = self._runner.steady, False
        if not self._controls.run(y).same(base):
            raise _undecided("unrepeatable")
        if not self._controls.reads_targets(base):
            raise _undecided("ignores_targets")
        self._runner.steady = steady


def _got_as_far_as(answer: Answer) -> float:
    """Of several failed forms, the one that the function got furthest with tells its real fault."""
    if not answer.fault or answer.fault.code != "exception":
        return np.inf
    return min(answer.fault.stacks[0][:1], default=0)


def _undecided(code: str) -> Undecided:
    return Undecided(Finding("mistake", code))
