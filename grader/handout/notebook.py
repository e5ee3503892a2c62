"""A workshop as the cells of a notebook, from the same parts and texts as its stub file."""

import base64
import re
import textwrap
from typing import Any

from grader import lesson
from grader.engine.cells import GIVEN, PLAY, SET_UP
from grader.engine.course import Course, Workshop
from grader.engine.texts import Texts
from grader.handout.stubs import Part, imports_and_rest, is_long, parts

Cell = dict[str, Any]

HANDED_OUT = "beskat_handed_out"  # In a study's cell, this metadata holds the code that students get.

_CODE_BLOCK = "```python\n"
_TABLE = re.compile(r"(?:^ {4}.*\n?){2,}", re.MULTILINE)
_released: dict[tuple[str, str], list[Cell]] = {}


def check_name(step: int) -> str:
    """The gradebook's name for a step."""
    return f"step_{step}"


def code_name(step: int) -> str:
    return f"code_{step}"


def marks_of(cell: Cell) -> dict[str, Any]:
    return cell["metadata"].get("nbgrader", {})


def notebook(cells: list[Cell], **metadata: Any) -> dict[str, Any]:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {"cells": cells, "metadata": {"kernelspec": kernel, **metadata}, "nbformat": 4, "nbformat_minor": 5}


def new_cell(kind: str, name: str, source: str, **metadata: Any) -> Cell:
    cell = {"cell_type": kind, "id": name, "metadata": metadata, "source": source}
    return {**cell, "execution_count": None, "outputs": []} if kind == "code" else cell


def source_cells(course: Course, name: str) -> list[Cell]:
    """The teacher's notebook, with the solutions and the rubrics that `generate_assignment` cuts out."""
    cells, reading = [], lesson.for_notebook(course, name)
    above = {"how_to_work": reading.opening, **{code_name(step): own for step, own in reading.before_step.items()}}
    for cell in _cells(course, name, solved=True):
        cells += [*map(_from_the_lesson, above.get(cell["id"], [])), cell]
        if cell["id"] == check_name(len(course.workshops[name].steps)):
            # Below a written question, its text could be mistaken for the student's answer.
            cells += map(_from_the_lesson, reading.afterwards)
    return cells


def released_cells(course: Course, name: str) -> list[Cell]:
    """The students' notebook as marking needs it, which is without the lesson."""
    key = (repr(course), name)
    if key not in _released:
        _released[key] = _cells(course, name, solved=False)
    return _released[key]


def given_code(released: list[Cell]) -> str:
    """The code that the notebook only shows, at its end. `%run check` loads it, and so must marking."""
    shown = next((cell["source"] for cell in released if cell.get("id") == GIVEN), "")
    return shown.partition(_CODE_BLOCK)[2].rpartition("```")[0]


def rubric(texts: Texts, question: str) -> str:
    key = f"workshop.written.{question}"
    return texts("nbgrader.rubric", model=texts(f"{key}.model"), points=map(_prose, texts.each(f"{key}.rubric")))


