"""Judges one function, and finds the one thing to say when it is wrong."""

import builtins
import contextlib
from dataclasses import dataclass, replace

from grader.engine.calls import Fault, Stopped
from grader.engine.examples import show_call
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.engine.sitting import Answer, Sitting
from grader.engine.tasks import Wrong

_STOPPERS = ("timeout", "memory", "output", "threads", "crash", "file_size")


@dataclass
class Diagnosis:
    finding: Finding
    near: bool = False  # a small slip, worth half of the points

    @property
    def is_costly(self) -> bool:
        """Whether running the function again would only hit the same limit."""
        return self.finding.code in _STOPPERS


def diagnose(sitting: Sitting, lab: Lab) -> Diagnosis | None:
    """None if the function is right. The order matters: what can be named for certain comes before any accusation."""
    task = sitting.paper.task
    if sitting.stop:
        finding = fault_finding(sitting.stop.fault, lab, task.function)
        if sitting.stop.position is not None and 0 <= sitting.stop.position < len(sitting.calls):
            finding.example, finding.printed = show_call(sitting.calls[sitting.stop.position]), sitting.stop.printed
        return Diagnosis(finding)
    failures, changers = sitting.failures, sitting.changers
    if broken := _syntax_error(lab, task.function, failures):
        return Diagnosis(broken)
    if not sitting.repeatable:
        return _about(sitting, sitting.answers[0], Wrong("unrepeatable"), lab)
    if changers and (changers[0].reply.reordered or not failures):
        return _changed_argument(sitting, lab)
    slip = sitting.named_slip()
    if task.probe and (failures or not task.probe_cases) and (not slip or slip.probe_first):
        try:
            if leak := task.probe(lab):
                return Diagnosis(leak)
        except Stopped:
            pass  # a crash under a probe is not a leak
    if slip:
        return _about(sitting, failures[0], Wrong(slip.code, near=slip.near), lab)
    if changers:
        return _changed_argument(sitting, lab)
    return _wrong_answer(sitting, lab) if failures else _further_check(sitting, lab)


def diagnose_hidden(sitting: Sitting, lab: Lab) -> Diagnosis:
    """Says what kind of thing went wrong, and nothing that could carry a hidden table."""
    fault = sitting.stop.fault if sitting.stop else next((a.reply.fault for a in sitting.failures), None)
    if not fault:
        return Diagnosis(Finding("wrong_value", "hidden_value"))
    finding = fault_finding(fault, lab, sitting.paper.task.function)
    if finding.code == "exception":
        finding.code = "hidden_exception"
    finding.facts.update(why="", type=fault.type if hasattr(builtins, fault.type) else "Exception")
    return Diagnosis(finding)


def fault_finding(fault: Fault, lab: Lab, function: str | None) -> Finding:
    others = set(lab.contract) - {function} if function else set()
    facts: dict[str, object] = {"type": fault.type, "why": fault.why, "limits": vars(lab.limits)}
    line, deepest = lab.outline.line_of(fault, others), lab.outline.line_of(fault, set())
    if deepest and deepest != line and not lab.work.cells:
        facts["inside"] = {"function": lab.outline.function_at(deepest), "line": deepest}
    return Finding("timeout" if fault.code == "timeout" else "error", fault.code, line=line, facts=facts)


def syntax_finding(broken: dict[str, object]) -> Finding:
    return Finding("error", "syntax", str(broken["name"] or ""), int(str(broken["line"])), {"why": broken["why"]})


def _syntax_error(lab: Lab, function: str, failures: list[Answer]) -> Finding | None:
    """A helper that could not be read explains the NameError that follows from it."""
    if failures and (fault := failures[0].reply.fault) and fault.type == "NameError":
        for name in sorted(lab.outline.reach(function) - set(lab.stand_ins)):
            definition = lab.outline.definitions.get(name)
            if definition and definition.broken and f"'{name}'" in fault.why:
                return syntax_finding(definition.broken)
    return None


def _wrong_answer(sitting: Sitting, lab: Lab) -> Diagnosis:
    first = sitting.failures[0]
    if first.reply.fault:
        return _about(sitting, first, first.reply.fault, lab)
    if sitting.is_constant() and not (first is sitting.answers[0] and first.wrong):
        return _about(sitting, sitting.failures[-1] if first.case.lesson else first, Wrong("same_answer"), lab)
    if first.wrong:
        return _about(sitting, first, first.wrong, lab)
    if sitting.is_rounded():
        return _about(sitting, first, Wrong("rounded", near=True), lab)
    lesson = [answer.right for answer in sitting.answers if answer.case.lesson]
    facts = {"figure": first.case.figure, "lesson_right": bool(lesson) and all(lesson)}
    return _about(sitting, first, Wrong("wrong_value", kind="wrong_value", near=False, **facts), lab)


def _changed_argument(sitting: Sitting, lab: Lab) -> Diagnosis:
    answer = sitting.changers[0]
    name = dict(enumerate(answer.case.args)).get(answer.reply.changed or 0, "")
    wrong = Wrong("changed_argument", near=not sitting.failures, argument=name, reordered=answer.reply.reordered)
    return _about(sitting, answer, wrong, lab)


def _further_check(sitting: Sitting, lab: Lab) -> Diagnosis | None:
    task = sitting.paper.task
    try:
        if task.check:
            task.check(lab)
    except Wrong as wrong:
        return Diagnosis(_finding(wrong, lab, task.function), wrong.near)
    except Stopped as stop:
        return Diagnosis(fault_finding(stop.fault, lab, task.function))
    return None


def _about(sitting: Sitting, answer: Answer, problem: Wrong | Fault, lab: Lab) -> Diagnosis:
    function = sitting.paper.task.function
    finding = _finding(problem, lab, function) if isinstance(problem, Wrong) else fault_finding(problem, lab, function)
    call = sitting.paper.calls[answer.index]
    finding.example, finding.printed = show_call(call, answer.reply), answer.reply.printed
    if finding.printed and not call.show_prints:  # only its text was kept the first time
        with contextlib.suppress(Stopped):
            finding.printed = lab.run([replace(call, show_prints=True)])[0].printed
    return Diagnosis(finding, isinstance(problem, Wrong) and problem.near)


def _finding(wrong: Wrong, lab: Lab, function: str) -> Finding:
    facts = dict(wrong.facts)
    line = lab.outline.definitions[function].answers_at if facts.pop("at_return", False) else None
    return Finding(wrong.kind, wrong.code, line=line, facts=facts)
