"""The changes that an audit makes to one fold's targets. Their number does not depend on the size of the table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from grader.audit.data import Data
from grader.audit.function.folds import Folds


@dataclass(eq=False)
class Probe:
    kind: str
    fold: int
    exam: np.ndarray  # the fold's rows
    old: np.ndarray  # every row's target
    new: np.ndarray
    shuffled: bool = False  # `old` is not the table's own targets

    @property
    def rows(self) -> np.ndarray:
        return np.flatnonzero(self.old != self.new)

    def only(self, row: int) -> "Probe":
        new = self.old.copy()
        new[row] = self.new[row]
        return Probe("one", self.fold, self.exam, self.old, new, self.shuffled)


@dataclass
class _Exam:
    """What a change may draw on."""

    y: np.ndarray  # the fold's targets
    everyone: np.ndarray
    by_column: np.ndarray  # each row's rank in one of the input columns
    rng: np.random.Generator

    @property
    def middle(self) -> float:
        return float(np.median(self.everyone))

    @property
    def spread(self) -> float:
        return float(np.std(self.everyone))

    @property
    def far(self) -> float:
        return 1000 * float(np.abs(self.everyone).max()) + 1e6

    def noise(self) -> np.ndarray:
        return self.rng.normal(0, self.spread, len(self.y))

    def one(self) -> np.ndarray:
        return np.arange(len(self.y)) == self.rng.integers(len(self.y))

    def ranked(self, ranks: np.ndarray) -> np.ndarray:
        """Targets from all over the table, from the smallest to the largest."""
        return np.sort(self.everyone)[((ranks + 0.5) / len(ranks) * len(self.everyone)).astype(int)]

    def other_classes(self) -> np.ndarray:
        count = self.everyone.max() + 1
        return (self.y + self.rng.integers(1, count, len(self.y))) % count


def _ranks(values: np.ndarray) -> np.ndarray:
    return np.argsort(np.argsort(values, kind="stable"), kind="stable")


Change = Callable[[_Exam], np.ndarray]

# The most telling come first, for a budget that does not reach the end.
_NUMBERS: dict[str, Change] = {
    "up": lambda exam: exam.y + 4 * exam.spread,
    "mirror": lambda exam: exam.ranked(_ranks(-exam.y)),
    "one_far_up": lambda exam: exam.y + exam.one() * exam.far,
    "down": lambda exam: exam.y - 4 * exam.spread,
    "follow_column": lambda exam: exam.middle + 4 * (exam.ranked(exam.by_column) - exam.everyone.min()),
    "one_up": lambda exam: exam.y + exam.one() * 8 * exam.spread,
    "flatten": lambda exam: exam.middle + 0.05 * np.abs(exam.noise()),
    "one_far_down": lambda exam: exam.y - exam.one() * exam.far,
    "stretch": lambda exam: exam.middle + 3 * (exam.y - exam.middle),
    "noise": lambda exam: exam.y + 0.5 * exam.noise(),
    "shrink": lambda exam: exam.y / 20,
    "wild": lambda exam: exam.y + 30 * np.abs(exam.noise()),
}
# In no plan: it lifts one column's correlation, for a script that selects by that and fails on shuffled targets.
_SPARE: dict[str, Change] = {
    "lean_on_column": lambda exam: exam.middle + 8 * (exam.ranked(exam.by_column) - exam.middle),
}
_CLASSES: dict[str, Change] = {
    "others": lambda exam: exam.other_classes(),
    "swap": lambda exam: exam.rng.permutation(exam.y),
    "rarest": lambda exam: np.full_like(exam.y, np.bincount(exam.everyone).argmin()),
    "follow_column": lambda exam: exam.ranked(exam.by_column),
    "commonest": lambda exam: np.full_like(exam.y, np.bincount(exam.everyone).argmax()),
    "one": lambda exam: np.where(exam.one(), exam.other_classes(), exam.y),
    "half": lambda exam: np.where(exam.rng.random(len(exam.y)) < 0.5, exam.other_classes(), exam.y),
    "against_column": lambda exam: exam.ranked(len(exam.y) - 1 - exam.by_column),
}
# Where the inputs tell nothing, every choice is a close one, so a leak that a clear signal hides comes out.
_SHUFFLED_NUMBERS = [["mirror", "follow_column", "stretch", "noise"]]
_SHUFFLED_CLASSES = [["others", "follow_column", "swap", "half"], ["others", "rarest", "against_column"]]
_TIPPING_TABLES = 40


def plan(data: Data, folds: Folds) -> Iterator[Probe]:
    """Each kind of change on each probed fold. The folds take turns, so that a short budget still reaches them all."""
    rng = np.random.default_rng(0)
    changes, shuffled = (_NUMBERS, _SHUFFLED_NUMBERS) if data.labels is None else (_CLASSES, _SHUFFLED_CLASSES)
    tables = [(data.y, list(changes)), *((rng.permutation(data.y), kinds) for kinds in shuffled)]
    for turn in range(len(folds.probed)):
        for y, kinds in tables:
            for at, kind in enumerate(kinds):
                fold = folds.probed[(at + turn) % len(folds.probed)]
                exam = folds.rows(fold)
                if (new := changed(kind, data, y, exam, rng)) is not None:
                    yield Probe(kind, fold, exam, y, new, shuffled=y is not data.y)


def changed(kind: str, data: Data, y: np.ndarray, exam: np.ndarray, rng: np.random.Generator) -> np.ndarray | None:
    """The targets after this kind of change to the exam's, or after the first other kind that changes something."""
    changes = _NUMBERS if data.labels is None else _CLASSES
    first = changes.get(kind) or _SPARE[kind]
    tries = (_changed(change, data, y, exam, rng) for change in (first, first, *changes.values()))
    return next((new for new in tries if (new != y).any()), None)


