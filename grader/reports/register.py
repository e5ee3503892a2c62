"""The class as every report sees it: who is in it, in what order, and what each has handed in."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from grader.engine.course import Course
from grader.engine.results import Result
from grader.engine.words import Words
from grader.reports.matching import Doubt, match, turkish_lower
from grader.reports.questions import Guide, guide_for, text_or, words_for
from grader.reports.roster import Pupil
from grader.reports.totals import Total, total_of, unreadable
from grader.teacher.store import Marks

ALPHABET = {letter: 1000 + place for place, letter in enumerate("abcçdefgğhıijklmnoöpqrsştuüvwxyz")}


@dataclass
class Student:
    name: str
    number: str = ""
    login: str = ""
    handed_in_as: str = ""
    work: dict[str, Result] = field(default_factory=dict)
    totals: dict[str, Total] = field(default_factory=dict)
    unlisted: bool = False  # handed something in, but was not found on the class list
    may_be: list[str] = field(default_factory=list)  # unlisted work that may be this student's
    has_skipped_files: bool = False

    @property
    def label(self) -> str:
        return f"{self.number} {self.name}".strip() or self.login


@dataclass(frozen=True)
class Step:
    number: int
    title: str
    points: float


@dataclass
class Unit:
    """A workshop that someone handed in."""

    name: str
    title: str
    words: Words
    steps: list[Step]
    questions: dict[str, Guide]
    students: list[Student]  # those who did
    has_late: bool


@dataclass
class Register:
    students: list[Student]
    units: list[Unit]
    doubts: list[Doubt]  # their candidates are positions in `students`
    has_roster: bool


def set_work(results: list[Result]) -> list[Result]:
    """Without the workshops that nobody has touched: a whole handout brings back the ones that were never set."""
    touched = {
        result.workshop for result in results
        if result.problem or any(step.status != "todo" or step.score for step in result.steps)
        or any(written.answer for written in result.written)
    }
    return [result for result in results if result.workshop in touched] or results


def make_register(marks: Marks, pupils: list[Pupil] | None, course: Course, language: str) -> Register:
    work: dict[str, dict[str, Result]] = defaultdict(dict)
    for result in set_work(marks.submissions):
        work[result.student][result.workshop] = result
    skipped = {entry.student for entry in marks.skipped}
    seen = sorted({*marks.students, *work, *skipped} - {""}, key=alphabetical)
    if pupils is None:
        students, doubts = [Student(name, handed_in_as=name) for name in seen], list[Doubt]()
    else:
        # An empty folder must not dispute the place of a full one.
        placed, doubts = match([name for name in seen if name in work], pupils)
        empty, more = match([name for name in seen if name not in work], pupils)
        placed, doubts = empty | placed, doubts + more
        students = [Student(pupil.name, pupil.number, pupil.login, placed.get(position, ""))
                    for position, pupil in enumerate(pupils)]
        for doubt in doubts:
            students.append(Student(doubt.student, handed_in_as=doubt.student, unlisted=True))
            for position in doubt.candidates if doubt.student in work else ():
                students[position].may_be.append(doubt.student)
    for student in students:
        student.work = work.get(student.handed_in_as, {})
        student.totals = {name: total_of(result) for name, result in student.work.items()}
        student.has_skipped_files = bool(student.handed_in_as) and student.handed_in_as in skipped
    names = dict.fromkeys([*course.workshops, *(result.workshop for result in marks.submissions)])
    units = [_unit(name, authors, words_for(name, course, language))
             for name in names if (authors := [student for student in students if name in student.work])]
    return Register(students, units, doubts, pupils is not None)


def alphabetical(name: str) -> tuple[list[int], str]:
    """Turkish order, with numbers by their value."""
    lowered = re.sub(r"\d+", lambda digits: digits[0].zfill(12), turkish_lower(name))
    return [ALPHABET.get(letter, ord(letter)) for letter in lowered], name


def remarks(student: Student, unit: Unit, words: Words, waiting: bool = True) -> list[str]:
    """Why a mark is missing, provisional or worth a second look."""
    notes = [words("report.note.unlisted")] if student.unlisted else []
    if unit.name not in student.work:
        if student.may_be:
            return [words("report.note.may_be", names=student.may_be)]
        return [*notes, words("report.note.skipped" if student.has_skipped_files else "report.note.nothing")]
    total = student.totals[unit.name]
    if total.faulty:
        notes.append(words("report.note.unreadable" if unreadable(student.work[unit.name]) else "report.note.faulty"))
    if waiting and total.waiting:
        notes.append(words("report.note.waiting", count=total.waiting))
    if total.changed:
        notes.append(words("report.note.changed", count=total.changed))
    return notes


def doubt_texts(register: Register, words: Words) -> list[str]:
    return [words(f"report.doubt.{doubt.why}", student=doubt.student,
                  names=[register.students[position].label for position in doubt.candidates])
            for doubt in register.doubts]


def _unit(name: str, students: list[Student], words: Words) -> Unit:
    results = [student.work[name] for student in students]
    titles = dict(enumerate(words.each("workshop.steps"), 1))
    points = {step.step: step.max_score for result in results for step in result.steps}
    steps = [Step(number, titles.get(number, ""), points[number]) for number in sorted(points)]
    questions = {written.question: written for result in results for written in result.written}
    guides = {question: guide_for(results[0], written, words) for question, written in questions.items()}
    late = any(result.late_penalty for result in results)
    return Unit(name, text_or(words, "workshop.title", name), words, steps, guides, students, late)
