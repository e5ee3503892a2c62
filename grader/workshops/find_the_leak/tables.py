"""The public tables, all generated. Their folds are unequal, and the labels do not always start at 0."""

import random
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.engine.calls import Tool

_REACHES = (2, 8, 40)


@dataclass(frozen=True, eq=False)
class Table:
    """No input and no height occurs twice, so one value tells its row. Every height lies between 10 and 30."""

    X: np.ndarray
    y: np.ndarray
    folds: np.ndarray
    plant: np.ndarray  # It serves as each row's seed packet too.
    stake: np.ndarray
    seed: int

    @classmethod
    def of(cls, folds: str, plants: str, seed: int) -> "Table":
        """`folds` and `plants` have a digit for each row."""
        dice, rows = random.Random(seed), len(folds)

        def mixed(count: int) -> np.ndarray:
            return np.array(sorted(range(1, count + 1), key=lambda _: dice.random()), float)

        y = 10 + mixed(79)[:rows] / 4
        fold_labels, plant_numbers = (np.array([int(digit) for digit in digits]) for digits in (folds, plants))
        return cls(mixed(2 * rows).reshape(rows, 2), y, fold_labels, plant_numbers, y + 10, seed)

    def arguments(self, study: str, model: Tool) -> dict[str, Any]:
        """A study's arguments, in order."""
        if study == "seed_packets":
            return {"packet": self.plant, "y": self.y, "folds": self.folds, "model": model}
        if study == "three_visits":
            return {"X": self.X, "y": self.y, "plant": self.plant, "model": model}
        if study == "diary":
            return {"X": np.arange(1.0, len(self.y) + 1)[:, None], "y": self.y, "model": model}
        if study == "stakes":
            inputs = {"water": self.X[:, 0], "light": self.X[:, 1], "stake": self.stake}
            return {**inputs, "y": self.y, "folds": self.folds, "model": model}
        if study == "best_of_eight":
            models = [Tool(model.name, reach + self.seed % 3) for reach in _REACHES]
            return {"X": self.X, "y": self.y, "folds": self.folds, "models": models}
        return {"X": self.X, "y": self.y, "folds": self.folds, "model": model}


# The plants are numbered from 1 without gaps, as in the case file, so that any way of dealing them works on both.
TABLES = [
    Table.of("012012012", "111223344", seed=1),
    Table.of("31402531420513", "12341526371425", seed=2),
    Table.of("21133312313", "31142552361", seed=3),
]
