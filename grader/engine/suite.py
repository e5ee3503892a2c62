"""A workshop's checks with their answers. At home the answers are stored numbers; the teacher computes them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grader.engine.calls import Call, Own
from grader.engine.course import Course, Workshop
from grader.engine.session import StandIns
from grader.engine.tasks import Case, Task, load_checks


@dataclass
class Slip:
    """A known wrong variant of a function."""

    code: str
    near: bool  # small enough to keep half of the points
    probe_first: bool  # a leak could give these answers too
    answer: Callable[[int], Any]  # what it gives on each case from the tables; None if it raises an error
    undone_by: Sequence[str] | None = None  # the kinds of edit that usually mend it, if that is known


@dataclass
class CaseSet:
    """The cases of one function, with the reference's answers."""

    task: Task
    cases: list[Case]
    answers: Sequence[Any]
    slips: Sequence[Slip] = ()
    public: bool = True
    spare: Sequence[str] = ()  # the arguments that a right answer does not need
    landmarks: Callable[[int], str] = lambda index: ""  # checksums of the reference's values on each case
    study: str = ""  # the code that is handed out, if the step is a study

    @cached_property
    def calls(self) -> list[Call]:
        calls = [self.task.call(case) for case in self.cases]
        calls[0].show_prints = self.public
        return calls

    @cached_property
    def own_functions(self) -> list[list[str]]:
        """For each case, the student's other functions that it passes as arguments."""
        return [[value.name for value in case.args.values() if isinstance(value, Own)] for case in self.cases]

    @cached_property
    def wanted(self) -> list[Any]:
        return [self.task.read(answer, case) for answer, case in zip(self.answers, self.cases, strict=True)]

    @property
    def from_tables(self) -> int:
        """How many of the cases come from the tables; the probe's follow them."""
        if not self.public:  # A hidden set has no probe cases.
            return len(self.cases)
        return len(self.cases) - len(self.task.probe_cases)


@dataclass
class CheckSuite:
    course: Course
    workshop: Workshop
    public: Mapping[str, CaseSet]
    hidden: Mapping[str, CaseSet] = field(default_factory=dict)
    references: StandIns = field(default_factory=dict)
    list_references: StandIns = field(default_factory=dict)  # the same, answering with lists in place of arrays

    def for_home(self) -> "CheckSuite":
        return CheckSuite(self.course, self.workshop, self.public)

    def key(self) -> dict[str, Any]:
        """What a handout stores: the public answers, as numbers."""
        return {
            function: {
                "answers": list(case_set.answers),
                "spare": list(case_set.spare),
                "study": case_set.study,
                "landmarks": list(map(case_set.landmarks, range(len(case_set.cases)))),
                "slips": [
                    {**vars(slip), "answer": list(map(slip.answer, range(case_set.from_tables)))}
                    for slip in case_set.slips
                ],
            }
            for function, case_set in self.public.items()
        }

    @classmethod
    def from_key(cls, course: Course, workshop: Workshop, key: dict[str, Any]) -> "CheckSuite":
        checks = load_checks(workshop.folder)
        case_sets = {}
        for task in checks.TASKS:
            stored = key[task.function]
            slips = [Slip(**{**slip, "answer": slip["answer"].__getitem__}) for slip in stored["slips"]]
            cases = public_cases(task, checks.TABLES)
            case_sets[task.function] = CaseSet(
                task, cases, stored["answers"], slips,
                spare=stored["spare"], landmarks=stored["landmarks"].__getitem__, study=stored["study"],
            )
        return cls(course, workshop, case_sets)


def public_cases(task: Task, tables: Sequence[Any]) -> list[Case]:
    return [*task.cases_for(tables), *task.probe_cases]
