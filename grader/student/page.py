"""A result as one self-contained page, which holds nothing about anyone else."""

from typing import Any

from jinja2 import UndefinedError
from markupsafe import escape

from grader.engine.course import Workshop
from grader.engine.results import Result, StepResult
from grader.engine.texts import Texts
from grader.engine.wording import heading, place
from grader.student.charts import runs, ticks
from grader.student.listing import listing
from grader.student.panels import panels_for
from grader.student.terminal import leaks_first, state_of

_MOST_DRAWINGS = 200
_drawn: dict[str, str] = {}


def feedback_page(result: Result, workshop: Workshop, language: str, marked: bool = True) -> str:
    """`marked` is false at home, where there are no marks to show."""
    texts = Texts(language, workshop)
    return texts.render(
        "student/page.html", result=result, marked=marked and not result.is_practice, faults=leaks_first(result),
        titles=texts.each("workshop.steps"), state_of=_state_of, heading=heading, place=place,
        pictures=pictures(result, workshop, language), listing=listing(result), panels_for=panels_for,
    )


def _state_of(step: StepResult, result: Result) -> str:
    """Beside a mark that is not the grader's, or no mark, the grader's verdict would mislead."""
    if step.by_teacher:
        return "by_teacher"
    return state_of(step) if result.is_marked(step) else "unmarked"


def pictures(result: Result, workshop: Workshop, language: str, step: int | None = None) -> str:
    """The workshop's `pictures.html`, drawn from the student's results: all of them, or those of one step."""
    if not result.exhibit or not (workshop.folder / "pictures.html").is_file():
        return ""
    key = repr((workshop, language, step, result.exhibit))  # most of a class has the same results
    if key not in _drawn:
        texts = Texts(language, workshop)
        try:
            html = drawing(result.exhibit, workshop, texts, step)
        except (ArithmeticError, LookupError, TypeError, ValueError, UndefinedError):
            # Facts that another version stored, or too strange to draw, must not cost the page.
            html = f"<p>{escape(texts('pictures.undrawable'))}</p>"
        if len(_drawn) >= _MOST_DRAWINGS:
            return html
        _drawn[key] = html
    return _drawn[key]


def drawing(exhibit: dict[str, Any], workshop: Workshop, texts: Texts, step: int | None) -> str:
    step_of = {function: number for number, functions in enumerate(workshop.steps, start=1) for function in functions}
    return texts.render("pictures.html", exhibit=exhibit, step=step, step_of=step_of, runs=runs, ticks=ticks).strip()
