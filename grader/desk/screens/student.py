"""One student: their marks, pages, files, and every decision about them."""

import io
from dataclasses import dataclass, replace

from flask import Blueprint, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from grader.desk.current import desk
from grader.desk.pages import found_or_404, screen, with_folder
from grader.desk.titles import workshop_texts
from grader.engine.results import Result
from grader.gradebook.amend.lookup import find_person
from grader.gradebook.live import Live
from grader.gradebook.marks.totals import lacking, term_mark
from grader.gradebook.marks.weighing import Weighed
from grader.gradebook.people.labels import short_id
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import File
from grader.gradebook.views.history import attempt_notes, decisions_on
from grader.reports.insights import outcome
from grader.reports.register import Student, remarks
from grader.student.page import feedback_page

routes = Blueprint("student", __name__)


@dataclass
class Work:
    workshop: str
    weighed: Weighed
    has_mark: bool
    notes: list[str]
    files: list[tuple[File, list[str]]]  # each with what is to be said of it
    step_titles: list[str]


@routes.get("/students")
@with_folder
def find(live: Live) -> ResponseReturnValue:
    return redirect(url_for(".show", student=short_id(find_person(live.term, request.args["student"].strip()))))


@routes.get("/students.json")
@with_folder
def names(live: Live) -> ResponseReturnValue:
    """For the fields that suggest a name. A page fetches it only when one is used."""
    everyone = live.term.people.everyone
    return jsonify([[each.unique_name, f"{each.class_name} {each.number}".strip()] for each in everyone])


@routes.get("/students/<student>")
@with_folder
def show(live: Live, student: str) -> str:
    term = live.term
    person = find_person(term, student)
    totals, weights = live.overview.totals(person), term.rules.weights(person.class_name)
    return screen(
        "student", section="marks", person=person, work=[_work(live, person, name) for name in term.with_marks],
        decisions=[each for each in decisions_on(term, person)[::-1] if each.kind != "undo"],
        weights=weights, term_mark=term_mark(totals, weights), lacking=lacking(totals, weights), outcome=outcome,
    )


def _work(live: Live, person: Person, workshop: str) -> Work:
    term, texts = live.term, desk().texts
    weighed, has_mark = term.weigh(term.standing(person, workshop)), bool(live.overview.total(person, workshop))
    return Work(
        workshop, weighed, has_mark,
        remarks(Student(person, {workshop: weighed.mark}), workshop, texts) if has_mark else [],
        [(file, attempt_notes(file, person, term, texts)) for file in term.owned.get((person, workshop), ())],
        workshop_texts(workshop).each("workshop.steps"),
    )


@routes.get("/students/<student>/<workshop>")
@with_folder
def page(live: Live, student: str, workshop: str) -> str:
    """As the student gets it."""
    person = find_person(live.term, student)
    mark = live.term.weigh(found_or_404(live.term.standings.get((person, workshop)))).mark
    return _page(live, replace(mark.result, student=person.name), mark.total.points is not None)


@routes.get("/attempts/<file_id>/<workshop>")
@with_folder
def attempt(live: Live, file_id: str, workshop: str) -> str:
    """One file as the grader found it, without the teacher's marks."""
    files = {file.workshop: file for file in live.term.files_by_id.get(file_id, ())}
    file: File = found_or_404(files.get(workshop))
    return _page(live, replace(live.term.result(file), student=file.path), is_marked=True)


@routes.get("/attempts/<file_id>")
@with_folder
def original(live: Live, file_id: str) -> ResponseReturnValue:
    """Its ending is kept, and `.txt` is added so that a double-click shows a student's program and does not run it."""
    file: File = found_or_404(live.term.files_by_id.get(file_id))[0]
    content = found_or_404(live.term.store.content(file.digest))
    name = "".join(filter(str.isprintable, file.path.rpartition("/")[2]))
    return send_file(io.BytesIO(content), "application/octet-stream", True, f"{name}.txt")


def _page(live: Live, result: Result, is_marked: bool) -> str:
    course = live.courses.usable
    return feedback_page(result, found_or_404(course.workshops.get(result.workshop)), course.language, is_marked)
