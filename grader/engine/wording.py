"""Turns a result's facts into words."""

import json
from collections.abc import Iterator
from typing import Any

from grader.engine.examples import show_rows
from grader.engine.results import Finding, Result
from grader.engine.texts import Texts
from grader.engine.work import Work
from grader.worker.wire import text

_MOST_VARIABLES = 10


def put_into_words(result: Result, work: Work, texts: Texts) -> Result:
    for finding in [*result.notes, *(finding for step in result.steps for finding in step.findings)]:
        word_finding(finding, work, texts)
    return result


def word_finding(finding: Finding, work: Work, texts: Texts) -> None:
    def at(line: int) -> str:
        cell, own = work.cell_of(line), work.cell_of(finding.line or 0)
        is_same_cell = bool(cell and own and cell[0] == own[0])
        return work.in_its_cell(line, is_same_cell, texts) or texts("student.line", line=line)

    if finding.line:
        finding.source, finding.cell = text(work.line(finding.line), 200), work.cell_of(finding.line)
        finding.in_cell = work.in_its_cell(finding.line, _is_in_its_function(finding), texts)
    facts = finding.facts
    known = {"function": finding.function, "t": texts, "facts": facts, "at": at, "source": finding.source, **facts}
    finding.title = texts.about(finding.code, "title")
    finding.message = "\n".join(filter(None, _paragraphs(finding, texts, known)))
    if twice := facts.get("twice"):
        places = {"earlier": at(twice["earlier"]), "later": at(twice["later"])}
        finding.message += "\n" + texts("student.twice", function=finding.function, **places)
    finding.example = "\n".join(filter(None, [finding.example, *_their_run(facts.pop("run", {}), texts)]))
    facts.pop("limits", None)
    finding.facts = json.loads(json.dumps(facts, default=str), parse_constant=str)  # Strict JSON has no NaN.


def _paragraphs(finding: Finding, texts: Texts, known: dict[str, Any]) -> Iterator[str]:
    """Says what happened, and then why, as far as the evidence goes."""
    cause = finding.facts.get("cause")
    if not (cause and finding.code.startswith("cause.")):
        yield texts.about(finding.code, "message", **known) or texts("student.not_right")
    if cause:
        yield texts.about(f"cause.{cause['code']}", "message", **{**known, **cause})
        if cause["mends"]:
            second = cause.get("second") and known["at"](cause["second"])
            yield texts("student.mends", others=list(map(known["at"], cause["lines"][1:])), second=second)
        return
    if unread := finding.facts.get("unread"):
        yield texts("student.unread", names=[f"`{name}`" for name in unread])
    if seen := finding.facts.get("seen"):
        yield texts(f"student.seen.{seen}")


def _their_run(run: dict[str, Any], texts: Texts) -> Iterator[str]:
    """The lines under the example call: the right answer, and what was seen while the student's code ran."""
    if right_answer := run.get("right_answer"):
        yield texts("student.run.right_answer") + f"  {right_answer}"
    if values := run.get("values"):
        yield texts("student.run.values")
        yield from (f"  {text(name, 40)} = {value}" for name, value in values.items())
    if variables := run.get("variables"):
        yield texts("student.run.variables")
        yield from (f"  {text(name, 40)} = {values}" for name, values in list(variables.items())[:_MOST_VARIABLES])
    if rounds := run.get("rounds"):
        yield texts("student.run.rounds")
        for number, one in enumerate(rounds, start=1):
            exam = "" if one.exam is None else f"; {texts('student.run.exam')} {show_rows(one.exam)}"
            yield f"  {number}. {texts('student.run.train')} {show_rows(one.train)}{exam}"
    if ours := run.get("ours"):
        yield f"({', '.join(ours)}: {texts('student.run.ours')})"


def place(finding: Finding, texts: Texts) -> str:
    """Says where a finding is, such as "training_set, line 41". A `def` is not named as a line."""
    if finding.function and finding.source and not finding.quote:
        return finding.function
    if finding.in_cell:
        line = finding.in_cell
    elif finding.cell:
        line = texts("student.cell_line", cell=finding.cell[0], line=finding.cell[1])
    elif finding.line:
        line = texts("student.line", line=finding.line)
    else:
        line = ""
    if not _is_in_its_function(finding):
        return line
    return f"{finding.function}, {line}" if line else finding.function


def _is_in_its_function(finding: Finding) -> bool:
    return bool(finding.function) and not finding.facts.get("outside_functions")


def heading(step: int, finding: Finding, texts: Texts) -> str:
    kind = finding.kind if finding.kind == "leak" or finding.is_remark else "fault"
    return f"{texts(f'student.heading.{kind}', step=step)}: {place(finding, texts)}"
