"""The one road for all work: file or notebook, worker, checks and probes, result."""

import contextlib
import inspect
import json
import traceback
from dataclasses import replace
from functools import partial
from typing import Any

from grader.engine.calls import Stopped
from grader.engine.connection import Connect
from grader.engine.diagnosis import broken_finding, fault_finding
from grader.engine.extras import exhibit_of, explain_further
from grader.engine.guesses import only_asked
from grader.engine.results import Finding, Result, Status, StepResult, Written
from grader.engine.session import OurFault, TopLevel, WorkerHandle, WorkerSession
from grader.engine.suite import CheckSuite
from grader.engine.tasks import tools_source
from grader.engine.texts import LANGUAGES, Texts
from grader.engine.verdicts import Judge, Verdict
from grader.engine.wording import put_into_words
from grader.engine.work import Work
from grader.worker.wire import text

_LONGEST_ANSWER = 20_000  # characters


def mark_work(work: Work, suite: CheckSuite, connect: Connect, pictures: bool = True) -> Result:
    """A name that is defined again below its steps may be a fix or only a trial, so the better reading counts."""
    result, has_second_thoughts = _mark(work, suite, connect, pictures)
    if has_second_thoughts and any(step.status == "failed" for step in result.steps):
        other, _ = _mark(replace(work, second_thoughts_count=False), suite, connect, pictures)
        if _merit(other, suite) > _merit(result, suite):
            return replace(other, printed=result.printed)
    return result


def _merit(result: Result, suite: CheckSuite) -> float:
    return result.score if suite.workshop.has_marks else sum(step.status == "passed" for step in result.steps)


def _mark(work: Work, suite: CheckSuite, connect: Connect, pictures: bool) -> tuple[Result, bool]:
    """Code must not save a hidden table and print it later. So the hidden tables come last, when the feedback is
    complete. In the rare case that they change a verdict, marking starts again with a worker for them alone.
    """
    workshop, top_level = suite.workshop, TopLevel()
    contract, tools = workshop.contract, tools_source(workshop.folder)
    new_worker = partial(WorkerHandle, work, connect, suite.course.limits, contract, tools, top_level)
    for deferring in (True, False):
        with new_worker() as session, new_worker() as hidden:
            judge = Judge(suite, session, None if deferring else hidden.worker)
            result = _result(suite, judge, pictures)
            has_second_thoughts = session.outline.has_second_thoughts
            if judge.deferred_checks_pass():
                break
    return put_into_words(result, work, Texts(suite.course.language, workshop)), has_second_thoughts


def blank_result(suite: CheckSuite, status: Status, problem: str = "") -> Result:
    workshop = suite.workshop
    steps = [
        StepResult(number, list(points), status, 0, sum(points.values()), todo=list(points) if status == "todo" else [])
        for number, points in enumerate(workshop.steps, start=1)
    ]
    written = [Written(name, "", question.points, question.step) for name, question in workshop.written.items()]
    return Result("", workshop.name, 0, sum(workshop.points.values()), steps, written, problem=problem)


def _result(suite: CheckSuite, judge: Judge, pictures: bool) -> Result:
    workshop, session, result = suite.workshop, judge.session, blank_result(suite, "failed")
    result.source, result.cells = session.work.source, list(session.work.cells)
    result.guesses = only_asked(session.work.guesses, workshop.points)
    try:
        session.worker.load(session)
    except Stopped as stop:  # Not even the definitions could be loaded.
        facts = {"limits": vars(suite.course.limits), "why": ""}
        result.steps[0].findings = [Finding("error", stop.fault.code, facts=facts)]
        return result
    result.source = session.work.without_asides(session.outline.left_out)
    for function in workshop.points:
        try:
            judge.record(function, judge.judge(function))
        except OurFault as fault:
            result.problem = str(fault)
            judge.record(function, Verdict("unmarked"))
        except Exception:  # The fault is ours, so it must not become the student's zero.
            result.problem = traceback.format_exc(limit=-3)
            judge.record(function, Verdict("unmarked"))
    judge.explain()
    session = judge.session
    result.written = [_written(name, session.work, suite, session) for name in workshop.written]
    for function in judge.verdicts:
        with contextlib.suppress(Exception):  # Remarks and pictures are extras, and must not cost the marks.
            explain_further(function, judge.verdicts, suite, session)
    result.steps = [_step(number, suite, judge.verdicts, session) for number in range(1, len(workshop.steps) + 1)]
    result.score = sum(step.score for step in result.steps)
    result.notes, result.printed = _notes(session, result.steps), session.worker.top_level.printed
    if pictures:
        try:
            exhibit = json.dumps(exhibit_of(suite, judge.verdicts, session), allow_nan=False)
            # Without rounding noise, equal results are drawn once for the whole class.
            result.exhibit = json.loads(exhibit, parse_float=lambda digits: float(f"{float(digits):.9g}"))
        except Exception:
            result.exhibit = {"failed": True}  # No picture can be drawn from this, and the page says so.
    return result


