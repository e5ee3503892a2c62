"""Real plants

The botanist Edgar Anderson measured 150 irises of three species (1935), and Ronald Fisher published
the table (1936). You will predict a petal's width from the flower's three other measurements. Their
table is complete: we rubbed out 24 values, because most real tables have gaps.

Step 6 uses the carbon dioxide in the air at Mauna Loa, Hawaii, which falls every summer as plants
grow (Keeling and Whorf, 2004).

X is a table of inputs, one row for each flower, and y has each row's target. A model is a function:
model(X_train, y_train, X_new) learns from the training rows and returns one prediction for each row
of X_new. An error is the mean of the squared misses. Arguments with several values are numpy
arrays, unless a step says otherwise. You may return lists or arrays.

The tables and helpers that the steps name are in the given code.

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k real_plants --hint 3`. Lists and numpy arrays are both
fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from
an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import random

import numpy as np

# Leave these three lines. They let you use the given code, which is at the end of this file.
if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\n# GIVEN #")[1])


# ---- Step 1: Read a table with gaps --------------------------------------------------------------


def read_table(text):
    """Turn the text of a table into numbers: return a table with one row for each line of data.

    `text` is one string. Its first line has the columns' names: leave it out. Every other line
    has one cell for each column, with commas between them. A cell is a number, which may have
    decimals, or it is empty. An empty cell is a gap, and becomes np.nan. The last line may or
    may not end with a line break. There are at least two rows and two columns.

    Aim for: IRIS_TEXT gives 150 rows of 3 numbers, with 24 gaps. The second row is [49, nan,
    14].
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: Fill and scale ----------------------------------------------------------------------


def fill_gaps(X, X_train):
    """Return a copy of the table `X` in which each gap (NaN) is replaced by the mean of the same
    column in `X_train`.

    `X_train` has the same columns, and may have gaps too: take the mean of the values that are
    there. Leave both arguments as they are.

    Aim for: if a column of X_train is 2, nan, 6, then every gap in that column of X becomes 4.
    """
    raise NotImplementedError  # replace this line with your code


def scale(X, X_train):
    """Put the columns on one scale, so that a column of large numbers does not drown the others.

    From each value in `X`, subtract the mean of the same column in `X_train`. Then divide by
    that column's standard deviation in `X_train`, as np.std gives it. Return a new table, and
    leave both arguments as they are. Neither has gaps, and no standard deviation is 0.

    Aim for: if a column of X_train is 2, 6, its mean is 4 and its standard deviation is 2. So a
    10 in that column of X becomes 3.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: Prepare inside the folds ------------------------------------------------------------


def prepared_predict(X, y, folds, model):
    """Cross-validate with the preparing inside the folds. Return each row's prediction, in row
    order, from the round in which its fold sat the exam.

    `folds` has each row's fold label. There may be any number of labels, and they need not start
    at 0. In each round, first fill the gaps of the training rows and of the exam rows, from that
    round's training rows. Then scale both, from the filled training rows. Then call `model`.
    Only the inputs are prepared, never y.

    Aim for: with IRIS_X, IRIS_Y, IRIS_FOLDS and smooth(5), the first flower gets 3.04.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: Find the overfitting ----------------------------------------------------------------


def two_errors(X, y, folds, model):
    """Return two mean squared errors of `model`: first the training error, then the exam error.

    The training error uses no folds. Fill and then scale the whole table, learning from all of
    it. Train the model on all the rows, and let it predict those same rows.

    The exam error is that of step 3's predictions, as one mean over all the rows.

    Aim for: with IRIS_X, IRIS_Y and IRIS_FOLDS, smooth(5) gives 2.25 and 5.89, and smooth(10)
    gives 0.09 and 7.52.
    """
    raise NotImplementedError  # replace this line with your code


