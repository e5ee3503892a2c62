"""The one road for all work: file or notebook, worker, checks and probes, result."""

import contextlib
import inspect
import json
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from grader.engine.calls import Stopped, text
from grader.engine.diagnosis import fault_finding, syntax_finding
from grader.engine.exam import Exam
from grader.engine.lab import Lab, TopLevel
from grader.engine.process import Process
from grader.engine.results import Finding, Result, Status, StepResult, Written
from grader.engine.tasks import load_checks, tools_source
from grader.engine.verdicts import Judge, Verdict
from grader.engine.wording import put_into_words
from grader.engine.words import LANGUAGES, Words
from grader.engine.work import Work

_LONGEST_ANSWER = 20_000  # characters


def mark_work(work: Work, exam: Exam, start: Callable[[], Process], pictures: bool = True) -> Result:
    """Code must not save a hidden table and print it later. So the hidden tables come last, when the feedback is
    complete. In the rare case that they change a verdict, marking starts again with a worker for them alone.
    """
    workshop, top_level = exam.workshop, TopLevel()
    contract, tools = [*workshop.points, *workshop.written], tools_source(workshop.folder)
    new_lab = partial(Lab, work, start, exam.course.limits, contract, tools, top_level)
    for hopeful in (True, False):
        with new_lab() as lab, new_lab() as hidden_lab:
            judge = Judge(exam, lab, hidden_lab, hopeful)
            result = _result(exam, judge, lab, pictures)
            if judge.hopes_hold():
                break
    return put_into_words(result, work, Words(exam.course.language, workshop))


def blank_result(exam: Exam, status: Status, problem: str = "") -> Result:
    workshop = exam.workshop
    steps = [
        StepResult(number, list(points), status, 0, sum(points.values()), todo=list(points) if status == "todo" else [])
        for number, points in enumerate(workshop.steps, start=1)
    ]
    written = [Written(name, "", question.points, question.step) for name, question in workshop.written.items()]
    return Result("", workshop.name, 0, sum(workshop.points.values()), steps, written, problem=problem)


def _result(exam: Exam, judge: Judge, lab: Lab, pictures: bool) -> Result:
    workshop, result = exam.workshop, blank_result(exam, "failed")
    result.source = lab.work.source
    try:
        lab.load()
    except Stopped as stop:  # not even the definitions could be loaded
        facts = {"limits": vars(lab.limits), "why": ""}
        result.steps[0].findings = [Finding("error", stop.fault.code, facts=facts)]
        return result
    for function in workshop.points:
        try:
            judge.record(function, judge.judge(function))
        except Exception:  # ours, so it must not become the student's zero
            result.problem = traceback.format_exc(limit=-3)
            judge.record(function, Verdict("unmarked"))
    result.written = [_written(name, lab.work, exam, lab) for name in workshop.written]
    for function, verdict in judge.verdicts.items():
        with contextlib.suppress(Exception):  # remarks and pictures are extras, and must not cost the marks
            _explain_further(function, verdict, exam, lab)
    result.steps = [_step(number, exam, judge.verdicts, lab) for number in range(1, len(workshop.steps) + 1)]
    result.score = sum(step.score for step in result.steps)
    result.notes, result.printed = _notes(lab, result.steps), lab.top_level.printed
    if pictures:
        with contextlib.suppress(Exception):
            exhibit = json.dumps(_exhibit(exam, judge.verdicts, lab), allow_nan=False)
            # Without rounding noise, equal results are drawn once for the whole class.
            result.exhibit = json.loads(exhibit, parse_float=lambda digits: float(f"{float(digits):.9g}"))
    return result


def _written(name: str, work: Work, exam: Exam, lab: Lab) -> Written:
    answer = work.answers.get(name, "")
    if not answer.strip() and not lab.outline.is_todo(name):
        value: Any = None
        with contextlib.suppress(Stopped):
            value = lab.value(name)
        parts: list[Any] = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            answer = "\n".join(parts)
        else:  # a stray quote or a print must not lose their words: the teacher sees the function as it was typed
            definition = lab.outline.definitions[name]
            answer = "\n".join(work.source.split("\n")[definition.line - 1 : definition.end])
    for language in LANGUAGES:
        answer = answer.replace(Words(language)("student.answer_here"), "")
    question = exam.workshop.written[name]
    return Written(name, inspect.cleandoc(text(answer, _LONGEST_ANSWER)).strip(), question.points, question.step)


