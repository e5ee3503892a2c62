"""`beskat grade` and `beskat demo`, as a teacher runs them."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from grader.course.config import load_course
from grader.gradebook import grade as grading
from grader.gradebook.folder import opened
from grader.gradebook.people.person import Person
from grader.gradebook.store.courses import Asked
from grader.gradebook.views.pages import page_stems
from grader.gradebook.views.results_file import read_marks
from grader.handout.stubs import stub_file
from grader.marking import submission
from grader.nbcourse.attempts import Job, best_attempt
from tests.helpers.programs import EXAMPLES, course, read_example, solved, starting_with
from tests.helpers.sampling import slow

BESKAT = [sys.executable, "-c", "from grader.commands import main; main()"]
LEAK = read_example(EXAMPLES / "five_folds" / "leak_whole_table_median.py")


def beskat(folder, *arguments):
    return subprocess.run([*BESKAT, *arguments], cwd=folder, capture_output=True, encoding="utf-8")


def hand_in(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")
    return folder


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def grade(source, out, course, jobs=None):
    """How many files were marked, and each student's score."""
    with opened(out, Asked(course), create=True) as book:
        fresh = grading.grade(book, source, jobs=jobs).fresh
    return fresh, {result.student: result.score for result in read_marks(out).submissions}


def test_results_follow_the_contract_and_pages_show_the_line(tmp_path, page):
    hostile = LEAK.source + "\n# </li><script>document.title = 'taken'</script>"
    source = hand_in(tmp_path / "class", {
        "s01/five_folds.py": hostile, "s02/five_folds.py": solved(), "s03/five_folds.py": "",
        "s01/conftest.py": "1/0", "s01/numpy.py": "1/0", "s01/grader.py": "1/0",
    })
    before = contents(source)
    done = beskat(tmp_path, "grade", "class", "--out", "marks")
    assert done.returncode == 0
    assert "s01/numpy.py" in done.stdout
    assert contents(source) == before
    record = json.loads((tmp_path / "marks" / "results.json").read_bytes())
    first = record["submissions"][0]
    assert (record["format"], [result["score"] for result in record["submissions"]]) == (1, [19, 20, 0])
    assert (first["student"], first["workshop"], first["max_score"]) == ("s01", "five_folds", 20)
    step = {"step": 3, "functions": ["training_set", "fit_flat"], "status": "failed", "score": 1, "max_score": 2}
    assert first["steps"][2].items() >= step.items()
    (finding,) = first["steps"][2]["findings"]
    assert finding.items() >= {"kind": "leak", "function": "training_set", "line": LEAK.marked_lines[0]}.items()
    page.goto((tmp_path / "marks" / first["page"]).as_uri())
    assert page.title() == "Five folds: s01"
    assert page.locator(".listing .fault").all_inner_texts() == ["    middle = np.median(height)"]
    assert page.locator("figure[data-picture=experiment] > svg").count() == 2
    assert "s02" not in page.content()


def test_only_new_work_is_marked_until_the_course_changes(tmp_path):
    source, out = hand_in(tmp_path / "class", {"ali.py": LEAK.source, "ece.py": solved()}), tmp_path / "marks"
    assert grade(source, out, course()) == (2, {"ali": 19, "ece": 20})
    first = contents(out)
    assert (grade(source, out, course())[0], contents(out)) == (0, first)
    late = hand_in(tmp_path / "late", {"ali.py": solved(top="# mended"), "ece.py": stub_file(course(), "five_folds")})
    hand_in(late, {"can.py": stub_file(course(), "five_folds")})
    assert grade(late, out, course()) == (2, {"ali": 20, "can": 0, "ece": 20})
    assert [each["mark"] for each in json.loads((out / "results.json").read_bytes())["submissions"]][1] is None
    (tmp_path / "mine.yml").write_text("limits: {seconds: 6}")
    assert grade(late / "ali.py", out, load_course(tmp_path / "mine.yml"))[0] == 4


def test_of_two_files_the_better_counts_and_the_other_is_listed(tmp_path):
    source = hand_in(tmp_path / "class", {"ali/five_folds.py": LEAK.source, "ali/five_folds (1).py": solved()})
    assert grade(source, source / "marks", course()) == (2, {"ali": 20})
    marks = read_marks(source / "marks")
    assert [(entry.file, entry.reason) for entry in marks.skipped] == [("ali/five_folds.py", "other_candidate")]
    grade(source, source / "marks", course())
    assert read_marks(source / "marks") == marks  # its own output is not a student


