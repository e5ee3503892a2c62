"""The studies as they are handed out, mends that only seem to work, and experiments that only guess."""

import re

import numpy as np
import pytest

from grader.course.references import Reference
from grader.course.shipped import solution
from grader.course.studies import studies_of
from grader.handout.stubs import parts, stub_file
from grader.workshops.find_the_leak import tools
from grader.workshops.find_the_leak.suspects import suspects
from grader.workshops.find_the_leak.tables import TABLES
from tests.helpers.agreement import assert_agreement
from tests.helpers.programs import at_home, course, faults, for_teacher, marked, solved

NAME = "find_the_leak"
STUDIES = studies_of(course(), NAME, Reference(course(), NAME))
SOLUTIONS = {part.name: part.solution for part in parts(course(), NAME)}
LEAKS = {
    "seed_packets": "leak_prediction", "more_pots": "leak_copy", "three_visits": "leak_same_plant",
    "diary": "leak_future", "stakes": "leak_stake", "best_of_eight": "leak_choice",
}


def guessed(language="en", answer="yes"):
    return re.sub(r"(# (guess|tahmin) \w+:)", rf"\1 {answer}", stub_file(course(language), NAME))


def the_fault(**functions):
    result = for_teacher(solved(NAME, **functions), NAME)
    (fault,) = faults(result)
    return fault, result.max_score - result.score


@pytest.mark.parametrize("language", ["en", "tr"])
def test_each_leaking_study_is_caught_at_its_guilty_line_with_its_claim(language):
    result = marked(guessed(language), NAME, language)
    assert {fault.function: fault.code for fault in faults(result)} == LEAKS
    for fault in faults(result):
        assert [fault.source[-1]] == STUDIES[fault.function].truth.lines
        cost = fault.facts["cost"]
        assert cost["value"] == float(course().workshops[NAME].figures[fault.function]) < cost["real"] / 1.9
    if language == "en":
        assert_agreement(result)


@pytest.mark.parametrize("answer", ["yes", "no A"])
def test_an_honest_study_that_is_left_alone_passes_whatever_the_guess(answer):
    result = at_home(guessed(answer=answer), NAME)
    assert [step.functions for step in result.steps if step.status == "passed"] == [["halfway"], ["square_roots"]]


def test_an_honest_study_needs_no_guess_from_a_student_who_has_gone_on():
    result = for_teacher(stub_file(course(), NAME) + "\n" + SOLUTIONS["diary"], NAME)
    assert [step.step for step in result.steps if step.status != "todo"] == [2, 5]
    assert (faults(result), result.score) == ([], 3)


def test_jumping_ahead_does_not_show_a_student_which_studies_are_honest():
    def begun(*functions):
        source = "\n".join([stub_file(course(), NAME), *map(SOLUTIONS.get, functions)])
        return [step.step for step in at_home(source, NAME).steps if step.status != "todo"]

    assert (begun("looks_at_target"), begun("seed_packets", "more_pots")) == ([9], [1, 2, 3])


@pytest.mark.parametrize("study", ["halfway", "square_roots"])
def test_an_honest_study_keeps_its_claim_on_new_plants(study):
    reference = solution(NAME)
    claimed, real = reference.try_study(getattr(reference, study))
    assert claimed == float(course().workshops[NAME].figures[study]) == pytest.approx(real, rel=0.05)


@pytest.mark.parametrize("study", STUDIES)
def test_stored_answers_to_every_public_table_earn_nothing(study):
    """The reference stands for the stored answers: it is used on the public tables, and on no other."""
    head = STUDIES[study].head
    right = SOLUTIONS[study].replace(f"def {study}(", "def stored(")
    known = [table.y.tolist() for table in TABLES]
    arguments = head.partition("(")[2].rstrip(":)")
    code = f"{right}\n\n{head}\n    return stored({arguments}) if list(y) in {known} else np.full(len(y), 15.0)"
    assert the_fault(**{study: code})[1] == course().workshops[NAME].points[study]


def test_the_inspectors_reports_cannot_be_typed_in():
    fault, lost = the_fault(three_visits="def three_visits(X, y, plant, model):\n    return np.arange(len(y)) + 1.01")
    assert (fault.code, lost) == ("not_the_models_predictions", 2)


APPENDED = """\
{head}
    {start}
    predicted = []
    for fold in sorted(set(folds), reverse=True):
        exam = folds == fold
        {step}
        predicted.extend(model(X[~exam], y[~exam], X[exam]))
    return predicted
"""


@pytest.mark.parametrize(("study", "start", "step"), [
    ("seed_packets", "pass", "X = packet_means(packet[~exam], y[~exam], packet)"),
    ("three_visits", "folds = plant", "pass"),
    ("stakes", "X = np.column_stack([water, light])", "pass"),
    ("best_of_eight", "pass", "model = best_model(X[~exam], y[~exam], folds[~exam], models)"),
])
def test_an_honest_mend_in_the_wrong_order_is_not_accused(study, start, step):
    fault, _ = the_fault(**{study: APPENDED.format(head=STUDIES[study].head, start=start, step=step)})
    assert fault.kind != "leak"


def test_twins_have_the_same_name_code_and_predictions():
    for table in TABLES:
        cases = list(suspects(table))
        for twins in zip(cases[::2], cases[1::2], strict=True):
            assert sorted(bool(case.leak) for case in twins) == [False, True]
            one, other = (tools.suspect([], *case.args["predict"].args) for case in twins)
            assert one.__code__ is other.__code__
            assert np.array_equal(one(table.X, table.y, table.folds), other(table.X, table.y, table.folds))


@pytest.mark.parametrize("guess", [
    "True", "False", "'leak' in predict.__name__", "len(predict.__code__.co_code) % 4 == 0",
    "np.mean((y - predict(X, y, folds)) ** 2) < np.var(y)",
])
def test_guessing_earns_nothing(guess):
    assert the_fault(looks_at_target=f"def looks_at_target(predict, X, y, folds):\n    return {guess}")[1] == 5


@pytest.mark.parametrize(("old", "new", "code"), [
    ("(1000, -1000)", "(1000,)", "misses_lowering"),
    ("(1000, -1000)", "(-1000,)", "misses_raising"),
    ("np.unique(folds)", "np.unique(folds)[:-1]", "misses_one_fold"),
    ("after[exam], before[exam]", "after, before", "accuses_honest"),
    ("not np.allclose(after[exam], before[exam])", "(abs(after - before)[exam] > 1e-9).any()", "misses_nan"),
    ("not np.allclose(after[exam], before[exam])", "(after != before)[exam].all()", "misses_one_row"),
    ("before[exam])", "before[exam], atol=1)", "misses_small_move"),
])
def test_a_weak_experiment_is_told_what_it_missed(old, new, code):
    source = SOLUTIONS["looks_at_target"]
    assert old in source
    assert the_fault(looks_at_target=source.replace(old, new))[0].code == code
