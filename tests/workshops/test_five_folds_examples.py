"""Whole programs with model-made labels: each gets its verdict, for the teacher and at home."""

import pytest

from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import EXAMPLES, at_home, failed_steps, faults, marked, read_example

PROGRAMS = [read_example(path) for path in sorted(EXAMPLES.glob("five_folds*/*.py"))]


def labelled(label):
    chosen = [example for example in PROGRAMS if example.labels["expect"] == label]
    return pytest.mark.parametrize("example", chosen, ids=lambda example: example.name)


def the_one_fault(example):
    result = marked(example.source)
    assert_agreement(result)
    (step,) = (step for step in result.steps if step.status != "passed")
    (fault,) = step.faults
    assert example.labels["function"] in step.functions or fault.function == example.labels["function"]
    home = at_home(example.source)
    assert failed_steps(home)[0] == step.step
    assert [(found.kind, found.code, found.line) for found in faults(home)] == [(fault.kind, fault.code, fault.line)]
    return fault


@labelled("correct")
def test_right_code_passes(example):
    result = marked(example.source)
    assert_agreement(result)
    assert (faults(result), result.score) == ([], 20)
    assert failed_steps(at_home(example.source)) == []
    (intended,) = result.steps[6].findings
    assert intended.kind == "intended_leak"
    assert "keep_for_training" in intended.source


@labelled("leak")
def test_a_leak_is_found_on_a_marked_line(example):
    fault = the_one_fault(example)
    assert fault.kind == "leak"
    assert fault.line in example.marked_lines


@labelled("mistake")
def test_a_slip_is_named_and_not_accused(example):
    assert the_one_fault(example).kind == "mistake"
