"""The course of a function's audit: run it as it is, search it, make sure of a clean verdict, and word the answer."""

import contextlib
import os

import numpy as np

from grader.audit.answers import Answer
from grader.audit.data import Data
from grader.audit.function.folds import Folds, faults_of, folds_for
from grader.audit.function.inputs_seen import inputs_seen
from grader.audit.function.subject import FunctionSubject
from grader.audit.runner import Arguments, BudgetedRunner, OutOfRuns
from grader.audit.subject import Tried
from grader.audit.verdict import Audit
from grader.audit.wording import put_into_words
from grader.engine.calls import Stopped
from grader.engine.results import Finding
from grader.engine.search import Doubt, search
from grader.engine.texts import Texts
from grader.worker.messages import Fault
from grader.worker.wire import text


def run_audit(function: str, runner: BudgetedRunner, data: Data, texts: Texts) -> Audit:
    folds = folds_for(data)
    with contextlib.closing(runner):
        findings, tried = _examine(runner, data, folds)
    notes, faults = list(data.notes), faults_of(data, folds)
    leaks = sum(finding.kind == "leak" for finding in findings)
    findings[leaks:leaks] = faults
    if data.groups is not None and not faults:
        notes.append(("audit.notes.groups_dealt" if data.folds is None else "audit.notes.groups_whole", {}))
    if data.has_text and runner.form[1] != "labels":
        notes.append(("audit.notes.numbered", {}))
    if tried.later_moves and not leaks:
        notes.append(("audit.notes.looks_back", {}))
    if data.from_zero and any("row" in finding.facts for finding in findings):
        notes.append(("audit.notes.from_zero", {}))
    for finding in findings:
        _locate(finding, function, runner)
        put_into_words(finding, "audit", texts, line=finding.line, function=function)
    audit = Audit(function, findings, texts.language, [text(texts(key, **facts), 2000) for key, facts in notes])
    audit.runs = runner.used
    audit.tried = texts(
        "audit.tried", tried=tried, runs=runner.used, limit=runner.limit, folds=len(folds.names),
        rows=len(data.y), classes=0 if data.labels is None else len(data.labels), clean=bool(audit),
    )
    return audit


def _examine(runner: BudgetedRunner, data: Data, folds: Folds) -> tuple[list[Finding], Tried]:
    tried, first = Tried(), _first_run(runner, data, folds)
    if first.failed or not len(data.y) / 2 < len(first) <= len(data.y):
        return [_unusable(first, data)], tried
    try:
        runner.reload()
        base = runner.answer(Arguments(data.y, folds.labels))
        if not first.same(base):
            raise Doubt("unrepeatable")
        runner.settle(base.seconds)
        subject = FunctionSubject(runner, data, folds, base)
        tried = subject.tried
        found = search(subject) or _unless_worthless(subject)
        return [found] if found else inputs_seen(subject), tried
    except Doubt as doubt:
        return [Finding("mistake", doubt.code)], tried
    except OutOfRuns:
        return [Finding("timeout", "out_of_runs")], tried


def _first_run(runner: BudgetedRunner, data: Data, folds: Folds) -> Answer:
    """Settles the form in which the function takes the table. If none works, gives the most telling failure."""
    failures = []
    for runner.form in data.forms:
        answer = runner.answer(Arguments(data.y, folds.labels))
        if answer.failed:
            failures.append(answer)
            if answer.fault and answer.fault.code == "timeout":
                break
        # `y == 1` raises no error on names. It only matches none of them.
        elif not (data.has_text and runner.form[1] == "labels") or _reads_targets(runner, data, folds, answer):
            return answer
    runner.form = data.forms[0]
    return max(failures, key=_got_as_far_as)


def _unless_worthless(subject: FunctionSubject) -> Finding | None:
    """No probe showed a leak. This finds the reasons why that may prove nothing."""
    runner, data, tried, base = subject.runner, subject.data, subject.tried, subject.base
    if len(base) != len(data.y):
        return _unusable(base, data)
    if not subject.innocence.reads_folds:
        raise Doubt("own_folds")
    if tried.probes - tried.failed < max(3, tried.probes / 4):
        return _crash(tried.fault, "fragile") if tried.failed else Finding("timeout", "out_of_runs")
    steady, runner.steady = runner.steady, False
    if not runner.answer(Arguments(data.y, subject.folds.labels)).same(base):
        raise Doubt("unrepeatable")
    if not _reads_targets(runner, data, subject.folds, base):
        raise Doubt("ignores_targets")
    runner.steady = steady
    return None


def _reads_targets(runner: BudgetedRunner, data: Data, folds: Folds, base: Answer) -> bool:
    others = 2 * data.y + 1 if data.labels is None else (data.y + 1) % len(data.labels)
    return not runner.answer(Arguments(others, folds.labels)).same(base)


def _got_as_far_as(answer: Answer) -> float:
    if not answer.fault or answer.fault.code != "exception":
        return np.inf
    return min(answer.fault.stacks[0][:1], default=0)


def _unusable(answer: Answer, data: Data) -> Finding:
    if answer.fault:
        return _crash(answer.fault)
    code = "no_predictions" if answer.instead else "all_absent" if answer.failed else "wrong_length"
    return Finding("mistake", code, facts={"type": answer.instead, "got": len(answer), "rows": len(data.y)})


def _crash(fault: Fault | None, code: str = "") -> Finding:
    fault = fault or Fault("exception")
    code = code or {"exception": "crash", "timeout": "too_slow"}.get(fault.code, "died")
    line = fault.stacks[-1][-1] if fault.stacks and fault.stacks[-1] else None
    facts = {"type": fault.type, "why": fault.why}
    return Finding("timeout" if code == "too_slow" else "error", code, line=line, facts=facts)


def _locate(finding: Finding, function: str, runner: BudgetedRunner) -> None:
    line, finding.line, finding.function = finding.line, None, function
    with contextlib.suppress(Stopped):
        if place := line and runner.place(line):
            finding.function, finding.line = place["function"], place["line"]
            finding.source, finding.cell = text(place["source"], 200), tuple(place["cell"]) if place["cell"] else None
            if place["file"]:
                finding.facts["file"] = os.path.basename(place["file"])
