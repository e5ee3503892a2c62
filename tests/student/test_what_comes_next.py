"""What a student is shown beside the verdicts: scikit-learn's way, what to do next, and no marks for practice."""


import pytest

from grader.engine.texts import LANGUAGES, Texts
from grader.handout.notebook import source_cells
from grader.handout.stubs import stub_file
from grader.student import notebook_view, terminal
from grader.student.notebook_cells import Code
from grader.student.page import feedback_page
from tests.helpers.programs import at_home, course, marked, solved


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


@pytest.mark.parametrize(("language", "words"), [("en", "write your guess in it"), ("tr", "kararını içine yaz")])
def test_a_study_is_to_be_read_and_not_written(language, words):
    stub = stub_file(course(language), "find_the_leak")
    for guess in ("", "\n# guess halfway: yes\n"):
        assert all(words in shown for shown in everywhere(at_home(stub + guess, "find_the_leak"), 1, language))
    deleted = at_home("x = 1", "find_the_leak")
    assert not any(words in shown for shown in everywhere(deleted, 1, language))


def test_practice_shows_no_marks_and_asks_for_nothing():
    told, page, _ = everywhere(marked(solved("warm_up"), "warm_up"), 1)
    assert "/ 0" not in page and "pictures" not in told and "6 of 6 steps done (optional, no marks)" in told
    assert "hand_in" not in [cell["id"] for cell in source_cells(course(), "warm_up")]


def test_a_trial_below_the_steps_does_not_fail_practice():
    own = "def grown(height):\n    return height + 3\n\n\ndef after_a_week(height):\n    return grown(height)"
    work = solved("warm_up", after_a_week=own) + "\n\ndef grown(height):\n    return 0\n"
    assert {step.status for step in at_home(work, "warm_up").steps} == {"passed"}
