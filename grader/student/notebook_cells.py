"""The notebook as a kernel knows it: the saved file, with each cell that was run since that save in its newer form.

A kernel cannot see the screen, so an edit that was neither run nor saved is not here.
"""

import contextlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.engine.cells import functions_of

Cell = dict[str, Any]


@dataclass(eq=False)
class Code:
    """A code cell."""

    id: str  # empty before our first call, and in some editors
    source: str


@dataclass
class _Event:
    """A cell was run or deleted."""

    code: Code
    page: str | None  # the browser's session, which a reload changes; None if we were not listening yet
    saves: dict[Path, int]  # when each notebook had last been saved
    is_deletion: bool = False


@dataclass
class Screen:
    cells: list[Code]  # from top to bottom
    current: Code  # the one that was run last
    deleted: list[Code]  # A cell that was cut is among these, because its paste is never reported.
    saved: list[Cell]

    def is_saved(self, code: Code) -> bool:
        return any(cell["source"].strip() == code.source.strip() for cell in self.saved)


class Cells:
    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._events: dict[str, _Event] = {}  # each cell's last, oldest first

    def ran(self, cell_id: str, source: str, page: str | None) -> None:
        self._events.pop(cell_id or source, None)
        self._events[cell_id or source] = _Event(Code(cell_id, source), page, self._saves())

    def deleted(self, cell_id: str, page: str) -> None:
        last = self._events.pop(cell_id, None)
        self._events[cell_id] = _Event(last.code if last else Code(cell_id, ""), page, self._saves(), is_deletion=True)

    def saved(self) -> tuple[Path | None, list[Cell]]:
        """This kernel's notebook, which may be a copy or have a new name."""
        session = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        sources = {event.code.source.strip() for event in self._events.values()}
        notebooks = {path: cells for path in self._saves() if (cells := _read(path))}

        def likeness(path: Path) -> tuple[bool, int, bool]:
            run = sum(cell["source"].strip() in sources for cell in notebooks[path])
            return path.name == session and not is_validating(), run, path.stem == self._name

        path = max(notebooks, key=likeness, default=None)
        return path, notebooks[path] if path else []

    def screen(self) -> Screen:
        """As of the last run."""
        path, saved = self.saved()
        cells = [Code(str(cell.get("id", "")), cell["source"]) for cell in saved if cell.get("cell_type") == "code"]
        *_, last = self._events.values()
        recent = [
            event for event in self._events.values()
            if event.page in (None, last.page) and (not path or event.saves.get(path) == last.saves.get(path))
        ]
        deleted, placed = [], []
        topmost = len(cells)
        for event in reversed(recent):
            at = _position(event.code, cells)
            if event.is_deletion:
                deleted.append(event.code if event.code.source or at is None else cells[at])
            elif at is None:
                # A cell that was never saved has no known place. Those that were run after it may use it.
                cells.insert(topmost, event.code)
                placed.append(event.code)
            elif cells[at] not in placed:
                cells[at], topmost = event.code, min(topmost, at)
                placed.append(event.code)
        gone = {code.id for code in deleted}
        return Screen([code for code in cells if code.id not in gone], last.code, deleted, saved)

    def _saves(self) -> dict[Path, int]:
        saves = {}
        for path in sorted(self._folder.glob("*.ipynb")):
            with contextlib.suppress(OSError):
                saves[path] = path.stat().st_mtime_ns
        return saves


def is_validating() -> bool:
    return os.environ.get("NBGRADER_EXECUTION") == "validate"


def has_pasted_cell(cells: list[Cell]) -> bool:
    """nbgrader's Validate stops at two cells with one label, and does not say why."""
    marks = [(cell.get("metadata") or {}).get("nbgrader") or {} for cell in cells]
    labels = [mark["grade_id"] for mark in marks if mark.get("grade_id")]
    return len(set(labels)) < len(labels)


def _position(code: Code, cells: list[Code]) -> int | None:
    """An editor may send no ids, and an older notebook saves none. Then a cell is known by its code."""
    by_id = [at for at, cell in enumerate(cells) if code.id and cell.id == code.id]
    others = [(at, cell.source) for at, cell in enumerate(cells) if not (code.id and cell.id)]
    same = [at for at, source in others if source.strip() == code.source.strip()]
    like = [at for at, source in others if functions_of(source) & functions_of(code.source)]
    return max(by_id or same or like, default=None)


def _read(path: Path) -> list[Cell]:
    try:
        return [{**cell, "source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]
    except (OSError, ValueError, LookupError, TypeError):
        return []
