"""What a leak costs: the score as written, beside the score in an experiment that takes the look away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.audit.data import is_whole

MOST_EXAMS = 10  # Hiding an exam's answers takes a run for each.


@dataclass
class Marked:
    """True values and predictions, with a row for each exam row."""

    truth: np.ndarray
    predictions: np.ndarray
    classes: np.ndarray | None

    def __post_init__(self) -> None:
        if self.truth.shape[1] > 1:  # It has a column for each class.
            self.classes = np.arange(self.truth.shape[1])
            self.truth = self.truth.argmax(axis=1, keepdims=True)

    @property
    def guesses(self) -> np.ndarray:
        """The likeliest class, where the predictions give each class's probability."""
        if self.classes is not None and self.predictions.shape[1] == len(self.classes):
            return self.classes[self.predictions.argmax(axis=1)]
        return self.predictions[:, -1]

    @property
    def names_classes(self) -> bool:
        """A small exam may lack a class that the model knows, so any whole number may be one."""
        return self.classes is not None and (is_whole(self.guesses) or bool(np.isin(self.guesses, self.classes).all()))

    @property
    def errors(self) -> np.ndarray:
        return self.guesses - self.truth[:, 0]

    @property
    def losses(self) -> np.ndarray:
        return 1.0 * (self.errors != 0) if self.names_classes else self.errors**2

    def take(self, rows: np.ndarray) -> "Marked":
        return Marked(self.truth[rows], self.predictions[rows], self.classes)


def mean_loss(exams: Sequence[Marked]) -> float:
    return float(np.mean([exam.losses.mean() for exam in exams]))


def ranks(values: np.ndarray) -> np.ndarray:
    """From 0 to 1. Equal values share theirs."""
    ordered = np.sort(values, axis=None)
    return (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / (2 * values.size)


def _auc(marked: Marked) -> float:
    is_positive, rank = marked.truth[:, 0] == marked.truth.max(), ranks(marked.predictions[:, -1])
    return 0.5 + rank[is_positive].mean() - rank[~is_positive].mean() if not is_positive.all() else np.nan


def _f1(marked: Marked) -> float:
    is_positive, said_so = marked.truth[:, 0] == 1, marked.guesses == 1
    return 2 * (is_positive & said_so).sum() / (is_positive.sum() + said_so.sum())


_MEASURES: dict[str, Callable[[Marked], float]] = {
    "accuracy": lambda marked: np.mean(marked.errors == 0),
    "r2": lambda marked: 1 - np.mean(marked.errors**2) / marked.truth.var(),
    "mse": lambda marked: np.mean(marked.errors**2),
    "rmse": lambda marked: np.sqrt(np.mean(marked.errors**2)),
    "mae": lambda marked: np.mean(np.abs(marked.errors)),
    "auc": _auc,
    "f1": _f1,
}


def score(exams: Sequence[Marked], reported: float | None = None) -> dict[str, Any]:
    """By the measure that gives the last exam the value which the code `reported`, or else by the usual one."""
    last = exams[-1]
    names = _MEASURES if reported is not None else {}
    fitting = (name for name in names if np.isclose(_mean(name, [last]), reported or 0, atol=0))
    measure = next(fitting, "accuracy" if last.names_classes else "mse")
    return {"measure": measure, "written": _mean(measure, exams)}


def cost(
    written: Sequence[Marked], without: Sequence[Marked], experiment: str, reported: float | None = None
) -> dict[str, Any]:
    """The facts to add to a finding. There are none if the experiment gave no score."""
    found = score(written, reported)
    other = _mean(found["measure"], without) if without else np.nan
    is_known = np.isfinite([found["written"], other]).all()
    return {"cost": {**found, "without": other, "experiment": experiment}} if is_known else {}


def _mean(measure: str, exams: Sequence[Marked]) -> float:
    with np.errstate(all="ignore"):
        return float(np.mean([_MEASURES[measure](exam) for exam in exams]))
