"""Finds the line of an ordinary mistake by experiment. It runs once all marks are settled, and changes only words."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from grader.engine.calls import Stopped
from grader.engine.case_run import Answer, CaseRun
from grader.engine.diagnosis import Diagnosis
from grader.engine.examples import show, size_of
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.engine.tasks import Wrong
from grader.worker.messages import Cause, Tried, TryEdits, UseEdit, WatchCall, Watched

# This many edits are tried in each request. Fewer batches are spent on a named slip, whose cause is known already.
_BATCHES = (8, 12, 20, 30, 40, 50, 80, 160)
_SOME, _FEW = _BATCHES[:5], _BATCHES[:2]
_MOST_CONFIRMED = 40
_OWN_LINE = ("NameError", "ModuleNotFoundError")  # errors that are seldom raised anywhere but at the fault
_SAYS_NO_MORE = ("wrong_value", "same_answer")  # These messages say so little that a cause replaces them.


def pinpoint(diagnosis: Diagnosis, session: WorkerSession, helpers: list[str]) -> None:
    """`helpers` are other functions that may hold the fault. Raises Stopped, and leaves the module edited."""
    if not (run := diagnosis.run):
        return
    finding, case_set = diagnosis.finding, run.case_set
    # A fault that only a further check saw has no case of its own, so the case with the most arguments is watched.
    answer = diagnosis.answer or max(run.answers, key=lambda answer: len(answer.case.args))
    call = replace(case_set.calls[answer.index], show_prints=False)
    likely = next((slip.undone_by for slip in case_set.slips if slip.code == finding.code), None)
    spare = [at for at, name in enumerate(call.args) if name in case_set.spare]
    watched = session.request(WatchCall([case_set.task.function, *helpers], call.packed, spare, list(likely or ())))
    finding.facts["unread"] = [name for at, name in enumerate(call.args) if at in watched.unread]
    if diagnosis.answer:
        values = {name: show(value) for name, value in watched.values.items()}
        finding.facts["run"].update(values=values, rounds=watched.rounds)
    _point_at_the_answer(diagnosis, run, watched)
    if cause := watched.cause or _search(run, answer, session, _batches_for(finding, watched, likely)):
        _point_at(diagnosis, cause)


def _batches_for(finding: Finding, watched: Watched, likely: Sequence[str] | None) -> Sequence[int]:
    """How long to search. `likely` has the kinds of edit that undo a named slip, or is None if they are not known."""
    never_returned = finding.code == "no_return" and not watched.returned_at
    if finding.facts.get("type") in _OWN_LINE or never_returned:
        return _FEW
    if likely is None:
        return _BATCHES
    return _SOME if likely else _FEW


def _point_at_the_answer(diagnosis: Diagnosis, run: CaseRun, watched: Watched) -> None:
    """Points at the line where the student should start looking, in case no cause is found."""
    finding, answer = diagnosis.finding, diagnosis.answer
    if finding.code == "no_return":
        finding.line, finding.facts["returned"] = watched.ends_at or finding.line, bool(watched.returned_at)
    if finding.code == "changed_argument":
        finding.line = watched.changed_at
    elif watched.returned_at and finding.kind != "error":
        finding.line, finding.facts["no_cause"] = watched.worked_at, not watched.is_one_line
        if answer and watched.counted_at and _is_miscounted(answer, run):
            finding.line = watched.counted_at
        elif answer and answer.wrong and answer.wrong.facts.get("at_return"):
            finding.line = watched.built_at


def _is_miscounted(answer: Answer, run: CaseRun) -> bool:
    right = run.case_set.answers[answer.index]
    is_too_short = isinstance(answer.reply.value, list) and size_of(answer.reply.value) < size_of(right)
    return is_too_short and not run.case_set.task.by_properties


def _point_at(diagnosis: Diagnosis, cause: Cause) -> None:
    finding = diagnosis.finding
    if finding.kind == "error" and finding.line != cause.lines[0]:
        finding.facts["stopped_at"] = finding.line
    finding.line, finding.facts["cause"] = cause.lines[0], vars(cause)
    finding.facts.pop("no_cause", None)
    if finding.code in _SAYS_NO_MORE:
        finding.kind, finding.code = "mistake", f"cause.{cause.code}"


def _search(run: CaseRun, answer: Answer, session: WorkerSession, batches: Sequence[int]) -> Cause | None:
    """The first edit after which the function passes every public check."""
    hopeful = (
        tried for tried in _edits(session, batches, must_differ=not answer.right)
        if run.accepts(answer.index, tried.value) or (tried.enough_to_run and answer.reply.fault)
    )
    # Two other cases are tried before the whole set, failed ones first, so that a wrong edit is dropped cheaply.
    others = sorted((other for other in reversed(run.answers) if other is not answer), key=lambda other: other.right)
    for tried in islice(hopeful, _MOST_CONFIRMED):
        cause = session.request(UseEdit(tried.number))
        if cause.lines and tried.enough_to_run and answer.reply.fault:
            return cause
        if cause.lines and all(_is_right(run, other, session) for other in others[:2]) and _passes(run, session):
            return replace(cause, mends=True)
    return None


def _edits(session: WorkerSession, batches: Sequence[int], must_differ: bool) -> Iterator[Tried]:
    deadline = time.monotonic() + session.worker.limits.seconds  # Only code that sleeps or is very slow meets it.
    for count in batches:
        if time.monotonic() > deadline or (batch := session.request(TryEdits(count, must_differ))) is None:
            return
        yield from batch


def _is_right(run: CaseRun, answer: Answer, session: WorkerSession) -> bool:
    return run.accepts(answer.index, session.run([run.case_set.calls[answer.index]])[0].value)


def _passes(run: CaseRun, session: WorkerSession) -> bool:
    try:
        if check := run.case_set.task.check:
            check(session)
    except Wrong:
        return False
    except Stopped as stop:
        if stop.position is None and stop.fault.stacks:  # The check saw an error, and the worker is still running.
            return False
        raise
    return CaseRun(run.case_set, session, run.tolerance).flawless
