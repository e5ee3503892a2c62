"""The cases of `looks_at_target`. Each leaking `predict` has an honest twin with the very same predictions."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.tasks import Case, Wrong
from grader.workshops.find_the_leak.tables import Table

_LOW, _HIGH = 5.0, 35.0  # Every table's heights lie well between these.
_NEVER = 1e300


@dataclass(frozen=True)
class Leak:
    missed: str  # names the finding for code that misses it
    fold: int | None = None  # the place of the only fold that leaks; by default, all do
    up: bool = True  # it shows when targets are raised
    down: bool = True
    by: float = 3
    own_row: bool = True  # a target moves its own row's prediction, and not its fold-mates'
    last_row_only: bool = False
    cancels: bool = False  # the fold's first prediction moves the other way, so their mean stands still


# The plainest come first, because feedback tells of the first that is missed.
_LEAKS = [
    Leak("misses_plain_leak"),
    Leak("misses_one_fold", fold=-1),
    Leak("misses_one_fold", fold=0),
    Leak("misses_one_fold", fold=1),
    Leak("misses_fall", by=-3),
    Leak("misses_lowering", up=False),
    Leak("misses_raising", down=False),
    Leak("misses_one_row", last_row_only=True),
    Leak("misses_fold_mates", own_row=False),
    Leak("misses_moves_that_cancel", last_row_only=True, cancels=True),
    Leak("misses_nan", by=math.nan),
    Leak("misses_small_move", by=0.25),
]


@dataclass
class SuspectCase(Case):
    leak: Leak | None = None


def suspects(table: Table) -> Iterator[SuspectCase]:
    dice = random.Random(table.seed)
    for reach, leak in enumerate(_LEAKS, start=4):
        for twin in sorted((leak, None), key=lambda _: dice.random()):
            args = {"predict": _suspect(table, reach, twin), "X": table.X, "y": table.y, "folds": table.folds}
            yield SuspectCase(args, leak=twin)


def verdict(value: Any, case: Case) -> bool:
    assert isinstance(case, SuspectCase)
    if isinstance(value, list):
        raise shapes.misshapen("not_yes_or_no")
    accuses = shapes.yes_or_no(value)
    if accuses and not case.leak:
        raise Wrong("accuses_honest")
    if case.leak and not accuses:
        raise Wrong(case.leak.missed, fold=int(np.unique(case.args["folds"])[case.leak.fold or 0]))
    return accuses


def _suspect(table: Table, reach: int, leak: Leak | None) -> Tool:
    rows = len(table.y)
    low, high, moves = np.full(rows, -_NEVER), np.full(rows, _NEVER), np.zeros((rows, rows))
    if leak:
        labels = np.unique(table.folds)
        for label in labels if leak.fold is None else [labels[leak.fold]]:
            exam = np.flatnonzero(table.folds == label)
            for row in exam[-1:] if leak.last_row_only else exam:
                moves[row, row if leak.own_row else exam[exam != row]] = leak.by
                if leak.cancels:
                    moves[row, exam[0]] = -leak.by
        if leak.down:
            low[:] = _LOW
        if leak.up:
            high[:] = _HIGH
    return Tool("suspect", reach, low, high, moves)