def pick_flexibility(levels, training, exam):
    """Return the level of flexibility that you would use on new flowers.

    The three arguments are lists of the same length: the levels that were tried, in any order,
    and each level's training error and exam error. There are no ties. You may not need all
    three.

    Aim for: on the irises, level 5 is the one to use.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: A rare class ------------------------------------------------------------------------


def stratified_folds(y, k):
    """Put the rows into `k` folds so that every class is shared out evenly. Return one fold label
    for each row, from 0 to k - 1.

    `y` has each row's class, as a number or as text, in any order. Within each class, the folds'
    counts may differ by at most one. No fold may be empty. There are at least `k` rows, but a
    class may have fewer than `k`, and so may all the classes. Any such folds are right.

    Aim for: with RARE_Y and k = 5, each fold gets one of the five virginicas. With a, b, a, b
    and k = 3, one right answer is 0, 2, 1, 0.
    """
    raise NotImplementedError  # replace this line with your code


def recall(y, predicted, kind):
    """Of the rows whose true class is `kind`, what share were predicted as `kind`? Return a number
    from 0 to 1.

    `y` has the true classes, and `predicted` the guesses. At least one row is of this kind.

    Aim for: RARE_GUESSES is right about 95 of the 100 flowers in RARE_Y, yet its recall of
    "virginica" is 0.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: Forwards in time --------------------------------------------------------------------


