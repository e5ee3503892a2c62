"""What the drag experiment passes. Like a workshop's `tools.py`, this file runs in the worker."""

from collections.abc import Callable
from typing import Any

import numpy as np


def noted_line(log: list[Any]) -> Callable[[Any, Any], tuple[float, float]]:
    """Elçin's line, noting what it was given. It reads heights to half a cm, so that a finer nudge moves no line."""

    def fit(water: Any, height: Any) -> tuple[float, float]:
        waters, heights = np.asarray(water, dtype=float), np.rint(np.asarray(height, dtype=float) * 2) / 2
        slope, intercept = np.polyfit(waters, heights, 1).tolist()
        log.append([waters.tolist(), heights.tolist(), [slope, intercept]])
        return slope, intercept

    return fit


def case_argument(log: list[Any], case_file: Callable[[str], dict[str, Any]], study: str, name: str) -> Any:
    """A study's model cannot leave the worker, so its arguments are fetched here."""
    return case_file(study)[name]
