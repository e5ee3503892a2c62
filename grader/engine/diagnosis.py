"""Judges one function, and finds the one thing to say when it is wrong."""

import builtins
import contextlib
import re
from dataclasses import dataclass, replace

from grader.engine.calls import Call, Stopped, Tool
from grader.engine.case_run import Answer, CaseRun
from grader.engine.examples import show, show_call
from grader.engine.leaks import find_leak, overlap_finding
from grader.engine.results import Finding
from grader.engine.session import OurFault, WorkerSession
from grader.engine.tasks import Overlap, Wrong
from grader.worker.messages import Broken, Fault

_STOPPERS = ("timeout", "memory", "output", "threads", "crash", "file_size")


@dataclass
class Diagnosis:
    finding: Finding
    near: bool = False  # a small slip, worth half of the points
    run: CaseRun | None = None  # the run, if the fault's line is still to be looked for
    answer: Answer | None = None  # the answer that shows the fault
    call: Call | None = None  # the call that the message describes

    @property
    def is_costly(self) -> bool:
        """Whether running the function again would only hit the same limit."""
        return self.finding.code in _STOPPERS


def diagnose(run: CaseRun, session: WorkerSession) -> Diagnosis | None:
    """None if the function is right. The order matters: what can be named for certain comes before any accusation."""
    task = run.case_set.task
    if run.stop:
        finding = fault_finding(run.stop.fault, session, task.function)
        if run.stop.position is not None and 0 <= run.stop.position < len(run.calls):
            finding.example, finding.printed = show_call(run.calls[run.stop.position]), run.stop.printed
        return Diagnosis(finding)
    failures, changers = run.failures, run.changers
    if broken := _failed_definition(session, failures):
        return Diagnosis(broken)
    if not run.repeatable:
        return _about(run, run.answers[0], Wrong("unrepeatable"), session)
    if changers and (changers[0].reply.reordered or not failures):
        return _changed_argument(run, session)
    for answer in failures:
        if isinstance(answer.wrong, Overlap):
            return _overlap(answer.wrong, run.case_set.calls[answer.index], session)
    slip = run.named_slip()
    may_leak = bool(failures) or not task.probe_cases  # Right answers to the probe's own cases rule a leak out.
    is_probed = may_leak and (not slip or slip.probe_first)
    if is_probed and (leak := find_leak(task, session, is_right=not failures)):
        return Diagnosis(leak)
    if slip:
        return _about(run, run.smallest_like(failures[0]), Wrong(slip.code, near=slip.near), session)
    if changers:
        return _changed_argument(run, session)
    return _wrong_answer(run, session) if failures else _further_check(run, session)


def diagnose_hidden(run: CaseRun, session: WorkerSession) -> Diagnosis:
    """Says what kind of thing went wrong, and nothing that could carry a hidden table."""
    fault: Fault | None = None
    if run.stop:
        fault = run.stop.fault
    elif run.failures:
        fault = run.failures[0].reply.fault
    if not fault:
        return Diagnosis(Finding("wrong_value", "hidden_value"))
    finding = fault_finding(fault, session, run.case_set.task.function)
    if finding.code in ("exception", "no_module"):
        finding.code = "hidden_exception"
        finding.facts.pop("module", None)
    finding.facts.update(why="", type=fault.type if hasattr(builtins, fault.type) else "Exception")
    return Diagnosis(finding)


def fault_finding(fault: Fault, session: WorkerSession, function: str | None) -> Finding:
    if fault.code == "disk_full" and function:
        raise OurFault("the disk that holds temporary files is full")
    others = set(session.contract) - {function} if function else set()
    facts: dict[str, object] = {"type": fault.type, "why": fault.why, "limits": vars(session.worker.limits)}
    line, deepest = session.outline.line_of(fault, others), session.outline.line_of(fault, set())
    if deepest and deepest != line:
        facts["inside"] = {"function": session.outline.function_at(deepest), "line": deepest}
    if fault.type == "ModuleNotFoundError" or "relative import" in fault.why:
        module = re.search(r"named '(\w+)", fault.why)
        return Finding("error", "no_module", line=line, facts={**facts, "module": module[1] if module else ""})
    return Finding("timeout" if fault.code == "timeout" else "error", fault.code, line=line, facts=facts)


