"""A notebook's code as the student sees it, as nearly as a kernel can know.

The saved file is what the teacher marks, but it lags behind the screen. So each cell is taken at its newest: as saved,
or as run since that save. Old definitions that linger in the kernel never count.
"""

import contextlib
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Cell = dict[str, Any]

_DEFINITION = re.compile(r"^def\s+(\w+)", re.MULTILINE)


@dataclass
class Run:
    cell_id: str | None  # unknown before our first call, and in some editors
    source: str | None  # None when the cell was deleted
    saves: dict[Path, int]  # when each notebook had last been saved


class Cells:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, name
        self.runs: list[Run] = []

    def ran(self, cell_id: str | None, source: str | None) -> None:
        self.runs.append(Run(cell_id, source, self._saves()))

    def saved(self) -> tuple[Path | None, list[Cell]]:
        """This kernel's notebook, which may be a copy or have a new name."""
        session, sources = Path(os.environ.get("JPY_SESSION_NAME", "")).name, {run.source for run in self.runs}
        notebooks = {path: cells for path in self._saves() if (cells := _read(path))}

        def likeness(path: Path) -> tuple[bool, int, bool]:
            run = sum(cell["source"] in sources for cell in notebooks[path])
            return path.name == session and not is_validating(), run, path.stem == self.name

        path = max(notebooks, key=likeness, default=None)
        return path, notebooks[path] if path else []

    def newest(self) -> tuple[list[Cell], bool]:
        """The cells, and whether any differs from the saved file."""
        path, saved = self.saved()
        cells, now = [dict(cell) for cell in saved], self._saves()
        for run in self.runs:
            if path and run.saves.get(path) != now.get(path):
                continue
            if cell := _cell_of(run, cells):
                cell.update(cell_type="code", source=run.source or "")
            elif run.source:
                cells.append({"cell_type": "code", "id": run.cell_id, "source": run.source})
        return cells, cells != saved

    def _saves(self) -> dict[Path, int]:
        saves = {}
        for path in sorted(self.folder.glob("*.ipynb")):
            with contextlib.suppress(OSError):
                saves[path] = path.stat().st_mtime_ns
        return saves


def is_validating() -> bool:
    return os.environ.get("NBGRADER_EXECUTION") == "validate"


def _cell_of(run: Run, cells: list[Cell]) -> Cell | None:
    if run.cell_id and (same := [cell for cell in cells if cell.get("id") == run.cell_id]):
        return same[0]
    code = [cell for cell in cells if cell.get("cell_type") == "code"]
    found = [cell for cell in code if cell["source"] == run.source]
    if not found and not run.cell_id and (names := set(_DEFINITION.findall(run.source or ""))):
        found = [cell for cell in code if names & set(_DEFINITION.findall(cell["source"]))]
    return found[-1] if found else None


def _read(path: Path) -> list[Cell]:
    try:
        return [{**cell, "source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]
    except (OSError, ValueError, LookupError, TypeError):
        return []
