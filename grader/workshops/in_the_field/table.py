"""A generated table whose rows come in groups."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from grader.engine.calls import Tool
from grader.engine.tasks import Case

Noun = Literal["design", "accident", "province"]  # what a group is, for feedback

_WIDE = 9  # columns to select from
_TEST_ROWS = 4
_REACHES = {"close": 2, "middling": 8, "broad": 40}


@dataclass(frozen=True, eq=False)
class Table:
    """No input occurs twice, so one value tells its row and its column. Inputs and labels are whole numbers."""

    noun: Noun
    groups: np.ndarray
    k: int
    folds: np.ndarray  # empty in a table that is only for the steps about groups
    X: np.ndarray
    y: np.ndarray
    wide: np.ndarray
    labels: np.ndarray
    X_test: np.ndarray
    y_test: np.ndarray
    turn: int  # varies the order of the models

    @classmethod
    def of(cls, noun: Noun, groups: Sequence[Any], k: int, folds: str = "", seed: int = 0) -> "Table":
        """`folds` has a digit for each row."""
        dice, n = random.Random(seed), len(groups)

        def mixed(rows: int, columns: int) -> np.ndarray:
            return np.array(sorted(range(1, rows * columns + 1), key=lambda _: dice.random()), float).reshape(rows, -1)

        X = mixed(n + _TEST_ROWS, 2)
        y = np.array([10 + (seed % 3 * a + int(24 * dice.random())) / 2 for a in X[:, 0]])
        return cls(
            noun, np.array(groups), k, np.array([int(digit) for digit in folds], int), X[:n], y[:n],
            mixed(n, _WIDE), mixed(n, 1)[:, 0] % 2, X[n:], y[n:], seed % len(_REACHES),
        )

    @property
    def models(self) -> dict[str, Tool]:
        names = list(_REACHES)
        return {name: Tool("test_model", _REACHES[name]) for name in names[self.turn :] + names[: self.turn]}


@dataclass
class GroupCase(Case):
    noun: Noun = "design"
