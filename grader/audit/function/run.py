"""Conducts an audit on a bench, and puts what it found into words."""

import contextlib
import os
from typing import Any

from grader.audit.data import Data
from grader.audit.function.folds import folds_for, split_groups
from grader.audit.function.search import LeakSearch
from grader.audit.runner import FEWEST_RUNS, BudgetedRunner
from grader.audit.verdict import Audit
from grader.engine.calls import Stopped
from grader.engine.results import Finding
from grader.engine.texts import Texts, Unusable, number
from grader.worker.wire import text


def run_audit(function: str, runner: BudgetedRunner, data: Data, texts: Texts) -> Audit:
    if runner.limit is not None and runner.limit < FEWEST_RUNS:
        raise Unusable("audit.refused.runs", fewest=FEWEST_RUNS)
    folds = folds_for(data)
    search = LeakSearch(runner, data, folds)
    with contextlib.closing(runner):
        findings = search.findings()
    notes = list(data.notes)
    if split := split_groups(data, folds):
        findings.insert(sum(finding.kind == "leak" for finding in findings), split)
    elif data.groups is not None:
        notes.append(("audit.notes.groups_dealt" if data.folds is None else "audit.notes.groups_whole", {}))
    if data.has_text and runner.form[1] != "labels":
        notes.append(("audit.notes.numbered", {}))
    if data.from_zero and any("row" in finding.facts for finding in findings):
        notes.append(("audit.notes.from_zero", {}))
    for finding in findings:
        _word(finding, function, runner, texts)
    audit = Audit(function, findings, texts.language, [text(texts(key, **facts), 2000) for key, facts in notes])
    audit.runs = runner.used
    audit.tried = texts(
        "audit.tried", tried=search.tried, runs=runner.used, limit=runner.limit, folds=len(folds.names),
        rows=len(data.y), classes=0 if data.labels is None else len(data.labels), clean=bool(audit),
    )
    return audit


def _word(finding: Finding, function: str, runner: BudgetedRunner, texts: Texts) -> None:
    finding.function = function
    line, finding.line = finding.line, None
    if line:
        with contextlib.suppress(Stopped):
            _locate(finding, runner.place(line))
    facts: dict[str, Any] = {**finding.facts, "t": texts, "line": finding.line, "function": function}
    facts |= {key: told_apart(facts[key], texts.language) for key in ("target", "prediction") if key in facts}
    finding.title = texts(f"audit.findings.{finding.code}.title")
    finding.message = text(texts(f"audit.findings.{finding.code}.message", **facts), 4000)


def _locate(finding: Finding, place: dict[str, Any]) -> None:
    finding.function, finding.line, finding.source = place["function"], place["line"], text(place["source"], 200)
    finding.cell = tuple(place["cell"]) if place["cell"] else None
    if place["file"]:
        finding.facts["file"] = os.path.basename(place["file"])


def told_apart(pair: list[Any], language: str) -> list[str]:
    """An old and a new value, with as many digits as it takes to see the difference."""
    if not all(isinstance(value, float) for value in pair):
        return [f"“{value[:40]}”" if isinstance(value, str) else str(value) for value in pair]
    digits = next((digits for digits in range(4, 17) if len({f"{value:.{digits}g}" for value in pair}) == 2), 17)
    return [number(f"{float(f'{value:.{digits}g}'):.15g}", language) for value in pair]
