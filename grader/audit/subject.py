"""What an audited function and an audited script share as subjects of the search: a table, its exams and controls."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import TargetChange
from grader.audit.data import Data
from grader.audit.movements import Movement, broke, movement_of
from grader.engine.blame import Experiment, Replies
from grader.engine.calls import Call
from grader.engine.search import Doubt, Subject
from grader.worker.messages import Fault, Reply

MANY = 6  # So many labels all agree by chance, or all fall in one half of an exam, once in 64 times.


@dataclass
class Tried:
    probes: int = 0
    failed: int = 0
    fault: Fault | None = None  # the first
    folds: set[int] = field(default_factory=set)
    stalled: set[str] = field(default_factory=set)  # kinds of change under which a run never ended
    cut_short: bool = False
    shifted: bool = False  # a shared random stream moved predictions, and was held steady from then on
    later_moves: int | None = None  # predictions that earlier rows' targets moved; None if there was no sign of that


class TableSubject(Subject[Movement]):
    """A subclass says how its code is run, and how a run's predictions are laid out by the table's rows."""

    def __init__(self, data: Data) -> None:
        self.data, self.tried = data, Tried()

    def changes(self) -> Iterator[TargetChange]:
        raise NotImplementedError

    def call(self, y: np.ndarray) -> Call:
        raise NotImplementedError

    def reply(self, y: np.ndarray) -> Reply:
        """Equal calls are run only once."""
        raise NotImplementedError

    def read(self, reply: Reply, change: TargetChange) -> Answer:
        raise NotImplementedError

    def orders(self, change: TargetChange) -> list[np.ndarray]:
        """The exam's rows in each order that may be time's. There is none unless the exam follows its training."""
        raise NotImplementedError

    def probe(self) -> Iterator[Movement]:
        tried = self.tried
        for change in self.changes():
            if change.kind in tried.stalled or (before := self.answer(change.old, change)).failed:
                continue
            after = self.answer(change.new, change)
            tried.probes += 1
            if broke(change, before, after):
                tried.failed += 1
                tried.fault = tried.fault or after.fault
                if after.fault and after.fault.code != "exception":  # Waiting for it again would cost too much.
                    tried.stalled.add(change.kind)
                continue
            tried.folds.add(change.fold)
            moved = movement_of(change, before, after)
            if moved and (left := self._not_from_the_past(moved)):
                yield left
        if tried.later_moves is not None and tried.later_moves < MANY:
            raise Doubt("only_later_rows")

    def answer(self, y: np.ndarray, change: TargetChange) -> Answer:
        return self.read(self.reply(y), change)

    def movement(self, change: TargetChange) -> Movement | None:
        return movement_of(change, self.answer(change.old, change), self.answer(change.new, change))

    def experiment(self, seen: Movement) -> Experiment:
        change = seen.change

        def same(first: Replies, second: Replies) -> bool:
            return self.read(first[0], change).same(self.read(second[0], change))

        old, new = (self.data.targets(y[change.rows]).tolist() for y in (change.old, change.new))
        return Experiment(
            [self.call(change.old)], [self.call(change.new)], lambda got: seen.is_gone(self.read(got[0], change)),
            list(zip(old, new, strict=True)), same=same, seen=([seen.before.reply], [seen.after.reply]),
        )

    def repeats_needed(self, seen: Movement) -> int:
        return 3 if seen.before.is_coarse and len(seen.rows) < MANY else 1

    def unrepeatable(self) -> None:
        raise Doubt("unrepeatable", is_final=True)

    def moves_own_row(self, seen: Movement) -> bool:
        """Whether changing just one row's target moves that row's own prediction."""
        return any(found and row in found.rows for row, found in self.one_by_one(seen))

    def one_by_one(self, seen: Movement) -> Iterator[tuple[int, Movement | None]]:
        """The clearest moved rows, each with what the change of its target alone does."""
        return ((row, self.movement(seen.change.only(row))) for row in seen.own_rows[:3])

    def acts_as_input(self, seen: Movement, row: int) -> bool:
        """Whether this row follows its own target far more than the rest of its exam does."""
        change = seen.change.only(row)
        distances = seen.before.distances(self.answer(change.new, change))
        return bool(distances[row] > 5 * distances[np.setdiff1d(change.exam, row)].max(initial=0))

    def beats_rounding(self, seen: Movement) -> bool:
        """A tree's tie between two splits falls by the last digit, so even a change that cancels can tip it."""
        if self.data.labels is not None or seen.escaped:
            return True
        change = seen.change
        row = change.rows[np.abs(change.new[change.rows] - change.new.mean()).argmax()]
        for size in (1e-12, 1e-10, 1e-8, 1e-6):
            y = change.new.copy()
            y[row] += size * len(y) ** 0.5 * (abs(y[row]) + y.std())
            answer = self.answer(y, replace(change, new=y))
            if not answer.failed and 5 * seen.after.distances(answer)[change.exam].max() > seen.size:
                return False
        return True

    def _not_from_the_past(self, seen: Movement) -> Movement | None:
        """An earlier row's target is a fair input. So change the rows from one on, and watch the rows up to it."""
        left = []
        for exam in [] if seen.escaped else self.orders(seen.change):
            moved = np.flatnonzero(np.isin(exam, seen.own_rows if len(seen.own_rows) else seen.rows))
            middle = moved[len(moved) // 2]
            change = seen.change.only(exam[middle:])
            after = self.answer(change.new, change)
            if not (found := movement_of(replace(change, exam=exam[: middle + 1]), seen.before, after)):
                later = movement_of(change, seen.before, after)
                self.tried.later_moves = (self.tried.later_moves or 0) + (len(later.rows) if later else 0)
                return None
            left.append(found)
        return left[0] if left else seen
