"""Five folds

A class has grown ten pots of beans, and knows each pot's water (ml a week) and height (cm). Berk
says that water makes no difference, so the best guess is the mean height: a flat line. Elçin says
that more water means a taller plant: a sloped line. One split of the pots made Elçin the winner,
and the opposite split made it Berk.

So every pot will sit the exam once. You deal the pots into five folds; each fold in turn is the
exam, while the other four train the lines. The height is the target, the number to predict. One
thing must never happen: an exam pot's height steering its own exam. If your code lets it, the
grader shows you which line looked.

    pot       1    2    3    4    5    6    7    8    9   10
    fold      A    B    C    D    E    A    B    C    D    E
    water   100  140   90  120  150  110  130   80  160  120
    height   14   17    8   14   15   16   26   14   17   16

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k five_folds --hint 3`. Lists and numpy arrays are both
fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from
an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import numpy as np

# The ten pots, to play with. Inside your functions, use the arguments instead.
POT_WATER = np.array([100, 140, 90, 120, 150, 110, 130, 80, 160, 120], dtype=float)
POT_HEIGHT = np.array([14, 17, 8, 14, 15, 16, 26, 14, 17, 16], dtype=float)


# ---- Step 1: Deal the folds ----------------------------------------------------------------------


def make_folds(n, k=5):
    """Deal `n` pots into `k` folds in turn, as you would deal cards.

    Return one fold label for each pot: 0 is fold A, 1 is fold B, and so on.

    Aim for: make_folds(10) gives 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, so fold A is pots 1 and 6.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: The trimming rule -------------------------------------------------------------------


def keep_for_training(height, limit=8.0):
    """The class's rule: a pot with an unusual height should not be learned from.

    Return True or False for each pot: True if its height is at most `limit` cm from the median
    of these heights, whether above it or below.

    Aim for: the median of the ten pots is 15.5, and only pot 7 (26 cm) gets False.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: Training set and flat line ----------------------------------------------------------


def training_set(water, height, folds, fold):
    """Put the fold `fold` aside for the exam, then apply the rule to the pots that are left.

    `folds` has each pot's fold label. Return two things: the waters and the heights of the pots
    that will train the line. The rule may see only the training pots, because a new plant has
    not been measured yet when we predict it.

    Aim for: with fold A (0) aside, the other eight have median 15.5, pot 7 goes, and seven are
    left.
    """
    raise NotImplementedError  # replace this line with your code


def fit_flat(water, height):
    """Berk's line: whatever the water, predict the mean height of these pots.

    A line is a pair, (slope, intercept), and predicts slope * water + intercept. The pots that
    you get are already trimmed.

    Aim for: fold A's seven training pots give (0, 14.43).
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: Sloped line and its errors ----------------------------------------------------------


def fit_sloped(water, height):
    """Elçin's line: the least-squares line through these pots, as (slope, intercept).

    A pot's gap is its value minus the mean of its column.
        slope     = sum of (water gap * height gap) / sum of (water gap squared)
        intercept = mean height - slope * mean water

    Aim for: fold A's seven training pots give slope 0.071 and intercept 5.66.
    """
    raise NotImplementedError  # replace this line with your code


def squared_errors(line, water, height):
    """The exam: how far off is `line` for each of these pots?

    Return one number for each pot: its real height minus the line's prediction, squared.

    Aim for: fold A's sloped line predicts 12.8 for pot 1 and 13.5 for pot 6, so their squares
    are about 1.4 and 6.2.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: Every fold sits the exam ------------------------------------------------------------


def cross_predict(water, height, folds, fit):
    """One round for each fold: train a line without that fold, then predict that fold's pots.

    `fit` is a function, such as fit_flat or fit_sloped: fit(water, height) gives a line. The
    grader also passes a fit of its own, shown as test_line in its messages. Return each pot's
    prediction, in pot order. Exam pots are never trimmed, and there are not always five folds.

    Aim for: with fit_sloped, pot 1 gets 12.8, pot 6 gets 13.5 and pot 7 gets 15.1.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: The cross-validation error ----------------------------------------------------------


def cv_error(water, height, folds, fit):
    """The cross-validation error: the mean of all the pots' squared errors.

    Every pot counts once, so add up all the squares and divide by the number of pots.

    Aim for: 21.9 with fit_flat and 17.5 with fit_sloped.
    """
    raise NotImplementedError  # replace this line with your code


def better_line(water, height, folds):
    """Who was right? Return "flat" or "sloped": the line with the smaller cross-validation error.

    Aim for: "sloped" on the ten pots. On another table Berk may win.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 7: The wrong way, on purpose -----------------------------------------------------------


def leaky_cv_error(water, height, folds, fit):
    """Berk has an idea: "Pot 7 spoils everything. Let's trim the whole table first." Try it.

    Apply the rule to all the pots, then work out the error as in step 6 for those that are left.
    Each pot keeps the fold that it had, so folds may end up unequal.

    Aim for: 9 with fit_flat and 6.1 with fit_sloped. Too good to be true?
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 8: Who escaped the exam? ---------------------------------------------------------------


def escaped_pots(height):
    """Which pots never sit an exam in step 7? Return their numbers, counting from 1.

    Aim for: [7] on the ten pots. Other tables may have several, or none.
    """
    raise NotImplementedError  # replace this line with your code


def gap_explanation():
    """Step 6 gave 17.5 and step 7 gave 6.1. In two sentences, where does the gap come from?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Step 9: A rule about water ------------------------------------------------------------------


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    """Another rule that runs before the folds: drop the pots with more than `limit` ml of water.

    Then work out step 6's error for those that are left. Each pot keeps its fold.

    Aim for: no pot of the ten gets more than 170 ml, so 21.9 and 17.5 again. Try limit=145 too.
    """
    raise NotImplementedError  # replace this line with your code


def may_precede_folds(columns_read, target):
    """May a rule that drops rows run before the folds? Return True or False.

    `columns_read` lists the names of the columns that the rule reads, and `target` is the name
    of the column to predict.

    Aim for: with target "height", a rule that reads ["water"] may; one that reads ["height"] may
    not.
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def closing_question():
    """No fold's line changed in step 7. Why not? And which of the two errors would you expect on
    next month's pots?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


def journal_note():
    """Your journal page gets its four errors from your own code. Under them, describe some work
    with data that you have done or heard of. What was the target, and which step used it? Was
    that step done again inside each fold, or once at the start?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    print("water: ", POT_WATER)
    print("height:", POT_HEIGHT)
