"""One made-up class through real nbgrader, from `init` to `export`. Each stock command runs once as a teacher types it.

The cycle is one test, because under xdist every process would otherwise build the course again.
"""

import json
import logging
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import chdir
from datetime import datetime

import nbformat
import pytest
import yaml
from click.testing import CliRunner
from nbconvert import HTMLExporter
from nbgrader.api import Gradebook
from nbgrader.apps import NbGraderAPI
from nbgrader.auth import Authenticator
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange.default import ExchangeSubmit
from nbgrader.server_extensions.formgrader.handlers import template_path
from traitlets.config import Config

from grader.commands import main
from grader.course.config import SHIPPED
from grader.engine.texts import Texts
from grader.gradebook.views.results_file import read_marks
from grader.handout import notebook as lesson
from grader.nbcourse import attempts
from grader.nbcourse.results import read_course
from grader.nbcourse.settings import STUDENT_CONFIG, load_config
from tests.helpers.made_up_results import grades, table
from tests.helpers.notebooks import LEAKY_STEP_3, after, as_text, bare, filled, named, own, pasted, without
from tests.helpers.programs import course

pytestmark = pytest.mark.skipif(os.name == "nt", reason="nbgrader has no exchange on Windows")

NAME = "five_folds"
NOTEBOOK = f"{NAME}.ipynb"
SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>"
NOISY = """\
import os, sys, warnings
def make_folds(n, k=5):
    warnings.warn("careful")
    print("None", file=sys.stderr)
    return np.arange(n) % k"""


