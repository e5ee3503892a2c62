"""What the results say about the class as a whole."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import median

from grader.engine.results import Finding, Kind, StepResult
from grader.reports.register import Step, Student, Unit
from grader.reports.totals import unreadable

EXPLAINED = ("leak", "mistake")


@dataclass
class Topic:
    """One fault in one step, and everyone who made it."""

    step: Step
    kind: Kind
    title: str
    board: str
    sample: Finding
    students: list[Student]


@dataclass
class StepSummary:
    step: Step
    counts: Counter[str]  # by `outcome`
    leaks: list[Topic]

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


def outcome(step: StepResult) -> str:
    """The status, with leaks told apart from other failures."""
    return "leak" if step.status == "failed" and any(found.kind == "leak" for found in step.findings) else step.status


def topics(unit: Unit) -> list[Topic]:
    """The commonest first. Leaks and named mistakes come before the faults that we could not explain."""
    groups: dict[tuple[int, Kind, str], list[tuple[Student, Finding]]] = defaultdict(list)
    for student, step in _steps(unit):
        if step.status != "unmarked":
            for (kind, code), finding in {(found.kind, found.code): found for found in step.faults}.items():
                groups[step.step, kind, code].append((student, finding))
    steps = {step.number: step for step in unit.steps}
    found = []
    for (number, kind, code), cases in groups.items():
        sample = _typical([finding for _, finding in cases])
        title = unit.words.about(code, "title") or sample.title or code
        board = unit.words.about(code, "board")
        found.append(Topic(steps[number], kind, title, board, sample, [student for student, _ in cases]))
    return sorted(found, key=lambda topic: (
        topic.kind not in EXPLAINED, -len(topic.students), topic.kind != "leak", topic.step.number, topic.title))


def step_summaries(unit: Unit, found: list[Topic]) -> list[StepSummary]:
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for _, step in _steps(unit):
        counts[step.step][outcome(step)] += 1
    leaks = [topic for topic in found if topic.kind == "leak"]
    return [StepSummary(step, counts[step.number], [topic for topic in leaks if topic.step == step])
            for step in unit.steps]


def spread(unit: Unit) -> Spread | None:
    totals = [student.totals[unit.name] for student in unit.students]
    marks = [total.percent for total in totals if total.percent is not None]
    if not marks:
        return None
    bands = Counter(min(int(mark // 10), 9) for mark in marks)
    provisional = sum(total.percent is not None and not total.final for total in totals)
    return Spread([bands[band] for band in range(10)], min(marks), median(marks), max(marks), provisional)


def _steps(unit: Unit) -> list[tuple[Student, StepResult]]:
    return [(student, step) for student in unit.students if not unreadable(student.work[unit.name])
            for step in student.work[unit.name].steps]


def _typical(findings: list[Finding]) -> Finding:
    """The one whose line most students wrote."""
    lines = Counter(finding.source.strip() for finding in findings if finding.source.strip())
    return max(findings, key=lambda finding: lines[finding.source.strip()])
