"""A student's work as text, from a Python file or a notebook."""

import bisect
import json
import re
import textwrap
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from grader.engine.cells import role_of
from grader.engine.guesses import guesses_in
from grader.engine.texts import Texts
from grader.worker.messages import CellRole

_MAGIC = re.compile(r"^([ \t]*)(?:%time[ \t]+(?=\S)|%%?[A-Za-z].*|![^=\n].*|\?.*|[\w.]+\?\??[ \t]*$)", re.MULTILINE)
_PYTHON_CELL_MAGIC = re.compile(r"%%(?:time|capture|prun|writefile)\b")


class Unreadable(ValueError):
    def __init__(self, reason: Literal["not_text", "not_a_notebook"]) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass
class Work:
    source: str
    cells: dict[int, int] = field(default_factory=dict)  # first line -> the cell's number in the notebook
    answers: dict[str, str] = field(default_factory=dict)  # written in a notebook's text cells, by question
    roles: list[CellRole] = field(default_factory=list)  # one for each of `cells`
    second_thoughts_count: bool = True  # as they do in Python; see `worker/source/counted.py`
    guesses_as_read: dict[str, str] = field(default_factory=dict)  # also those whose lines `source` leaves out

    @property
    def guesses(self) -> dict[str, str]:
        return guesses_in(self.source) | self.guesses_as_read

    @classmethod
    def from_python(cls, text: str) -> "Work":
        return cls(_tidy(text))

    @classmethod
    def from_notebook(cls, text: str) -> "Work":
        try:
            return cls.from_cells(json.loads(text)["cells"])
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise Unreadable("not_a_notebook") from error

    @classmethod
    def from_cells(cls, cells: list[dict[str, Any]]) -> "Work":
        work = cls("")
        lines: list[str] = []
        for number, cell in enumerate(cells, start=1):
            text = _tidy("".join(cell.get("source") or ""))
            marks = (cell.get("metadata") or {}).get("nbgrader") or {}
            if cell.get("cell_type") != "code":
                if marks.get("solution"):
                    work.answers[str(marks.get("grade_id"))] = text
            elif text.strip() and (code := _without_magics(textwrap.dedent(text))):
                work.cells[len(lines) + 1] = number
                work.roles.append(role_of(str(cell.get("id")), text))
                lines += [*code.rstrip("\n").split("\n"), ""]
        work.source = "\n".join(lines)
        return work

    def line(self, number: int) -> str:
        lines = self.source.split("\n")
        return lines[number - 1].strip() if 0 < number <= len(lines) else ""

    def without_asides(self, left_out: list[tuple[int, int]]) -> str:
        """The source with each aside blanked that no step uses, so that the lesson is not shown as the student's."""
        lines = self.source.split("\n")
        unused = {number for first, last in left_out for number in range(first, last + 1)}
        for (start, end), role in zip(pairwise([*self.cells, len(lines) + 1]), self.roles, strict=False):
            code = (number for number in range(start, end) if lines[number - 1].strip()[:1] not in ("", "#"))
            if role == "aside" and unused.issuperset(code):
                lines[start - 1 : end - 1] = [""] * (end - start)
        return "\n".join(lines)

    def cell_of(self, line: int) -> tuple[int, int] | None:
        starts = list(self.cells)
        if not (index := bisect.bisect(starts, line)):
            return None
        return self.cells[starts[index - 1]], line - starts[index - 1] + 1

    def in_its_cell(self, line: int, in_function: bool, texts: Texts) -> str:
        """Nothing on a notebook's screen numbers the cells, so a cell is known by its function or its first line."""
        if not (cell := self.cell_of(line)):
            return ""
        cell_start = line - cell[1] + 1
        lines = (self.line(number) for number in range(cell_start, line + 1))
        first = next((text for text in lines if text), "")
        first = first.replace("# %", "%", 1)  # A magic was turned into a comment, and is shown as it was typed.
        key = "notebook.line_of_function" if in_function else "notebook.line_of_cell"
        return texts(key, line=cell[1], start=first if len(first) <= 30 else f"{first[:30]}…")


def _tidy(text: str) -> str:
    return text.encode("utf-8", "replace").decode().removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _without_magics(cell: str) -> str:
    start = cell.lstrip()
    if start.startswith("%%") and not _PYTHON_CELL_MAGIC.match(start):
        return ""

    def replace(match: re.Match[str]) -> str:
        before = cell[: match.start()]
        in_brackets = sum(map(before.count, "([{")) > sum(map(before.count, ")]}"))
        in_string = before.count('"""') % 2 == 1
        if in_brackets or in_string:
            return match[0]  # In the middle of a statement, a line that starts with `%k` is no magic.
        indent, magic = match[1], match[0].strip()
        if magic == "%time":
            return indent
        return f"{indent}pass  # {magic}" if indent else f"# {magic}"

    return _MAGIC.sub(replace, cell, count=200)
