"""K-fold cross-validation

Here are 300 generated records of beans. X holds each bean's length and width, and y its class, 0 or
1. Class 1 becomes more common further down the table. A classifier learns from some rows, the
training set, and guesses the classes of others, the test set. How good is it?

You will measure it as Şadi Evren Şeker's article does: first with one split, then with k parts that
take turns as the test set. The class is the target, so the classifier must never be shown a test
row's class. Rows are known by their positions, from 0.

How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder
above this one. Stuck on step 3? `pytest -k k_fold --hint 3`. Lists and numpy arrays are both fine
as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from an
earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays
that you are given: your code is also tried on other tables.
"""

import random

import numpy as np

# Leave these three lines. They let you use the given code, which is at the end of this file.
if "__file__" in globals():
    with open(__file__, encoding="utf-8") as this_file:
        exec(this_file.read().split("\n# GIVEN #")[1])


# ---- Step 1: Hold out a third --------------------------------------------------------------------


def hold_out(n, seed=None):
    """The 66/33 split of `n` rows: two thirds train, and the rest are the test set. Return (train,
    test), two lists of positions. Round either way.

    Without a seed, the first rows train. With one, choose them at random. A seed is a number
    that fixes the luck: the same seed must give the same split, and 0 is a seed too.

    Aim for: hold_out(300) gives 0 to 199, and 200 to 299.
    """
    raise NotImplementedError  # replace this line with your code


def shuffle_together(X, y, seed):
    """Another way to a random split is to shuffle the table itself. Return a shuffled (X, y), in
    which every bean still has its own class.

    The same seed must give the same order. Leave the arrays that you are given as they are.

    Aim for: the same beans in another order.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 2: Score one split ---------------------------------------------------------------------


def accuracy(predicted, actual):
    """The share of predictions that are right, from 0 to 1. There may be more than two classes.

    Aim for: predicted [0, 1, 1, 0] against actual [0, 1, 0, 0] gives 0.75.
    """
    raise NotImplementedError  # replace this line with your code


def split_score(X, y, train, test, classify):
    """Train on the rows at the positions in `train`, and return the accuracy on those in `test`.

    `classify` is a function, such as nearest: classify(X_train, y_train, X_test) gives one class
    for each test row.

    Aim for: 0.67 for the beans with hold_out(300). Try some seeds too: the score changes with
    the split.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 3: Any n, any k ------------------------------------------------------------------------


def k_fold_splits(n, k, seed=None):
    """Cut `n` rows into `k` parts, and let each part be the test set once. Return k pairs (train,
    test) of positions, where train is all the rows outside test.

    Every row is tested exactly once, and the parts' sizes differ by at most one. Without a seed,
    keep the rows in order: cut blocks, or deal them in turn. With a seed (0 too), shuffle first.
    Any such split is right.

    Aim for: k_fold_splits(300, 3) has three test sets of 100. k_fold_splits(10, 3) has sizes 4,
    3 and 3, in any order.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 4: S1, S2, S3 and their mean -----------------------------------------------------------


def fold_scores(X, y, splits, classify):
    """Return a list with the score of each (train, test) pair in `splits`, in the same order.

    Aim for: with THREE_PARTS, S1 = 0.70, S2 = 0.81 and S3 = 0.67.
    """
    raise NotImplementedError  # replace this line with your code


def cv_score(X, y, splits, classify):
    """The article's result: the mean of the folds' scores. Each fold counts once, whatever its
    size.

    Aim for: 0.727 with THREE_PARTS.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 5: Which part goes first? --------------------------------------------------------------


def start_from(splits, first):
    """The article says that it does not matter which part goes first. Test that.

    Return a new list of the same splits that starts at position `first`, goes on to the end, and
    then takes the ones that it skipped.

    Aim for: with first=1, splits A, B, C become B, C, A. The scores change places, and cv_score
    stays 0.727.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 6: Ten folds, and one row a fold -------------------------------------------------------


def leave_one_out(n):
    """Return the (train, test) pairs for `n` rows in which each test set is a single row.

    Aim for: leave_one_out(3) tests [0], [1] and [2]. The beans score 0.777, and no shuffle can
    change that.
    """
    raise NotImplementedError  # replace this line with your code


def score_each_k(X, y, ks, make_splits, classify):
    """Return a list with the cross-validation score for each k in `ks`.

    `make_splits` is a function, such as your k_fold_splits: make_splits(n, k) gives the splits
    for n rows.

    Aim for: if your parts are blocks, 0.727 for k = 3 and 0.767 for k = 10, the usual choice.
    Dealt parts give other scores. For k = 300 everyone gets 0.777, after 300 rounds of training.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 7: Unequal folds -----------------------------------------------------------------------


