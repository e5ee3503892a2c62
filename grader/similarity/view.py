"""A group's work side by side."""

from collections import Counter
from collections.abc import Callable, Sequence

from markupsafe import Markup

from grader.engine.course import Course
from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.similarity.groups import Similar
from grader.similarity.shapes import Function, Statement
from grader.similarity.traits import Material

Cell = list[tuple[str, bool]]  # each line, and whether another column has it too

_MOST_COLUMNS = 3
_MOST_FUNCTIONS = 4
_MOST_LINES = 40


def similar_html(
    similar: Similar, results: Sequence[Result], course: Course, name: Callable[[str], str] = str
) -> Markup:
    """`name` says how a student is shown."""
    workshop, material = course.workshops[similar.workshop], Material(course, similar.workshop)
    texts, shown = Texts(course.language, workshop), similar.students[: _MOST_COLUMNS - similar.with_reference]
    work = [result for result in results if result.workshop == workshop.name and result.student in shown]
    heads = [name(result.student) for result in work] + [texts("similar.reference")] * similar.with_reference
    columns = [*map(material.functions_of, work)] + [material.functions] * similar.with_reference
    rows = {step: _code([column.get(step, []) for column in columns]) for step in _most_telling(similar, columns)}
    for question in similar.reasons.get("answer", []):
        own = [written for result in work for written in result.written if written.question == question]
        answers = [" / ".join(filter(None, [written.answer, *written.others])) for written in own]
        answers += [texts(f"workshop.written.{question}.model")] if similar.with_reference else []
        rows[question] = [[(answer[:1000], False)] for answer in answers]
    names = [*map(name, similar.students)]
    return Markup(texts.render("similar.html", similar=similar, names=names, heads=heads, rows=rows))


def _most_telling(similar: Similar, columns: list[dict[str, list[Function]]]) -> list[str]:
    """Shared mistakes and comments first, then the longest."""

    def telling(step: str) -> tuple[int, int]:
        size = min(sum(each.size for each in _statements(column.get(step, []))) for column in columns)
        return sum(step in similar.reasons.get(kind, []) for kind in ("mistake", "comment")), size

    return sorted(similar.reasons.get("code", []), key=telling, reverse=True)[:_MOST_FUNCTIONS]


def _code(columns: list[list[Function]]) -> list[Cell]:
    shapes = Counter(shape for column in columns for shape in {each.shape for each in _statements(column)})

    def lines(function: Function) -> Cell:
        shared = {line for statement in function.statements if shapes[statement.shape] > 1 for line in statement.lines}
        return [(text[:200], at in shared) for at, text in enumerate(function.text.split("\n")) if text.strip()]

    return [[line for function in column for line in lines(function)][:_MOST_LINES] for column in columns]


def _statements(functions: list[Function]) -> list[Statement]:
    return [statement for function in functions for statement in function.statements]
