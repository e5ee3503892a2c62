"""Control experiments: the engine's, and those that only unknown code on unknown data needs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from grader.audit.answers import NOISE, Answer
from grader.audit.data import Data
from grader.audit.effects import Effect, effect_of
from grader.audit.function.folds import Folds
from grader.audit.probes import Probe
from grader.audit.runner import BudgetedRunner, Trial
from grader.engine.blame import Experiment, Replies, repeats
from grader.engine.controls import follows_folds, held_steady, values_kept

_SOLVER_NOISE = 1e-3  # an iterative solver stops elsewhere when its rows come in another order
_SAMPLE = 2000


def experiment_of(
    runner: BudgetedRunner, folds: Folds, old: np.ndarray, changed: Trial, is_gone: Callable[[Answer], bool],
    targets: list[tuple[Any, Any]],
) -> Experiment:
    def same(first: Replies, second: Replies) -> bool:
        return Answer.from_reply(first[0]).same(Answer.from_reply(second[0]))

    before, after, regrouped = map(runner.call, (Trial(old, folds.labels), changed, Trial(old, folds.others)))
    return Experiment(
        [before], [after], lambda got: is_gone(Answer.from_reply(got[0])), targets, regrouped, same, every_round=True
    )


class Controls:
    def __init__(self, runner: BudgetedRunner, data: Data, folds: Folds) -> None:
        self._runner, self._data, self._folds = runner, data, folds
        self._rng = np.random.default_rng(1)
        # Targets that the inputs say nothing about: whatever a model makes of them depends on its training rows.
        targets = data.y if data.labels is None else np.arange(len(data.y)) % len(data.labels)
        self._noise = self._rng.permutation(targets)

    def run(self, y: np.ndarray) -> Answer:
        return self._runner.answer(Trial(y, self._folds.labels))

    def experiment(self, effect: Effect) -> Experiment:
        probe, runner = effect.probe, self._runner
        old, new = (self._data.targets(y[probe.rows], runner.form[1]).tolist() for y in (probe.old, probe.new))
        changed, targets = Trial(probe.new, self._folds.labels), list(zip(old, new, strict=True))
        experiment = experiment_of(runner, self._folds, probe.old, changed, effect.is_gone, targets)
        return replace(experiment, seen=([effect.before.reply], [effect.after.reply]))

    def repeats(self, effect: Effect) -> bool:
        """Class labels can agree by chance, so they are asked for more often."""
        return repeats(self._runner, self.experiment(effect), 3 if effect.before.is_coarse else 1)

    def held_steady(self, effect: Effect) -> tuple[Answer, Answer] | None:
        """The answers with every random stream held steady; None if chance plays no part."""
        held = held_steady(self._runner, experiment := self.experiment(effect))
        if held is experiment or not held.seen:
            return None
        return Answer.from_reply(held.seen[0][0]), Answer.from_reply(held.seen[1][0])

    def follows_folds(self, base: Answer) -> bool:
        """On the table's targets, or else on noise."""
        for y, seen in ((self._data.y, ([base.reply], [])), (self._noise, None)):
            unchanged = experiment_of(self._runner, self._folds, y, Trial(y, self._folds.labels), bool, [])
            if follows_folds(self._runner, replace(unchanged, seen=seen)):
                return True
        return False

    def reads_folds(self, base: Answer) -> bool:
        return not self._runner.answer(Trial(self._data.y, np.full(len(self._data.y), np.nan))).same(base)

    def reads_targets(self, base: Answer) -> bool:
        y, labels = self._data.y, self._data.labels
        return not self.run(2 * y + 1 if labels is None else (y + 1) % len(labels)).same(base)

    def has_no_folds(self, effect: Effect) -> bool:
        """Folds of the code's own making go by the rows' positions, so they show when the rows are shuffled."""
        for y in (effect.probe.new, self._noise, effect.probe.old):
            order = self._rng.permutation(len(y))
            first, second = self.run(y), self._reordered(y, order)
            if first.failed or len(first) != len(y) or not first.take(order).same(second, _SOLVER_NOISE):
                return False
        return True

    def knows_its_answers(self) -> bool:
        """It predicts classes drawn by lot, or the top target moves its own prediction. No honest folds allow that."""
        y = self._data.y
        if self._data.labels is None:
            top = int(y.argmax())
            higher = np.where(np.arange(len(y)) == top, y + np.ceil(3 * y.std()), y)
            return effect_of(Probe("one", 0, np.array([top]), y, higher), self.run(y), self.run(higher)) is not None
        answer = self.run(self._noise)
        if len(answer) != len(y) or answer.absent.any():
            return False
        guesses = answer.values.argmax(axis=1) if answer.values.shape[1] > 1 else answer.values[:, 0]
        return bool(guesses.std() and np.corrcoef(guesses, self._noise)[0, 1] * np.sqrt(len(y)) > 5)

    def moves_own_row(self, effect: Effect) -> bool:
        """Whether changing just one row's target moves that row's own prediction."""
        for row in np.intersect1d(effect.rows[:3], effect.probe.rows):
            alone = effect.probe.only(row)
            if (found := effect_of(alone, effect.before, self.run(alone.new))) and row in found.rows:
                return True
        return False

    def has_other_folds(self, effect: Effect) -> bool:
        """Targets move their fold-mates' predictions but never their own: honest, in folds other than ours."""
        rows = effect.rows[np.isin(effect.rows, effect.probe.rows)][:3]
        if effect.escaped or effect.before.is_coarse or not len(rows):
            return False
        for row in rows:
            alone = effect.probe.only(row)
            found = effect_of(alone, effect.before, self.run(alone.new))
            if not found or row in found.rows:
                return False
        return True

    def acts_as_input(self, effect: Effect) -> bool:
        """Even the row that moved least follows its own target, far more than its fold-mates do."""
        moved = effect.rows[np.isin(effect.rows, effect.probe.rows)]
        if 2 * len(moved) < len(effect.probe.rows):
            return False
        distances = effect.before.distances(self.run(effect.probe.only(moved[-1]).new))
        return bool(distances[moved[-1]] > 5 * distances[np.setdiff1d(effect.probe.exam, moved[-1])].max(initial=0))

    def is_in_order(self, effect: Effect) -> bool:
        """Whether it is really the exam's predictions that moved, and not others that stand in their places."""
        if not len(effect.rows) or all(map(_is_constant, (effect.before, effect.after))):  # no order to lose
            return True
        distinct, exam = not (effect.escaped or effect.before.is_coarse), len(effect.probe.exam)
        if distinct and _values_kept(effect, 1e-11) == exam:  # the exam's predictions are all there, somewhere else
            return False
        return self._follows_its_rows(effect) or (distinct and _values_kept(effect, NOISE) < exam / 2)

    def _follows_its_rows(self, effect: Effect) -> bool:
        """When rows change places within a fold, so must their predictions."""
        expected, got = [], []
        for y, answer in ((effect.probe.old, effect.before), (effect.probe.new, effect.after)):
            order = np.arange(len(y))
            for fold in range(len(self._folds.names)):
                rows = self._rng.permutation(self._folds.rows(fold))
                order[rows] = np.roll(rows, 1)
            if (moved := self._reordered(y, order)).values.shape != answer.values.shape:
                return False
            expected.append(answer.values[order][:_SAMPLE])
            got.append(moved.values[:_SAMPLE])
        return self._agree(expected, got)

    def beats_rounding(self, effect: Effect) -> bool:
        """A tree's tie between two splits falls by the last digit, so even a change that cancels can tip it."""
        if self._data.labels is not None or effect.escaped:
            return True
        probe = effect.probe
        row = probe.exam[probe.old[probe.exam].argmax()]
        for size in (1e-12, 1e-10, 1e-8, 1e-6):
            y = probe.old.copy()
            y[row] += size * len(y) ** 0.5 * (abs(y[row]) + y.std())
            answer = self.run(y)
            if not answer.failed and 5 * effect.before.distances(answer)[probe.exam].max() > effect.size:
                return False
        return True

    def _reordered(self, y: np.ndarray, order: np.ndarray) -> Answer:
        return self._runner.answer(Trial(y[order], self._folds.labels[order], order))

    def _agree(self, expected: list[np.ndarray], got: list[np.ndarray]) -> bool:
        """Far closer than rows paired by lot. A model may depend on the order of its rows, so not always equal."""
        ranks = [_ranks(np.stack(pair)) for pair in zip(expected, got, strict=True)]

        def gap(by_lot: bool) -> float:
            return sum(np.nansum(np.abs(one - (self._rng.permutation(two) if by_lot else two))) for one, two in ranks)

        found, by_lot = gap(False), [gap(True) for _ in range(200)]
        return bool(found < min(by_lot) and found < 0.75 * np.mean(by_lot))


def _is_constant(answer: Answer) -> bool:
    return answer.same(answer.take(np.zeros(len(answer), dtype=int)))


def _values_kept(effect: Effect, precision: float) -> int:
    absent = (effect.before.absent & effect.after.absent)[effect.probe.exam]
    return values_kept(effect.before.values[:, -1], effect.after.values[:, -1], precision) + int(absent.sum())


def _ranks(values: np.ndarray) -> np.ndarray:
    ordered = np.sort(values, axis=None)
    ranks = np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")
    return np.where(np.isnan(values), np.nan, ranks)
