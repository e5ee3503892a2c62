"""What a workshop declares. Its `checks.py` has `TABLES` and `TASKS`, and may have `exhibit(lab)` for its pictures."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import grader.workshops
from grader.engine.calls import Call
from grader.engine.lab import Lab
from grader.engine.results import Finding, Kind


class Wrong(Exception):
    """Raised by a check. `code` names the text under `findings`, and `facts` fill it in."""

    def __init__(self, code: str, /, *, near: bool = False, kind: Kind = "mistake", **facts: Any) -> None:
        super().__init__(code)
        self.code, self.near, self.kind, self.facts = code, near, kind, facts


@dataclass
class Case:
    args: dict[str, Any]  # in the order of the function's parameters
    lesson: bool = False  # it is the lesson's own input
    figure: str | None = None  # the printed figure that it should give


@dataclass
class Task:
    """How one function is checked."""

    function: str
    cases: Callable[[Any], Iterable[Case]]  # for one table, public or hidden
    read: Callable[[Any, Case], Any]  # checks an answer's shape and returns it in a form to compare; raises Wrong
    by_properties: bool = False  # `read` is the whole judgement, so any answer that it accepts is right
    check: Callable[[Lab], None] | None = None  # what takes several calls to see; raises Wrong
    # The probe's changed tables, as further cases. Code that matches the reference on them has nothing to find,
    # so the probe runs only after a wrong answer. With no such cases it always runs.
    probe_cases: Sequence[Case] = field(default_factory=list)
    probe: Callable[[Lab], Finding | None] | None = None
    cost: Callable[[Lab], dict[str, Any]] | None = None  # what a leak did to the result, as facts for its message
    remark: Callable[[Lab], Finding | None] | None = None  # something to show once the function is right

    def call(self, case: Case, seed: int = 0) -> Call:
        return Call(self.function, case.args, seed)

    def cases_for(self, tables: Iterable[Any]) -> list[Case]:
        return [case for table in tables for case in self.cases(table)]


@cache
def load_checks(folder: Path) -> ModuleType:
    if str(folder.parent) not in grader.workshops.__path__:  # a teacher's own workshop
        grader.workshops.__path__.insert(0, str(folder.parent))
    return importlib.import_module(f"grader.workshops.{folder.name}.checks")


@cache
def tools_source(folder: Path) -> str:
    path = folder / "tools.py"
    return path.read_text(encoding="utf-8") if path.is_file() else ""
