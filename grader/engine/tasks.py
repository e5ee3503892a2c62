"""What a workshop declares. Its `checks.py` has `TABLES` and `TASKS`, and may have `exhibit(session)`."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.engine.calls import Call
from grader.engine.probes import Probe
from grader.engine.results import Finding, Kind
from grader.engine.session import WorkerSession


class Wrong(Exception):
    """Raised by a check. `code` names the text under `findings`, and `facts` fill it in."""

    def __init__(self, code: str, /, *, near: bool = False, kind: Kind = "mistake", **facts: Any) -> None:
        super().__init__(code)
        self.code, self.near, self.kind, self.facts = code, near, kind, facts
        self.call: Call | None = None  # set by a check that makes calls of its own


class Overlap(Wrong):
    """Raised by a check of a split whose training rows take in exam rows. That is a leak."""

    def __init__(self, code: str, train: list[int], exam: list[int], size: int, /, **facts: Any) -> None:
        super().__init__(code, kind="leak", **facts)
        self.train, self.exam, self.size = train, exam, size
        self.exam_is_right = False  # A check that knows this sets it, and then only the training rows are blamed.


def shared_rows(train: Sequence[Any], exam: Sequence[Any], size: int) -> list[int]:
    """The rows on both sides of a split. Sides that are written as masks, or as a start and an end, share none."""
    is_mask = {*train, *exam} <= {0, 1} and len(train) == len(exam) > 2
    are_ends = len(train) == len(exam) == 2 and train[1] == exam[0] and exam[1] >= size - 1 > 2
    return [] if is_mask or are_ends else sorted(map(int, set(range(size)).intersection(train, exam)))


@dataclass
class Case:
    args: dict[str, Any]  # in the order of the function's parameters
    lesson: bool = False  # it is the lesson's own input
    figure: str | None = None  # the printed figure that it should give


@dataclass
class Task:
    """How one function is checked."""

    function: str
    cases: Callable[[Any], Iterable[Case]]  # makes the cases for one table, public or hidden
    read: Callable[[Any, Case], Any]  # checks an answer's shape and returns it in a form to compare; raises Wrong
    by_properties: bool = False  # `read` is the whole judgement, so any answer that it accepts is right
    check: Callable[[WorkerSession], None] | None = None  # a further check that needs several calls; raises Wrong
    # The probe's changed tables, as further cases. Code that matches the reference on them has nothing to find,
    # so the probe runs only after a wrong answer. With no such cases it always runs.
    probe_cases: Sequence[Case] = field(default_factory=list)
    probe: Probe | list[Probe] | Callable[[WorkerSession], Finding | None] | None = None
    # What a leak did: the `costs.Figure`s on the lesson's data, or else facts for its message.
    cost: Callable[[WorkerSession], Iterable[Any] | dict[str, Any]] | None = None
    remark: Callable[[WorkerSession], Finding | None] | None = None  # something to show once the function is right
    array_for: Sequence[str] = ()  # later functions that may use its answer as an array, though a list is right too
    given: Sequence[str] = ()  # helpers in the given code, whose own lines are never blamed

    def call(self, case: Case) -> Call:
        return Call(self.function, case.args)

    def cases_for(self, tables: Iterable[Any]) -> list[Case]:
        return [case for table in tables for case in self.cases(table)]


@cache
def load_checks(folder: Path) -> ModuleType:
    places = importlib.import_module("grader.workshops").__path__
    if str(folder.parent) not in places:  # This is a teacher's own workshop.
        places.insert(0, str(folder.parent))
    return importlib.import_module(f"grader.workshops.{folder.name}.checks")


@cache
def tools_source(folder: Path) -> str:
    path = folder / "tools.py"
    return path.read_text(encoding="utf-8") if path.is_file() else ""
