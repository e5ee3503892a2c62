"""`real_plants`: its data, its judges of folds and splits, and what it does and does not call a leak."""

from itertools import combinations, pairwise
from math import factorial, prod

import numpy as np
import pytest

from grader.course.references import Reference, apply_edits
from grader.course.shipped import solution
from grader.engine.tasks import Case, Overlap, Wrong
from grader.engine.texts import Texts
from grader.engine.wording import word_finding
from grader.engine.work import Work
from grader.lesson.numbers import plants
from grader.workshops.real_plants import tables
from grader.workshops.real_plants.splits import even_classes, forward_pairs
from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import EXAMPLES, course, failed_steps, faults, for_teacher, marked, solved

NAME = "real_plants"
REFERENCE = solution(NAME)
PAIR = "(np.arange(start), np.arange(start, start + size))"
IN_FOLD_ORDER = 'return predicted => return predicted[np.argsort(folds, kind="stable")]'

# Each has the function, its edit, the finding, and a part of the line to blame.
LEAKS = [
    ("prepared_predict", "ready[~exam], y[~exam] => ready, y", "leak_trained_on", "model(ready, y"),
    ("prepared_predict", "ready[~exam], y[~exam] => ready[exam], y[exam]", "leak_trained_on", "model(ready[exam]"),
    (
        "prepared_predict", "predicted = np => mean = y.mean()\n    predicted = np && y[~exam], => y[~exam] - mean,",
        "leak_prediction", "y.mean()",
    ),
    ("prepared_predict", "ready[~exam], y[~exam] => ready[folds > 1], y[folds > 1]", "leak_trained_on", "folds > 1"),
    ("two_errors", "prepared_predict(X, y, folds, model) => model(ready, y, ready)", "leak_exam_on_training", "exam ="),
    ("lead_per_deal", "_, first_error = => first_error, _ =", "leak_lead_on_training", "first_error, _"),
    ("lead_per_deal", "_, first_error => first_error, _ && _, second_error => second_error, _", "leak_lead_on_training",
     "first_error, _"),
    ("forward_splits", "(np.arange(start), => (np.arange(start + 1),", "exam_in_training", "start + 1"),
    ("forward_splits", "(np.arange(start), => (np.r_[0:start, start + size : n],", "future_in_training", "np.r_"),
]
INNOCENT = [
    ("prepared_predict", f"fill_gaps(X, X[~exam]) => fill_gaps(X, X) && {IN_FOLD_ORDER}"),
    ("prepared_predict", "predicted = np => folds = np.arange(len(y)) % 2\n    predicted = np"),
    ("prepared_predict", "fill_gaps(X, X[~exam]) => X"),
    ("prepared_predict", "predicted[exam] = => predicted[: exam.sum()] ="),
    ("prepared_predict", "y[~exam], => y[~exam] - y[~exam].mean(),"),
    ("two_errors", "return training, exam => return exam ** 0.5, training ** 0.5"),
    ("two_errors", "return training, exam => return training"),
    ("lead_per_deal", "second_error - first_error => second_error / first_error"),
    ("forward_splits", f"{PAIR} => (np.arange(start, start + size), np.arange(start))"),
    ("forward_splits", f"{PAIR} => ((0, start), (start, start + size))"),
]


def edited(*edits):
    functions = Reference(course(), NAME).functions
    changed = {function: apply_edits(functions[function], edit) for function, edit in edits}
    return solved(NAME, top="Model = object", **changed)


def complaint(read, value, **args):
    with pytest.raises(Wrong) as raised:
        read(value, Case(args))
    return raised.value


def test_the_given_measurements_are_the_files():
    assert np.array_equal(REFERENCE.IRIS, tables.IRIS) and np.array_equal(REFERENCE.CO2, tables.CO2)
    assert np.array_equal(REFERENCE.read_table(REFERENCE.IRIS_TEXT), REFERENCE.IRIS_X, equal_nan=True)