def broken_finding(broken: Broken) -> Finding:
    if broken.sign in ("misnamed", "indented", "unindented"):
        return Finding("mistake", broken.sign, broken.name or "", broken.line, {"found": broken.why})
    return Finding("error", "syntax", broken.name or "", broken.line, {"why": broken.why, "sign": broken.sign})


def _failed_definition(session: WorkerSession, failures: list[Answer]) -> Finding | None:
    """A name is unknown if the code that defines it could not be read, or stopped. Then that code is at fault."""
    fault = failures[0].reply.fault if failures else None
    if not (fault and fault.type == "NameError" and (unknown := re.match(r"name '(\w+)'", fault.why))):
        return None
    definition = session.outline.definitions.get(unknown[1]) or session.outline.definitions.get("*")
    if not definition:
        return None
    if definition.broken:
        return broken_finding(definition.broken)
    for line, raised in session.worker.top_level.raised or []:
        if line == definition.line:
            finding = fault_finding(raised, session, None)
            return replace(finding, line=finding.line or line, facts={**finding.facts, "while_defining": True})
    return None


def _wrong_answer(run: CaseRun, session: WorkerSession) -> Diagnosis:
    first = run.smallest_like(run.failures[0])
    if first.reply.fault:
        return _about(run, first, first.reply.fault, session)
    # With only yes and no to choose from, one answer throughout is no sign of a stored one.
    has_clearer_complaint = first.wrong and (not run.answers[0].right or isinstance(first.reply.value, bool))
    if run.is_constant() and not has_clearer_complaint:
        return _about(run, first, Wrong("same_answer"), session)
    if first.wrong:
        return _about(run, first, first.wrong, session)
    if run.is_rounded():
        return _about(run, first, Wrong("rounded", near=True), session)
    facts = {"figure": first.case.figure, "lesson_right": run.lesson_right}
    return _about(run, first, Wrong("wrong_value", kind="wrong_value", near=False, **facts), session)


def _changed_argument(run: CaseRun, session: WorkerSession) -> Diagnosis:
    answer = run.changers[0]
    names_by_position = dict(enumerate(answer.case.args))
    name = names_by_position.get(answer.reply.changed or 0, "")
    wrong = Wrong("changed_argument", near=not run.failures, argument=name, reordered=answer.reply.reordered)
    return _about(run, answer, wrong, session)


def _further_check(run: CaseRun, session: WorkerSession) -> Diagnosis | None:
    task = run.case_set.task
    try:
        if task.check:
            task.check(session)
    except Wrong as wrong:
        if isinstance(wrong, Overlap) and wrong.call:
            return _overlap(wrong, wrong.call, session)
        return Diagnosis(_finding(wrong, session, task.function), wrong.near, run, call=wrong.call)
    except Stopped as stop:
        return Diagnosis(fault_finding(stop.fault, session, task.function))
    return None


def _overlap(overlap: Overlap, call: Call, session: WorkerSession) -> Diagnosis:
    overlap.facts["call"] = show_call(call).split("\n")[-1]
    return Diagnosis(overlap_finding(overlap, call, session), call=call)


def _about(run: CaseRun, answer: Answer, problem: Wrong | Fault, session: WorkerSession) -> Diagnosis:
    function = run.case_set.task.function
    if isinstance(problem, Wrong):
        finding = _finding(problem, session, function)
    else:
        finding = fault_finding(problem, session, function)
    call = run.case_set.calls[answer.index]
    finding.example, finding.printed = show_call(call, answer.reply), answer.reply.printed
    if finding.printed and not call.show_prints:  # The first run kept only printed strings, and no other values.
        with contextlib.suppress(Stopped):
            finding.printed = session.run([replace(call, show_prints=True)])[0].printed
    tells_right_answer = not (answer.right or run.case_set.task.by_properties)
    finding.facts["run"] = {
        "right_answer": show(run.case_set.answers[answer.index]) if tells_right_answer else "",
        "ours": [value.name for value in call.args.values() if isinstance(value, Tool)],
    }
    return Diagnosis(finding, isinstance(problem, Wrong) and problem.near, run, answer, call)


def _finding(wrong: Wrong, session: WorkerSession, function: str) -> Finding:
    facts = dict(wrong.facts)
    line = session.outline.definitions[function].answers_at if facts.pop("at_return", False) else None
    return Finding(wrong.kind, wrong.code, line=line, facts=facts)
