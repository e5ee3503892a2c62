"""The real measurements, and the public tables, which are generated and small enough to read in a message."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

IRIS = np.loadtxt(Path(__file__).with_name("iris.csv"), delimiter=",", skiprows=2)
CO2 = np.loadtxt(Path(__file__).with_name("co2.csv"), delimiter=",", skiprows=2, usecols=2)


@dataclass(frozen=True, eq=False)
class Table:
    seed: int
    whole: np.ndarray  # the inputs before the gaps are made
    X: np.ndarray
    y: np.ndarray
    folds: np.ndarray
    classes: np.ndarray
    k: int

    @classmethod
    def of(cls, seed: int, columns: int, folds: str, classes: Sequence[Any], k: int) -> "Table":
        """`folds` has a digit for each row. No value occurs twice in a column or in y, and columns differ in size."""
        dice, n = random.Random(seed), len(folds)
        ranks = np.array([np.argsort([dice.random() for _ in range(n)]) for _ in range(columns)]).T
        whole = (ranks + ranks**2 // 5 - 1) * np.array([0.5, 10, 3, 1])[:columns]
        y = np.array([10 + 3 * rank + int(6 * dice.random()) / 2 for rank in ranks[:, 0]])
        X = whole.copy()
        for turn, row in enumerate(range(1, n, 3)):
            X[row, turn % columns] = np.nan
        return cls(seed, whole, X, y, np.array(list(map(int, folds))), np.array(classes), k)

    @property
    def text(self) -> str:
        """Every other table ends with a line break."""
        names = ["leaf", "stem", "root", "bud"][: self.X.shape[1]]
        rows = [["" if np.isnan(value) else f"{value:g}" for value in row] for row in self.X]
        return "\n".join(map(",".join, [names, *rows])) + ("\n" if self.seed % 2 else "")

    @property
    def exam(self) -> np.ndarray:
        """The fold of the first row with a gap."""
        return self.folds == self.folds[1]


# The classes are unsorted, named or numbered with gaps, and sometimes all smaller than k.
TABLES = [
    Table.of(1, 2, "01201201", ["oak", "fir", "oak", "oak", "fir", "oak", "oak", "fir"], 3),
    Table.of(2, 3, "1231123321", [0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0], 2),
    Table.of(3, 4, "3140253142051", [7, 3, 3, 12, 7, 12, 5], 5),
    Table.of(4, 2, "00110223344", list("bcabbabbcbbabbbcabb"), 4),
    Table.of(5, 3, "010011010", [2, 1, 1, 4, 2, 4], 6),
    Table.of(6, 2, "210102120012", [0] * 17 + [1] * 3 + [2] * 7, 3),
]
