"""What a student is shown beside the verdicts: scikit-learn's way, what to do next, and no marks for practice."""

from dataclasses import replace

import pytest

from grader.course.suites import suite_for
from grader.engine.marking import mark_work
from grader.engine.texts import LANGUAGES, Texts
from grader.engine.work import Work
from grader.handout.notebook import source_cells
from grader.sandbox.launch import launcher
from grader.student import notebook_view, terminal
from grader.student.notebook_cells import Code
from grader.student.page import feedback_page
from tests.helpers.programs import at_home, course, marked, solved

STUDY = "def after_a_week(height):\n    return height + 3"


def everywhere(result, step, language="en"):
    """The terminal, the feedback page and the notebook's cell."""
    workshop, cell = course().workshops[result.workshop], Code("code", result.source)
    texts, judged = Texts(language, workshop), notebook_view.Judged([cell], cell, {})
    return [
        " ".join(line for line, _ in terminal.screen(result, texts)),
        feedback_page(result, workshop, language),
        notebook_view.checked(result, result.steps[step - 1], texts, judged, "", [])["text/html"],
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_panel_is_shown_once_its_step_passes(language):
    result = at_home(solved("k_fold"), "k_fold")
    assert all("import DummyClassifier" in shown for shown in everywhere(result, 8, language))
    assert everywhere(result, 8, language)[0].count("scikit-learn") == 1
    wrong = at_home(solved("k_fold", always_majority="def always_majority(a, b, c):\n    return 1"), "k_fold")
    assert not any("DummyClassifier" in shown for shown in everywhere(wrong, 8, language))


@pytest.mark.parametrize(("language", "words"), [("en", "write your guess in it"), ("tr", "tahminini içine yaz")])
def test_a_study_is_to_be_read_and_not_written(language, words):
    suite = suite_for(course(), "warm_up").for_home()
    suite = replace(suite, public={**suite.public, "after_a_week": replace(suite.public["after_a_week"], study=STUDY)})
    for rest in ("", "\n\ndef after_weeks(height, growth, weeks):\n    return height + growth * weeks\n"):
        result = mark_work(Work.from_python(STUDY + rest), suite, launcher(), pictures=False)
        assert all(words in shown for shown in everywhere(result, 1, language))
    deleted = mark_work(Work.from_python("x = 1"), suite, launcher(), pictures=False)
    assert not any(words in shown for shown in everywhere(deleted, 1, language))


def test_practice_shows_no_marks_and_asks_for_nothing():
    told, page, _ = everywhere(marked(solved("warm_up"), "warm_up"), 1)
    assert "/ 0" not in page and "pictures" not in told and "6 of 6 steps done (optional, no marks)" in told
    assert "hand_in" not in [cell["id"] for cell in source_cells(course(), "warm_up")]


def test_a_trial_below_the_steps_does_not_fail_practice():
    trial = "\ndef after_a_week(height):\n    return height + 3\n\ndef change_in(a, b, c):\n    return 0\n"
    with_marks = "\ndef fit_flat(a, b):\n    return 0, 0\n"
    passed = [all(step.status == "passed" for step in at_home(solved(name) + extra, name).steps)
              for name, extra in (("warm_up", trial), ("five_folds", with_marks))]
    assert passed == [True, True]
