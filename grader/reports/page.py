"""The class report, as one self-contained page."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from grader.engine.results import Written
from grader.engine.texts import Texts
from grader.gradebook.marks.totals import Mark
from grader.reports import insights
from grader.reports.beliefs import Asked, Beliefs
from grader.reports.register import Register, Student, Unit, remarks
from grader.similarity import similar_html
from grader.tables.names import alphabetical

_MOST_SIDE_BY_SIDE = 50  # groups


def report_page(
    register: Register, notices: list[str], doubts: list[str], sheet: str, files: list[str], texts: Texts
) -> str:
    """`sheet` names the file in which written answers are marked; it is empty when the formgrader does that."""
    return texts.render("report.html", **report_facts(register, texts, _link), is_file=True, notices=notices,
                        doubts=doubts, sheet=sheet, files=files)


def report_facts(register: Register, texts: Texts, link: Callable[[Mark], str]) -> dict[str, Any]:
    """What `report_body.html` is drawn from, in the file and at the desk. `link` leads to a student's page."""
    students = {student.person.label: student for student in register.everyone}
    counts = Counter(student.name for student in register.everyone)
    sortable = {*counts, *(student.number for student in register.students), *register.classes}

    def name_of(student: Student) -> str:
        return (
            student.name if counts[student.name] == 1 else f"{student.name} ({student.number or student.person.label})"
        )

    results = [mark.result for student in register.everyone for mark in student.marks.values()]
    return {
        "register": register,
        "sections": [_section(unit, register) for unit in register.units],
        "idle": insights.idle_classes(register.students),
        "troubled": [(student, mark.result) for student in register.students for mark in student.marks.values()
                     if mark.total.faulty and not mark.result.no_file],
        "similar": [
            (
                group,
                [students[name] for name in group.students],
                similar_html(group, results, register.course, lambda name: name_of(students[name]))
                if at < _MOST_SIDE_BY_SIDE
                else "",
            )
            for at, group in enumerate(register.similar)
        ],
        "students": students,
        "rank": {name: place for place, name in enumerate(sorted(sortable, key=alphabetical))},
        "name_of": name_of,
        "link": link,
        "unwrapped": unwrapped,
        "outcome": insights.outcome,
        "remarks": lambda student, unit: remarks(student, unit.name, texts, waiting=False),  # The grid shows that.
    }


def _beliefs(unit: Unit, register: Register, classes: list[str]) -> dict[str, Beliefs | None]:
    students = {"*": register.students}
    for at, name in enumerate(classes):
        students[str(at)] = [student for student in register.students if student.class_name == name]
    guesses = {scope: [student.guesses.get(unit.name, {}) for student in own] for scope, own in students.items()}
    if unit.name not in register.course.workshops or not any(guesses["*"]):
        return dict.fromkeys(guesses)
    asked = Asked(register.course, unit.name)
    return {scope: asked.beliefs(own) for scope, own in guesses.items()}


def _section(unit: Unit, register: Register) -> dict[str, Any]:
    """The findings are drawn for everyone and again for each class, and the page shows one of these at a time."""
    classes = register.classes if len(register.classes) > 1 else []
    scopes = {"*": unit} | {str(at): unit.of_class(name) for at, name in enumerate(classes)}
    return {"unit": unit, "scopes": {scope: _findings(part) for scope, part in scopes.items() if part.students},
            "beliefs": _beliefs(unit, register, classes),
            "answers": {question: _answers(unit, question) for question in unit.questions},
            "gaps": insights.gaps(unit, register.students)}


def _findings(unit: Unit) -> dict[str, Any]:
    topics = insights.topics(unit)
    return {"topics": topics, "steps": insights.step_summaries(unit, topics), "spread": insights.spread(unit)}


def _answers(unit: Unit, question: str) -> tuple[list[tuple[Student, Written]], list[Student]]:
    """What there is to read, and who left the question blank."""
    answers, blank = [], []
    for student in unit.students:
        result = student.marks[unit.name].result
        for written in result.written:
            if written.question != question:
                continue
            is_marked_unseen = not result.is_read and written.score is not None
            if written.answer or written.others or written.comment or written.score or is_marked_unseen:
                answers.append((student, written))
            elif result.is_read:
                blank.append(student)
    return answers, blank


def unwrapped(answer: str) -> str:
    """Students break lines to fit their editor. A line that starts with a letter continues the one before."""
    return re.sub(r"(?<=\S)\n(?=[^\W\d])", " ", answer)


def _link(mark: Mark) -> str:
    return quote(mark.result.page, errors="replace")
