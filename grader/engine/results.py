"""The one result record, from which the terminal, the pages, nbgrader and the reports all draw."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from grader.engine.guesses import is_guess

FORMAT = 1

Status = Literal["passed", "failed", "todo", "unmarked"]
Kind = Literal[
    "leak", "intended_leak", "inputs_seen", "advice", "optimistic", "mistake", "wrong_value", "error", "timeout"
]
REMARKS = ("intended_leak", "inputs_seen", "advice")  # the kinds that cost no marks
_ABOUT_A_DEF = ("syntax", "misnamed", "indented")  # the codes whose fault may be the `def` line itself


@dataclass
class Finding:
    kind: Kind
    code: str  # names its entry under `findings` in the texts
    function: str = ""
    line: int | None = None
    facts: dict[str, Any] = field(default_factory=dict)
    title: str = ""  # a few words, the same for everyone with this code
    message: str = ""
    source: str = ""  # the text of that line
    cell: tuple[int, int] | None = None  # in a notebook: the cell, and the line within it
    example: str = ""  # the call that shows it, never on a hidden table
    printed: str = ""  # what the student's code printed during that call
    in_cell: str = ""  # its place in a notebook, in words that fit what a student sees

    @property
    def is_remark(self) -> bool:
        return self.kind in REMARKS

    @property
    def quote(self) -> str:
        """The line to show. A finding about a whole function has none, or its `def` would look like the fault."""
        code = self.source.partition("#")[0].rstrip()
        is_def_line = code.startswith("def ") and code.endswith((":", "(", ","))
        is_about_it = self.code in _ABOUT_A_DEF or self.facts.get("while_defining")
        return "" if is_def_line and not is_about_it else self.source

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Finding":
        return cls(**{**data, "cell": tuple(data["cell"]) if data.get("cell") else None})


@dataclass
class StepResult:
    step: int
    functions: list[str]
    status: Status
    score: float
    max_score: float
    findings: list[Finding] = field(default_factory=list)
    todo: list[str] = field(default_factory=list)  # its functions that are missing or untouched
    waiting_for: int | None = None  # at home: the earlier step that must be right first
    followed_through: list[str] = field(default_factory=list)  # at marking: functions that a reference stood in for
    printed: str = ""
    comment: str = ""  # the teacher's, from nbgrader's formgrader
    by_teacher: bool = False  # the teacher set the score; the status and the findings are still the grader's
    to_judge: list[str] = field(default_factory=list)  # those of `todo` that are studies, and wait for a guess

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_remark]


@dataclass
class Written:
    question: str
    answer: str  # empty when not answered
    max_score: float
    step: int | None = None
    score: float | None = None  # the teacher's mark; None is unmarked, never zero
    comment: str = ""
    changed: bool = False  # the answer is no longer the one that was marked
    others: list[str] = field(default_factory=list)  # the student's other answers, the likeliest last one first
    late: bool = False  # some of `others` came late and are not counted, since the mark is higher without them


@dataclass
class Result:
    """One student's work on one workshop."""

    student: str
    workshop: str
    score: float
    max_score: float
    steps: list[StepResult]
    written: list[Written] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)  # about the file as a whole
    exhibit: dict[str, Any] = field(default_factory=dict)  # facts for the workshop's pictures and journal
    printed: str = ""  # what the code outside the functions printed
    source: str = ""
    file: str = ""  # where it was found among the submissions
    batch: str = ""  # the name of the folder or zip that it came in
    digest: str = ""  # that file's hash
    page: str = ""  # the student's feedback page, relative to results.json
    problem: str = ""  # why it could not be read or marked
    late_penalty: float = 0  # points that nbgrader takes off the total
    cells: list[int] = field(default_factory=list)  # for a notebook: the line of `source` at which each cell starts
    no_file: bool = False  # nothing was handed in, so all its marks are the teacher's
    teacher_mark: float | None = None  # out of 100, in place of the parts' points and any penalty
    teacher_comment: str = ""
    teacher_mark_waits: bool = False  # the student's files have changed since it was given
    guesses: dict[str, str] = field(default_factory=dict)  # as typed, by the lesson's question or the study's function

    @property
    def source_without_guesses(self) -> str:
        """What a teacher's mark for a step is given for."""
        functions = {function for step in self.steps for function in step.functions}
        return "\n".join(line for line in self.source.split("\n") if not is_guess(line, functions))

    @property
    def is_practice(self) -> bool:
        return not self.max_score and not any(written.max_score for written in self.written)

    @property
    def is_unmarked(self) -> bool:
        """Whether a fault of ours leaves its true score unknown."""
        return any(step.status == "unmarked" and not step.by_teacher for step in self.steps)

    @property
    def is_read(self) -> bool:
        """Whether the grader saw what the file holds. If not, its zeros and blank answers say nothing."""
        return bool(self.source) or not self.problem

    def is_marked(self, step: StepResult) -> bool:
        return step.by_teacher or (self.is_read and step.status != "unmarked")

    @property
    def marked_steps(self) -> list[StepResult]:
        return [step for step in self.steps if self.is_marked(step)]

    @property
    def open_steps(self) -> list[StepResult]:
        """The steps that carry points and have no mark, from the grader or from the teacher."""
        return [step for step in self.steps if step.max_score and not self.is_marked(step)]

    @property
    def has_marks(self) -> bool:
        """Whether anything was marked. The 0 that a blank answer gets by itself is not enough."""
        scored = [written for written in self.written if written.score is not None]
        if not self.is_read:
            return bool(self.marked_steps or scored)
        return bool(self.marked_steps) or any(written.answer or written.score for written in scored)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Result":
        steps = [StepResult(**{**step, "findings": _findings(step["findings"])}) for step in data["steps"]]
        written = [Written(**answer) for answer in data.get("written", [])]
        return cls(**{**data, "steps": steps, "written": written, "notes": _findings(data.get("notes", []))})


@dataclass
class Skipped:
    """A file among the submissions that was not marked."""

    file: str
    reason: str  # a code
    message: str
    student: str = ""


def _findings(data: list[dict[str, Any]]) -> list[Finding]:
    return [Finding.from_data(finding) for finding in data]
