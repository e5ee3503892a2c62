"""Which of a notebook's code cells count, and in which order. It reads text only: parsing is the worker's job."""

import builtins
import re
from typing import NamedTuple

GIVEN, PLAY = "given", "play"  # the ids of two cells
LESSON = "lesson_"  # the start of each lesson cell's id
CHECK_LINE = re.compile(r"^%run check\b *(\d*)(.*)", re.MULTILINE)

_FUNCTION = re.compile(r"^def +(\w+).*((?:\n[ \t].*|\n(?=\n))*)", re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?:(?:def|class) +(\w+)|(?:from \S+ )?import (.+)|(\w[\w, ]*)=(?!=))", re.MULTILINE)
_VARIABLES = re.compile(r"^[ \t]*(?:(\w[\w, ]*)=(?!=)|for ([\w, ]+) in |def \w+\(([\w, ]*))", re.MULTILINE)
_PROSE = re.compile(r'""".*?"""|#[^\n]*', re.DOTALL)
_ABOVE, _AT = 0, 1  # A cell is sorted just above a numbered place, or at it.


class CodeCell(NamedTuple):
    number: int
    id: str
    text: str


def functions_of(text: str) -> set[str]:
    return {name for name, _ in _FUNCTION.findall(text)}


def names_of(text: str) -> set[str]:
    """What the cell defines for other cells, apart from Python's own names."""
    found = " ".join(map("".join, _TOP_LEVEL.findall(_PROSE.sub("", text))))
    return _words(found) - {"as", *vars(builtins)}


def checks_itself(text: str) -> bool:
    """Whether this is a step's own cell, with the check above the code."""
    line = CHECK_LINE.search(text)
    return bool(line and line[1] and _FUNCTION.search(text, line.end()))


def is_aside(cell_id: str) -> bool:
    """The lesson's snippets and the play cell are there to be changed and broken."""
    return cell_id == PLAY or cell_id.startswith(LESSON)


def in_marking_order(cells: list[CodeCell]) -> list[CodeCell]:
    """Sorts from top to bottom, but moves a draft above its step's own cell, so that the checked code counts."""
    owners: dict[str, int] = {}
    places = {}
    for cell in _without_asides(cells):
        if checks_itself(cell.text):
            owners |= dict.fromkeys(_written(cell.text), cell.number)
            places[cell] = (cell.number, _AT)
        else:
            drafted_for = [owners[name] for name in functions_of(cell.text) if name in owners]
            places[cell] = (min([cell.number, *drafted_for]), _ABOVE)
    return sorted(places, key=places.__getitem__)


def _written(text: str) -> set[str]:
    """The functions in this text that are more than stubs."""
    bodies = _FUNCTION.findall(_PROSE.sub("", text))
    return {name for name, body in bodies if body.strip() not in ("", "pass", "...", "raise NotImplementedError")}


def _without_asides(cells: list[CodeCell]) -> list[CodeCell]:
    """An aside counts only if the work builds on it."""
    work = "\n".join(_PROSE.sub("", cell.text) for cell in cells if not is_aside(cell.id))
    own = names_of(work) | _words(" ".join(map("".join, _VARIABLES.findall(work))))
    wanted = (_words(work) - own) | (functions_of(work) - _written(work))
    return [cell for cell in cells if not is_aside(cell.id) or names_of(cell.text) & wanted]


def _words(text: str) -> set[str]:
    return set(re.findall(r"(?<![.\w])\w+", text))
