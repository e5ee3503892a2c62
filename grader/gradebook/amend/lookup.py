"""Finds the student, file, workshop, class or number that the teacher means."""

import re
from pathlib import Path

from grader.engine.course import Workshop
from grader.engine.texts import Unusable
from grader.gradebook.marks.term import Term
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import File
from grader.gradebook.views.history import describe
from grader.intake.records import Who


def find_person(term: Term, student: str) -> Person:
    return the_only(term.people.named(student), student)


def the_only(found: list[Person], student: str) -> Person:
    if len(found) != 1:
        key = "teacher.amend.several_students" if found else "teacher.amend.no_student"
        raise Unusable(key, student=student, names=[person.unique_name for person in found])
    return found[0]


def own_name(term: Term, person: Person) -> list[Who]:
    """For the `who` of a decision that has no file to go by, and would be lost if the name fitted two students."""
    if term.people.person_of(person.who) is not person:
        raise Unusable("teacher.amend.twins", student=person.name)
    return [person.who]


def find_workshop(term: Term, name: str) -> Workshop:
    if name not in term.courses:
        raise Unusable("teacher.course.not_in_course", workshop=name, known=list(term.courses))
    if name not in term.with_marks:
        raise Unusable("teacher.course.no_marks", workshop=name)
    return term.courses[name].workshops[name]


def question_points(term: Term, workshop: str, question: str) -> float:
    asked = {name: each.points for name, each in find_workshop(term, workshop).written.items() if each.points}
    if question not in asked:
        raise Unusable("teacher.amend.no_question", workshop=workshop, question=question, known=list(asked))
    return asked[question]


def check_class(term: Term, class_name: str) -> None:
    known = sorted({person.class_name for person in term.people.everyone} - {""})
    if class_name and class_name not in known:
        raise Unusable("teacher.amend.no_class", class_name=class_name, known=known)


def typed_number(text: str) -> float:
    """With a decimal point or a decimal comma."""
    plain = text.strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", plain):
        raise Unusable("teacher.amend.number", text=text)
    return float(plain)


def find_file(term: Term, name: str) -> File:
    """By its id or its path: on the disk, as we show it, or its end. Of several, the one that is held."""
    if name in term.files_by_id:
        return term.files_by_id[name][0]
    typed, on_disk = name.replace("\\", "/").removeprefix("./"), Path(name).resolve().as_posix()
    ways = (
        lambda file: on_disk in (file.arrival.place_of(file.path), file.arrival.source),
        lambda file: file.path == typed,
        lambda file: f"/{file.arrival.name}/{file.path}".endswith(f"/{typed}"),
    )
    found = next(filter(None, ({file.id: file for file in term.files if fits(file)} for fits in ways)), {})
    held = {file.id: file for file in term.held if file.id in found}
    # Copies of one student's file are one attempt, so any of them will do.
    attempts = {(file.digest, *term.verdict(file).owners): file for file in reversed(found.values())}
    if len(files := list((held or attempts).values())) != 1:
        lines = [f"{file.id}  {describe(file)}" for file in files[:20]]
        raise Unusable("teacher.amend.several_files" if files else "teacher.amend.no_file", file=name, lines=lines)
    return files[0]
