"""Warm-up

Five plants stand on a shelf. You will write six tiny functions about them, and meet all the Python
that the course needs beyond variables, lists, `if` and `for`.

This warm-up carries no marks, and there is nothing to hand in. If you already know functions and
numpy arrays, skip it.

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k warm_up --hint 3`. Lists and numpy arrays are both fine
as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from an
earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import numpy as np

# The five plants' water (ml) and heights (cm), to try things on. Inside a function, use its
# arguments instead.
SHELF_WATER = np.array([60, 110, 80, 140, 100], dtype=float)
SHELF_HEIGHTS = np.array([9, 15, 12, 20, 14], dtype=float)


# ---- Step 1: Give an answer back -----------------------------------------------------------------


def after_a_week(height):
    """A plant grows 3 cm in a week. It is `height` cm tall today. Return its height a week from
    now.

    Aim for: after_a_week(9) gives 12.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: Several arguments -------------------------------------------------------------------


def after_weeks(height, growth, weeks):
    """A plant is `height` cm tall, and grows `growth` cm every week. Return its height after
    `weeks` weeks.

    Aim for: after_weeks(9, 2, 4) gives 17.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: A loop inside a function ------------------------------------------------------------


def count_tall(heights, limit):
    """Return how many of the `heights` are greater than `limit`. A plant that is exactly at the
    limit does not count.

    Aim for: with heights 9, 15, 12, 20, 14 and a limit of 12, it gives 3.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: A whole array at once ---------------------------------------------------------------


def in_millimetres(heights):
    """`heights` is a numpy array, in centimetres. Return the same heights in millimetres. Try it
    without a loop, and leave the array that you are given as it is.

    Aim for: heights 9, 15, 12 give 90, 150, 120.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: Choose with a mask ------------------------------------------------------------------


def water_of_tall(water, heights, limit):
    """`water` and `heights` are arrays about the same plants, in the same order. Return the water
    of the plants that are taller than `limit`, in that order. Try it with a mask.

    Aim for: on the shelf, with a limit of 12, it gives 110, 140, 100.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: Pass a function ---------------------------------------------------------------------


def change_in(before, after, measure):
    """`before` and `after` hold the plants' heights on two days. `measure` is a function, such as
    `max`: it takes an array and returns one number. Return the second day's measure minus the
    first day's.

    Aim for: with `max`, if the tallest plant was 20 cm and the tallest is now 22 cm, it gives 2.
    """
    raise NotImplementedError  # replace this line with your code


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    try:
        print(after_a_week(9))
        print(after_weeks(9, 2, 4))
        print(count_tall(SHELF_HEIGHTS, 12))
        print(in_millimetres(SHELF_HEIGHTS))
        print(water_of_tall(SHELF_WATER, SHELF_HEIGHTS, 12))
        print(change_in(SHELF_HEIGHTS, np.array([13, 16, 19, 22, 20]), max))
    except NotImplementedError:
        print("Each new step adds a result here.")


# That is all the Python that you need. Go on to the first workshop.