def tipping(data: Data, folds: Folds) -> Iterator[Probe]:
    """A small leak changes a class label only where it was a close call. So try many tables, and opposite extremes."""
    rng = np.random.default_rng(1)
    for turn in range(_TIPPING_TABLES):
        fold = folds.probed[turn % len(folds.probed)]
        exam, y = folds.rows(fold), data.y.copy()
        mixed = np.flatnonzero(rng.random(len(y)) < 0.5)
        y[mixed] = rng.permutation(y[mixed])
        first, second = ("follow_column", "others") if turn % 4 == 3 else ("commonest", "rarest")
        old, new = (_changed(_CLASSES[kind], data, y, exam, rng) for kind in (first, second))
        if (old != new).any():
            yield Probe(second, fold, exam, old, new, shuffled=True)


def _changed(change: Change, data: Data, y: np.ndarray, exam: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    width = data.numbers.shape[1]
    column = data.numbers[exam, rng.integers(width)] if width else rng.random(len(exam))
    new = y.copy()
    new[exam] = change(_Exam(y[exam], y, _ranks(column), rng))
    if data.labels is not None:
        return _same_classes(y, new, exam)
    return np.round(new) if data.whole else new


def _same_classes(old: np.ndarray, new: np.ndarray, exam: np.ndarray) -> np.ndarray:
    """Honest code may list the classes, in the order that it meets them, and may need each of them in an exam."""
    first = np.unique(old, return_index=True)[1]
    new = np.where(first[new] > np.arange(len(old)), old, new)
    new[first] = old[first]
    while len(exam) > 3 and len(lost := np.setdiff1d(old[exam], new[exam])):
        new[exam[old[exam] == lost[0]][0]] = lost[0]
    return new


def other_inputs(data: Data, rows: np.ndarray) -> np.ndarray:
    """New inputs for these rows: far out where a column measures, and another row's where it may be a code."""
    numbers = data.numbers
    borrowed = numbers[np.random.default_rng(0).integers(len(numbers), size=len(rows))]
    measures = ((numbers != np.round(numbers)) & ~np.isnan(numbers)).any(axis=0)
    return np.where(measures, numbers[rows] + 3 * np.ptp(np.nan_to_num(numbers), axis=0), borrowed)
