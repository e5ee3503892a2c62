"""One function's answers to a set of cases, each compared with the reference's."""

import json
import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from grader.engine.calls import Call, Stopped
from grader.engine.compare import close, is_number
from grader.engine.course import Tolerance
from grader.engine.examples import size_of
from grader.engine.session import WorkerSession
from grader.engine.suite import CaseSet, Slip
from grader.engine.tasks import Case, Wrong
from grader.worker.messages import Reply


@dataclass
class Answer:
    index: int  # its case's position in the set
    case: Case
    reply: Reply
    value: Any  # as the task reads it, or as it came if the task could not
    wrong: Wrong | None  # the task's complaint
    right: bool

    @property
    def symptom(self) -> Any:
        fault = self.reply.fault
        if fault:
            return fault.code, fault.type, fault.stacks
        return self.wrong.code if self.wrong else None


class CaseRun:
    def __init__(self, case_set: CaseSet, session: WorkerSession, tolerance: Tolerance) -> None:
        self.case_set, self.tolerance = case_set, tolerance
        indices = [index for index, passed in enumerate(case_set.own_functions) if all(map(session.is_sound, passed))]
        self.calls: list[Call] = [case_set.calls[index] for index in indices]
        if case_set.public and indices and indices[0] != 0:
            # Only the set's first case shows its prints. That one cannot run, so the first that can takes its place.
            self.calls[0] = replace(self.calls[0], show_prints=True)
        self.answers: list[Answer] = []
        self.stop: Stopped | None = None
        self.repeatable = True
        if not indices:
            return
        if case_set.public:  # The first call is repeated with another seed, to see if its answer depends on chance.
            self.calls.append(case_set.calls[indices[0]].reseeded)
        try:
            replies = session.run(self.calls)
        except Stopped as stop:
            self.stop = stop
            return
        self.answers = [self._assess(index, reply) for index, reply in zip(indices, replies, strict=False)]
        first = replies[0]
        again = replies[-1] if case_set.public else first
        second = self._assess(indices[0], again)
        if not case_set.task.by_properties:
            same_value = close(second.value, self.answers[0].value, tolerance)
            self.repeatable = same_value and bool(first.fault) == bool(again.fault)
        elif self.answers[0].right:  # Any valid answer is right, so the second may differ, but it must be valid too.
            self.answers[0] = second

    @property
    def failures(self) -> list[Answer]:
        return [answer for answer in self.answers if not answer.right]

    @property
    def changers(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.reply.changed is not None]

    @property
    def flawless(self) -> bool:
        return not self.stop and self.repeatable and not self.failures and not self.changers

    @property
    def lesson_right(self) -> bool:
        lesson = [answer.right for answer in self.answers if answer.case.lesson]
        return bool(lesson) and all(lesson)

    @property
    def mostly_right(self) -> bool:
        """Whether more than half of the answers are right, and they are not all the same."""
        return 2 * len(self.failures) < len(self.answers) and len({repr(answer.value) for answer in self.answers}) > 1

    def accepts(self, index: int, value: Any) -> bool:
        return self._assess(index, Reply(value)).right

    def smallest_like(self, failure: Answer) -> Answer:
        """The smallest case that failed in the same way. The lesson's own is familiar, so its size is halved."""

        def size(answer: Answer) -> float:
            items = size_of([*answer.case.args.values(), self.case_set.answers[answer.index]])
            return items / 2 if answer.case.lesson else items

        return min((answer for answer in self.failures if answer.symptom == failure.symptom), key=size)

    def has_only_slip(self, code: str) -> bool:
        """Whether the small slip of this name explains all that is wrong."""
        if self.stop:
            return False
        if all(answer.wrong and answer.wrong.code == code for answer in self.failures):
            return True
        slips = [slip for slip in self.case_set.slips if slip.code == code]
        return self.is_rounded() if code == "rounded" else any(self._made(slip) for slip in slips)

    def named_slip(self) -> Slip | None:
        """The known wrong variant that gives the same answers."""
        if not self.failures:
            return None
        slips = sorted(self.case_set.slips, key=lambda slip: slip.probe_first)
        return next((slip for slip in slips if self._made(slip)), None)

    def is_rounded(self) -> bool:
        return not self.case_set.task.by_properties and any(
            all(close(answer.value, _rounded(self.case_set.wanted[answer.index], digits)) for answer in self.answers)
            for digits in range(7)
        )

    def is_constant(self) -> bool:
        """Whether it gives the same answer, or one of two, whatever it is asked."""
        answers = self._on_tables
        if any(answer.reply.value is None for answer in answers):
            return False
        given = len({json.dumps(answer.reply.value) for answer in answers})
        wanted = len({json.dumps(self.case_set.answers[answer.index]) for answer in answers})
        few = 2 if wanted > 4 else 1
        return given < wanted and given <= few

    @cached_property
    def _on_tables(self) -> list[Answer]:
        """The answers to the tables' cases. Failures come first, since a mismatch with a slip shows soonest there."""
        count = self.case_set.from_tables
        return sorted((answer for answer in self.answers if answer.index < count), key=lambda answer: answer.right)

    def _made(self, slip: Slip) -> bool:
        """Whether every answer agrees with the slip's, and at least one wrong answer matches a real value of it."""
        answers = self._on_tables
        telling = [answer for answer in answers if not answer.right and answer.reply.value is not None]
        if not telling or not all(self._agrees(answer, slip) for answer in answers):
            return False
        return any(_says(slip.answer(answer.index)) for answer in telling)

    def _agrees(self, answer: Answer, slip: Slip) -> bool:
        theirs = slip.answer(answer.index)
        if theirs is None or (answer.reply.fault and "NaN" in json.dumps(theirs)):
            return not answer.right  # Where a slip breaks down, programs break down in different ways.
        wanted = None if self.case_set.task.by_properties else self.case_set.wanted[answer.index]
        return self._fits(answer.value, self._read(theirs, answer.case)[0], wanted)

    def _fits(self, got: Any, theirs: Any, wanted: Any) -> bool:
        """Where a slip leaves NaN, a program may leave anything but the right value."""
        if isinstance(theirs, float) and math.isnan(theirs):
            return not close(got, wanted, self.tolerance)
        if all(isinstance(value, list) and len(value) == len(theirs) for value in (theirs, got, wanted)):
            return all(map(self._fits, got, theirs, wanted))
        return close(got, theirs, self.tolerance)

    def _assess(self, index: int, reply: Reply) -> Answer:
        case = self.case_set.cases[index]
        if reply.fault:
            return Answer(index, case, reply, None, None, False)
        value, wrong = self._read(reply.value, case)
        wanted = value if self.case_set.task.by_properties else self.case_set.wanted[index]
        right = not wrong and (value == wanted or close(value, wanted, self.tolerance))
        return Answer(index, case, reply, value, wrong, right)

    def _read(self, value: Any, case: Case) -> tuple[Any, Wrong | None]:
        if value is None:
            return None, Wrong("no_return", at_return=True)
        try:
            return self.case_set.task.read(value, case), None
        except Wrong as wrong:
            return value, wrong


def _says(answer: Any) -> bool:
    """Whether a slip's answer has anything to match: an error or NaN matches whatever is wrong."""
    if isinstance(answer, list) and answer:
        return any(map(_says, answer))
    return answer is not None and answer == answer  # NaN is not equal to itself.


def _rounded(value: Any, digits: int) -> Any:
    if isinstance(value, list | tuple):
        return [_rounded(item, digits) for item in value]
    return round(value, digits) if is_number(value) else value
