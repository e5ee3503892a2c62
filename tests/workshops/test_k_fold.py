"""The workshop `k_fold`: its data and figures, and how students' code is judged. Step 3 has a file of its own."""

import numpy as np
import pytest
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from grader.course.shipped import solution
from grader.engine.compare import matches_figure
from grader.engine.texts import Texts
from grader.engine.wording import word_finding
from grader.engine.work import Work
from grader.student.page import pictures
from grader.workshops.k_fold import tools
from grader.workshops.k_fold.tables import BEANS
from tests.helpers import course_data
from tests.helpers.programs import EXAMPLES, at_home, course, failed_steps, faults, marked, read_attempt, solved

K = solution("k_fold")
X, y = K.BEAN_X, K.BEAN_Y
WORKSHOP = course().workshops["k_fold"]


def in_turkish(finding):
    word_finding(finding, Work(""), Texts("tr", WORKSHOP))
    return finding.message


def test_the_grader_has_the_stubs_beans_parts_and_classifier():
    assert course_data.BEANS.read_text(encoding="utf-8") == course_data.beans_csv()
    assert np.array_equal(BEANS.X, X) and np.array_equal(BEANS.y, y)
    for ours, given in ((BEANS.splits(0), K.THREE_PARTS), (BEANS.splits(2), K.UNEQUAL_PARTS)):
        for (train, test), (given_train, given_test) in zip(ours, given, strict=True):
            assert np.array_equal(train, given_train) and np.array_equal(test, given_test)
            pieces = X[train], y[train], X[test]
            assert np.array_equal(tools.nearest([])(*pieces), K.nearest(*pieces))


def test_the_solution_gives_every_figure():
    found = dict(zip(("s1", "s2", "s3"), K.fold_scores(X, y, K.THREE_PARTS, K.nearest), strict=True))
    by_k = K.score_each_k(X, y, [3, 10, 300], K.k_fold_splits, K.nearest)
    found |= dict(zip(("mean_3", "mean_10", "leave_one_out"), by_k, strict=True))
    unequal = K.fold_scores(X, y, K.UNEQUAL_PARTS, K.nearest)
    assert unequal == [0.69, 0.7, 0.75]  # the case in checks.py
    found |= {"unequal_mean": np.mean(unequal), "unequal_pooled": K.pooled_score(unequal, [200, 80, 20])}
    found["useless"] = K.cv_score(K.RARE_X, K.RARE_Y, K.k_fold_splits(100, 10), K.always_majority)
    assert found.keys() == WORKSHOP.figures.keys()
    assert [name for name, printed in WORKSHOP.figures.items() if not matches_figure(found[name], printed)] == []


def test_the_articles_claims():
    assert [len(rows) for rows in K.hold_out(300)] == [200, 100]
    assert [len(test) for _, test in K.k_fold_splits(300, 3)] == [100] * 3
    means = [K.cv_score(X, y, K.start_from(K.THREE_PARTS, first), K.nearest) for first in range(3)]
    assert means == pytest.approx([(0.70 + 0.81 + 0.67) / 3] * 3)
    assert K.pooled_score([0.70, 0.81, 0.67], [100] * 3) == pytest.approx(means[0])


@pytest.mark.parametrize("k", [3, 10])
def test_the_scores_agree_with_scikit_learn(k):
    theirs = cross_val_score(KNeighborsClassifier(1), X, y, cv=KFold(k))
    assert K.fold_scores(X, y, K.k_fold_splits(300, k), K.nearest) == pytest.approx(theirs)


