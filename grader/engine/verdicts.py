"""Decides each function's share of its points: follow-through and hidden tables at marking, waiting at home."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.engine.diagnosis import Diagnosis, diagnose, diagnose_hidden, syntax_finding
from grader.engine.exam import Exam
from grader.engine.lab import Lab, StandIns
from grader.engine.results import Finding, Status
from grader.engine.sitting import Sitting


@dataclass
class Verdict:
    status: Status
    share: float = 0
    diagnosis: Diagnosis | None = None
    waiting_for: str | None = None  # an earlier function
    stand_ins: StandIns = field(default_factory=dict)  # that it was judged with
    printed: str = ""
    remark: Finding | None = None

    @property
    def is_leak(self) -> bool:
        return bool(self.diagnosis and self.diagnosis.finding.kind == "leak")

    @property
    def is_costly(self) -> bool:
        return bool(self.diagnosis and self.diagnosis.is_costly)


class Judge:
    """Takes the functions in the order of the steps, and remembers how the earlier ones did."""

    def __init__(self, exam: Exam, lab: Lab, hidden_lab: Lab, hopeful: bool) -> None:
        """If `hopeful`, what passes the public tables is taken to pass the hidden ones until `hopes_hold` is asked."""
        self._exam, self._lab, self._hidden_lab, self._hopeful = exam, lab, hidden_lab, hopeful
        self._hopes: list[tuple[str, StandIns, set[str]]] = []
        self._worked_around: set[str] = set()  # wrong functions whose fault a later one makes up for
        self.verdicts: dict[str, Verdict] = {}

    def record(self, function: str, verdict: Verdict) -> None:
        self.verdicts[function] = verdict
        if verdict.status != "passed":
            self._lab.faulty.add(function)
            self._hidden_lab.faulty.add(function)
        elif self._exam.references and not self._lab.outline.reach(function) & self._lab.faulty:
            self._lab.proven[function] = self._exam.references[function]

    def judge(self, function: str) -> Verdict:
        outline = self._lab.outline
        if outline.is_todo(function):
            return Verdict("todo")
        if broken := outline.definitions[function].broken:
            return Verdict("failed", diagnosis=Diagnosis(syntax_finding(broken)))
        reach = outline.reach(function)
        used = [name for name in self.verdicts if name in reach and name in self._lab.faulty]
        return self._with_follow_through(function, used) if self._exam.references else self._at_home(function, used)

    def hopes_hold(self) -> bool:
        """Shows hidden tables to the public worker, so nothing that it says afterwards may reach the student."""
        for function, self._lab.stand_ins, self._lab.faulty in self._hopes:  # noqa: B020
            if not Sitting(self._exam.hidden[function], self._lab, self._exam.course.tolerance).flawless:
                return False
        return True

    def _at_home(self, function: str, used: list[str]) -> Verdict:
        if not any(self.verdicts[name].is_costly for name in used):
            verdict = self._attempt(function, {}, explain=not used)
            if verdict.status == "passed" or not used:
                return verdict
        return Verdict("failed", waiting_for=used[0])

    def _with_follow_through(self, function: str, used: list[str]) -> Verdict:
        faulty = sorted(self._lab.faulty)
        best = self._attempt(function, {name: self._exam.references[name] for name in faulty})
        if best.status == "passed" or best.is_leak or best.is_costly or not used:
            return best
        for stand_ins in self._second_chances(faulty, used):
            verdict = self._attempt(function, stand_ins, explain=False)
            if verdict.status == "passed":
                self._worked_around.update(set(used) - set(stand_ins))
                return verdict
        # Written for lists, it may break on a reference's arrays before it shows its real fault.
        if best.diagnosis and best.diagnosis.finding.code == "exception":
            verdict = self._attempt(function, {name: self._exam.list_references[name] for name in faulty})
            if verdict.diagnosis and verdict.diagnosis.finding.code != "exception":
                return verdict
        return best

    def _second_chances(self, faulty: list[str], used: list[str]) -> Iterator[StandIns]:
        yield {name: self._exam.list_references[name] for name in faulty}
        runnable = {name for name in used if self.verdicts[name].status != "todo" and not self.verdicts[name].is_costly}
        for own in dict.fromkeys([frozenset(runnable & self._worked_around), frozenset(runnable)]):
            if own:
                yield {name: self._exam.references[name] for name in faulty if name not in own}

    def _attempt(self, function: str, stand_ins: StandIns, explain: bool = True) -> Verdict:
        self._lab.stand_ins = self._hidden_lab.stand_ins = stand_ins
        sitting = Sitting(self._exam.public[function], self._lab, self._exam.course.tolerance)
        if not (explain or sitting.flawless):
            return Verdict("failed")
        verdict = Verdict("passed", 1, diagnose(sitting, self._lab), stand_ins=stand_ins)
        verdict.printed = sitting.answers[0].reply.printed if sitting.answers else ""
        if diagnosis := verdict.diagnosis:
            verdict.status, verdict.share = "failed", 0.5 if diagnosis.near else 0
            lesson = [answer.right for answer in sitting.answers if answer.case.lesson]
            if verdict.share or verdict.is_leak or sitting.stop or not (lesson and all(lesson)):
                return verdict
        if function in self._exam.hidden and self._hopeful and not verdict.diagnosis:
            self._hopes.append((function, stand_ins, set(self._lab.faulty)))
        elif function in self._exam.hidden:
            hidden = Sitting(self._exam.hidden[function], self._hidden_lab, self._exam.course.tolerance)
            if verdict.diagnosis or not hidden.flawless:
                verdict.status, verdict.share = "failed", 0.5 if _mostly_right(hidden) else 0
                verdict.diagnosis = verdict.diagnosis or diagnose_hidden(hidden, self._lab)
        return verdict


def _mostly_right(sitting: Sitting) -> bool:
    """More than half of the answers, and not by saying the same thing every time."""
    return 2 * len(sitting.failures) < len(sitting.answers) and len({repr(a.value) for a in sitting.answers}) > 1
