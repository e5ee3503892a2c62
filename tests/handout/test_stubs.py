"""A stub starts with its task, and its given code still works from anywhere in the file."""

import subprocess
import sys

import pytest

from grader.handout.stubs import parts, stub_file
from grader.worker.source.given import FENCE, FETCH
from tests.helpers.programs import course, faults, for_teacher, solved

TRIES = {
    "one_split": ("print(len(all_pairings(True)), lines_for([0, 1, 2, 3, 4])[0][1])", "945 13.6"),
    "k_fold": ("print(BEAN_X.shape, len(THREE_PARTS))", "(300, 2) 3"),
    "five_folds": ("print(POT_HEIGHT.max())", "26.0"),
    "in_the_field": ("print(len(nearest(BOX_X, BOX_Y, TEST_X)))", "40"),
    "real_plants": ("print(IRIS_X.shape, len(CO2))", "(150, 3) 120"),
}


def filled_in(name, under_step_1=""):
    source = stub_file(course(), name)
    for part in parts(course(), name)[1:]:
        source = source.replace(part.stub, part.solution)
    return source.replace("# ---- Step 2", f"{under_step_1}\n\n# ---- Step 2")


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("name", TRIES)
def test_step_1_follows_the_story(name, language):
    before = stub_file(course(language), name).split('"""', 2)[2].partition("# ---- ")[0]
    assert "def " not in before and len(before.strip().split("\n")) <= 8


@pytest.mark.parametrize("name", TRIES)
def test_a_print_under_a_step_can_use_the_given_names(name, tmp_path):
    line, printed = TRIES[name]
    source = filled_in(name, line)
    (tmp_path / f"{name}.py").write_text(source, encoding="utf-8-sig", newline="\r\n")  # as Notepad saves it
    run = subprocess.run([sys.executable, "-I", tmp_path / f"{name}.py"], capture_output=True, text=True)
    assert (run.stdout.split("\n")[0], run.stderr) == (printed, "")
    result = for_teacher(source, name)
    assert (result.score, result.notes, result.printed.strip()) == (result.max_score, [], printed)


def test_the_students_own_helper_wins_over_a_given_name():
    source = filled_in("k_fold", "def chance(right):\n    return np.mean(right)")
    source += "\ndef accuracy(predicted, actual):\n    return chance(np.array(predicted) == np.array(actual))\n"
    assert faults(for_teacher(source, "k_fold")) == []


@pytest.mark.parametrize("lost", [FETCH, FENCE])
def test_damage_to_the_fetching_costs_no_marks(lost):
    result = for_teacher(filled_in("one_split").replace(f"\n{lost}", "\n#"), "one_split")
    assert result.score == result.max_score


def test_work_with_the_given_code_on_top_is_marked_the_same():
    result = for_teacher(solved("one_split") + TRIES["one_split"][0], "one_split")
    assert (result.score, result.notes, result.printed.strip()) == (result.max_score, [], "945 13.6")
