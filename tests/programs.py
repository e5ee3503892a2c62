"""Students' programs for tests: the reference, edits of it, and the labelled examples."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from grader.engine.marking import mark_work
from grader.engine.work import Work
from grader.sandbox.launch import launcher
from grader.teacher.config import SHIPPED, load_course
from grader.teacher.exams import exam_for
from grader.teacher.stubs import parts
from grader.teacher.submission import mark

EXAMPLES = Path(__file__).parent / "examples"


@cache
def course(language="en", **limits):
    loaded = load_course(SHIPPED / "course.yml", language)
    return replace(loaded, limits=replace(loaded.limits, **limits))


@cache
def _solutions(workshop):
    return {part.name: part.solution for part in parts(course(), workshop)}


def solved(workshop="five_folds", top="", **functions):
    """The solved workshop, with `functions` (name=source) in place of the reference's and `top` ahead of it."""
    return top + "\n" + "\n\n\n".join({**_solutions(workshop), **functions}.values()) + "\n"


def starting_with(function, code, workshop="five_folds"):
    """The reference's function, running `code` first."""
    indented = "".join(f"    {line}\n" for line in code.split("\n"))
    return _solutions(workshop)[function].replace("    # BEGIN SOLUTION\n", indented, 1)


def marked(source, workshop="five_folds", language="en", **limits):
    return mark(Work.from_python(source), workshop, course(language, **limits))


def at_home(source, workshop="five_folds", **limits):
    """With no reference and no hidden table, but in a quickly started worker."""
    exam = exam_for(course(**limits), workshop).for_home()
    return mark_work(Work.from_python(source), exam, launcher(exam.course.limits), pictures=False)


def faults(result):
    return [finding for step in result.steps for finding in step.faults]


def failed_steps(result):
    return [step.step for step in result.steps if step.status != "passed"]


@dataclass
class Example:
    name: str
    labels: dict
    source: str  # without its labels
    marked_lines: list


def read_example(path):
    lines = path.read_text(encoding="utf-8").split("\n")
    labels = dict(line[2:].split(": ", 1) for line in lines[:3])
    marked_lines = [number for number, line in enumerate(lines[3:], start=1) if "# <- here" in line]
    return Example(path.stem, labels, "\n".join(lines[3:]).replace("  # <- here", ""), marked_lines)
