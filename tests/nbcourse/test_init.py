"""What `beskat nbgrader init` accepts and refuses, and what it leaves to stock nbgrader."""

import json
import logging
import os
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import nbformat
import pytest
import yaml
from click.testing import CliRunner
from nbgrader.api import Gradebook
from nbgrader.apps import NbGraderAPI
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Configurable

from grader.commands import main
from grader.course.config import SHIPPED
from grader.course.dates import due_dates
from grader.engine.texts import Unusable
from grader.handout import notebook as lesson
from grader.nbcourse.export import Export
from grader.nbcourse.results import read_course
from grader.nbcourse.settings import load_config
from tests.helpers.notebooks import after, as_text, filled, named, without
from tests.helpers.programs import course

ISTANBUL = ZoneInfo("Europe/Istanbul")


def init(*arguments):
    return CliRunner().invoke(main, ["nbgrader", "init", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("text", [
    "2027-01-03 13:00", "2027-01-03T13:00:00+03:00", "2027-01-03 13:00:00 +0300", "2027-01-03 13:00 +03:00",
    "03.01.2027 13:00", "3.1.2027, 13.00", "2027-01-03T10:00Z", "2027-01-03 11:00 Europe/Berlin",
    "2027/01/03 10:00 UTC",
])
def test_a_due_date_is_read_as_it_was_meant(text):
    assert due_dates([f"a = {text}"], ["a", "b"], ISTANBUL) == {"a": datetime(2027, 1, 3, 10, tzinfo=UTC)}


def test_a_day_lasts_until_midnight_and_a_workshops_own_date_wins():
    end = datetime(2027, 1, 3, 23, 59, 59, tzinfo=ISTANBUL)
    assert due_dates(["b=none", "2027-01-03"], ["a", "b"], ISTANBUL) == {"a": end, "b": None}


@pytest.mark.parametrize(("text", "zone", "key"), [
    ("03/01/2027", ISTANBUL, "date"), ("31.02.2027", ISTANBUL, "date"), ("2027-01-03 1:00 pm", ISTANBUL, "date"),
    ("2027-01-03 13:00", None, "no_timezone"), ("2027-01-03 13:00 Europe/Ankara", None, "timezone"),
    ("c=2027-01-03", ISTANBUL, "not_in_course"),
])
def test_a_doubtful_date_is_refused(text, zone, key):
    with pytest.raises(Unusable) as refusal:
        due_dates([text], ["a"], zone)
    assert refusal.value.key.endswith(f".{key}") and str(refusal.value)


@pytest.mark.parametrize("options", [["--course-id", "../up"], ["--due", "soon"], ["--timezone", "Mars"]])
def test_nothing_is_written_when_an_option_is_refused(tmp_path, options):
    refused = init(tmp_path / "course", *options)
    assert refused.exit_code == 2 and options[1] in refused.output and not (tmp_path / "course").exists()


def test_a_folder_with_other_uses_is_left_alone(tmp_path):
    (tmp_path / "holiday.jpg").touch()
    refused = init(tmp_path)
    assert refused.exit_code == 2 and [path.name for path in tmp_path.iterdir()] == ["holiday.jpg"]


@pytest.mark.filterwarnings("ignore::sqlalchemy.exc.SAWarning")  # nbgrader's own
def test_a_teachers_own_course_assignments_and_questions_still_work(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text("c = get_config()\nc.CourseDirectory.course_id = 'maths'\n")
    workshop = yaml.safe_load((SHIPPED / "course.yml").read_bytes())["workshops"]["five_folds"]
    (tmp_path / "course.yml").write_text(yaml.safe_dump({"workshops": {"five_folds": workshop}}, sort_keys=False))
    environment = dict(os.environ)
    assert '"maths"' in init(tmp_path, "--course", tmp_path / "course.yml").output
    assert dict(os.environ) == environment

    def graded(kind, name, source, **marks):
        marks = {"grade": True, "solution": False, "locked": False, "schema_version": 3, "points": 3, **marks}
        return lesson.new_cell(kind, name, source, nbgrader={**marks, "grade_id": name})

    def write(step, name, cells):
        (tmp_path / step / name).mkdir(parents=True, exist_ok=True)
        (tmp_path / step / name / f"{name}.ipynb").write_text(as_text(cells), encoding="utf-8")

    why = graded("markdown", "why", "Because.", solution=True)
    edited = without(after(lesson.source_cells(course(), "five_folds"), "step_9", why), "journal_note")
    lesson.marks_of(named(edited, "step_1"))["points"] = 5
    write("source", "five_folds", edited)
    write("source", "sums", [graded("code", "sum", "assert 1 + 1 == 2")])
    config = load_config(tmp_path)
    api = NbGraderAPI(CourseDirectory(config=config), config=config, log=logging.Logger("formgrader"))
    for name, cells in {"five_folds": after(filled(), "step_9", {**why, "source": "Mine."}), "sums": None}.items():
        assert api.generate_assignment(name)["success"]
        write("submitted/can", name, cells or nbformat.read(tmp_path / "release" / name / f"{name}.ipynb", 4).cells)
        assert api.autograde(name, "can")["success"] and api.generate_feedback(name, "can")["success"]
    with Gradebook(api.coursedir.db_url, "maths") as gradebook:
        assert [gradebook.find_submission(name, "can").score for name in ("five_folds", "sums")] == [23, 3]
    (result,) = read_course(tmp_path, course()).submissions
    assert (result.score, result.max_score) == (23, 23)
    assert [(written.question, written.answer, written.score) for written in result.written[2:]] == [
        ("why", "Mine.", None)]
    assert CliRunner().invoke(main, ["report", str(tmp_path)], catch_exceptions=False).exit_code == 0


@pytest.mark.filterwarnings("ignore::sqlalchemy.exc.SAWarning")  # nbgrader's own
def test_new_workshops_and_practice_change_no_export_and_no_total(tmp_path):
    def exported():
        exporter = Export(to=str(tmp_path / "export.csv"), parent=Configurable())
        exporter.parent.coursedir = api.coursedir
        with Gradebook(api.coursedir.db_url, "beskat") as gradebook:
            exporter.export(gradebook)
            student = gradebook.find_student("can")
            totals = student.score, student.max_score
        results = [(result.workshop, result.score) for result in read_course(tmp_path, course()).submissions]
        return (tmp_path / "export.csv").read_bytes(), totals, results

    def hand_in(name):
        assert api.generate_assignment(name)["success"]
        (folder := tmp_path / "submitted" / "can" / name).mkdir(parents=True)
        (folder / f"{name}.ipynb").write_text(as_text(lesson.source_cells(course(), name)), encoding="utf-8")
        assert api.autograde(name, "can")["success"] and api.generate_feedback(name, "can")["success"]

    workshop = yaml.safe_load((SHIPPED / "course.yml").read_bytes())["workshops"]["five_folds"]
    (tmp_path / "course.yml").write_text(yaml.safe_dump({"workshops": {"five_folds": workshop}}, sort_keys=False))
    init(tmp_path, "--course", tmp_path / "course.yml", "--due", "2027-03-01", "--timezone", "UTC")
    config = load_config(tmp_path)
    api = NbGraderAPI(CourseDirectory(config=config), config=config, log=logging.Logger("formgrader"))
    hand_in("five_folds")
    before = exported()
    assert before[2] == [("five_folds", 20)]
    (tmp_path / "course.yml").write_text("language: en\n")
    assert init(tmp_path, "--due", "2027-03-01").exit_code == 0
    assert exported() == before
    hand_in("warm_up")
    assert exported() == before and api.get_assignment("warm_up")["duedate"] is None
    assert "/ 0" not in (tmp_path / "feedback" / "can" / "warm_up" / "warm_up.html").read_text("utf-8")


@pytest.mark.filterwarnings("ignore::sqlalchemy.exc.SAWarning")  # nbgrader's own
def test_a_steps_mark_from_an_earlier_release_stays_final_until_the_work_changes(tmp_path):
    def waits_after_marking():
        assert api.autograde("five_folds", "can")["success"]
        with Gradebook(api.coursedir.db_url, "beskat") as gradebook:
            grade = gradebook.find_grade("step_1", "five_folds", "five_folds", "can")
            waits, grade.manual_score, grade.needs_manual_grade = grade.needs_manual_grade, 0.5, False
            gradebook.db.commit()
        return waits

    init(tmp_path)
    config = load_config(tmp_path)
    api = NbGraderAPI(CourseDirectory(config=config), config=config, log=logging.Logger("formgrader"))
    assert api.generate_assignment("five_folds")["success"]
    (folder := tmp_path / "submitted" / "can" / "five_folds").mkdir(parents=True)
    (folder / "five_folds.ipynb").write_text(as_text(filled()), encoding="utf-8")
    waits_after_marking()
    (memory,) = tmp_path.glob(".beskat/marked/five_folds/*.json")
    memory.write_text(json.dumps({"digests": {"step_1": "of the code as it was laid out then"}, "changed": []}))
    assert not waits_after_marking()
    (folder / "five_folds.ipynb").write_text(as_text(filled(code_1="def make_folds(n, k): ...")), encoding="utf-8")
    os.utime(folder / "five_folds.ipynb", (0, 0))
    assert waits_after_marking()


def test_a_study_is_released_unmended_and_its_mend_is_marked(tmp_path):
    name = "find_the_leak"
    init(tmp_path)
    config = load_config(tmp_path)
    api = NbGraderAPI(CourseDirectory(config=config), config=config, log=logging.Logger("formgrader"))
    assert api.generate_assignment(name)["success"]
    released = (tmp_path / "release" / name / f"{name}.ipynb").read_text(encoding="utf-8")
    assert "day != today" in released and "# guess diary:" in released
    assert "day < today" not in released and "no D" not in released
    (folder := tmp_path / "submitted" / "can" / name).mkdir(parents=True)
    (folder / f"{name}.ipynb").write_text(released.replace("day != today", "day < today"), encoding="utf-8")
    assert api.autograde(name, "can")["success"]
    (result,) = read_course(tmp_path, course()).submissions
    assert [step.step for step in result.steps if step.score] == [2, 5]
