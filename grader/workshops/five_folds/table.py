"""A table of pots, and the lesson's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False)
class Table:
    water: np.ndarray
    height: np.ndarray
    folds: np.ndarray
    clear_cut: bool = False  # once trimmed, no fold would trim again, so both readings of step 7 agree
    lesson: bool = False

    @classmethod
    def of(cls, water: Sequence[float], height: Sequence[float], folds: str, **marks: bool) -> "Table":
        """`folds` has a letter for each pot."""
        labels = np.array([ord(letter) - ord("A") for letter in folds])
        return cls(np.array(water, dtype=float), np.array(height, dtype=float), labels, **marks)

    @property
    def columns(self) -> dict[str, Any]:
        return {"water": self.water, "height": self.height, "folds": self.folds}

    @property
    def fold_count(self) -> int:
        return int(self.folds.max()) + 1

    def rows_of(self, fold: int) -> list[int]:
        return np.flatnonzero(self.folds == fold).tolist()

    def taller(self, rows: Sequence[int], cm: float) -> "Table":
        height = self.height.copy()
        height[list(rows)] += cm
        return replace(self, height=height)

    def regrouped(self) -> "Table":
        """The same pots in other folds."""
        return replace(self, folds=np.sort(self.folds))

    def find(self, water: Sequence[float], height: Sequence[float]) -> list[int]:
        """The rows that these pots came from, known by their water, and by their height where waters are equal."""
        rows: list[int] = []
        waters = self.water.tolist()
        for ml, cm in zip(water, height, strict=False):
            alike = [row for row, its_water in enumerate(waters) if its_water == ml and row not in rows]
            rows += sorted(alike, key=lambda row: abs(self.height[row] - cm))[:1]
        return sorted(rows)


_, _WATER, _HEIGHT = np.loadtxt(Path(__file__).with_name("pots.csv"), delimiter=",", skiprows=1, unpack=True).tolist()
TEN_POTS = Table.of(_WATER, _HEIGHT, "ABCDEABCDE", clear_cut=True, lesson=True)
