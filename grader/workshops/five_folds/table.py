"""A table of pots, and the lesson's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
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
        return [row for row, label in enumerate(self.folds.tolist()) if label == fold]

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
        for ml, cm in zip(water, height, strict=False):
            alike = [row for row in self._rows_by_water.get(ml, ()) if row not in rows]
            if len(alike) > 1:
                alike.sort(key=lambda row: abs(self.height[row] - cm))
            rows += alike[:1]
        return sorted(rows)

    @cached_property
    def _rows_by_water(self) -> dict[float, list[int]]:
        rows: dict[float, list[int]] = {}
        for row, ml in enumerate(self.water.tolist()):
            rows.setdefault(ml, []).append(row)
        return rows


_, _WATER, _HEIGHT = np.loadtxt(Path(__file__).with_name("pots.csv"), delimiter=",", skiprows=1, unpack=True).tolist()
TEN_POTS = Table.of(_WATER, _HEIGHT, "ABCDEABCDE", clear_cut=True, lesson=True)