def forward_splits(n, k):
    """Folds for a forecast. The `n` rows are in order of time, from row 0 to row n - 1, and n is
    larger than k.

    Return a list of `k` pairs (train, test). Each part lists row positions, and neither may be
    empty. Each test is a block of neighbouring rows. The blocks follow one another with no gap
    or overlap, and the last ends at the last row. Each pair trains on all the rows before its
    block, and on no others. The blocks' sizes are up to you.

    Aim for: with n = 6 and k = 2, one right answer is [([0, 1], [2, 3]), ([0, 1, 2, 3], [4,
    5])]. On the CO2, forecast_error(forward_splits(120, 5)) is 11.2 with equal blocks of 20;
    shuffled folds claim 2.1.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 7: More than luck? ---------------------------------------------------------------------


def lead_per_deal(X, y, deals, first, second):
    """Compare two models again and again. Return the lead of the model `first` in each deal, in the
    order of the deals.

    `deals` is a list, and each item is one `folds` array. In a deal, both models get those same
    folds. The lead is the exam error of `second` minus the exam error of `first`, as in step 4.
    So it is above 0 when `first` is better.

    Aim for: with IRIS_X, IRIS_Y and IRIS_DEALS, smooth(5) leads smooth(10) by 2.21 on average,
    and smooth(6) by only 0.25.
    """
    raise NotImplementedError  # replace this line with your code


def more_than_luck(leads):
    """Is the first model's lead larger than the luck of the deal? Return True or False.

    `leads` has its lead in each deal. Our rule of thumb: True if their mean is more than twice
    their standard deviation, as np.std gives it. A model that is behind gets False.

    Aim for: True for smooth(5) against smooth(10), and False against smooth(6).
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def closing_question():
    """Berk says, "Flexibility 10 has an error of only 0.09 on the irises, so it is the best model."
    What is wrong with his number, and what would you need to see before you believed that one
    model beats another?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Given code and data -------------------------------------------------------------------------


# The steps use these names, and so may you. There is nothing to write here.
# GIVEN ############################################################################################

# Each flower's sepal length, sepal width, petal length and petal width, in mm. Measured by Anderson
# (1935), published by Fisher (1936), and copied from scikit-learn.
IRIS = np.array([
    [51, 35, 14, 2], [49, 30, 14, 2], [47, 32, 13, 2], [46, 31, 15, 2], [50, 36, 14, 2],
    [54, 39, 17, 4], [46, 34, 14, 3], [50, 34, 15, 2], [44, 29, 14, 2], [49, 31, 15, 1],
    [54, 37, 15, 2], [48, 34, 16, 2], [48, 30, 14, 1], [43, 30, 11, 1], [58, 40, 12, 2],
    [57, 44, 15, 4], [54, 39, 13, 4], [51, 35, 14, 3], [57, 38, 17, 3], [51, 38, 15, 3],
    [54, 34, 17, 2], [51, 37, 15, 4], [46, 36, 10, 2], [51, 33, 17, 5], [48, 34, 19, 2],
    [50, 30, 16, 2], [50, 34, 16, 4], [52, 35, 15, 2], [52, 34, 14, 2], [47, 32, 16, 2],
    [48, 31, 16, 2], [54, 34, 15, 4], [52, 41, 15, 1], [55, 42, 14, 2], [49, 31, 15, 2],
    [50, 32, 12, 2], [55, 35, 13, 2], [49, 36, 14, 1], [44, 30, 13, 2], [51, 34, 15, 2],
    [50, 35, 13, 3], [45, 23, 13, 3], [44, 32, 13, 2], [50, 35, 16, 6], [51, 38, 19, 4],
    [48, 30, 14, 3], [51, 38, 16, 2], [46, 32, 14, 2], [53, 37, 15, 2], [50, 33, 14, 2],
    [70, 32, 47, 14], [64, 32, 45, 15], [69, 31, 49, 15], [55, 23, 40, 13], [65, 28, 46, 15],
    [57, 28, 45, 13], [63, 33, 47, 16], [49, 24, 33, 10], [66, 29, 46, 13], [52, 27, 39, 14],
    [50, 20, 35, 10], [59, 30, 42, 15], [60, 22, 40, 10], [61, 29, 47, 14], [56, 29, 36, 13],
    [67, 31, 44, 14], [56, 30, 45, 15], [58, 27, 41, 10], [62, 22, 45, 15], [56, 25, 39, 11],
    [59, 32, 48, 18], [61, 28, 40, 13], [63, 25, 49, 15], [61, 28, 47, 12], [64, 29, 43, 13],
    [66, 30, 44, 14], [68, 28, 48, 14], [67, 30, 50, 17], [60, 29, 45, 15], [57, 26, 35, 10],
    [55, 24, 38, 11], [55, 24, 37, 10], [58, 27, 39, 12], [60, 27, 51, 16], [54, 30, 45, 15],
    [60, 34, 45, 16], [67, 31, 47, 15], [63, 23, 44, 13], [56, 30, 41, 13], [55, 25, 40, 13],
    [55, 26, 44, 12], [61, 30, 46, 14], [58, 26, 40, 12], [50, 23, 33, 10], [56, 27, 42, 13],
    [57, 30, 42, 12], [57, 29, 42, 13], [62, 29, 43, 13], [51, 25, 30, 11], [57, 28, 41, 13],
    [63, 33, 60, 25], [58, 27, 51, 19], [71, 30, 59, 21], [63, 29, 56, 18], [65, 30, 58, 22],
    [76, 30, 66, 21], [49, 25, 45, 17], [73, 29, 63, 18], [67, 25, 58, 18], [72, 36, 61, 25],
    [65, 32, 51, 20], [64, 27, 53, 19], [68, 30, 55, 21], [57, 25, 50, 20], [58, 28, 51, 24],
    [64, 32, 53, 23], [65, 30, 55, 18], [77, 38, 67, 22], [77, 26, 69, 23], [60, 22, 50, 15],
    [69, 32, 57, 23], [56, 28, 49, 20], [77, 28, 67, 20], [63, 27, 49, 18], [67, 33, 57, 21],
    [72, 32, 60, 18], [62, 28, 48, 18], [61, 30, 49, 18], [64, 28, 56, 21], [72, 30, 58, 16],
    [74, 28, 61, 19], [79, 38, 64, 20], [64, 28, 56, 22], [63, 28, 51, 15], [61, 26, 56, 14],
    [77, 30, 61, 23], [63, 34, 56, 24], [64, 31, 55, 18], [60, 30, 48, 18], [69, 31, 54, 21],
    [67, 31, 56, 24], [69, 31, 51, 23], [58, 27, 51, 19], [68, 32, 59, 23], [67, 33, 57, 25],
    [67, 30, 52, 23], [63, 25, 50, 19], [65, 30, 52, 20], [62, 34, 54, 23], [59, 30, 51, 18],
], dtype=float)
# The inputs, with the gaps that we made, and the target, which is the petal's width.
IRIS_X = np.where(np.arange(450).reshape(150, 3) % 19 == 4, np.nan, IRIS[:, :3])
IRIS_Y = IRIS[:, 3]
# The inputs as a spreadsheet would save them.
IRIS_TEXT = "sepal_length,sepal_width,petal_length\n" + "".join(
    f"{a:g},{b:g},{c:g}\n".replace("nan", "") for a, b, c in IRIS_X
)
# The species of a hundred flowers, picked so that one species is rare, and guesses that never name
# it.
RARE_Y = np.array(["setosa"] * 50 + ["versicolor"] * 45 + ["virginica"] * 5)
RARE_GUESSES = np.array(["setosa"] * 50 + ["versicolor"] * 50)
# Carbon dioxide at Mauna Loa in parts per million, a line for each year from 1992 to 2001. These
# are monthly means of the weekly record of Keeling and Whorf (2004), copied from statsmodels.
CO2 = np.array([
    355.9, 356.7, 357.9, 359.1, 359.5, 359.1, 357.0, 354.9, 353.0, 353.4, 354.2, 355.4,
    356.7, 357.2, 358.4, 359.3, 360.2, 359.5, 357.4, 355.3, 353.8, 354.1, 355.4, 356.8,
    358.3, 358.9, 359.9, 361.2, 361.6, 360.9, 359.5, 357.4, 355.9, 356.0, 357.6, 359.1,
    360.0, 360.9, 361.6, 363.4, 363.7, 363.2, 361.8, 359.4, 358.0, 357.9, 359.5, 360.7,
    362.0, 363.2, 364.1, 364.7, 365.3, 364.9, 363.5, 361.3, 359.4, 359.6, 360.7, 362.4,
    363.1, 363.9, 364.6, 366.3, 366.7, 365.5, 364.4, 362.5, 360.1, 360.8, 362.4, 364.2,
    365.3, 366.2, 367.4, 368.5, 369.1, 368.8, 367.6, 365.7, 363.9, 364.3, 365.6, 366.9,
    368.1, 368.9, 369.6, 371.0, 370.8, 370.2, 369.0, 366.7, 364.7, 365.1, 366.6, 367.9,
    369.0, 369.4, 370.4, 371.5, 371.6, 371.6, 369.9, 368.0, 366.5, 366.7, 368.1, 369.4,
    370.2, 371.3, 372.1, 372.8, 373.8, 373.1, 371.3, 369.4, 367.9, 368.1, 369.4, 371.0,
])


def deal(seed, rows, k=5):
    """Shuffles the rows and deals them into k folds. It returns each row's fold.
    """
    chance = random.Random(seed).random
    return np.argsort([chance() for _ in range(rows)]) % k


# Twenty deals of the irises. The steps before the last use only the first.
IRIS_DEALS = [deal(seed, 150) for seed in range(20)]
IRIS_FOLDS = IRIS_DEALS[0]


def smooth(flexibility):
    """Makes a model, such as smooth(5). It predicts a mean of the training targets in which similar
    rows weigh more.

    At flexibility 1, many rows have a say. At 10, hardly any but the most similar. It needs
    scaled inputs with no gaps.
    """
    def model(X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray) -> np.ndarray:
        rows = np.reshape(X_new, (-1, 1, np.shape(X_train)[1]))
        distance = np.sum((rows - np.array(X_train)) ** 2, axis=2)
        weights = np.exp((distance.min(axis=1, keepdims=True) - distance) * 2.0 ** (flexibility - 2))
        return weights @ np.array(y_train) / weights.sum(axis=1)

    return model


def forecast_error(splits):
    """The error on CO2, over these (train, test) pairs, of a model that copies the nearest month
    that it knows.
    """
    misses = []
    for train, test in splits:
        known = np.sort(train)
        misses += [CO2[month] - CO2[known[np.argmin(abs(known - month))]] for month in test]
    return float(np.mean(np.square(misses)))


# GIVEN ############################################################################################


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    try:
        print("The first three flowers:", read_table(IRIS_TEXT)[:3], sep="\n")
        for level in range(1, 11):
            errors = two_errors(IRIS_X, IRIS_Y, IRIS_FOLDS, smooth(level))
            print("Flexibility", level, "training and exam error:", np.round(errors, 2))
        print("The folds of the five virginicas:", stratified_folds(RARE_Y, 5)[95:])
        print("Recall of virginica:", recall(RARE_Y, RARE_GUESSES, "virginica"))
        print("Forecast error:", round(forecast_error(forward_splits(120, 5)), 1))
        for rival in (6, 10):
            leads = np.array(lead_per_deal(IRIS_X, IRIS_Y, IRIS_DEALS, smooth(5), smooth(rival)))
            print("5 against", rival, "leads by", leads.mean().round(2), more_than_luck(leads))
    except NotImplementedError:
        print("More appears here as you write the steps.")
