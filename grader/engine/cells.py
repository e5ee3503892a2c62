"""What a notebook's code cells are for. Which of their code counts is decided in `worker/source/counted.py`."""

import re

from grader.worker.messages import CellRole

GIVEN, SET_UP, PLAY = "given", "set_up", "play"  # the ids of three cells
LESSON = "lesson_"  # the start of each lesson cell's id
CHECK_LINE = re.compile(r"^%run check\b *(\d*)(.*)", re.MULTILINE)

_FUNCTION = re.compile(r"^def +(\w+)", re.MULTILINE)


def functions_of(text: str) -> set[str]:
    return set(_FUNCTION.findall(text))


def role_of(cell_id: str, text: str) -> CellRole:
    """A step's own cell is known by the check line that opens it."""
    if cell_id in (GIVEN, SET_UP):
        return "given"
    if cell_id == PLAY or cell_id.startswith(LESSON):
        return "aside"
    line = CHECK_LINE.search(text)
    return "step" if line and line[1] and "hints" not in line[2] else "own"
