"""Finds the line of an ordinary mistake by experiment. It runs once all marks are settled, and changes only words.

A line is marked only if an edit there mends the function, or the run shows it. Otherwise the finding has no line.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from grader.engine.calls import Call, Stopped
from grader.engine.case_run import Answer, CaseRun
from grader.engine.compare import close
from grader.engine.diagnosis import Diagnosis
from grader.engine.examples import show, show_history, size_of
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.engine.tasks import Wrong
from grader.worker.messages import Cause, Tried, Trip, TryEdits, UseEdit, WatchCall, Watched

# This many edits are tried in each request. Fewer batches are spent on a named slip, whose cause is known already.
_BATCHES = (8, 12, 20, 30, 40, 50, 80, 160)
_SOME, _FEW = _BATCHES[:5], _BATCHES[:2]
_MOST_CONFIRMED = 40
_MOST_TRIPS = 5
_OWN_LINE = ("NameError", "ModuleNotFoundError")  # errors that are seldom raised anywhere but at the fault
_PLACED = ("no_return", "changed_argument")  # The watched run shows the line of these.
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
    halfway = [] if any(slip.code == finding.code for slip in case_set.slips) else _halfway(run, answer)
    watch = WatchCall([case_set.task.function, *helpers], call.packed, spare, list(likely or ()), halfway)
    watched = session.request(watch)
    finding.facts["unread"] = [name for at, name in enumerate(call.args) if at in watched.unread]
    if diagnosis.answer:
        values = {name: show(value) for name, value in watched.values.items()}
        finding.facts["run"].update(values=values, rounds=watched.rounds)
    if finding.code == "no_return":
        finding.line = watched.returned_at or watched.ends_at or finding.line
        finding.facts["returned"] = bool(watched.returned_at)
    elif finding.code == "changed_argument":
        finding.line = watched.changed_at
    if cause := watched.cause or _search(run, answer, session, _batches_for(finding, watched, likely)):
        _point_at(finding, cause)
    elif watched.returned_at and finding.kind != "error" and finding.code not in _PLACED:
        if diagnosis.answer:
            finding.facts["run"]["variables"] = _own_variables(watched, call)
        finding.line, finding.facts["seen"] = _line_seen(diagnosis, run, watch, watched, session)


def _halfway(run: CaseRun, answer: Answer) -> list[Any]:
    """An edit that brings the answer to a known slip's, or to the right one in any order, may undo one of two slips."""
    slips = run.case_set.slips if answer.index < run.case_set.from_tables else []
    return [run.case_set.answers[answer.index], *(slip.answer(answer.index) for slip in slips)]


def _batches_for(finding: Finding, watched: Watched, likely: Sequence[str] | None) -> Sequence[int]:
    """How long to search. `likely` has the kinds of edit that undo a named slip, or is None if they are not known."""
    never_returned = finding.code == "no_return" and not watched.returned_at
    if finding.facts.get("type") in _OWN_LINE or never_returned:
        return _FEW
    if likely is None:
        return _BATCHES
    return _SOME if likely else _FEW


def _own_variables(watched: Watched, call: Call) -> dict[str, str]:
    """Leaves out the plain copies of arguments, since the call is shown too."""
    given = [show(value) for value in call.args.values() if size_of(value) > 1]
    return {
        name: show_history(history) for name, history in watched.variables.items()
        if history.count > 1 or show(history.last) not in given
    }


def _line_seen(
    diagnosis: Diagnosis, run: CaseRun, watch: WatchCall, watched: Watched, session: WorkerSession
) -> tuple[int | None, str]:
    """The line that the run itself shows, when no edit helped, and its text under `student.seen`."""
    answer = diagnosis.answer
    if watched.only_line:
        return watched.only_line, ""
    if watched.drawn_at and diagnosis.finding.facts.get("at_draw"):
        return watched.drawn_at, "drawn"
    if not answer:
        return None, "nothing"
    if answer.wrong and answer.wrong.code == "wrong_length":
        if watched.counted_at:
            return watched.counted_at, "counted"
    elif answer.wrong and answer.wrong.facts.get("at_return"):
        return watched.filled_at or watched.returned_at, "built"
    alike = _failing_alike(run, answer)
    calls, landmarks = run.case_set.calls, run.case_set.landmarks
    trips = [Trip(calls[other.index].packed, marks) for other in alike if (marks := landmarks(other.index))]
    compared = session.request(replace(watch, trips=trips)).compared
    if compared.part_at:
        return compared.part_at, "astray"
    is_ordered = not run.case_set.task.by_properties
    if compared.all_agree and is_ordered and all(_is_reordered(other, run) for other in alike):
        return watched.built_at, "reordered"
    return None, "nothing"


def _is_reordered(answer: Answer, run: CaseRun) -> bool:
    got, wanted = answer.value, run.case_set.wanted[answer.index]
    if not (isinstance(got, list) and isinstance(wanted, list)):
        return False
    return close(sorted(got, key=show), sorted(wanted, key=show), run.tolerance)


def _failing_alike(run: CaseRun, shown: Answer) -> list[Answer]:
    """A few answers that fail as `shown` does. In a single small case, a wrong value may look right by chance."""
    alike = [answer for answer in run.failures if answer.symptom == shown.symptom and answer is not shown]
    return [shown, *alike][:_MOST_TRIPS]


def _point_at(finding: Finding, cause: Cause) -> None:
    if finding.kind == "error" and finding.line != cause.lines[0]:
        finding.facts["stopped_at"] = finding.line
    finding.line, finding.facts["cause"] = cause.lines[0], vars(cause)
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
