"""The models that the grader passes. This file runs in the worker; none of them is a step's answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.worker.models import Model, as_tables, noting_model, test_model

__all__ = ["by_heart", "noting_model", "smooth", "test_model"]


def smooth(log: list[Any], given: Callable[[int], Model], flexibility: int) -> Model:
    return given(flexibility)


def by_heart(log: list[Any], value: float, bait: float) -> Model:
    """Predicts `value`, but is far off when asked about a training row whose target is `bait`."""

    def model(X_train: Any, y_train: Any, X_new: Any) -> np.ndarray:
        X_train, y_train, X_new = as_tables(X_train, y_train, X_new)
        is_known = np.isclose(X_new[:, None], X_train[y_train == bait]).all(axis=2).any(axis=1)
        return np.where(is_known, 1e12, value)

    return model