class School:
    def __init__(self, folder):
        self.folder, self.course, self.home = folder, folder / "dersim ş", folder / "home"
        self.home.mkdir()

    def beskat(self, *arguments):
        done = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    def teacher(self, *arguments):
        return self._nbgrader(self.course, arguments)

    def student(self, *arguments):
        return self._nbgrader(self.home, arguments)

    def _nbgrader(self, folder, arguments):
        command = [sys.executable, "-m", "nbgrader", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    def submit(self, student, files):
        desk = self.folder / "desks" / student
        shutil.rmtree(desk, ignore_errors=True)
        (desk / NAME).mkdir(parents=True)
        for name, content in files.items():
            (desk / NAME / name).write_text(content if isinstance(content, str) else as_text(content), encoding="utf-8")
        config = load_config(self.course)
        directory = CourseDirectory(config=config, assignment_id=NAME, student_id=student)
        with chdir(desk):
            ExchangeSubmit(directory, Authenticator(), config=config, cache=str(desk / "cache")).start()

    def api(self):
        """What the formgrader's buttons call."""
        config = load_config(self.course)
        return NbGraderAPI(CourseDirectory(config=config), config=config, log=logging.Logger("formgrader"))

    def gradebook(self):
        return Gradebook(f"sqlite:///{self.course / 'gradebook.db'}", "beans")

    def grades(self, student):
        with self.gradebook() as gradebook:
            found = gradebook.find_submission_notebook(NAME, NAME, student).grades
            return {grade.name: (grade.auto_score, grade.manual_score, grade.needs_manual_grade) for grade in found}

    def score_by_hand(self, student, scores):
        with self.gradebook() as gradebook:
            for cell, score in scores.items():
                grade = gradebook.find_grade(cell, NAME, NAME, student)
                grade.manual_score, grade.needs_manual_grade = score, False
            gradebook.db.commit()

    def exported(self):
        self.teacher("export", "--to", "totals.csv")
        return {row["student_id"]: row for row in table(self.course / "totals.csv")}

    def results(self):
        return {result.student: result for result in read_course(self.course, course()).submissions}

    def skipped(self):
        return {(entry.student, entry.reason) for entry in read_course(self.course, course()).skipped}


@pytest.mark.slow
def test_the_whole_cycle(tmp_path, monkeypatch):
    for variable in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.chdir(tmp_path)
    school = School(tmp_path)
    released = release(school)
    fetch_validate_and_submit(school, released)
    hand_in_the_rest(school, released)
    mark(school)
    fail_on_our_side(school, monkeypatch)
    mark_by_hand(school)
    open_the_formgrader(school)
    give_feedback(school)
    export_and_report(school)
    settle_an_unreadable_notebook(school)
    update_the_course(school, released)


def release(school):
    workshop = yaml.safe_load((SHIPPED / "course.yml").read_bytes())["workshops"][NAME]
    settings = {"limits": {"seconds": 2}, "workshops": {NAME: workshop}}
    (school.folder / "mine.yml").write_text(json.dumps(settings))
    school.beskat("nbgrader", "init", school.course, "--course", "mine.yml", "--course-id", "beans",
                  "--exchange", "exchange", "--due", "03.01.2099 13:00", "--timezone", "europe/istanbul")
    assert school.course.stat().st_mode & 0o077 == 0 and (school.folder / "exchange").is_dir()
    with school.gradebook() as gradebook:
        assert gradebook.find_assignment(NAME).duedate == datetime(2099, 1, 3, 10)
    with (school.course / "nbgrader_config.py").open("a") as config:
        config.write('c.LateSubmissionPlugin.penalty_method = "zero"\n')
    school.teacher("generate_assignment", NAME)
    school.teacher("release_assignment", NAME)
    cells = nbformat.read(school.course / "release" / NAME / NOTEBOOK, 4).cells
    tasks = [cell.source for cell in cells if not cell.id.startswith("lesson_")]
    assert tasks == [cell["source"] for cell in lesson.released_cells(course(), NAME)] and len(cells) > len(tasks)
    return json.loads(json.dumps(cells))


def fetch_validate_and_submit(school, released):
    shutil.copy(school.course / STUDENT_CONFIG, school.home)
    school.student("fetch_assignment", NAME)
    fetched = school.home / NAME
    assert sorted(path.name for path in fetched.iterdir()) == ["check.py", "check.zip", NOTEBOOK]
    with zipfile.ZipFile(fetched / "check.zip") as archive:
        assert not [name for name in archive.namelist() if "teacher" in name or "hidden" in name or "nbcourse" in name]
        shipped = (fetched / NOTEBOOK).read_bytes() + b"".join(map(archive.read, archive.namelist()))
    secrets = (b"np.arange(n) % k", b"BEGIN SOLUTION", b"hardest pot", b"\n    model:", b"ubric")
    assert not [secret for secret in secrets if secret in shipped]

    # Renamed, with a check cell unlabelled, another deleted, and a cell of their own that would end the kernel.
    cells = filled(released, code_3=LEAKY_STEP_3, code_8="%run check 8\ndef escaped_pots(height):\n    return [7]",
                   journal_note="Write your answer here.")
    cells = [{**cell, "metadata": {}} if cell["id"] == "step_3" else cell for cell in without(cells, "step_8")]
    named(cells, "lesson_guess_afterwards")["source"] += "C"
    (fetched / NOTEBOOK).unlink()
    (fetched / "five_folds (1).ipynb").write_text(as_text(after(cells, "step_1", own("import os\nos._exit(0)"))))
    told = school.student("validate", f"{NAME}/five_folds (1).ipynb")
    assert "Step 3 looked at the target" in told and "middle = np.median(height)" in told
    assert "Step 8: needs work" in told and "Step 1:" not in told and "Step 2:" not in told
    assert told.count("Step 8: needs work") == 1 and "def " not in told
    assert told.count("Question not answered yet") == 1 and "“Journal: Beş kat”" in told
    (fetched / "Untitled.ipynb").write_text(as_text([own("1 + 1")]))
    school.student("submit", NAME, "--student", "Işıl")


def hand_in_the_rest(school, released):
    right = filled(released)
    never_ends = "def make_folds(n, k=5):\n    while True:\n        try: pass\n        except: pass"
    scripts = filled(released, journal_note=SCRIPT, code_1=f"def make_folds(n, k=5):\n    raise ValueError('{SCRIPT}')")
    raw = {**own(SCRIPT, "raw"), "id": "raw", "metadata": {"raw_mimetype": "text/html"}}
    shown = {**own(f"print('{SCRIPT}')"), "outputs": [
        {"output_type": "display_data", "data": {"text/html": SCRIPT}, "metadata": {}}]}
    for student, files in {
        "right": {NOTEBOOK: filled(released, code_1=NOISY), "numpy.py": "1 / 0", "grader.py": "1 / 0"},
        "late": {NOTEBOOK: right},
        "untouched": {NOTEBOOK: released},
        "pasted": {NOTEBOOK: after(right, "step_2", pasted(right, "code_2"), pasted(right, "step_2"))},
        "deleted": {NOTEBOOK: without(right, "set_up", "code_2", "step_2")},
        "bare": {NOTEBOOK: bare(right)},
        "copy": {NOTEBOOK: released, "five_folds-Copy1.ipynb": right},
        "cut_short": {NOTEBOOK: as_text(right)[:999]},
        "looping": {NOTEBOOK: filled(released, code_1=never_ends)},
        "scripts": {NOTEBOOK: after(scripts, "step_1", own(SCRIPT, "markdown"), raw, shown)},
        "linked": {"notes.txt": ""},
    }.items():
        school.submit(student, files)
    linked = next((school.folder / "exchange" / "beans" / "inbound").glob("linked+*"))
    (linked / NOTEBOOK).symlink_to(school.course / "source" / NAME / NOTEBOOK)
    school.teacher("collect", NAME)
    assert not (school.course / "submitted" / "linked" / NAME / NOTEBOOK).exists()
    (school.course / "submitted" / "late" / NAME / "timestamp.txt").write_text("2099-01-03 10:00:01 UTC")
    by_hand = school.course / "submitted" / "Ayşe Nur" / NAME
    by_hand.mkdir(parents=True)
    (by_hand / NOTEBOOK).write_text(as_text(right))


def mark(school):
    log = school.teacher("autograde", NAME)
    assert "deleted: Please look" in log and "The work was found in five_folds (1).ipynb" in log
    results = school.results()
    assert {student: result.score for student, result in results.items()} == {
        "right": 20, "late": 20, "pasted": 20, "bare": 20, "copy": 20, "Ayşe Nur": 20, "untouched": 0, "cut_short": 0,
        "deleted": 18, "looping": 18, "scripts": 18, "Işıl": 18,
    }
    assert [finding.kind for finding in results["Işıl"].steps[2].faults] == ["leak"]
    assert (results["Işıl"].guesses, results["right"].guesses) == ({"afterwards": "C"}, {})
    assert (results["late"].late_penalty, results["right"].late_penalty) == (20, 0)
    assert [written.answer for written in results["bare"].written] == [w.answer for w in results["right"].written]

    school.beskat("grade", school.course / "submitted", "--out", "marks", "--course", "mine.yml")
    graded = read_marks(school.folder / "marks").submissions
    for result in graded:
        grades = school.grades(result.student)
        assert [grades[f"step_{step.step}"][0] or 0 for step in result.steps] == [step.score for step in result.steps]
        assert results[result.student].score == result.score
    assert len(graded) == len(results)

    assert school.grades("right")["journal_note"] == (None, None, True)
    assert school.grades("untouched")["journal_note"] == (0, None, False)
    assert [[written.score for written in results[student].written] for student in ("right", "untouched")] == [
        [None] * 3, [0] * 3]
    assert school.grades("deleted")["step_2"] == (0, None, True)
    assert set(school.grades("cut_short").values()) == {(None, None, True)}


def fail_on_our_side(school, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(attempts, "mark_submission", lambda *given: 1 / 0)
        assert school.api().autograde(NAME, "pasted")["success"]
    assert set(school.grades("pasted").values()) == {(None, None, True)}
    assert {step.status for step in school.results()["pasted"].steps} == {"unmarked"}


def mark_by_hand(school):
    school.score_by_hand("Işıl", {"gap_explanation": 1.5, "step_8": 0.5})
    with school.gradebook() as gradebook:
        gradebook.find_comment("gap_explanation", NAME, NAME, "Işıl").manual_comment = "Güzel <b>"
        gradebook.find_comment("code_8", NAME, NAME, "Işıl").manual_comment = "Right for these pots only."
        gradebook.db.commit()
    result = school.results()["Işıl"]
    assert (result.score, result.steps[7].comment) == (18.5, "Right for these pots only.")
    assert [(written.score, written.comment) for written in result.written] == [(1.5, "Güzel <b>"), (None, ""), (0, "")]


def open_the_formgrader(school):
    config = Config({"HTMLExporter": {"template_name": "formgrade", "extra_template_basedirs": [template_path]}})
    path = school.course / "autograded" / "scripts" / NAME / NOTEBOOK
    page, _ = HTMLExporter(config=config).from_filename(str(path), {"index": 0, "total": 1})
    assert "<script>alert" not in page and "<img src=x" not in page and "&lt;script&gt;alert(1)" in page
    assert "Step 1 needs work" in page and "Rubric" in page


def give_feedback(school):
    school.teacher("generate_feedback", NAME)
    school.teacher("release_feedback", NAME)
    school.student("fetch_feedback", NAME, "--student", "Işıl")
    assert "(feedback already fetched)" in school.student("list", "--cached", "--student", "Işıl")
    page = next((school.home / NAME / "feedback").glob("*/*.html")).read_text(encoding="utf-8")
    for expected in ("Step 3 looked at the target", "18.5 / 20", "Güzel &lt;b&gt;", "Right for these pots only."):
        assert expected in page
    assert "marked by your teacher" in page
    unread = (school.course / "feedback" / "cut_short" / NAME / f"{NAME}.html").read_text("utf-8")
    assert "send it again" in unread and "needs work" not in unread and "0 / 20" not in unread
    texts = Texts("en", course().workshops[NAME])
    secrets = ["<script", "<img", "http", "Traceback", "Rubric", texts("workshop.written.journal_note.model")[:40]]
    pages = [path.read_text(encoding="utf-8") for path in (school.folder / "exchange").glob("*/feedback/*")]
    assert len(pages) >= 12 and not [secret for secret in secrets for page in pages if secret in page]
    assert "np.arange(n)" not in (school.course / "feedback" / "untouched" / NAME / f"{NAME}.html").read_text("utf-8")


def export_and_report(school):
    with school.gradebook() as gradebook:
        gradebook.update_or_create_student("right", last_name='Kaya, "Can"', first_name="=1+1")
    school.score_by_hand("late", dict.fromkeys(course().workshops[NAME].written, 0))
    rows = school.exported()
    assert (rows["right"]["last_name"], rows["right"]["first_name"]) == ('Kaya, "Can"', "'=1+1")
    expected = {
        "Işıl": ("20", "", "True"), "late": ("20", "0", "False"), "untouched": ("", "", "False"),
        "pasted": ("", "", "True"), "cut_short": ("", "", "True"),
    }
    assert {student: scores_in(rows[student]) for student in expected} == expected
    assert school.skipped() == {
        ("copy", "other_candidate"), ("Işıl", "other_candidate"), ("deleted", "lost"), ("linked", "no_notebook")}
    school.beskat("report", school.course)
    assert "Işıl" in (school.course / "report.html").read_text(encoding="utf-8")


def scores_in(row):
    return row["raw_score"], row["score"], row["needs_manual_grade"]


def settle_an_unreadable_notebook(school):
    school.score_by_hand("cut_short", {"step_3": 2})
    school.beskat("report", school.course)
    row = grades(school.course)["cut_short"]
    assert (row["Points"], row["Out of"], row["Step 5 (3)"]) == ("2", "2", "unmarked") and "provisional" in row["Note"]
    assert scores_in(school.exported()["cut_short"]) == ("", "", "True")

    school.score_by_hand("cut_short", dict.fromkeys(school.grades("cut_short"), 1))
    school.beskat("report", school.course)
    row = grades(school.course)["cut_short"]
    assert (row["Points"], row["Out of"]) == ("12", "26") and "provisional" not in row["Note"]
    assert scores_in(school.exported()["cut_short"]) == ("12", "12", "False")


def update_the_course(school, released):
    source = school.course / "source" / NAME / NOTEBOOK
    source.write_text(source.read_text(encoding="utf-8").replace("Five folds", "Our beans"), encoding="utf-8")
    before = school.grades("Işıl")
    told = school.beskat("nbgrader", "init", school.course, "--lang", "tr")
    assert "03.01.2099 13:00 (Europe/Istanbul)" in told
    assert "Our beans" in next((school.course / "backup").iterdir()).read_text(encoding="utf-8")
    assert "Cevabını buraya yaz." in (school.course / "release" / NAME / NOTEBOOK).read_text(encoding="utf-8")
    config = load_config(school.course)
    assert (config.CourseDirectory.course_id, config.LateSubmissionPlugin.penalty_method) == ("beans", "zero")
    assert school.api().autograde(NAME, "Işıl")["success"]
    assert school.grades("Işıl") == before
    assert "saksı" in school.results()["Işıl"].steps[2].faults[0].message

    school.submit("Işıl", {NOTEBOOK: filled(released, gap_explanation="On second thoughts...")})
    assert school.api().collect(NAME)["success"]
    assert ("Işıl", "newer") in school.skipped()
    assert "`nbgrader autograde`" in school.beskat("report", school.course)
    assert "Işıl" not in (school.course / "canvas" / f"{NAME}.csv").read_text("utf-8")
    assert school.api().autograde(NAME, "Işıl")["success"]
    answer = school.results()["Işıl"].written[0]
    assert (answer.score, answer.changed, school.grades("Işıl")["gap_explanation"][2]) == (1.5, True, True)
    assert read_course(school.course, course()).rechecks["Işıl", NAME] == [8]

    settings = json.loads((school.folder / "mine.yml").read_text())
    del settings["workshops"][NAME]["written"]["journal_note"]
    (school.folder / "mine.yml").write_text(json.dumps(settings))
    refused = CliRunner().invoke(main, ["nbgrader", "init", str(school.course)])
    assert refused.exit_code == 2 and "journal_note" in refused.output
    assert "journal_note" in source.read_text(encoding="utf-8")
