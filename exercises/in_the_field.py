"""In the field

Cross-validation can give a number that is wrong and looks fine. You will make that happen in three
ways, and then use it for what it is for: choosing.

First, rows that belong together. Ms Aynur has sixty cardboard boxes, five of each of twelve
designs, and wants to predict the load that a box will bear. Her customers will bring designs that
she has never made. Second, a step that reads the target before any fold is put aside. Third, a
world that changes: two demonstrations to run and read at the end.

From here on X is a table of inputs, one row for each example, and y has each row's target. A model
is a function: model(X_train, y_train, X_new) learns from the training rows and returns one
prediction for each row of X_new. X, y, folds and groups are numpy arrays.

All the data here is generated. The tables and helpers that the steps name are in the given code.

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k in_the_field --hint 3`. Lists and numpy arrays are both
fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from
an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import numpy as np

# Leave these three lines. They let you use the given code, which is at the end of this file.
if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\n# GIVEN #")[1])


# ---- Step 1: Keep each group together ------------------------------------------------------------


def group_folds(groups, k):
    """Put the rows into `k` folds so that rows of one group always share a fold.

    `groups` has each row's group: a box's design, the accident that a record comes from, a
    patient's province. Groups may be numbers or text, of any size and in any order; there are at
    least `k` of them. Return one fold label for each row, from 0 to k - 1. No group may be in
    two folds, and no fold may be empty. Any such folds are right.

    Aim for: with Van, Kars, Van, Muş, Kars and k = 2, one right answer is 0, 1, 0, 0, 1.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: Any model, any folds ----------------------------------------------------------------


def cross_predict(X, y, folds, model):
    """Cross-validation for any model: return each row's prediction, in row order, from the round in
    which its fold sat the exam.

    In each round, call model(X_train, y_train, X_new). There is no trimming rule here. Take the
    rounds from the labels in `folds`: there may be any number of them, and they need not start
    at 0.

    Aim for: with BOX_X, BOX_Y, BOX_LOTS and nearest, the first box gets 33.8.
    """
    raise NotImplementedError  # replace this line with your code


def exam_error(y, predicted):
    """The mean of all the rows' squared errors, as one number.

    Aim for: the boxes' predictions above give 4.5. That looks like a very good model.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: Examine on new designs --------------------------------------------------------------


def predict_new_groups(X, y, groups, k, model):
    """Predict each row as a customer's new design would be: with no row of its own group in
    training.

    Make `k` folds that keep the groups together, and return each row's prediction as in step 2.
    Note that your step 2 may need the folds as an array.

    Aim for: with BOX_DESIGN, k = 5 and nearest, an error of about 32. Your folds may give
    another figure, but it will be far above 4.5.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: Select first, on purpose ------------------------------------------------------------


def leaky_predict(X, y, folds, select, model):
    """The wrong way, on purpose. With 5,000 columns, it is tempting to pick the promising ones
    first.

    select(X, y) returns the positions of the columns to keep. Call it once, on all the rows.
    Then return step 2's predictions, made from those columns alone.

    Aim for: noise_errors(leaky_predict) averages 0.03. Almost no wrong answers, on data with
    nothing in it to learn!
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: Select inside the folds -------------------------------------------------------------


def honest_predict(X, y, folds, select, model):
    """The same job, with the same selector and model, but no exam row's target may steer its own
    exam. You decide where `select` runs, and what it sees.

    Return each row's prediction, in row order.

    Aim for: noise_errors(honest_predict) averages 0.52: no better than a coin, which is the
    truth.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: Choose a model ----------------------------------------------------------------------


