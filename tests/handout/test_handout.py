"""The student's loop, through real `pytest` in a real handout."""

import json
import os
import re
import subprocess
import sys
import zipfile
from functools import cache

import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.course.config import SHIPPED
from grader.handout.folder import handout_files, write_handout
from grader.handout.stubs import parts
from tests.helpers.programs import EXAMPLES, course, read_example, solved, starting_with
from tests.helpers.sampling import slow

# The teacher's libraries are hidden, as on a student's machine.
ONLY_STUDENTS_LIBRARIES = """
import sys, pytest
sys.modules.update(dict.fromkeys("click pydantic sklearn psutil tqdm openpyxl grader.course".split()))
sys.exit(pytest.main())
"""
ENVIRONMENT = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTHONIOENCODING": "cp1252"}


@cache
def files(language="en", names=("five_folds",)):
    return handout_files(course(language), names)


def handout(folder, work=None, **options):
    write_handout(folder, files(**options))
    if work is not None:
        (folder / "exercises" / "five_folds.py").write_text(work, encoding="utf-8")
    return folder


def run_pytest(folder, *arguments):
    command = [sys.executable, "-P", "-c", ONLY_STUDENTS_LIBRARIES, *arguments]
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stdout + done.stderr
    return done.returncode, done.stdout


@pytest.mark.parametrize(
    ("language", "welcome", "state"), [slow("en", "Welcome!", "not started"), ("tr", "Hoş geldin!", "başlanmadı")]
)
def test_an_untouched_handout_is_an_invitation(tmp_path, language, welcome, state):
    status, output = run_pytest(handout(tmp_path, language=language))
    assert status == 1
    assert welcome in output
    assert sum(line.endswith(state) for line in output.splitlines()) == 9
    assert "fail" not in output.lower()


def test_a_leak_is_explained_in_a_screenful(tmp_path):
    example = read_example(EXAMPLES / "five_folds" / "leak_whole_table_median.py")
    status, output = run_pytest(handout(tmp_path, example.source))
    assert status == 1
    assert f"Step 3 looked at the target: training_set, line {example.marked_lines[0]}" in output
    assert "waiting for step 3" in output
    assert len(output.splitlines()) <= 24


def test_a_slip_is_named_from_the_stored_answers(tmp_path):
    example = read_example(EXAMPLES / "five_folds" / "mistake_mean_of_fold_means.py")
    assert "5.70" in run_pytest(handout(tmp_path, example.source))[1]


def test_right_work_exits_zero_and_can_be_drawn(tmp_path):
    work = "\ufeff" + solved(top="print('hello from the top')").replace("\n", "\r\n")
    status, output = run_pytest(handout(tmp_path, work), "--page", "exercises/five_folds.py")
    assert status == 0
    assert output.count("hello from the top") == 1
    assert "<svg" in (tmp_path / "feedback-five_folds.html").read_text(encoding="utf-8")


def test_the_two_sentences_must_be_there(tmp_path):
    status, output = run_pytest(handout(tmp_path, solved(gap_explanation="")))
    assert status == 1
    assert "Still to answer in your own words: gap_explanation" in output


def test_a_crash_shows_the_line_and_the_students_prints(tmp_path):
    work = solved(make_folds=starting_with("make_folds", "print('n is', n)\n[][n]"))
    output = run_pytest(handout(tmp_path, work))[1]
    assert all(part in output for part in ("[][n]", "a position that does not exist", "n is 10"))


@pytest.mark.slow
def test_one_workshop_of_the_whole_course(tmp_path):
    handout(tmp_path, solved(), names=tuple(course().workshops))
    assert run_pytest(tmp_path, "-k", "five_folds")[0] == 0
    status, output = run_pytest(tmp_path)
    assert status == (len(course().workshops) > 1)
    assert all(f"({name})" in output for name in course().workshops)


def test_an_unchanged_file_is_remembered_and_a_changed_one_is_not(tmp_path):
    runs = tmp_path / "runs"
    counting = solved(top=f"open({str(runs)!r}, 'a').write('x')")
    work = handout(tmp_path, counting, names=("five_folds", "k_fold")) / "exercises" / "five_folds.py"
    os.utime(work, (0, 0))  # k_fold was saved later
    first, count = run_pytest(tmp_path)[1], runs.read_text()
    assert (run_pytest(tmp_path)[1], runs.read_text()) == (first, count)
    assert "9 of 9" in first
    assert not re.search(r"in \d+\.\d+s", first)
    work.write_text(counting.replace("np.arange(n) % k", "np.arange(n) % 5"), encoding="utf-8")
    os.utime(work, (0, 0))
    assert "Step 1 needs work" in run_pytest(tmp_path)[1]