def test_what_the_screens_say_in_words():
    figures = {name: float(value) for name, value in plants.figures().items()}
    curve = plants.curve()
    assert REFERENCE.pick_flexibility(**curve) == 5 and curve["training"] == sorted(curve["training"], reverse=True)
    assert round(figures["forecast_forward"] / figures["forecast_shuffled"]) == 5
    assert figures["lead_close"] < 2 * figures["wobble_close"] and figures["lead_clear"] > 2 * figures["wobble_clear"]
    one_in_each_fold = factorial(5) * 20**5 / prod(range(96, 101))
    assert round(100 * (1 - one_in_each_fold)) == 96


def test_a_solution_in_another_style_passes():
    source = (EXAMPLES / "attempts" / f"right_{NAME}.py").read_text(encoding="utf-8")
    assert failed_steps(for_teacher(source, NAME)) == []


def test_every_forward_split_is_right_in_either_order():
    for starts in combinations(range(1, 8), 3):
        pairs = [[list(range(start)), list(range(start, end))] for start, end in pairwise([*starts, 8])]
        assert forward_pairs(pairs, Case({"n": 8, "k": 3})) and forward_pairs(pairs[::-1], Case({"n": 8, "k": 3}))


@pytest.mark.parametrize(("pairs", "code", "is_leak"), [
    ([[[0, 1], [2, 3]]], "not_k_pairs", False),
    ([[[], [0, 1, 2]], [[0, 1, 2], [3, 4, 5]]], "empty_training", False),
    ([[[0], [1, 2]], [[0, 1, 2], [3, 4]]], "newest_untested", False),
    ([[[0], [1, 2]], [[0, 1, 2, 3], [4, 5]]], "gap_between_tests", False),
    ([[[0, 1], [2, 3]], [[2, 3], [4, 5]]], "past_left_out", False),
    ([[[0, 1], [2, 3, 4, 5]], [[0, 1, 2, 3], [4, 5]]], "examined_twice", False),
    ([[[2, 3], [0, 1]], [[4, 5], [0, 1, 2, 3]]], "pair_swapped", False),
    ([[[1, 2], [3, 4]], [[1, 2, 3, 4], [5, 6]]], "rows_from_one", False),
    ([[[1, 1, 0, 0, 0, 0], [0, 0, 1, 1, 0, 0]]] * 2, "masks_for_positions", False),
    ([[[2, 3, 4, 5], [0, 1]], [[4, 5], [2, 3]]], "future_in_training", True),
    ([[[3, 4, 5], [0, 1, 2]], [[0, 1, 2], [3, 4, 5]]], "future_in_training", True),
    ([[[0, 1, 2], [2, 3]], [[0, 1, 2, 3, 4], [4, 5]]], "exam_in_training", True),
])
def test_a_broken_forward_split_is_named(pairs, code, is_leak):
    wrong = complaint(forward_pairs, pairs, n=6, k=2)
    assert (wrong.code, isinstance(wrong, Overlap)) == (code, is_leak)


@pytest.mark.parametrize(("labels", "code"), [
    ([0, 1, 0, 2], "class_uneven"), ([0, 0, 1, 1], "empty_fold"), ([0, 1, 2, 3], "too_many_folds"),
])
def test_broken_stratified_folds_are_named(labels, code):
    assert complaint(even_classes, labels, y=np.array(list("abab")), k=3).code == code


@pytest.mark.parametrize(("function", "edit", "code", "line"), LEAKS)
def test_a_leak_gets_its_line_its_cost_and_true_pictures(function, edit, code, line):
    source = edited((function, edit))
    result = marked(source, NAME)
    (fault,) = faults(result)
    assert (fault.kind, fault.code) == ("leak", code)
    assert line in fault.source and fault.facts["cost"]
    assert_agreement(result)
    word_finding(fault, Work(source), Texts("tr", course().workshops[NAME]))


@pytest.mark.parametrize(("function", "edit"), INNOCENT)
def test_wrong_code_is_not_accused(function, edit):
    (fault,) = faults(for_teacher(edited((function, edit)), NAME))
    assert fault.kind != "leak"


def test_a_step_that_allows_for_swapped_errors_is_not_accused():
    source = edited(
        ("two_errors", "return training, exam => return exam, training"),
        ("lead_per_deal", "_, first_error = => first_error, _ = && _, second_error = => second_error, _ ="),
    )
    assert [fault.code for fault in faults(for_teacher(source, NAME))] == ["errors_swapped"]