def choose_model(X, y, folds, models):
    """What cross-validation is for: return the name of the model with the smallest cross-validation
    error.

    `models` is a dictionary from names to models, like MODELS. Use the same folds for all of
    them.

    Aim for: with BOX_DESIGN as the folds, so that each design is a fold, "fifteen" wins with
    24.7. Which wins with BOX_LOTS?
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 7: Open the test set once --------------------------------------------------------------


def final_exam(X, y, folds, models, X_test, y_test):
    """Choose a model by cross-validation, train the winner again on all of X and y, and only then
    open the test set.

    Return two things: the winner's name, and its error on X_test and y_test. The test set is for
    measuring once. It may take no part in choosing or in training.

    Aim for: with BOX_DESIGN as the folds, TEST_X and TEST_Y give ("fifteen", 31.7).
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def closing_question():
    """With the sixty boxes in random folds the error was 4.5; with folds by design, about 32. Why
    did random folds make the model look better than it is? Which figure should Ms Aynur give a
    customer?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


def june_question():
    """Read june_demo in the given code, run it, and look at its picture. No arrangement of folds
    gives an error above 3, yet in June it is 25.7. Could cleverer folds have warned us, and if
    not, what could?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


def average_question():
    """Read average_demo in the given code, run it, and look at its picture. One class's
    cross-validation error is half of another's. Does that class have the better model, and what
    does the number estimate?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Given code and data -------------------------------------------------------------------------


# The steps use these names, and so may you. There is nothing to write here.
# GIVEN ############################################################################################

def chance(seed, rows, columns):
    """A table of chance numbers between -1 and 1. A seed gives the same ones on every computer; you
    need not follow how.
    """
    bits = np.arange(rows * columns, dtype=np.uint64) + np.uint64(seed * 2**32 + 1)
    for mixer in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits *= np.uint64(mixer)
        bits ^= bits >> np.uint64(31)
    return (bits >> np.uint64(11)).reshape(rows, columns) / 2**52 - 1


def folds_by_lot(seed, rows, k=5):
    """Each row gets a random fold, whatever group it belongs to.
    """
    return ((chance(seed, rows, 1)[:, 0] + 1) / 2 * k).astype(int)


def nearest(X_train, y_train, X_new, count=1):
    """A model. For each new row, it predicts the mean target of the `count` most similar training
    rows.
    """
    X_train = np.array(X_train)
    distance = np.linalg.norm(np.reshape(X_new, (-1, 1, X_train.shape[1])) - X_train, axis=2)
    neighbours = np.argsort(distance, axis=1, kind="stable")[:, :count]
    return np.array(y_train)[neighbours].mean(axis=1)


# Four models to choose from, named after how many neighbours they ask.
MODELS = {
    "one": nearest,
    "five": lambda X_train, y_train, X_new: nearest(X_train, y_train, X_new, 5),
    "fifteen": lambda X_train, y_train, X_new: nearest(X_train, y_train, X_new, 15),
    "fifty": lambda X_train, y_train, X_new: nearest(X_train, y_train, X_new, 50),
}


def best_columns(X, y):
    """A selector. It returns the positions of the 100 columns of X that correlate most with y.
    """
    agreement = (y - np.mean(y)) @ np.asarray(X) / np.std(X, axis=0)
    return np.argsort(-agreement, kind="stable")[:100]


def make_boxes(seed, designs):
    """Five boxes of each design: their length and height (cm), the load that they bear (kg), and
    their design's number.
    """
    design = np.repeat(np.arange(designs), 5)
    shared, own = chance(seed, designs, 3)[design], chance(seed + 1, len(design), 3)
    size = 30 + 10 * shared[:, :2] + 0.8 * own[:, :2]
    load = 40 + 0.6 * size[:, 0] - 0.6 * size[:, 1] + 7 * shared[:, 2] + 2 * own[:, 2]
    return size, load, design + 1


# The sixty boxes, and random folds for them.
BOX_X, BOX_Y, BOX_DESIGN = make_boxes(20, 12)
BOX_LOTS = folds_by_lot(9, 60)
# The test set: forty boxes of eight other designs. It stays locked away until step 7.
TEST_X, TEST_Y, _ = make_boxes(120, 8)


def noise_errors(method, tables=10):
    """The error of `method` (leaky_predict or honest_predict) on tables of pure noise.

    Each has 50 rows, half labelled 0 and half 1, and 5,000 columns that have nothing to do with
    the label. With labels 0 and 1, the error is the share of wrong answers: 0.5 is tossing a
    coin.
    """
    y = np.repeat([0.0, 1.0], 25)
    errors = []
    for seed in range(tables):
        X = chance(1000 + seed, 50, 5000) + chance(2000 + seed, 50, 5000)
        predicted = method(X, y, folds_by_lot(seed, 50), best_columns, nearest)
        errors.append(float(exam_error(y, predicted)))
    return errors


def make_pots(seed, pots, june=False):
    """Bean pots: water (ml a week) and height (cm). On a hot balcony in June, the same water gives
    another height.
    """
    luck = chance(seed, pots, 2)
    water = 120 + 60 * luck[:, :1]
    growth = 0.11 * water[:, 0] - 4 if june else 0.06 * water[:, 0] + 7
    return water, growth + 2.5 * luck[:, 1]


APRIL_X, APRIL_Y = make_pots(1, 30)
JUNE_X, JUNE_Y = make_pots(2, 30, june=True)


def june_demo():
    """Demonstration 1: trained in April's classroom, used on June's balcony. It needs your step 2.

    Returns the cross-validation errors of fifteen arrangements of folds, and then the real error
    in June.
    """
    model = MODELS["five"]
    april_errors = []
    for k in (3, 5, 10):
        for seed in range(5):
            predicted = cross_predict(APRIL_X, APRIL_Y, folds_by_lot(seed, 30, k), model)
            april_errors.append(float(exam_error(APRIL_Y, predicted)))
    return april_errors, float(exam_error(JUNE_Y, model(APRIL_X, APRIL_Y, JUNE_X)))


def average_demo(classes=40):
    """Demonstration 2: whose error is it? It needs your step 2.

    Each class grows thirty pots of its own and trains its own model. Returns every class's
    cross-validation error, and then every class's real error on 500 new pots.
    """
    model = MODELS["five"]
    X_future, y_future = make_pots(3, 500)
    estimated, real = [], []
    for seed in range(classes):
        X, y = make_pots(100 + seed, 30)
        estimated.append(float(exam_error(y, cross_predict(X, y, folds_by_lot(seed, 30), model))))
        real.append(float(exam_error(y_future, model(X, y, X_future))))
    return estimated, real


# GIVEN ############################################################################################


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    try:
        by_lot = cross_predict(BOX_X, BOX_Y, BOX_LOTS, nearest)
        print("Boxes, random folds:", round(exam_error(BOX_Y, by_lot), 1))
        april, june = june_demo()
        print("Demonstration 1, April's folds:", np.round(april, 1))
        print("                 June:", round(june, 1))
        estimated, real = average_demo()
        print("Demonstration 2, six classes' estimates:", np.round(estimated[:6], 1))
        print("                 their real errors:     ", np.round(real[:6], 1))
        print("                 means of all classes:  ", np.mean([estimated, real], axis=1).round(1))
        by_design = predict_new_groups(BOX_X, BOX_Y, BOX_DESIGN, 5, nearest)
        print("Boxes, folds by design:", round(exam_error(BOX_Y, by_design), 1))
        print("Noise, selected before the folds:", np.mean(noise_errors(leaky_predict)).round(3))
        print("Noise, selected inside the folds:", np.mean(noise_errors(honest_predict)).round(3))
        winner, error = final_exam(BOX_X, BOX_Y, BOX_DESIGN, MODELS, TEST_X, TEST_Y)
        print("Winner and test error:", winner, round(error, 1))
    except NotImplementedError:
        print("More appears here as you write the steps, starting with step 2.")


# Two demonstrations close the workshop, each with one question. The code for trying things out,
# after the steps, prints their numbers.
# Now try your own project. The audit does what these checks did: it changes the targets of your
# exam rows, runs your code again, and shows you the line if a prediction moves. Guess first: which
# of your lines read the target before the split? Then, on a computer that has Beş Kat installed
# (ask your teacher), give it your own notebook or Python file, just as it is:
#     beskat audit project.ipynb
