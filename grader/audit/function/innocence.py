"""Innocent reasons for a movement that only a function has: it may keep to other folds, or answer in another order."""

import numpy as np

from grader.audit.answers import NOISE, Answer
from grader.audit.changes import TargetChange
from grader.audit.cost import ranks
from grader.audit.function.folds import Folds
from grader.audit.movements import Movement
from grader.audit.runner import Arguments, BudgetedRunner
from grader.audit.subject import TableSubject
from grader.engine.controls import values_kept
from grader.engine.search import Doubt

_SOLVER_NOISE = 1e-3  # An iterative solver stops elsewhere when its rows come in another order.
_SAMPLE = 2000


class Innocence:
    def __init__(self, subject: TableSubject, runner: BudgetedRunner, folds: Folds, base: Answer) -> None:
        self._subject, self._runner, self._folds, self._data = subject, runner, folds, subject.data
        self._rng, y = np.random.default_rng(1), subject.data.y
        # The inputs say nothing of these targets, so whatever a model makes of them depends on its training rows.
        self._noise = self._rng.permutation(y if self._data.labels is None else np.arange(len(y)) % (y.max() + 1))
        self._follows_folds = self._other_folds_matter(y) or self._other_folds_matter(self._noise)
        self.reads_folds = self._follows_folds or not runner.answer(Arguments(y, np.full(len(y), np.nan))).same(base)

    def reason(self, seen: Movement) -> str | None:
        if not self._follows_folds and not self._is_leak_in_any_folds(seen):
            return "own_folds"
        if not self._is_in_order(seen):
            return "wrong_order"
        if self._has_other_folds(seen):
            return "other_folds"
        return None if self._subject.beats_rounding(seen) else "rounding"

    def _run(self, y: np.ndarray) -> Answer:
        return Answer.from_reply(self._subject.reply(y))

    def _reordered(self, y: np.ndarray, order: np.ndarray) -> Answer:
        return self._runner.answer(Arguments(y[order], self._folds.labels[order], order))

    def _other_folds_matter(self, y: np.ndarray) -> bool:
        first, second = self._run(y), self._runner.answer(Arguments(y, self._folds.others))
        return not (first.fault or second.fault or first.same(second))

    def _is_leak_in_any_folds(self, seen: Movement) -> bool:
        """Other folds change nothing: either the code trains on every row, or it has folds of its own."""
        if self._has_no_folds(seen):
            # Leaving out one row at a time needs no folds either. But one label seldom tips its own row's class.
            return self._subject.moves_own_row(seen) or (self.reads_folds and seen.before.is_coarse)
        if self.reads_folds and self._knows_its_answers():
            return True
        raise Doubt("own_folds", is_final=True)

    def _has_no_folds(self, seen: Movement) -> bool:
        """Folds of the code's own making go by the rows' positions, so they show when the rows are shuffled."""
        for y in (seen.change.new, self._noise, seen.change.old):
            order = self._rng.permutation(len(y))
            first, second = self._run(y), self._reordered(y, order)
            if first.failed or len(first) != len(y) or not first.take(order).same(second, _SOLVER_NOISE):
                return False
        return True

    def _knows_its_answers(self) -> bool:
        """It predicts classes drawn by lot, or the top target moves its own prediction. No honest folds allow that."""
        y = self._data.y
        if self._data.labels is None:
            top = int(y.argmax())
            higher = np.where(np.arange(len(y)) == top, y + np.ceil(3 * y.std()), y)
            return self._subject.movement(TargetChange("one", 0, np.array([top]), y, higher)) is not None
        answer = self._run(self._noise)
        if len(answer) != len(y) or answer.absent.any():
            return False
        guesses = answer.values.argmax(axis=1) if answer.values.shape[1] > 1 else answer.values[:, 0]
        return bool(guesses.std() and np.corrcoef(guesses, self._noise)[0, 1] * np.sqrt(len(y)) > 5)

    def _has_other_folds(self, seen: Movement) -> bool:
        """Targets move their fold-mates' predictions but never their own: honest, in folds other than ours."""
        if seen.escaped or seen.before.is_coarse or not len(seen.own_rows):
            return False
        return all(found and row not in found.rows for row, found in self._subject.one_by_one(seen))

    def _is_in_order(self, seen: Movement) -> bool:
        """Whether it is really the exam's predictions that moved, and not others that stand in their places."""
        if not len(seen.rows) or all(map(_is_constant, (seen.before, seen.after))):  # There is no order to lose.
            return True
        # With inputs from earlier rows, rows cannot change places. But only a row's own target moves that row alone.
        if self._folds.are_successive and seen.rows.tolist() == seen.own_rows.tolist() == [seen.change.exam[-1]]:
            return True
        distinct, exam = not (seen.escaped or seen.before.is_coarse), len(seen.change.exam)
        if distinct and _values_kept(seen, 1e-11) == exam:  # The exam's predictions are all there, somewhere else.
            return False
        return self._follows_its_rows(seen) or (distinct and _values_kept(seen, NOISE) < exam / 2)

    def _follows_its_rows(self, seen: Movement) -> bool:
        """When rows change places within a fold, their predictions stay far closer than those of rows paired by lot."""
        pairs = []
        for y, answer in ((seen.change.old, seen.before), (seen.change.new, seen.after)):
            order = np.arange(len(y))
            for fold in range(len(self._folds.names)):
                rows = self._rng.permutation(self._folds.rows(fold))
                order[rows] = np.roll(rows, 1)
            if (moved := self._reordered(y, order)).values.shape != answer.values.shape:
                return False
            pair = np.stack([answer.values[order][:_SAMPLE], moved.values[:_SAMPLE]])
            pairs.append(np.where(np.isnan(pair), np.nan, ranks(pair)))

        def gap(by_lot: bool) -> float:
            return sum(np.nansum(np.abs(one - (self._rng.permutation(two) if by_lot else two))) for one, two in pairs)

        found, by_lot = gap(False), [gap(True) for _ in range(200)]
        return bool(found < min(by_lot) and found < 0.75 * np.mean(by_lot))


def _is_constant(answer: Answer) -> bool:
    return answer.same(answer.take(np.zeros(len(answer), dtype=int)))


def _values_kept(seen: Movement, precision: float) -> int:
    absent = (seen.before.absent & seen.after.absent)[seen.change.exam]
    return values_kept(seen.before.values[:, -1], seen.after.values[:, -1], precision) + int(absent.sum())