def test_a_module_that_the_teacher_will_not_get_fails_at_home_too(tmp_path):
    (tmp_path / "helper.py").write_text("FIVE = 5")
    status, output = run_pytest(handout(tmp_path, solved(make_folds=starting_with("make_folds", "import helper"))))
    assert status == 1
    assert "`helper` cannot be imported here. Only this one file is checked" in output


def test_a_renamed_file_is_missed(tmp_path):
    (handout(tmp_path) / "exercises" / "five_folds.py").rename(tmp_path / "exercises" / "mine.py")
    status, output = run_pytest(tmp_path)
    assert status == 1
    assert "exercises/five_folds.py is missing" in output


@pytest.mark.slow
def test_hints_come_one_at_a_time(tmp_path):
    status, first = run_pytest(handout(tmp_path), "--hint", "2")
    assert status == 0
    assert "--hint 2.2" in first
    assert "np.median" not in first
    assert "np.median" in run_pytest(tmp_path, "--hint", "2.3")[1]
    assert "--hint 1.2" in run_pytest(tmp_path, "--hint")[1]
    assert "steps 1 to 9" in run_pytest(tmp_path, "--hint", "12")[1]


def test_watch_checks_again_on_save(tmp_path):
    command = [sys.executable, "-m", "pytest", "--watch"]
    with subprocess.Popen(
        command, cwd=handout(tmp_path), env=ENVIRONMENT, stdout=subprocess.PIPE, encoding="utf-8"
    ) as run:
        try:
            assert "0 of 9" in next(line for line in run.stdout if "steps done" in line)
            (tmp_path / "draft").write_text(solved(), encoding="utf-8")
            (tmp_path / "draft").replace(tmp_path / "exercises" / "five_folds.py")
            assert "9 of 9" in next(line for line in run.stdout if "steps done" in line)
        finally:
            run.kill()


def test_the_stubs_are_checked_in_place_in_the_repository():
    done = subprocess.run([sys.executable, "-m", "pytest", "exercises"], cwd=SHIPPED, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Welcome!" in done.stdout


def test_a_handout_holds_no_solution_and_no_hidden_table():
    everything = files(names=tuple(course().workshops))
    assert not [path for path in everything if "teacher" in path or "solutions" in path or "sandbox" in path]
    text = b"\n".join(everything.values()).decode()
    for name in course().workshops:
        for part in parts(course(), name):
            solution = part.solution.partition("# BEGIN SOLUTION")[2].partition("# END SOLUTION")[0]
            unmended = part.study.lines.values() if part.study else []
            lines = [line.strip() for line in solution.split("\n") if line not in unmended]
            assert not [line for line in lines if len(line) > 45 and line in text]
    hidden = (SHIPPED / "solutions" / "hidden" / "five_folds.py").read_text(encoding="utf-8")
    assert not [line for line in hidden.split("\n") if line.strip().startswith("[") and line.strip() in text]
    assert json.loads(everything["grader/workshops/five_folds/key.json"])["escaped_pots"]["answers"][0] == [7]


def test_work_is_never_overwritten_or_zipped(tmp_path):
    folder = handout(tmp_path / "class", "# mine")
    done = CliRunner().invoke(main, ["handout", str(folder), "--workshop", "five_folds", "--zip", "--lang", "tr"])
    assert done.exit_code == 0
    assert (folder / "exercises" / "five_folds.py").read_text() == "# mine"
    with zipfile.ZipFile(tmp_path / "class.zip") as archive:
        assert "Beş kat" in archive.read("class/exercises/five_folds.py").decode()


def test_somebody_elses_files_are_not_overwritten(tmp_path):
    (tmp_path / "conftest.py").write_text("# mine")
    done = CliRunner().invoke(main, ["handout", str(tmp_path), "--workshop", "five_folds"])
    assert (done.exit_code, [path.name for path in tmp_path.iterdir()]) == (2, ["conftest.py"])


def test_a_second_handout_keeps_the_students_project(tmp_path):
    (handout(tmp_path) / "my_project.py").write_text("mine")
    assert write_handout(tmp_path, files()) == ["my_project.py"]
    assert (tmp_path / "my_project.py").read_text() == "mine"


def test_the_warm_up_holds_nobody_up(tmp_path):
    exercises = handout(tmp_path, solved(), names=("warm_up", "five_folds")) / "exercises"
    (exercises / "warm_up.py").write_text("def after_a_week(height):\n    print(height + 3)\n")
    os.utime(exercises / "warm_up.py", (0, 0))
    status, output = run_pytest(tmp_path)
    assert status == 0 and "(optional, no marks)" in output and "needs work" not in output
    assert output.count("in scikit-learn") == 1 and "from sklearn" in output
    status, output = run_pytest(tmp_path, "-k", "warm_up")
    assert status == 1 and "Step 1 needs work" in output
    (exercises / "warm_up.py").unlink()
    assert run_pytest(tmp_path)[0] == 0