PLAIN_PYTHON = """
import random

def hold_out(n, seed=None):
    if seed is None:
        return range(int(0.66 * n)), range(int(0.66 * n), n)
    random.seed(seed)
    test = set(random.sample(range(n), n // 3))
    return set(range(n)) - test, test

def shuffle_together(X, y, seed):
    records = list(zip(X, y))
    random.Random(seed).shuffle(records)
    return zip(*records)

def accuracy(predicted, actual):
    return sum(1 for p, a in zip(predicted, actual) if p == a) / len(actual)

def split_score(X, y, train, test, classify):
    known = [list(X[i]) for i in reversed(train)], [y[i] for i in reversed(train)]
    print("on everything:", classify(X, y, X))
    return accuracy([classify(*known, [X[i]])[0] for i in test], [y[i] for i in test])

def k_fold_splits(n, k, seed=None):
    rows = list(range(n)) if seed is None else random.Random(seed).sample(range(n), n)
    return ((set(rows) - set(rows[i::k]), set(rows[i::k])) for i in range(k))

def fold_scores(X, y, splits, classify):
    return tuple(accuracy(classify(X[train], y[train], X)[test], y[test]) for train, test in splits)

def cv_score(X, y, splits, classify):
    return sum(score / len(splits) for score in fold_scores(X, y, splits, classify))

def start_from(splits, first):
    return [splits[(first + i) % len(splits)] for i in range(len(splits))]

def leave_one_out(n):
    return k_fold_splits(n, n)

def score_each_k(X, y, ks, make_splits, classify):
    return [cv_score(X, y, make_splits(len(X), k=k), classify) for k in ks]

def pooled_score(scores, sizes):
    return sum(round(score * size) for score, size in zip(scores, sizes)) / sum(sizes)

def always_majority(X_train, y_train, X_test):
    return [max(set(y_train), key=list(y_train).count) for _ in X_test]
"""
WITH_SCIKIT_LEARN = {
    "top": "from sklearn import dummy, metrics, model_selection as selection, utils",
    "hold_out": "def hold_out(n, seed=None):\n"
    "    return selection.train_test_split(range(n), test_size=0.33, shuffle=seed is not None, random_state=seed)",
    "shuffle_together": "def shuffle_together(X, y, seed):\n    return utils.shuffle(X, y, random_state=seed)",
    "accuracy": "accuracy = metrics.accuracy_score",
    "leave_one_out": "def leave_one_out(n):\n    return selection.LeaveOneOut().split(range(n))",
    "always_majority": "def always_majority(X, y, new):\n    return dummy.DummyClassifier().fit(X, y).predict(new)",
}


@pytest.mark.parametrize("source", [PLAIN_PYTHON, solved("k_fold", **WITH_SCIKIT_LEARN)], ids=["plain", "scikit-learn"])
def test_other_styles_pass(source):
    result = marked(source, "k_fold")
    assert (faults(result), result.score) == ([], 20)
    assert pictures(result, WORKSHOP, "en").count("<figure") == 8


ORDER = "order = np.random.default_rng(seed).permutation(len(y))"
ROWS = "rows = np.arange(n) if seed is None else np.random.default_rng(seed).permutation(n)\n    cut"


@pytest.mark.parametrize(("old", "new", "code"), [
    ("X[order], y[order]", "X[order], y", "shuffled_apart"),
    ("X[order], y[order]", "(rng := np.random.default_rng(seed)).permutation(X), rng.permutation(y)", "shuffled_apart"),
    ("X[order], y[order]", "y[order], X[order]", "records_broken"),
    ("X[order], y[order]", "order", "not_a_table"),
    ("X[order], y[order]", "X, y", "not_shuffled"),
    (ORDER, "order = np.random.default_rng(seed).choice(len(y), len(y))", "records_lost"),
    (ORDER, "order = np.random.permutation(len(y))", "seed_not_repeatable"),
    ("rows[:cut], rows[cut:]", "rows[cut:], rows[:cut]", "pair_swapped"),
    ("rows[:cut], rows[cut:]", "rows[:cut], rows[cut + 1 :]", "rows_unused"),
    ("rows[:cut], rows[cut:]", "rows[: cut + 1], rows[cut:]", "exam_in_training"),
    ("rows[:cut], rows[cut:]", "rows", "not_a_split"),
    ("2 * n // 3", "n // 2", "not_two_thirds"),
    (ROWS, "rows = np.arange(n)\n    cut", "seed_ignored"),
    (ROWS, "rows = np.random.default_rng(seed).permutation(n)\n    cut", "hold_out_out_of_order"),
])
def test_a_broken_hold_out_or_shuffle_is_named(old, new, code):
    result = at_home(solved("k_fold").replace(old, new), "k_fold")
    [finding] = faults(result)
    kind = "leak" if code == "exam_in_training" else "mistake"
    assert (finding.kind, finding.code, failed_steps(result)) == (kind, code, [1])
    assert finding.message != in_turkish(finding) != ""