def _explain_further(function: str, verdict: Verdict, exam: Exam, lab: Lab) -> None:
    task = exam.public[function].task
    if verdict.status == "passed" and task.remark:
        lab.stand_ins = verdict.stand_ins
        verdict.remark = task.remark(lab)
    elif verdict.diagnosis and verdict.is_leak and task.cost:
        lab.stand_ins = {name: exam.references[name] for name in lab.faulty - {function} if exam.references}
        verdict.diagnosis.finding.facts.update(task.cost(lab))


def _exhibit(exam: Exam, verdicts: dict[str, Verdict], lab: Lab) -> dict[str, object]:
    """The pictures show the student's own results. A reference fills in only for a function that gives none."""
    exhibit = getattr(load_checks(exam.workshop.folder), "exhibit", None)
    if not exhibit or all(verdict.status == "todo" for verdict in verdicts.values()):
        return {}
    if not exam.references and any(verdict.is_costly for verdict in verdicts.values()):
        return {}
    borrowed = [name for name, verdict in verdicts.items() if exam.references and _gives_nothing(verdict)]
    lab.stand_ins = {name: exam.references[name] for name in borrowed}
    facts = exhibit(lab)
    return {"borrowed": borrowed, **facts} if facts else {}


def _gives_nothing(verdict: Verdict) -> bool:
    finding = verdict.diagnosis.finding if verdict.diagnosis else None
    return verdict.status == "todo" or bool(
        finding and (finding.kind in ("error", "timeout") or finding.code == "no_return")
    )


def _step(number: int, exam: Exam, verdicts: dict[str, Verdict], lab: Lab) -> StepResult:
    points = exam.workshop.steps[number - 1]
    statuses = {verdicts[function].status for function in points}
    order: tuple[Status, ...] = ("unmarked", "failed", "todo", "passed")
    score = sum(verdicts[function].share * worth for function, worth in points.items())
    step = StepResult(number, list(points), next(s for s in order if s in statuses), score, sum(points.values()))
    waits = []
    for function in points:
        verdict = verdicts[function]
        if finding := verdict.diagnosis.finding if verdict.diagnosis else verdict.remark:
            step.findings.append(_located(finding, function, lab))
        step.todo += [function] * (verdict.status == "todo")
        used = set(verdict.stand_ins) & lab.outline.reach(function)
        step.followed_through = sorted(used.union(step.followed_through))
        step.printed = step.printed or verdict.printed
        waits += [n for n, others in enumerate(exam.workshop.steps, start=1) if verdict.waiting_for in others]
    if waits and not step.faults and min(waits) != number:
        step.waiting_for = min(waits)
    return step


def _located(finding: Finding, function: str, lab: Lab) -> Finding:
    definition = lab.outline.definitions[function]
    if not finding.line or not lab.work.line(finding.line):
        finding.line = definition.answers_at or definition.line if finding.kind == "leak" else definition.line
    finding.function = finding.function or lab.outline.function_at(finding.line) or function
    return finding


def _notes(lab: Lab, steps: list[StepResult]) -> list[Finding]:
    """Trouble outside the steps' functions. It costs no marks."""
    told = {finding.line for step in steps for finding in step.findings if finding.code == "syntax"}
    notes = [syntax_finding(broken) for broken in lab.outline.broken if broken["line"] not in told]
    top_level = lab.top_level
    for line, fault in [*((at[0], fault) for at, fault in top_level.stopped), *(top_level.raised or [])]:
        # A fault inside a step's function is that step's to report.
        if not any(lab.outline.function_at(inner) in lab.faulty for stack in fault.stacks for inner in stack):
            notes.append(fault_finding(fault, lab, None))
            notes[-1].line = line or None
    return sorted(notes, key=lambda note: note.line or 0)[:20]
