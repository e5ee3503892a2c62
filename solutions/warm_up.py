"""Reference solution of `warm_up`. Students get it with each solution cut out and the texts put in."""

from collections.abc import Callable

import numpy as np

# BEGIN GIVEN
SHELF_WATER = np.array([60, 110, 80, 140, 100], dtype=float)
SHELF_HEIGHTS = np.array([9, 15, 12, 20, 14], dtype=float)
# END GIVEN


def after_a_week(height: float) -> float:
    # BEGIN SOLUTION
    return height + 3
    # END SOLUTION


def after_weeks(height: float, growth: float, weeks: int) -> float:
    # BEGIN SOLUTION
    return height + growth * weeks
    # END SOLUTION


def count_tall(heights: np.ndarray, limit: float) -> int:
    # BEGIN SOLUTION
    count = 0
    for height in heights:
        if height > limit:
            count += 1
    return count
    # END SOLUTION


def in_millimetres(heights: np.ndarray) -> np.ndarray:
    # BEGIN SOLUTION
    return heights * 10
    # END SOLUTION


def water_of_tall(water: np.ndarray, heights: np.ndarray, limit: float) -> np.ndarray:
    # BEGIN SOLUTION
    tall = heights > limit
    return water[tall]
    # END SOLUTION


def change_in(before: np.ndarray, after: np.ndarray, measure: Callable[[np.ndarray], float]) -> float:
    # BEGIN SOLUTION
    return measure(after) - measure(before)
    # END SOLUTION