LEAKS = {
    "trains on everything": ("split_score", "leak_trained_on", """def split_score(X, y, train, test, classify):
    X_test, y_test = X[test], y[test]
    predicted = classify(X, y, X_test)  # here
    return accuracy(predicted, y_test)"""),
    "hands a right step the wrong rows": ("fold_scores", "leak_trained_on", """def fold_scores(X, y, splits, classify):
    scores = []
    for train, test in splits:
        scores.append(split_score(X, y, test, test, classify))  # here
    return scores"""),
    "scores the training rows": ("fold_scores", "leak_scored_on_training", """def fold_scores(X, y, splits, classify):
    scores = [split_score(X, y, train, train, classify) for train, test in splits]  # here
    return scores"""),
    "counts the classes of all rows": ("split_score", "leak_steered", """def split_score(X, y, train, test, classify):
    commonest = np.bincount(y).argmax()  # here
    rows = list(train) + [row for row in train if y[row] != commonest]
    return accuracy(classify(X[rows], y[rows], X[test]), y[test])"""),
    "makes the class a measurement": ("cv_score", "leak_steered", """def cv_score(X, y, splits, classify):
    table = np.column_stack([X, 10 * y])  # here
    scores = fold_scores(table, y, splits, classify)
    return np.mean(scores)"""),
    "tests one class only": ("split_score", "leak_escaped", """def split_score(X, y, train, test, classify):
    test = test[y[test] != 0]  # here
    predicted = classify(X[train], y[train], X[test])
    return accuracy(predicted, y[test])"""),
}


@pytest.mark.parametrize(("function", "code", "source"), LEAKS.values(), ids=LEAKS)
def test_a_leak_is_found_on_its_line_and_fails_one_step(function, code, source):
    result = marked(solved("k_fold", **{function: source}), "k_fold")
    [finding] = faults(result)
    assert (finding.kind, finding.code, finding.function) == ("leak", code, function)
    assert finding.source.endswith("# here") and len(failed_steps(result)) == 1
    assert finding.message != in_turkish(finding) != ""


def test_a_leak_that_spares_two_of_the_three_parts_is_not_said_to_hide():
    attempt = read_attempt(EXAMPLES / "attempts" / "k_fold-leak_slice_first_to_last.py")
    (leak,) = faults(at_home(attempt.source, "k_fold"))
    assert "your score for round 2 is 1.00; the honest one is 0.81" in leak.message


def test_honest_folds_of_its_own_are_no_leak():
    own = "def cv_score(X, y, splits, f):\n    return np.mean(fold_scores(X, y, k_fold_splits(len(y), 4), f))"
    assert [finding.kind for finding in faults(at_home(solved("k_fold", cv_score=own), "k_fold"))] == ["wrong_value"]


def test_training_rows_drawn_by_lot_are_no_leak():
    by_lot = "np.random.default_rng().choice(train, 999), test, classify) for"
    source = solved("k_fold").replace("train, test, classify) for", by_lot)
    assert "leak" not in [finding.kind for finding in faults(at_home(source, "k_fold"))]


def test_a_broken_step_3_costs_once_and_is_drawn_as_it_is():
    result = marked(solved("k_fold").replace("np.setdiff1d(rows, test)", "rows"), "k_fold")
    assert (failed_steps(result), result.score) == ([3], 16)
    assert "in both" in pictures(result, WORKSHOP, "en", step=3)


@pytest.mark.parametrize(("language", "shown"), [("en", ["0.727", "0.697", "99%"]), ("tr", ["0,727", "0,697", "%99"])])
def test_the_pictures_show_the_students_own_scores(language, shown):
    drawn = pictures(marked(solved("k_fold"), "k_fold", language), WORKSHOP, language)
    assert drawn.count("<figure") == 8 and all(figure in drawn for figure in shown)
    assert Texts(language, WORKSHOP).render("opening.html").count("<circle") == np.sum(y == 0) + 1  # and the key's
