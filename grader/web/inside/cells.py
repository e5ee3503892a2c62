"""Cuts a workshop's file into the cells that the page shows. Joined by line breaks they are the file again."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from grader.engine.course import Workshop
from grader.engine.texts import LANGUAGES, Texts
from grader.engine.work import Work
from grader.worker.messages import Broken
from grader.worker.source.counted import parts_of_file, read_parts
from grader.worker.source.given import FENCE
from grader.worker.source.outline import defined_by
from grader.worker.source.pieces import Part, compiler, lines_of

_HEADING = "# ---- "
# The lines of a notebook that ask for its check, or that offer hints. The reader has made them comments.
_CHECK_COMMENTS = re.compile(r"^(?:#.*\n(?=# %run check \d+ hints))?# %run check.*\n", re.MULTILINE)


class Place(NamedTuple):
    kind: Literal["code", "written", "rest", "gap"]  # a gap is headings and empty lines, which are not shown
    step: int | None = None
    question: str = ""


_REST, _GAP = Place("rest"), Place("gap")


@dataclass
class Cell:
    kind: str
    step: int | None
    question: str
    text: str
    answer: str = ""


@dataclass
class _Function:
    name: str
    rows: range
    node: ast.stmt | None  # None if it is not Python


def as_file(work: Work, workshop: Workshop) -> str:
    """A notebook's own code as one file. All of a file runs, so a draft that could replace what counts is a comment."""
    if not work.roles:
        return work.source
    counted, left_out = read_parts(work.source, list(work.cells), work.roles, workshop.contract, compiler(work.source))
    in_use = {name for part in counted for name in defined_by(part)}
    lines = work.without_asides(list(map(lines_of, left_out))).split("\n")
    for first, last in (lines_of(part) for part in left_out if in_use.intersection(defined_by(part))):
        lines[first - 1 : last] = [line and f"# {line}" for line in lines[first - 1 : last]]
    return re.sub(r"\n{4,}", "\n\n\n", _CHECK_COMMENTS.sub("", "\n".join(lines)))


def defined(source: str, workshop: Workshop) -> set[str]:
    """The workshop's functions that have a cell in this file."""
    return {function.name for function in _functions(source, workshop)}


def cells_of(source: str, workshop: Workshop) -> list[Cell]:
    lines, functions = source.split("\n"), list(_functions(source, workshop))
    places = _places(lines, functions, workshop)
    answers = {function.name: _answer(function, lines) for function in functions}
    cells: list[Cell] = []
    for place, group in groupby(range(len(lines)), places.__getitem__):
        rows = list(group)
        filled = [row for row in rows if lines[row].strip()] or rows
        first, last = filled[0], filled[-1] + 1
        for own, start, end in ((_GAP, rows[0], first), (place, first, last), (_GAP, last, rows[-1] + 1)):
            if start < end:
                text = "\n".join(lines[start:end])
                cells.append(Cell(*(own if text.strip() else _GAP), text, answers.get(own.question, "")))
    return cells


def _functions(source: str, workshop: Workshop) -> Iterator[_Function]:
    """The workshop's own functions, each time that the file defines one."""
    lines, contract = source.split("\n"), workshop.contract
    for piece in parts_of_file(source, contract, compiler(source)):
        if names := [name for name in defined_by(piece) if name in contract]:
            yield _Function(names[0], _rows(piece, lines), getattr(piece, "node", None))


def _rows(piece: Part, lines: list[str]) -> range:
    if isinstance(piece, Broken):  # it may run on over the next heading
        headings = (row for row in range(piece.start, piece.end) if lines[row].startswith(_HEADING))
        return range(piece.start - 1, next(headings, piece.end))
    first = min(node.lineno for node in [piece.node, *getattr(piece.node, "decorator_list", [])])
    last = piece.node.end_lineno or first
    while last < len(lines) and lines[last].startswith("    #"):
        last += 1
    return range(first - 1, last)


def _places(lines: list[str], functions: list[_Function], workshop: Workshop) -> list[Place]:
    """A helper goes with the function below it or, at the end of a step's section, with the one above."""
    steps: dict[str, int | None] = {name: question.step for name, question in workshop.written.items()}
    steps |= {name: number for number, step in enumerate(workshop.steps, start=1) for name in step}
    places = [_REST] * len(lines)
    edges = [row for row, line in enumerate(lines) if line.startswith((_HEADING, "if __name__"))]
    fence = next((row for row, line in enumerate(lines) if line.startswith(FENCE)), 0)
    while fence and lines[fence - 1].startswith("#") and fence - 1 not in edges:  # its explanation goes with it
        fence -= 1
    for start, end in pairwise(sorted({0, *edges, fence, len(lines)})):
        inside = [function for function in functions if function.rows.start in range(start, end)]
        if not inside:
            continue
        if lines[start].startswith(_HEADING):
            places[start], start = _GAP, start + 1
        else:
            start, end = inside[0].rows.start, inside[-1].rows.stop
        for row in range(start, end):
            step = steps[next((function for function in inside if row < function.rows.stop), inside[-1]).name]
            places[row] = Place("code", step) if step else _REST
    for function in functions:
        step, is_written = steps[function.name], function.name in workshop.written
        for row in function.rows:
            places[row] = Place("written", step, function.name) if is_written else Place("code", step)
    return places


def _answer(function: _Function, lines: list[str]) -> str:
    """The text that it returns, or else the function as it was typed."""
    match function.node:
        case ast.FunctionDef(body=[*_, ast.Return(value=ast.Constant(value=str(answer)))]):
            return without_prompt(answer)
    return "\n".join(lines[row] for row in function.rows)


def without_prompt(answer: str) -> str:
    for language in LANGUAGES:
        answer = answer.replace(Texts(language)("student.answer_here"), "")
    return inspect.cleandoc(answer).strip()