def _cells(course: Course, name: str, solved: bool) -> list[Cell]:
    found, workshop = parts(course, name), course.workshops[name]
    texts = Texts(course.language, workshop)
    story = f"# {texts('workshop.title')}\n\n{_TABLE.sub(_table, _prose(texts('workshop.story')))}"
    cells = [_text("story", story)]
    if (workshop.folder / "opening.html").is_file():
        cells.append(_text("picture", _picture(texts.render("opening.html").strip())))
    given = found[0].stub
    at_the_top = f"# {texts('nbgrader.lesson.set_up')}\n{imports_and_rest(given)[0]}" if is_long(given) else given
    cells += [
        _text("how_to_work", texts("nbgrader.lesson.how_to_work")),
        _graded("code", SET_UP, f"%run check\n\n{at_the_top}".strip(), locked=True),
    ]
    for step, (title, points) in enumerate(zip(texts.each("workshop.steps"), workshop.steps, strict=False), start=1):
        functions = [part for part in found if part.kind == "function" and part.step == step]
        hints = f"# {texts('nbgrader.lesson.hints', step=step)}\n%run check {step} hints"
        cells += [
            _text(f"title_{step}", f"## {texts('student.step', step=step)}: {title}"),
            _code_cell(step, functions, solved),
            _graded("code", check_name(step), hints, grade=True, locked=True, points=sum(points.values())),
            *_questions(found, step, workshop, texts, solved),
        ]
    if texts.raw("workshop.play"):
        title = f"## {texts('notebook.play.title')}\n\n{texts('nbgrader.lesson.play')}"
        cells += [_text("play_title", title), new_cell("code", PLAY, texts("workshop.play"))]
    if last := _questions(found, None, workshop, texts, solved):
        cells += [_text("to_finish", f"## {texts('student.to_finish')}"), *last]
    if workshop.has_marks:
        cells.append(_text("hand_in", texts("nbgrader.lesson.hand_in")))
    if texts.raw("workshop.farewell"):
        cells.append(_text("farewell", texts("workshop.farewell").replace("\n", "\n\n")))
    if is_long(given):
        title = f"## {texts('notebook.given.title')}\n\n{texts('nbgrader.lesson.given')}"
        cells.append(_text(GIVEN, f"{title}\n\n{_CODE_BLOCK}{given}\n```"))
    return cells


def _code_cell(step: int, functions: list[Part], solved: bool) -> Cell:
    stubs = "\n\n\n".join(part.stub for part in functions)
    code = "\n\n\n".join(part.solution for part in functions) if solved else stubs
    cell = _graded("code", code_name(step), f"%run check {step}\n\n{code}", solution=True)
    if solved and any(part.study for part in functions):
        cell["metadata"][HANDED_OUT] = f"%run check {step}\n\n{stubs}"
    return cell


def _questions(found: list[Part], step: int | None, workshop: Workshop, texts: Texts, solved: bool) -> list[Cell]:
    cells = []
    for name in (part.name for part in found if part.kind == "written" and part.step == step):
        key, points = f"workshop.written.{name}", workshop.written[name].points
        asked = _prose(texts(f"{key}.question"))
        question = texts("nbgrader.lesson.question", title=texts(f"{key}.title"), question=asked)
        answer = rubric(texts, name) if solved else texts("student.answer_here")
        cells += [
            _text(f"ask_{name}", question),
            _graded("markdown", name, answer, grade=True, solution=True, points=points),
        ]
    return cells


def _text(name: str, text: str) -> Cell:
    """Unknown to the gradebook, which refuses any change to its list of cells once there are submissions."""
    return new_cell("markdown", name, text, editable=False, deletable=False)


def _from_the_lesson(cell: lesson.LessonCell) -> Cell:
    return new_cell("code", cell.name, cell.source) if cell.kind == "code" else _text(cell.name, cell.source)


def _graded(kind: str, name: str, source: str, **marks: Any) -> Cell:
    plain = {"grade": False, "solution": False, "locked": False, "task": False, "schema_version": 3}
    return new_cell(kind, name, source, nbgrader={**plain, "grade_id": name, **marks})


def _prose(text: str) -> str:
    """Turkish writes "step 6" as "6. adım", which at the start of a line is a list to Markdown."""
    return re.sub(r"^(\d+)\. ", r"\1\\. ", text, flags=re.MULTILINE)


def _table(block: re.Match[str]) -> str:
    """The story's indented columns as a Markdown table. Anything less regular stays preformatted."""
    rows = [re.split(r" {2,}", line.strip()) for line in textwrap.dedent(block[0]).strip("\n").split("\n")]
    if len({len(row) for row in rows}) > 1 or len(rows[0]) < 2:
        return block[0]
    rows.insert(1, [":--", *["--:"] * (len(rows[0]) - 1)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def _picture(svg: str) -> str:
    """As an image, because Jupyter strips inline SVG from a notebook that it does not yet trust."""
    title = re.search(r"<title[^>]*>(.*?)</title>", svg, re.DOTALL)
    described = " ".join(re.sub(r"[\[\]]", "", title[1]).split()) if title else ""
    return f"![{described}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"
