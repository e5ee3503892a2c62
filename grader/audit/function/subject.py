"""An audited function as a subject of the search. It is handed its folds, and may or may not keep to them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import TargetChange, hidden
from grader.audit.cost import MOST_EXAMS, Marked, cost
from grader.audit.data import Data
from grader.audit.function.folds import Folds
from grader.audit.function.innocence import Innocence
from grader.audit.function.plan import plan
from grader.audit.movements import Movement, movement_of
from grader.audit.runner import Arguments, BudgetedRunner
from grader.audit.subject import TableSubject
from grader.engine.blame import Experiment, culprit
from grader.engine.calls import Call
from grader.engine.results import Finding
from grader.engine.search import Doubt
from grader.worker.messages import Reply

_LAST_RUNS = 4  # These are kept back from the probes, for the checks that come with "clean".
_MOST_STALLS = 3
_MORE_PROBES = 12  # These are made after a leak shows, to settle its line.
_RUNS_PER_EXPERIMENT = 20


class FunctionSubject(TableSubject):
    runner: BudgetedRunner

    def __init__(self, runner: BudgetedRunner, data: Data, folds: Folds, base: Answer) -> None:
        super().__init__(data)
        self.runner, self.folds, self.base = runner, folds, base
        self._replies = {(hash(data.y.tobytes()), False): base.reply}
        self._changes = plan(data, folds, base)
        self.innocence = Innocence(self, runner, folds, base)

    def changes(self) -> Iterator[TargetChange]:
        for change in self._changes:
            if self.runner.left <= _LAST_RUNS or len(self.tried.stalled) >= _MOST_STALLS:
                self.tried.cut_short = True
                return
            yield change

    def call(self, y: np.ndarray) -> Call:
        return self.runner.call(Arguments(y, self.folds.labels))

    def reply(self, y: np.ndarray) -> Reply:
        if (key := (hash(y.tobytes()), self.runner.steady)) not in self._replies:
            [self._replies[key]] = self.runner.run([self.call(y)])
        return self._replies[key]

    def read(self, reply: Reply, change: TargetChange | None = None) -> Answer:
        return Answer.from_reply(reply, () if self.data.labels is None else self.data.labels)

    def orders(self, change: TargetChange) -> list[np.ndarray]:
        return [change.exam] if self.folds.are_successive and change.kind != "future" else []

    def experiment(self, seen: Movement) -> Experiment:
        regrouped = self.runner.call(Arguments(seen.change.old, self.folds.others_for(seen.change.old, self.data)))
        return replace(super().experiment(seen), regrouped=regrouped, every_round=True)

    def steadied(self, seen: Movement, steady: Experiment) -> Movement | None:
        assert steady.seen
        before, after = (self.read(replies[0]) for replies in steady.seen)
        if before.failed or after.failed:
            raise Doubt("shared_stream")
        self.runner.steady, self._replies[hash(seen.change.old.tobytes()), True] = True, before.reply
        left = movement_of(seen.change, before, after)
        self.tried.shifted = left is None
        return left

    def rule_out(self, seen: Movement) -> Movement:
        if reason := self.innocence.reason(seen):
            raise Doubt(reason)
        return seen

    def blame(self, seen: Movement) -> Finding:
        movements = self._more_like(seen)
        shown, runner = movements[0], self.runner
        # Even the row that moved least follows its own target, if the targets are an input.
        most_moved = not shown.escaped and 2 * len(shown.own_rows) >= len(shown.change.rows)
        as_input = most_moved and runner.left > _RUNS_PER_EXPERIMENT and self.acts_as_input(shown, shown.own_rows[-1])
        # The more rows moved, the less likely is a forced run to put them all back by chance.
        movements = sorted(movements, key=lambda each: -len(each.rows))[: max(1, runner.left // _RUNS_PER_EXPERIMENT)]
        found = culprit(runner, [replace(self.experiment(each), own_row_only=as_input) for each in movements[:3]])
        if shown.escaped:
            code = "escaped" if len(shown.rows) else "escaped_count"
        else:
            code = "saw_future" if shown.change.kind == "future" else "saw_answer"
        advice = "inputs" if found and found.copy else "whole_table" if found and found.whole_table else "any"
        facts = {"fold": self.folds.names[shown.change.fold], "advice": advice, "ran_out": runner.ran_out}
        facts |= shown.story(self.data) | self._cost()
        return Finding("leak", code, line=found.line if found else None, facts=facts)

    def _more_like(self, seen: Movement) -> list[Movement]:
        """A rule that lets rows escape also steers the training rows, but the escape is the heart of it."""
        movements = [seen]
        for change in islice(self._changes, _MORE_PROBES):
            if self.runner.left <= 2 * _RUNS_PER_EXPERIMENT or (len(movements) >= 3 and seen.escaped):
                break
            if self.orders(change) and not seen.escaped:  # Fair inputs from the past would move in these too.
                break
            if change.kind not in self.tried.stalled and (moved := self.movement(change)):
                movements.append(moved)
        return [each for each in movements if each.escaped] or movements

    def _cost(self) -> dict[str, object]:
        """Each exam in turn gets other rows' targets, and its predictions are marked against the true ones."""
        y, count = self.data.y, len(self.folds.names)
        if count > min(MOST_EXAMS, self.runner.left) or len(self.base) != len(y):
            return {}
        blind = np.full_like(self.base.values, np.nan)
        for exam in map(self.folds.rows, range(count)):
            if (answer := self.read(self.reply(hidden(self.data, exam)))).values.shape != blind.shape:
                return {}
            blind[exam] = answer.values[exam]
        truth = self.data.targets(y, "float")[:, None]
        classes = None if self.data.labels is None else np.unique(truth)
        written, without = (
            Marked(truth, each, classes).take(~np.isnan(each).all(axis=1)) for each in (self.base.values, blind)
        )
        return cost([written], [without], "hidden")
