"""What a leak does on the lesson's own data. One rule decides what may be said of it, in every workshop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader.engine.calls import Call, Own
from grader.engine.case_run import CaseRun
from grader.engine.compare import matches_figure
from grader.engine.exhibits import Facts
from grader.engine.session import WorkerSession
from grader.engine.suite import CheckSuite
from grader.worker.messages import Reply


class NotMeasured(Exception):
    """The student's own code gives no such figure, so marking leaves the cost or the remark out."""


@dataclass(frozen=True, eq=False)
class OwnCode(WorkerSession):
    """The file as it stands, for the figures that a message quotes. No reference stands in."""

    @classmethod
    def of(cls, session: WorkerSession, function: str) -> "OwnCode":
        """Only `function` may be at fault in what runs, or the figure would show another fault's effect."""
        return cls(session.worker, faulty=session.faulty - {function})

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        passed = [value.name for call in calls for value in call.args.values() if isinstance(value, Own)]
        for name in {*passed, *(call.function for call in calls)}:
            if self.faulty & {name, *self.outline.reach(name)}:
                raise NotMeasured
        replies = super().run(calls)
        if any(reply.changed is not None for reply in replies):  # It may have changed one of the file's own tables.
            self.reload_next_time()
        if any(reply.fault for reply in replies):
            raise NotMeasured
        return replies


@dataclass
class Figure:
    """A number, or a winner's name, that the student's code gives on the lesson's data."""

    name: str  # If the workshop has a printed figure of this name, that is the honest one.
    value: float | str
    honest: str | None = None  # the honest winner
    facts: Facts = field(default_factory=dict)  # more for the message


def cost_of(figures: Iterable[Figure], function: str, suite: CheckSuite, session: WorkerSession) -> Facts | None:
    """Tells of the first figure that is not known to be the honest one.

    A leak hides only if there is none, and all that the function returns on the lesson's own cases is right too.
    """
    same = []
    for figure in figures:
        honest = figure.honest or suite.workshop.figures.get(figure.name)
        told = {"function": function, "name": figure.name, "value": figure.value, "honest": honest, **figure.facts}
        if not _is_honest(figure.value, honest):
            return {**told, "hides": False}
        same.append(told)
    if not same:
        return None
    run = CaseRun(suite.public[function], session.using({}), suite.course.tolerance)
    if run.stop or any(answer.case.lesson for answer in run.failures):
        return None
    return {**same[0], "hides": True}


def _is_honest(value: float | str, honest: str | None) -> bool:
    if honest is None or isinstance(value, str):
        return value == honest
    return matches_figure(value, honest)
