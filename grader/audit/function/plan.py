"""The changes that are tried on a function, in order. Their number does not depend on the size of the table."""

from collections.abc import Iterator

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import CLASSES, NUMBERS, TargetChange, changed
from grader.audit.data import Data
from grader.audit.function.folds import Folds

# Where the inputs tell nothing, every choice is a close one, so a leak that a clear signal hides comes out.
_SHUFFLED_NUMBERS = [["mirror", "follow_column", "stretch", "noise"]]
_SHUFFLED_CLASSES = [["others", "follow_column", "swap", "half"], ["others", "rarest", "against_column"]]
_TIPPING_TABLES = 40


def plan(data: Data, folds: Folds, base: Answer) -> Iterator[TargetChange]:
    """Each kind of change on each probed fold. The folds take turns, so that a short budget still reaches them all."""
    rng, last = np.random.default_rng(0), len(folds.names) - 1
    changes, shuffled = (NUMBERS, _SHUFFLED_NUMBERS) if data.labels is None else (CLASSES, _SHUFFLED_CLASSES)
    if data.times is not None and folds.are_successive:
        new = changed(next(iter(changes)), data, data.y, folds.rows(last), rng)
        if new is not None:
            yield TargetChange("future", last, np.flatnonzero(folds.labels < last), data.y, new)
    tables = [(data.y, list(changes)), *((rng.permutation(data.y), kinds) for kinds in shuffled)]
    for turn in range(len(folds.probed)):
        for y, kinds in tables:
            for at, kind in enumerate(kinds):
                fold = folds.probed[(at + turn) % len(folds.probed)]
                if (new := changed(kind, data, y, folds.rows(fold), rng)) is not None:
                    yield TargetChange(kind, fold, folds.rows(fold), y, new, shuffled=y is not data.y)
    if data.labels is not None and len(np.unique(base.values[~base.absent])) <= len(data.labels):
        yield from _tipping(data, folds)


def _tipping(data: Data, folds: Folds) -> Iterator[TargetChange]:
    """A small leak changes a class label only where it was a close call. So try many tables, and opposite extremes."""
    rng = np.random.default_rng(1)
    for turn in range(_TIPPING_TABLES):
        fold = folds.probed[turn % len(folds.probed)]
        exam, y = folds.rows(fold), data.y.copy()
        mixed = np.flatnonzero(rng.random(len(y)) < 0.5)
        y[mixed] = rng.permutation(y[mixed])
        first, second = ("follow_column", "others") if turn % 4 == 3 else ("commonest", "rarest")
        old, new = (changed(kind, data, y, exam, rng) for kind in (first, second))
        if old is not None and new is not None and (old != new).any():
            yield TargetChange(second, fold, exam, old, new, shuffled=True)
