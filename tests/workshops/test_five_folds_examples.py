"""Whole programs with model-made labels: each gets its verdict, for the teacher and at home."""

import re

import pytest

from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import (
    EXAMPLES,
    at_home,
    failed_steps,
    faults,
    for_teacher,
    marked,
    read_attempt,
    read_example,
)
from tests.helpers.sampling import sampled, slow

PROGRAMS = [read_example(path) for path in sorted(EXAMPLES.glob("five_folds*/*.py"))]


def labelled(label):
    chosen = [example for example in PROGRAMS if example.labels["expect"] == label]
    # Importing one of these takes as long as marking ten other programs.
    chosen = [slow(example) if re.search("pandas|sklearn|scipy", example.source) else example for example in chosen]
    return pytest.mark.parametrize("example", chosen, ids=lambda example: example.name)


def the_one_fault(example):
    result = for_teacher(example.source)
    (step,) = (step for step in result.steps if step.status != "passed")
    (fault,) = step.faults
    assert example.labels["function"] in step.functions or fault.function == example.labels["function"]
    return fault


@labelled("correct")
def test_right_code_passes(example):
    result = for_teacher(example.source)
    assert (faults(result), result.score) == ([], 20)
    (intended,) = result.steps[6].findings
    assert intended.kind == "intended_leak"
    assert "keep_for_training" in intended.source


@labelled("leak")
def test_a_leak_is_found_on_a_marked_line(example):
    fault = the_one_fault(example)
    assert fault.kind == "leak"
    assert fault.line in example.marked_lines


def test_a_cost_is_not_called_the_students_error_when_their_file_ends_in_an_exception():
    attempt = read_attempt(EXAMPLES / "attempts_leaks" / "five_folds-leak_lists_break_later_step.py")
    (leak,) = faults(at_home(attempt.source))
    assert "We fitted sloped lines to your training sets. On the ten pots their error is still 17.5" in leak.message


def test_the_water_rule_is_not_called_safe_in_code_that_runs_through_a_leak():
    attempt = read_attempt(EXAMPLES / "attempts_leaks" / "five_folds-leak_flat_from_all_heights.py")
    step = for_teacher(attempt.source).steps[8]
    assert (step.status, step.findings) == ("passed", [])


@labelled("mistake")
def test_a_slip_is_named_and_not_accused(example):
    assert the_one_fault(example).kind == "mistake"


@pytest.mark.parametrize("example", sampled(PROGRAMS, every=20), ids=lambda example: example.name)
def test_the_pictures_are_true_and_home_agrees(example):
    teacher, home = marked(example.source), at_home(example.source)
    assert_agreement(teacher)
    assert failed_steps(home)[:1] == failed_steps(teacher)
    told_at_home, told_by_teacher = ([(f.kind, f.code, f.line) for f in faults(result)] for result in (home, teacher))
    assert told_at_home == told_by_teacher
