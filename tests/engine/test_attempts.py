"""Model-written attempts at one function, in all four workshops: each gets its verdict, for the teacher and at home."""

import pytest

from grader.engine import verdicts
from grader.engine.texts import Texts
from grader.engine.wording import word_finding
from grader.engine.work import Work
from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import EXAMPLES, at_home, course, failed_steps, faults, for_teacher, marked, read_attempt
from tests.helpers.sampling import sampled, slow

BY_PATH = {path: read_attempt(path) for path in sorted(EXAMPLES.glob("attempts*/*-*.py"))}
ATTEMPTS = list(BY_PATH.values())
# The line that applies the rule to every pot is blamed, where the label marks the `if` that obeys it.
MAY_MISS_ITS_LINE = {"five_folds-leak_trimmed_mean"}
# The line where the answer gets in is blamed, where the label marks the later line that fails to keep it out.
MAY_MISS_ITS_LINE |= {
    f"find_the_leak-leak_{name}" for name in ("dropped_wrong_column", "out_of_fold_once", "simplified_mean")
}
# A line that uses the leaked rows is blamed, where the label marks the earlier line that made them.
MAY_MISS_ITS_LINE |= {"real_plants-leak_tilde_on_positions2", "real_plants-leak_y_rides_along2"}


def labelled(label):
    cases = [
        slow(attempt) if path.parent.name.startswith(("attempts_blind", "attempts_leaks")) else attempt
        for path, attempt in BY_PATH.items() if attempt.labels["expect"] == label
    ]
    return pytest.mark.parametrize("attempt", cases, ids=lambda attempt: attempt.name)


def the_one_fault(attempt):
    result = for_teacher(attempt.source, attempt.workshop)
    (step,) = (step for step in result.steps if step.status != "passed")
    assert attempt.labels["function"] in step.functions
    (fault,) = step.faults
    return fault


@labelled("right")
def test_right_code_passes(attempt):
    assert failed_steps(for_teacher(attempt.source, attempt.workshop)) == []


@labelled("wrong")
def test_wrong_code_fails_its_step_and_is_not_accused(attempt, monkeypatch):
    monkeypatch.setattr(verdicts, "pinpoint", lambda *arguments: None)  # It is slow, and changes only words.
    assert the_one_fault(attempt).kind != "leak"


@labelled("leak")
def test_a_leak_gets_its_line_and_its_cost(attempt):
    fault = the_one_fault(attempt)
    assert fault.kind == "leak" and fault.facts["cost"]
    assert fault.line in attempt.marked_lines or attempt.name in MAY_MISS_ITS_LINE
    english = fault.message
    word_finding(fault, Work(attempt.source), Texts("tr", course().workshops[attempt.workshop]))
    assert "" != fault.message != english


@pytest.mark.parametrize("attempt", sampled(ATTEMPTS, every=20), ids=lambda attempt: attempt.name)
def test_the_pictures_are_true(attempt):
    assert_agreement(marked(attempt.source, attempt.workshop))


@pytest.mark.parametrize("attempt", sampled(ATTEMPTS[::16], every=2), ids=lambda attempt: attempt.name)
def test_home_and_teacher_agree(attempt):
    home, teacher = (faults(mark(attempt.source, attempt.workshop)) for mark in (at_home, for_teacher))
    assert [(found.kind, found.line) for found in home] == [(found.kind, found.line) for found in teacher]
