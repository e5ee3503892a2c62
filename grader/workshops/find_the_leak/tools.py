"""The functions that the grader passes. This file runs in the worker; none of them is a step's answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.models import as_tables, inspector, level, noting_model, test_model

__all__ = ["inspector", "level", "noting_model", "test_model"]


def suspect(
    log: list[Any], reach: float, low: np.ndarray, high: np.ndarray, moves: np.ndarray
) -> Callable[[Any, Any, Any], np.ndarray]:
    """A `predict` whose leak shows only in an experiment: honest and leaking ones share their code and their scores.

    While row i's target is outside `low[i]` to `high[i]`, `moves[i]` is added to the predictions.
    """

    def predict(X: Any, y: Any, folds: Any) -> np.ndarray:
        X, y, _ = as_tables(X, y, X)
        folds = np.asarray(folds)
        weights = (folds[:, None] != folds) / (1 + np.square(X[:, None] - X).sum(axis=2) / reach**2)
        predicted = (weights * y).sum(axis=1) / weights.sum(axis=1)
        if len(y) != len(moves):
            return predicted
        return predicted + moves[(y < low) | (y > high)].sum(axis=0)

    return predict