def test_nbgrader_chooses_among_seven_notebooks_as_grade_does(tmp_path):
    def notebook(source):
        return json.dumps({"cells": [{"cell_type": "code", "source": source}]})

    answered = "def gap_explanation():\n    return 'Pot 7.'"
    files = {f"ali/five_folds/five_folds ({n}).ipynb": notebook(answered) for n in range(6)}
    hand_in(tmp_path / "class", files | {"ali/five_folds/g.ipynb": notebook(solved(gap_explanation=""))})
    grade(tmp_path / "class", tmp_path / "marks", course())
    theirs = best_attempt(Job("ali", "five_folds", tmp_path / "class" / "ali" / "five_folds", tmp_path), course())
    for result in (*read_marks(tmp_path / "marks").submissions, theirs.result):
        assert (result.file, result.score, result.written[0].answer) == ("ali/five_folds/g.ipynb", 20, "Pot 7.")


@pytest.mark.skipif(sys.platform != "linux", reason="the patch reaches only forked processes")
@pytest.mark.parametrize("fault", ["exception", "killed"])
def test_a_fault_of_ours_is_flagged_and_tried_again(tmp_path, monkeypatch, fault):
    real = submission.mark_work

    def faulty(work, *rest):
        if "# unlucky" in work.source:
            return os._exit(1) if fault == "killed" else 1 / 0
        return real(work, *rest)

    source = hand_in(tmp_path / "class", {"ali.py": solved(top="# unlucky"), "ece.py": solved(), "can.py": LEAK.source})
    with monkeypatch.context() as patch:
        patch.setattr(submission, "mark_work", faulty)
        grade(source, tmp_path / "marks", course(), jobs=1)
    results = read_marks(tmp_path / "marks").submissions
    assert [{step.status for step in result.steps} for result in results] == [
        {"unmarked"},
        {"passed", "failed"},
        {"passed"},
    ]
    assert grade(source, tmp_path / "marks", course()) == (1, {"ali": 20, "can": 19, "ece": 20})


def has_a_result(store):
    if store.exists():
        with closing(sqlite3.connect(store)) as db:
            return db.execute("SELECT 1 FROM results").fetchone()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, slow(getattr(signal, "SIGKILL", None))])
def test_running_again_finishes_an_interrupted_job(tmp_path, ending):
    slow = starting_with("make_folds", "import time; time.sleep(0.03)")
    hand_in(tmp_path / "class", {f"s{n}.py": solved(top=f"# {n}", make_folds=slow) for n in range(6)})
    command = [*BESKAT, "grade", "class", "--out", "marks", "--jobs", "1"]
    with psutil.Popen(command, cwd=tmp_path, start_new_session=True, stderr=subprocess.PIPE) as first:
        while not has_a_result(tmp_path / "marks" / "marks.sqlite"):
            assert first.poll() is None
            time.sleep(0.01)
        family = first.children(recursive=True)
        (os.killpg if ending == signal.SIGINT else os.kill)(first.pid, ending)
        assert b"Traceback" not in first.stderr.read()
    assert not (tmp_path / "marks" / "results.json").exists()
    left = psutil.wait_procs(family, timeout=2)[1]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in left)
    fresh, scores = grade(tmp_path / "class", tmp_path / "marks", course())
    assert list(scores.values()) == [20] * 6
    assert 0 < fresh < 6


def test_names_that_differ_little_get_their_own_safe_pages():
    paths = page_stems(
        [Person(label=name) for name in ("ali", "Ali", "Alı", "../ali", "CON", "<b>", "王")], "in"
    ).values()
    assert len({path.lower() for path in paths}) == len(paths)
    assert all(path.count("/") == 1 and not set(path) & set(".<>") and path != "in/CON" for path in paths)


@pytest.mark.parametrize(("arguments", "message"), [
    (["nowhere", "--out", "marks"], "does not exist"),
    (["nowhere", "--out", "marks", "--lang", "tr"], "bulunamadı"),
    (["class", "--out", "marks"], "notes.txt: Not a .py"),
    (["class/notes.txt", "--out", "marks"], "neither a folder nor"),
    (["class", "--out", "class"], "must not be the submissions folder"),
])
def test_unusable_input(tmp_path, arguments, message):
    hand_in(tmp_path / "class", {"notes.txt": "hello"})
    done = beskat(tmp_path, "grade", *arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_students_course_file_is_not_obeyed(tmp_path):
    hand_in(tmp_path, {"ali.py": solved(), "course.yml": "tolerance: {absolute: 0.9}"})
    done = beskat(tmp_path, "grade", ".", "--out", "marks")
    assert done.returncode == 2
    assert "--course" in done.stderr


@pytest.mark.slow
def test_the_demo_shows_the_range_and_ends_at_the_report(tmp_path):
    done = beskat(tmp_path, "demo", "--lang", "tr")
    assert done.stdout.split()[-1] == str(tmp_path / "beskat-demo" / "report.html")
    steps = [step for result in read_marks(tmp_path / "beskat-demo").submissions for step in result.steps]
    assert {step.status for step in steps} == {"passed", "failed", "todo"}
    assert {finding.kind for step in steps for finding in step.faults} == {"leak", "mistake", "error"}
    assert 'lang="tr"' in (tmp_path / "beskat-demo" / "report.html").read_text(encoding="utf-8")
