"""The drag experiment as the page asks for it: where it is offered, and each move put into words."""

from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from grader.engine.connection import Connect
from grader.engine.results import Finding, StepResult
from grader.engine.session import WorkerSession
from grader.engine.texts import Texts
from grader.engine.work import Work
from grader.student.home import home_course
from grader.web.inside import pots
from grader.web.inside.running import open_work


def offers(step: StepResult) -> list[dict[str, Any]]:
    """The step's functions that leak, each with its line; in a step that is right, an honest one too."""
    watched = [function for function in step.functions if function in pots.OBSERVERS]
    if not watched:
        return []

    def offer(leak: Finding) -> dict[str, Any]:
        function = "better_line" if leak.code.startswith("leak_winner") else watched[0]  # its line may be a helper's
        row = leak.facts.get("row", leak.facts.get("rows", [1])[0]) - 1
        return {"function": function, "leak": {"line": leak.line, "source": leak.source, "row": row}}

    leaks = [offer(finding) for finding in step.findings if finding.kind in ("leak", "intended_leak")]
    honest = {"function": "cv_error" if leaks else watched[0], "leak": None}
    return [*leaks, honest] if step.status == "passed" else leaks


def begin(
    source: str, function: str, suspect: int | None, earlier: dict[str, Any] | None, connect: Connect
) -> dict[str, Any]:
    start = pots.first_sight(_session(source, connect), function, suspect, pots.Start(**earlier) if earlier else None)
    columns = {name: column.tolist() for name, column in pots.TABLES[start.table].columns.items()}
    return {**asdict(start), **columns}


def move(source: str, function: str, table: int, rows: list[int], height: float, connect: Connect) -> dict[str, Any]:
    """The first of `rows` is dragged to `height`, and takes the others with it."""
    row, before = rows[0], _at_rest(source, function, table, rows[0], connect)
    after = pots.observe(_session(source, connect), function, pots.dragged(table, rows, height), row)
    effect, by = pots.effect(before, after, row), height - float(pots.TABLES[table].height[row])
    facts = {"pot": row + 1, "by": by, "before": before.prediction, "after": after.prediction}
    sentence = Texts(home_course().language)(f"web.drag.{effect}", **facts)
    return {**asdict(after), "before": before.prediction, "leaks": pots.is_leak(effect), "sentence": sentence}


@lru_cache(1)  # the file stays loaded from move to move
def _session(source: str, connect: Connect) -> WorkerSession:
    tools = Path(__file__).with_name("pot_tools.py").read_text(encoding="utf-8")
    return WorkerSession(open_work(Work(source), home_course().workshops["five_folds"], connect, tools))


@lru_cache(1)
def _at_rest(source: str, function: str, table: int, row: int, connect: Connect) -> pots.Exam:
    return pots.observe(_session(source, connect), function, pots.TABLES[table], row)
