"""What the drag experiments on pots and on studies have in common."""

from dataclasses import dataclass
from typing import Any

from grader.engine.results import Finding

TOP = 50  # cm, of the picture


@dataclass
class Start:
    table: int
    rows: list[int]  # the row to drag, and any that move with it
    towards: float | None = None  # a height at which the leak shows
    top: float = TOP


def offer(function: str, leak: Finding | None = None) -> dict[str, Any]:
    if not leak:
        return {"function": function, "leak": None}
    row = leak.facts.get("row", leak.facts.get("rows", [1])[0]) - 1
    return {"function": function, "leak": {"line": leak.line, "source": leak.source, "row": row}}