def _written(name: str, work: Work, suite: CheckSuite, session: WorkerSession) -> Written:
    answer = work.answers.get(name, "")
    if not answer.strip() and not session.outline.is_todo(name):
        value: Any = None
        with contextlib.suppress(Stopped):
            value = session.value(name)
        parts: list[Any] = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            answer = "\n".join(parts)
        else:  # A stray quote or a print must not lose their words: the teacher sees the function as it was typed.
            definition = session.outline.definitions[name]
            answer = "\n".join(work.source.split("\n")[definition.line - 1 : definition.end])
    for language in LANGUAGES:
        answer = answer.replace(Texts(language)("student.answer_here"), "")
    question = suite.workshop.written[name]
    return Written(name, inspect.cleandoc(text(answer, _LONGEST_ANSWER)).strip(), question.points, question.step)


def _step(number: int, suite: CheckSuite, verdicts: dict[str, Verdict], session: WorkerSession) -> StepResult:
    points = suite.workshop.steps[number - 1]
    statuses = {verdicts[function].status for function in points}
    worst_first: tuple[Status, ...] = ("unmarked", "failed", "todo", "passed")
    status = min(statuses, key=worst_first.index)
    score = sum(verdicts[function].share * worth for function, worth in points.items())
    step = StepResult(number, list(points), status, score, sum(points.values()))
    waits = []
    for function in points:
        verdict = verdicts[function]
        finding = verdict.diagnosis.finding if verdict.diagnosis else verdict.remark
        if finding:
            step.findings.append(_located(finding, function, session))
        if verdict.status == "todo":
            step.todo.append(function)
            if suite.public[function].study and not session.outline.is_todo(function):
                step.to_judge.append(function)
        used = set(verdict.stand_ins) & session.outline.reach(function)
        step.followed_through = sorted(used.union(step.followed_through))
        step.printed = step.printed or verdict.printed
        waits += [n for n, others in enumerate(suite.workshop.steps, start=1) if verdict.waiting_for in others]
    step.findings.sort(key=lambda finding: finding.kind != "leak")
    if waits and not step.faults and min(waits) != number:
        step.waiting_for = min(waits)
    return step


def _located(finding: Finding, function: str, session: WorkerSession) -> Finding:
    definition = session.outline.definitions[function]
    if not finding.line or not session.work.line(finding.line):
        if finding.kind == "leak" and definition.answers_at:
            finding.line = definition.answers_at
        else:
            finding.line = definition.line
    holder = finding.function or session.outline.function_at(finding.line)
    finding.function = holder or function
    if not holder and finding.line != definition.line:
        finding.facts["outside_functions"] = True
    if not finding.is_remark and (blamed := session.outline.definitions.get(finding.function)) and blamed.replaces:
        finding.facts["twice"] = {"earlier": blamed.replaces, "later": blamed.line}
    return finding


def _notes(session: WorkerSession, steps: list[StepResult]) -> list[Finding]:
    """Lists the trouble outside the steps' functions that no step has reported."""
    told = {finding.line for step in steps for finding in step.faults}
    notes = [broken_finding(broken) for broken in session.outline.broken if broken.line not in told]
    top_level = session.worker.top_level
    stopped = [(line, fault) for (line, _), fault in top_level.stopped]
    for line, fault in [*stopped, *(top_level.raised or [])]:
        # A fault inside a step's function is that step's to report.
        inside = (session.outline.function_at(inner) for stack in fault.stacks for inner in stack)
        if line not in told and session.faulty.isdisjoint(inside):
            notes.append(fault_finding(fault, session, None))
            notes[-1].line = line or None
    return sorted(notes, key=lambda note: note.line or 0)[:20]
