"""The reference gives every figure that the lesson prints, and the tables leave nothing open."""

import numpy as np
import pytest

from grader.course.shipped import solution
from grader.course.suites import suite_for
from grader.engine.compare import matches_figure
from grader.workshops.five_folds.table import TEN_POTS
from tests.helpers.programs import course

reference = solution("five_folds")
WATER, HEIGHT, FOLDS = TEN_POTS.columns.values()
PRINTED = course().workshops["five_folds"].figures


def computed():
    figures = {"median_a": np.median(HEIGHT[FOLDS != 0]), "median_all": np.median(HEIGHT)}
    for fold, letter in enumerate("abcde"):
        pots = reference.training_set(WATER, HEIGHT, FOLDS, fold)
        figures[f"flat_{letter}"] = reference.fit_flat(*pots)[1]
        figures[f"slope_{letter}"], figures[f"intercept_{letter}"] = reference.fit_sloped(*pots)
    predictions = reference.cross_predict(WATER, HEIGHT, FOLDS, reference.fit_sloped)
    figures |= {f"prediction_{pot}": predictions[pot - 1] for pot in (1, 6, 7)}
    for line, fit in (("flat", reference.fit_flat), ("sloped", reference.fit_sloped)):
        figures[f"error_{line}"] = reference.cv_error(WATER, HEIGHT, FOLDS, fit)
        figures[f"leaked_{line}"] = reference.leaky_cv_error(WATER, HEIGHT, FOLDS, fit)
    return figures


@pytest.mark.parametrize("name", PRINTED)
def test_printed_figure(name):
    assert matches_figure(computed()[name], PRINTED[name])


def test_a_figure_allows_half_of_its_last_digit():
    assert matches_figure(0.0714, "0.071")
    assert not matches_figure(0.0716, "0.071")
    assert not matches_figure(7.41, "7.40")


def test_exact_figures():
    exact = {"error_flat": 21.8972, "error_sloped": 17.4864, "leaked_flat": 8.9899, "leaked_sloped": 6.1319}
    assert {name: round(computed()[name], 4) for name in exact} == exact
    predictions = reference.cross_predict(WATER, HEIGHT, FOLDS, reference.fit_sloped)
    assert predictions == pytest.approx(
        [12.7968, 15.6497, 14.2921, 14.7645, 16.9162, 13.5107, 15.0603, 13.9604, 17.4457, 14.7066], abs=5e-5
    )
    assert [np.median(HEIGHT[fold != FOLDS]) for fold in range(5)] == [15.5, 14.5, 16, 15.5, 15]
    assert [len(reference.training_set(WATER, HEIGHT, FOLDS, fold)[0]) for fold in range(5)] == [7, 8, 7, 7, 7]
    keep = reference.keep_for_training(HEIGHT)
    assert reference.fit_sloped(WATER[keep], HEIGHT[keep]) == pytest.approx((0.063774, 6.9736), rel=1e-5)


def test_the_other_steps_on_the_ten_pots():
    assert reference.make_folds(10).tolist() == FOLDS.tolist()
    assert reference.better_line(WATER, HEIGHT, FOLDS) == "sloped"
    assert reference.escaped_pots(HEIGHT).tolist() == [7]
    assert reference.water_rule_cv_error(WATER, HEIGHT, FOLDS, reference.fit_sloped) == computed()["error_sloped"]
    assert reference.may_precede_folds(["water"], "height")
    assert not reference.may_precede_folds(["water", "height"], "height")
    assert (reference.POT_WATER.tolist(), reference.POT_HEIGHT.tolist()) == (WATER.tolist(), HEIGHT.tolist())


def test_what_step_seven_is_told():
    keep = reference.keep_for_training(HEIGHT)
    for fold in range(5):  # no fold's line changes
        honest = reference.training_set(WATER, HEIGHT, FOLDS, fold)
        assert np.array_equal(honest, reference.training_set(WATER[keep], HEIGHT[keep], FOLDS[keep], fold))
    squares = (HEIGHT - reference.cross_predict(WATER, HEIGHT, FOLDS, reference.fit_sloped)) ** 2
    assert matches_figure(np.mean([squares[keep & (fold == FOLDS)].mean() for fold in range(5)]), "5.70")


def all_cases(function):
    exam = suite_for(course(), "five_folds")
    return [case.args for case_sets in (exam.public, exam.hidden) for case in case_sets[function].cases]


def test_both_readings_of_step_seven_agree_and_no_fold_is_emptied():
    for args in all_cases("leaky_cv_error"):
        stay = reference.keep_for_training(args["height"])
        height, folds = args["height"][stay], args["folds"][stay]
        assert set(folds) == set(args["folds"])
        assert all(reference.keep_for_training(height[folds != fold]).all() for fold in folds)


def test_the_water_rule_empties_no_fold():
    for args in all_cases("water_rule_cv_error"):
        assert set(args["folds"][args["water"] <= args.get("limit", 170)]) == set(args["folds"])


def test_the_lines_never_tie_and_each_wins_somewhere():
    winners = set()
    for args in all_cases("better_line"):
        flat, sloped = (reference.cv_error(**args, fit=fit) for fit in (reference.fit_flat, reference.fit_sloped))
        assert abs(flat - sloped) > 0.005 * flat
        winners.add(reference.better_line(**args))
    assert winners == {"flat", "sloped"}
