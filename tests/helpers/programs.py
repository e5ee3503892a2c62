"""Students' programs for tests: the reference, edits of it, and the labelled examples."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from grader.course.config import SHIPPED, load_course
from grader.course.suites import suite_for
from grader.engine.marking import mark_work
from grader.engine.work import Work
from grader.handout.stubs import parts
from grader.marking.submission import mark
from grader.sandbox.launch import launcher

EXAMPLES = Path(__file__).parent.parent / "examples"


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


def for_teacher(source, workshop="five_folds"):
    """The marks of `marked`, without the time that the pictures take."""
    return mark_work(Work.from_python(source), suite_for(course(), workshop), launcher(), pictures=False)


def at_home(source, workshop="five_folds", **limits):
    """With no reference and no hidden table, but in a quickly started worker."""
    suite = suite_for(course(**limits), workshop).for_home()
    return mark_work(Work.from_python(source), suite, launcher(), pictures=False)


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
    workshop: str = "five_folds"


def read_example(path, top=""):
    lines = path.read_text(encoding="utf-8").split("\n")
    labels = dict(line[2:].split(": ", 1) for line in lines[:3])
    lines = [*top.splitlines(), *lines[3:]]
    marked_lines = [number for number, line in enumerate(lines, start=1) if "# <- here" in line]
    return Example(path.stem, labels, "\n".join(lines).replace("  # <- here", ""), marked_lines)


def read_attempt(path):
    """One function, put after a right solution of its workshop."""
    workshop = path.stem.partition("-")[0]
    if workshop in ("real_plants", "find_the_leak"):  # No example of these holds the given code.
        right = solved(workshop)
    else:
        right = (EXAMPLES / "attempts" / f"right_{workshop}.py").read_text(encoding="utf-8")
    example = read_example(path, right + "\n\n")
    return replace(example, workshop=workshop)
