"""The school as every report sees it: who is in it, in what order, and what each has handed in."""

from dataclasses import dataclass, field, replace

from grader.engine.course import Course
from grader.engine.results import Skipped
from grader.engine.texts import Texts
from grader.gradebook.marks.questions import Guide, guide_for, text_or, texts_for
from grader.gradebook.marks.rules import Rules
from grader.gradebook.marks.totals import Mark, Total, lacking, term_mark
from grader.gradebook.people.person import Person
from grader.intake.records import ClassList, Who
from grader.similarity import Similar


@dataclass(frozen=True)
class Sent:
    """Work that came through a student's own account, which is also the way back for their page."""

    sender: Who
    attachment: str  # Canvas's number for the file
    workshop: str  # the one that Moodle's assignment was for


@dataclass(eq=False)
class Student:
    person: Person
    marks: dict[str, Mark] = field(default_factory=dict)
    sent: dict[str, list[Sent]] = field(default_factory=dict)  # by workshop, with the file that counts first
    untouched: set[str] = field(default_factory=set)  # workshops of which only the stub came back
    may_have_work: set[str] = field(default_factory=set)  # on these workshops, held or under another name
    has_skipped_files: bool = False
    guesses: dict[str, dict[str, str]] = field(default_factory=dict)  # by workshop, even if no step was begun

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def number(self) -> str:
        return self.person.number

    @property
    def class_name(self) -> str:
        return self.person.class_name

    @property
    def has_handed_in(self) -> bool:
        return any(not mark.result.no_file for mark in self.marks.values())

    @property
    def totals(self) -> dict[str, Total]:
        return {workshop: mark.total for workshop, mark in self.marks.items()}

    def final(self, workshop: str) -> Total | None:
        mark = self.marks.get(workshop)
        return mark.total if mark and mark.total.final else None

    def why_no_mark(self, workshop: str | None) -> str:
        """For that workshop or, with None, for any. It is the key of a text under `report.note`."""
        if workshop in self.may_have_work or (workshop is None and self.may_have_work):
            return "may_be"
        if workshop in self.untouched or (workshop is None and self.untouched):
            return "untouched"
        if self.has_skipped_files and not self.marks:
            return "skipped"
        return "nothing"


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
    texts: Texts
    steps: list[Step]
    questions: dict[str, Guide]
    students: list[Student]  # those who did
    has_late: bool

    def of_class(self, class_name: str) -> "Unit":
        return replace(self, students=[student for student in self.students if student.class_name == class_name])


@dataclass
class Worksheet:
    """Moodle's grading worksheet for one assignment."""

    as_given: ClassList
    workshop: str
    people: list[Person | None]  # whose each row is


@dataclass
class Register:
    students: list[Student]  # class by class, in the lists' order; those who have left are then moved to `left`
    course: Course  # in the report's language
    lists: list[ClassList] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    held: list[Skipped] = field(default_factory=list)
    similar: list[Similar] = field(default_factory=list)
    unsearched: list[str] = field(default_factory=list)  # workshops on which the search for it failed
    worksheets: list[Worksheet] = field(default_factory=list)
    held_answers: list[list[str]] = field(default_factory=list)  # of each file in `held`
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        self.everyone = self.students
        self.students = [student for student in self.everyone if not student.person.has_left]
        self.left = [student for student in self.everyone if student.person.has_left]
        names = dict.fromkeys([*self.course.workshops, *(name for student in self.students for name in student.marks)])
        self.units = [_unit(name, authors, texts_for(name, self.course, self.course.language))
                      for name in names if (authors := [student for student in self.students if name in student.marks])]
        self.has_roster = bool(self.lists)
        self.has_numbers = any(student.number for student in self.students)
        self.classes = list(dict.fromkeys(student.class_name for student in self.everyone))
        self.has_classes = any(self.classes)
        skipped = {entry.student for entry in self.skipped}
        students = {student.person: student for student in self.everyone}
        for student in self.students:
            student.has_skipped_files = student.person.label in skipped
            for other in student.person.alike:
                students[other].may_have_work.update(student.marks)

    def term_mark(self, student: Student) -> int | None:
        return term_mark(student.totals, self.rules.weights(student.class_name))

    def term_waits_for(self, student: Student) -> list[str]:
        return lacking(student.totals, self.rules.weights(student.class_name))


def students_with(people: list[Person], marks: list[Mark]) -> dict[Person, Student]:
    students = {person: Student(person) for person in people}
    for mark in marks:
        students[mark.person].guesses[mark.result.workshop] = mark.result.guesses
        if mark.is_untouched:
            students[mark.person].untouched.add(mark.result.workshop)
        else:
            students[mark.person].marks[mark.result.workshop] = mark
    return students


def remarks(student: Student, workshop: str, texts: Texts, waiting: bool = True) -> list[str]:
    """Why a mark is missing, provisional or worth a second look."""
    notes = [texts("report.note.unlisted")] if student.person.is_unlisted else []
    if student.person.has_left:
        notes.append(texts("report.note.left"))
    if not (mark := student.marks.get(workshop)):
        return [*notes, texts(f"report.note.{student.why_no_mark(workshop)}")]
    result = mark.result
    if result.no_file:
        notes.append(texts("report.note.no_file"))
    if result.teacher_mark is not None:
        return [*notes, texts("report.note.whole", waits=result.teacher_mark_waits)]
    why_open = "faulty" if result.is_read else "open" if result.no_file else "unread"
    open_steps = [] if mark.is_unreadable else [step.step for step in result.open_steps]
    facts = {
        "unreadable": mark.is_unreadable,
        "by_teacher": [step.step for step in result.steps if step.by_teacher],
        why_open: open_steps,
        "waiting": waiting and mark.total.waiting,
        "changed": sum(written.changed for written in result.written),
        "recheck": mark.rechecks,
        "outdated": mark.is_outdated,
        "pair": [person.name for person in mark.partners],
    }
    return notes + [texts(f"report.note.{name}", value=value) for name, value in facts.items() if value]


def _unit(name: str, students: list[Student], texts: Texts) -> Unit:
    results = [student.marks[name].result for student in students]
    titles = dict(enumerate(texts.each("workshop.steps"), 1))
    points = {step.step: step.max_score for result in results for step in result.steps}
    steps = [Step(number, titles.get(number, ""), points[number]) for number in sorted(points)]
    asked = {written.question: written.max_score for result in results for written in result.written}
    guides = {question: guide_for(name, question, most, texts) for question, most in asked.items()}
    late = any(result.late_penalty for result in results)
    return Unit(name, text_or(texts, "workshop.title", name), texts, steps, guides, students, late)
