"""Results of made-up students, built without running their code, and a teacher's ways with the folder."""

import csv

from click.testing import CliRunner
from openpyxl import load_workbook

from grader.commands import main
from grader.course.config import SHIPPED, load_course
from grader.engine.results import Finding, Result, StepResult, Written
from grader.gradebook.folder import opened
from grader.gradebook.store.courses import Asked
from grader.gradebook.store.records import Decision, File, fingerprint
from grader.intake.records import Arrival, Entry, Who

COURSE = load_course(SHIPPED / "course.yml")
WORKSHOP = COURSE.workshops["five_folds"]
GAP = "five_folds::gap_explanation"


def fault(kind, title, source=""):
    code = "made_up_" + title.replace(" ", "_")
    return Finding(kind, code, "training_set", 1, title=title, message=title, source=source)


def result(student, steps=None, answer="", mark=None, **fields):
    """Full marks for 20 points of code, but for `steps`: a status or a finding by step. One question has 2 points."""
    marked = []
    for number, points in enumerate(WORKSHOP.steps, 1):
        outcome, most = (steps or {}).get(number, "passed"), sum(points.values())
        findings = [outcome] if isinstance(outcome, Finding) else []
        status = outcome if not findings else "passed" if outcome.kind == "intended_leak" else "failed"
        marked.append(StepResult(number, list(points), status, most * (status == "passed"), most, findings))
    written = [Written("gap_explanation", answer, 2, 8, mark)]
    fields = {"source": "pass\n", **fields}
    return Result(student, "five_folds", sum(step.score for step in marked), 20, marked, written, **fields)


def save(folder, *results, language=None, skipped=()):
    """Stores them as new attempts. A student written `9A/Ali` is in that class."""
    with opened(folder, Asked(COURSE, language=language), create=True) as book:
        now = book.store.now()
        arrival = Arrival("made up", [Entry(each.file, each.file, "", [], None, "", each.reason, each.message)
                                      for each in skipped])
        for each in results:
            class_name, _, name = each.student.partition("/") if each.student[2:3] == "/" else ("", "", each.student)
            key = fingerprint([each.student, each.workshop, now])
            entry = Entry(f"{name}/{each.file or each.workshop + '.py'}", key, key, [each.workshop], None, class_name)
            arrival.entries.append(entry)
            if "/" in name:  # No folder can bear such a name, but the teacher can give it.
                entry.path = f"{key}.py"
                book.store.add(Decision("assign", [key], [Who(name, class_name)]))
            for written in (written for written in each.written if written.score is not None):
                book.store.add(Decision("answer", [key], [], each.workshop, 0, written.question, written.score,
                                        written.max_score, seen=[written.answer] if written.answer else []))
                written.score = None
            book.store.put_result(File(entry, arrival, each.workshop).result_key, each, "", "")
        book.store.add(arrival)
        book.courses.remember(set())


def beskat(*arguments, status=0):
    run = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert run.exit_code == status, run.output
    return run.output


def report(folder, *options, status=0):
    return beskat("report", folder, *options, status=status)


def table(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def grades(folder):
    return {row["Student"]: row for row in table(folder / "grades.csv")}


def page_of(folder, student):
    return (folder / "students" / f"{student}-five_folds.html").read_text("utf-8")


def sheet_rows(folder):
    """Student, answer, mark, comment, earlier answer and earlier mark, as the teacher sees them."""
    rows = load_workbook(folder / "written.xlsx").worksheets[0].iter_rows(4, values_only=True)
    return [row[:6] for row in rows if any(row)]


def edit_sheet(folder, change):
    book = load_workbook(folder / "written.xlsx")
    change(book.worksheets[0])
    book.save(folder / "written.xlsx")


def enter(folder, student, /, **entries):
    """Into each of the student's rows."""
    book = load_workbook(folder / "written.xlsx")
    rows = [row for sheet in book for row in sheet.iter_rows(4) if row[0].value == student]
    assert rows
    for row in rows:
        for name, value in entries.items():
            row[["student", "answer", "mark", "comment", "earlier"].index(name)].value = value
    book.save(folder / "written.xlsx")