def pooled_score(scores, sizes):
    """There is a second way to average: pool all the folds' test rows, so that each row counts
    once.

    From each fold's score and its number of test rows, return the share of all the rows that
    were right.

    Aim for: UNEQUAL_PARTS has sizes 200, 80 and 20. Its mean score is 0.713, but its pooled
    score is 0.697. On equal folds the two agree.
    """
    raise NotImplementedError  # replace this line with your code


# ---- Step 8: High accuracy can mislead -----------------------------------------------------------


def always_majority(X_train, y_train, X_test):
    """A classifier that learns nothing about beans: for every row of `X_test`, answer the class
    that is commonest in `y_train`. In a tie, pick any of them.

    Aim for: on RARE_X and RARE_Y, where 99 rows of 100 are in one class, ten folds give it 0.99.
    """
    raise NotImplementedError  # replace this line with your code


# ---- To finish: in your own words ----------------------------------------------------------------


def accuracy_question():
    """always_majority gets 99 of the 100 beans right. Why is it still useless, and what would you
    ask for besides accuracy?

    Your teacher reads and marks this. Write between the triple quotes below.
    """
    return """
    Write your answer here.
    """


# ---- Given code and data -------------------------------------------------------------------------


# The steps use these names, and so may you. There is nothing to write here.
# GIVEN ############################################################################################

# The generated beans, to play with. Inside your functions, use the arguments instead.
chance = random.Random(1).random
BEAN_Y = np.array([int(chance() < 0.05 + 0.003 * row) for row in range(300)])
BEAN_X = np.array([
    [round(9 + 2 * kind + 3 * (chance() + chance()), 2), round(5 + kind + 2 * (chance() + chance()), 2)]
    for kind in BEAN_Y.tolist()
])
# The article's three (train, test) splits. np.r_[0:100] is the positions 0 to 99.
THREE_PARTS = [
    (np.r_[100:300], np.r_[0:100]),
    (np.r_[0:100, 200:300], np.r_[100:200]),
    (np.r_[0:200], np.r_[200:300]),
]
# For step 7, test sets of 200, 80 and 20 rows.
UNEQUAL_PARTS = [
    (np.r_[200:300], np.r_[0:200]),
    (np.r_[0:200, 280:300], np.r_[200:280]),
    (np.r_[0:280], np.r_[280:300]),
]
# For step 8, a hundred beans of which only one is in class 1.
RARE_X, RARE_Y = BEAN_X[:100], np.array([0] * 99 + [1])


def nearest(X_train, y_train, X_test):
    """A simple classifier. It gives each test row the class of the training row that is most like
    it.
    """
    X_train, y_train = np.asarray(X_train), np.asarray(y_train)
    distances = [((X_train - record) ** 2).sum(axis=1) for record in np.asarray(X_test)]
    return np.array([y_train[distance == distance.min()].min() for distance in distances])


# GIVEN ############################################################################################


if __name__ == "__main__":
    # Try things out here. These lines are not checked, and run only when you run this file itself.
    try:
        for seed in (None, 1, 2):
            train, test = hold_out(300, seed)
            print("hold-out, seed", seed, split_score(BEAN_X, BEAN_Y, train, test, nearest))
        print("S1, S2, S3:", np.round(fold_scores(BEAN_X, BEAN_Y, THREE_PARTS, nearest), 3))
        for first in range(3):
            turned = start_from(THREE_PARTS, first)
            print("mean, first =", first, np.round(cv_score(BEAN_X, BEAN_Y, turned, nearest), 3))
        scores = score_each_k(BEAN_X, BEAN_Y, [3, 10, 300], k_fold_splits, nearest)
        print("k = 3, 10, 300:", np.round(scores, 3))
        scores = fold_scores(BEAN_X, BEAN_Y, UNEQUAL_PARTS, nearest)
        print("mean and pooled:", np.round([np.mean(scores), pooled_score(scores, [200, 80, 20])], 3))
        score = cv_score(RARE_X, RARE_Y, k_fold_splits(100, 10), always_majority)
        print("the useless model:", np.round(score, 3))
    except NotImplementedError:
        print("More appears here as you finish the steps.")
