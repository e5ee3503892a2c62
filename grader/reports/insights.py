"""What the results say about the class as a whole."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import median

from grader.engine.results import Finding, Kind, Result, StepResult
from grader.reports.register import Step, Student, Unit
from grader.reports.samples import sample

EXPLAINED = ("leak", "mistake")


@dataclass
class Topic:
    """One fault, and everyone who made it."""

    kind: Kind
    title: str
    board: str
    sample: str
    students: list[Student]
    by_step: Counter[int]  # how many of them made it in each step


@dataclass
class StepSummary:
    step: Step
    counts: Counter[str]  # by `outcome`
    leaks: list[Topic]
    passed: int  # a step that the teacher set has passed if it has full points
    leaked: int  # as the grader found, whatever mark the teacher then gave

    @property
    def marked(self) -> int:
        return self.counts.total() - self.counts["unmarked"]

    @property
    def mostly_unstarted(self) -> bool:
        return 2 * self.counts["todo"] >= self.marked > 0


@dataclass
class Spread:
    bands: list[int]  # how many marks lie in 0-9, 10-19, ... 90-100
    lowest: float
    median: float
    highest: float
    provisional: int


@dataclass
class Gap:
    """The students of one class who lack a workshop that a classmate handed in."""

    class_name: str
    handed_in: int
    size: int
    by_cause: dict[str, list[Student]]  # by `Student.why_no_mark`

    @property
    def students(self) -> list[Student]:
        return [student for students in self.by_cause.values() for student in students]

    @property
    def may_not_be_set(self) -> bool:
        """We are not told what was set, and a few eager students work ahead of their class."""
        return 0 < self.handed_in < self.size / 4


def outcome(step: StepResult, result: Result) -> str:
    """What the step's mark rests on: the teacher, or the grader's status with leaks told apart from other failures."""
    if step.by_teacher:
        return "teacher"
    if not result.is_marked(step):
        return "unmarked"
    return "leak" if _has_leak(step) else step.status


def _has_leak(step: StepResult) -> bool:
    return step.status == "failed" and any(found.kind == "leak" for found in step.findings)


def _has_passed(step: StepResult, result: Result) -> bool:
    if step.by_teacher:
        return step.score >= step.max_score
    return outcome(step, result) == "passed"


def topics(unit: Unit) -> list[Topic]:
    """The commonest first. Leaks and named mistakes come before the faults that we could not explain."""
    groups: dict[tuple[Kind, str], list[tuple[Student, int, Finding]]] = defaultdict(list)
    for student, step in _steps(unit):
        for finding in step.faults if step.status != "unmarked" else ():
            groups[finding.kind, finding.code].append((student, step.step, finding))
    found = []
    for (kind, code), cases in groups.items():
        found.append(Topic(
            kind,
            title=unit.texts.about(code, "title") or cases[0][2].title or code,
            board=unit.texts.about(code, "board"),
            sample=sample([(student.marks[unit.name].result, finding) for student, _, finding in cases]),
            students=list(dict.fromkeys(student for student, _, _ in cases)),
            by_step=Counter(step for _, step in {(student, step) for student, step, _ in cases}),
        ))
    return sorted(found, key=lambda topic: (
        topic.kind not in EXPLAINED, -len(topic.students), topic.kind != "leak", min(topic.by_step), topic.title))


def step_summaries(unit: Unit, found: list[Topic]) -> list[StepSummary]:
    cases: dict[int, list[tuple[StepResult, Result]]] = defaultdict(list)
    for student, own in _steps(unit):
        cases[own.step].append((own, student.marks[unit.name].result))
    return [
        StepSummary(
            step,
            counts=Counter(outcome(own, result) for own, result in cases[step.number]),
            leaks=[topic for topic in found if topic.kind == "leak" and step.number in topic.by_step],
            passed=sum(_has_passed(own, result) for own, result in cases[step.number]),
            leaked=sum(_has_leak(own) for own, _ in cases[step.number]),
        )
        for step in unit.steps
    ]


def gaps(unit: Unit, everyone: list[Student]) -> list[Gap]:
    """A class in which nobody handed the workshop in was probably not set it, and has no gap."""
    found = []
    for class_name, handed_in in Counter(student.class_name for student in unit.students).items():
        members = [student for student in everyone if student.class_name == class_name]
        if by_cause := _lacking(members, unit.name):
            found.append(Gap(class_name, handed_in, len(members), by_cause))
    return found


def idle_classes(everyone: list[Student]) -> list[Gap]:
    """The classes in which nobody has a mark for any workshop."""
    working = {student.class_name for student in everyone if student.marks}
    classes = defaultdict(list)
    for student in everyone:
        if student.class_name not in working:
            classes[student.class_name].append(student)
    return [Gap(name, 0, len(members), _lacking(members, None)) for name, members in classes.items()]


def _lacking(students: list[Student], workshop: str | None) -> dict[str, list[Student]]:
    by_cause = defaultdict(list)
    for student in students:
        if workshop not in student.marks:
            by_cause[student.why_no_mark(workshop)].append(student)
    return dict(by_cause)


def spread(unit: Unit) -> Spread | None:
    totals = [student.marks[unit.name].total for student in unit.students]
    marks = [total.percent for total in totals if total.percent is not None]
    if not marks:
        return None
    bands = Counter(min(int(mark // 10), 9) for mark in marks)
    provisional = sum(total.percent is not None and not total.final for total in totals)
    return Spread([bands[band] for band in range(10)], min(marks), median(marks), max(marks), provisional)


def _steps(unit: Unit) -> list[tuple[Student, StepResult]]:
    return [(student, step) for student in unit.students if not student.marks[unit.name].is_unreadable
            for step in student.marks[unit.name].result.steps]
