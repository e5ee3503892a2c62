"""A picture shows what the student's own function did, and never contradicts its card or gives a step away."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.course.suites import suite_for
from grader.engine.marking import mark_work
from grader.engine.work import Work
from grader.handout.stubs import parts
from grader.sandbox.launch import launcher
from grader.student.charts import ticks
from grader.student.page import feedback_page
from tests.helpers.agreement import assert_agreement, drawn, figures, journal, words
from tests.helpers.programs import EXAMPLES, course, faults, marked, solved, starting_with

TRIMS_THE_TABLE = ("squares = (", "ok = keep_for_training(height)\n    water, height, folds = water[ok], height[ok], "
                   "folds[ok]\n    squares = (")
FITS_EVERY_POT = ("fit(*training_set(water, height, folds, fold))", "fit(water, height)")
WHOLE_MEDIAN = [("training = folds != fold", "middle = np.median(height)\n    training = folds != fold"),
                ("keep = keep_for_training(height)", "keep = np.abs(height - middle) <= 8")]


def edited(workshop, *edits):
    source = solved(workshop)
    for old, new in edits:
        assert old in source
        source = source.replace(old, new, 1)
    return source


def result_of(workshop, *edits):
    result = marked(edited(workshop, *edits), workshop)
    assert_agreement(result)
    return result


def facts(result, kind, function):
    return next(each for each in result.exhibit["pictures"] if (each["kind"], each["function"]) == (kind, function))


def without(workshop, *functions):
    return solved(workshop, **{part.name: part.stub for part in parts(course(), workshop) if part.name in functions})


def test_a_pot_that_escapes_cv_error_escapes_in_its_pictures():
    result = result_of("five_folds", TRIMS_THE_TABLE)
    assert facts(result, "grid", "cv_error")["rounds"][1] == "tettttxttt"
    assert "55.2 / 9 = 6.1" in figures(result, 6, "bars")[0].text
    assert journal(result)["cv_error"] == [9.0, 6.1]
    assert "17.5" not in words(drawn(result)).replace("lesson 17.5", "")


def test_step_7_has_one_error_of_the_students_and_the_lessons_is_called_so():
    result = result_of("five_folds", FITS_EVERY_POT)
    (bars,) = figures(result, 7, "bars")
    assert bars.numbers[-1] == journal(result)["leaky_cv_error"][1] == 4.0
    assert "runs through your cross_predict" in bars.text and "lesson 6.1" in words(drawn(result))
    assert "the lesson's error" in result.steps[6].findings[0].message
    assert facts(result, "grid", "cross_predict")["rounds"][0] == "bttttbtttt"


def test_a_leak_that_hides_on_the_ten_pots_is_seen_in_its_experiment():
    experiment = facts(result_of("five_folds", *WHOLE_MEDIAN), "experiment", "training_set")
    assert [experiment[when]["roles"] for when in ("before", "after")] == ["etttteottt", "etotteottt"]
    assert experiment["moved"] == [2]


def test_a_wrong_step_8_does_not_change_step_7s_picture():
    result = result_of("five_folds", ("(height)) + 1", "(height))"))
    assert "No exam counts for pot 7." in figures(result, 7, "grid")[0].text


def test_folds_dealt_again_are_drawn_as_they_were_dealt():
    result = result_of("five_folds", ("folds[stay]", "make_folds(stay.sum())"))
    assert facts(result, "grid", "leaky_cv_error")["rounds"][0] == "ettttexttt"
    assert facts(result, "grid", "leaky_cv_error")["rounds"][1] == "tettttxett"


def test_a_sum_is_not_called_a_mean():
    (bars,) = figures(result_of("five_folds", ("squares.mean()", "squares.sum()")), 6, "bars")
    assert "174.9, is not the mean" in bars.text


def test_two_faults_at_once_wait_for_the_first():
    result = marked(edited("five_folds", *WHOLE_MEDIAN, TRIMS_THE_TABLE))
    assert not figures(result, 6) and "mend training_set (step 3) first" in words(drawn(result, 6))


@pytest.mark.parametrize("name", course().workshops)
def test_only_step_1_done_draws_nothing_of_the_later_steps(name):
    first, *later = course().workshops[name].steps
    result = marked(without(name, *(function for step in later for function in step)), name)
    assert {figure.function for figure in figures(result)} <= set(first)


def test_no_reference_is_drawn_for_a_step_that_is_left_out():
    result = marked(without("five_folds", "cross_predict"))
    assert result.steps[5].status == "passed" and not journal(result)
    assert {figure.function for figure in figures(result)} == {"training_set"}
    assert "write cross_predict (step 5) first" in words(drawn(result, 6))


def test_step_7s_picture_waits_for_step_8_which_it_would_answer():
    result = marked(without("five_folds", "escaped_pots"))
    assert not figures(result, 7) and "write escaped_pots (step 8) first" in words(drawn(result, 7))
    assert journal(result)["leaky_cv_error"] == [9.0, 6.1]


def test_at_home_the_same_work_has_the_same_pictures_of_its_fault():
    source = edited("five_folds", FITS_EVERY_POT)
    home = mark_work(Work.from_python(source), suite_for(course(), "five_folds").for_home(), launcher())
    assert_agreement(home)
    assert drawn(home, 5) == drawn(marked(source), 5) and "mend cross_predict" in words(drawn(home, 6))


def test_a_function_that_never_ends_is_not_run_again_for_a_picture():
    result = marked(solved(cv_error=starting_with("cv_error", "while True: pass")), seconds=1)
    assert "too much time" in words(drawn(result, 6)) and figures(result, 5, "grid")


def test_folds_that_ignore_the_groups_are_not_called_group_folds():
    result = result_of("in_the_field", ("np.array(group_folds(groups, k))", "np.arange(len(y)) % k"))
    (boxes,) = figures(result, kind="boxes", function="predict_new_groups")
    assert "group_folds" not in boxes.text and "60 of the 60" in boxes.text and boxes.numbers[-1] == 4.5
    assert "Yours split none" in figures(result, 1)[0].text


def test_a_leaking_selection_is_neither_green_nor_called_inside_the_folds():
    result = result_of("in_the_field", ("select(X[~exam], y[~exam])", "select(X, y)"))
    (noise,) = figures(result, function="honest_predict")
    assert "#1d6b45" not in noise.source and "too good" in noise.text and "looked at the target" in noise.text
    assert all("lesson" in line for line in noise.source.split("\n") if "inside the folds" in line)


def test_no_remark_quotes_an_error_that_a_reference_helped_to_make():
    result = result_of("in_the_field", ("[fold_of[group] for group in groups]", "np.arange(len(groups)) % k"))
    assert result.steps[2].status == "passed" and not result.steps[2].findings


def test_swapped_wins_are_shown_as_the_students_and_not_explained():
    result = result_of("one_split", ("return flat_wins, sloped_wins", "return sloped_wins, flat_wins"))
    assert "count_wins : flat 943, sloped 2 needs work" in words(drawn(result))
    assert "nearly always" not in drawn(result)


def test_the_axis_follows_errors_that_are_too_large():
    result = result_of("one_split", ("np.mean(misses**2)", "np.sum(misses**2)"))
    assert facts(result, "spread", "try_splits")["end"] == pytest.approx(817, abs=1)
    assert "1000" in figures(result, 4, "spread")[0].text


def test_a_majority_that_is_always_1_finds_the_rare_bean_and_no_other():
    (guesses,) = figures(result_of("k_fold", ("classes[np.argmax(counts)]", "1")), 8)
    assert "Accuracy: 1%. It finds the rare bean." in guesses.text


def test_a_percentage_for_a_share_is_given_as_the_reason():
    result = result_of("k_fold", ("np.mean(predicted == actual)", "100 * np.mean(predicted == actual)"))
    reason = words(drawn(result))
    assert "fold_scores , start_from , score_each_k and pooled_score : the answer has the value 70," in reason
    assert "runs through your accuracy" in reason


@pytest.mark.parametrize(("function", "edit", "call", "overlaps"), [
    ("hold_out", ("rows[:cut], rows[cut:]", "rows[:cut + (n % 3 > 0)], rows[cut:]"), "hold_out(10)", 1),
    ("hold_out", ("rows[:cut], rows[cut:]", "rows[:cut + (n == 60)], rows[cut:]"), "hold_out(60)", 1),
    ("k_fold_splits", ("setdiff1d(rows, test)", "setdiff1d(rows, test[n == 14:])"), "k_fold_splits(14, 2)", 2),
])
def test_an_overlap_at_only_some_sizes_is_drawn_on_the_call_that_the_card_names(function, edit, call, overlaps):
    result = result_of("k_fold", edit)
    (grid,) = facts(result, "grids", function)["grids"]
    assert call == grid["call"] and call in faults(result)[0].message
    assert "".join(grid["rounds"]).count("b") == overlaps
    assert ["in their own training set" in figure.text for figure in figures(result, function=function)] == [True]


def test_a_slip_in_exam_error_hides_no_wrong_answer_on_the_noise():
    result = result_of("in_the_field", ("np.mean((y - predicted) ** 2)", "np.mean(y - predicted) ** 2"))
    (noise,) = figures(result, function="honest_predict")
    assert "44% wrong" in noise.text and "too good" not in noise.text and noise.source.count("<path") == 22


def test_a_flat_line_of_the_students_own_is_not_drawn_as_the_lessons():
    result = result_of("one_split", ("return exam_error(flat,", "return exam_error((0, height.mean()),"))
    assert facts(result, "split", "try_split")["lines"] == [None, pytest.approx([0.04271, 10.531], abs=1e-3)]
    assert "flat error is 34.1; the honest one is 34.4" in faults(result)[0].message


def test_one_split_is_not_called_splits():
    result = result_of("one_split", ("for exam in exams]", "for exam in exams[:1]]"))
    assert "1 split, no" in figures(result, 4, "spread")[0].text


def test_halves_are_drawn_by_the_positions_that_their_card_names():
    result = result_of("one_split", ("np.arange(1, n, 2)", "np.arange(0, n, 2)"))
    assert "positions 0, 2" in faults(result)[0].message and "0 1 2 3 4 5 6 7 8 9 " in figures(result, 1)[0].text


def test_lines_are_fitted_to_the_heights_that_training_set_returns():
    result = result_of("five_folds", ("water[keep], height[keep]", "water[keep], height[keep] + 1"))
    assert facts(result, "lines", "training_set")["flat"][0] == pytest.approx([0, 15.43], abs=0.01)


def test_a_classifier_that_is_handed_every_bean_is_seen_to_be():
    result = result_of("k_fold", ("classify(X[train], y[train],", "classify(X, y,"))
    assert facts(result, "rounds", "split_score")["rounds"] == [
        "b" * 100 + "t" * 200, "t" * 100 + "b" * 100 + "t" * 100, "t" * 200 + "b" * 100,
    ]


def test_guessing_every_bean_and_scoring_the_test_set_is_not_drawn_as_a_leak():
    result = result_of("k_fold", ("X[test])", "X)[test]"), ("(predicted == actual)", "(predicted != actual)"))
    assert facts(result, "rounds", "fold_scores")["rounds"][2] == "t" * 200 + "e" * 100


@pytest.mark.parametrize("name", ["one_split", "five_folds", "k_fold", "in_the_field"])
def test_a_page_from_release_0_1_0_opens_without_its_pictures(name):
    stored = json.loads((EXAMPLES / "exhibits_0.1.0.json").read_bytes())[name]
    result = replace(marked(without(name, *course().workshops[name].points), name), exhibit=stored)
    page = feedback_page(result, course().workshops[name], "en")
    assert "<figure" not in page and "marking the work again draws them" in page and not faults(result)


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.floats(-1e6, 1e6), st.floats(0, 1e6))
def test_an_axis_takes_in_its_values(low, span):
    axis = ticks(low, low + span)
    assert 2 <= len(axis) <= 6 and axis[0] <= low + 1e-6 and low + span <= axis[-1] + 1e-3
