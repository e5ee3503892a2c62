"""What must hold for every workshop of the course."""

import ast
import re

import pytest
import yaml

from grader.course.config import SHIPPED
from grader.course.references import Reference
from grader.engine.course import PACKAGE
from grader.engine.texts import LANGUAGES, Texts
from grader.handout.stubs import stub_file
from grader.student.page import feedback_page
from tests.helpers.programs import course, faults, marked, solved

WORKSHOPS = list(course().workshops)
CATALOGUES = sorted([*PACKAGE.glob("texts/*.en.yml"), *PACKAGE.glob("workshops/*/*.en.yml")])

every_workshop = pytest.mark.parametrize("name", WORKSHOPS)
both_languages = pytest.mark.parametrize("language", LANGUAGES)


@every_workshop
def test_committed_stub_is_current(name):
    committed = (SHIPPED / "exercises" / f"{name}.py").read_text(encoding="utf-8")
    assert committed == stub_file(course(), name), "run: python -m grader.handout.stubs"


@every_workshop
@both_languages
def test_every_stub_is_unsolved(name, language):
    result = marked(stub_file(course(language), name), name, language)
    assert [step.todo for step in result.steps] == [step.functions for step in result.steps]
    assert (result.score, result.notes, result.problem) == (0, [], "")
    assert not any(written.answer for written in result.written)


@every_workshop
@both_languages
def test_every_solution_passes(name, language):
    result = marked(solved(name), name, language)
    assert (faults(result), result.notes, result.problem) == ([], [], "")
    assert result.score == result.max_score
    assert all(written.answer for written in result.written)
    assert all(step.status == "passed" for step in result.steps)
    assert ("<svg" in feedback_page(result, course().workshops[name], language)) == (name in course().with_marks)


@every_workshop
@both_languages
def test_every_step_has_its_texts_and_hints(name, language):
    workshop = course().workshops[name]
    texts = Texts(language, workshop)
    assert texts("workshop.title") and texts("workshop.story")
    assert len(texts.each("workshop.steps")) == len(workshop.steps)
    for function in workshop.points:
        assert texts(f"workshop.functions.{function}.task")
        assert len(texts.each(f"workshop.functions.{function}.hints")) >= 3
    for question in workshop.written:
        assert all(texts(f"workshop.written.{question}.{part}") for part in ("title", "question", "model"))
        assert texts.each(f"workshop.written.{question}.rubric")
    reference = Reference(course(), name)
    for code in {variant.code for function in workshop.points for variant in reference.variants(function)}:
        assert all(texts.about(code, part) for part in ("title", "message", "board")), code


def keys(entry, path=""):
    if isinstance(entry, dict):
        return {key for name, inner in entry.items() for key in keys(inner, f"{path}.{name}")}
    return {(path, entry is None)}


@pytest.mark.parametrize("english", CATALOGUES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_both_languages_have_the_same_texts(english):
    turkish = english.with_name(english.name.replace(".en.", ".tr."))
    found = keys(yaml.safe_load(english.read_bytes()))
    assert found == keys(yaml.safe_load(turkish.read_bytes()))
    assert not [key for key, is_empty in found if is_empty]  # as an unquoted comma leaves in `{...}`


@every_workshop
def test_turkish_prose_has_decimal_commas(name):
    docstrings = [
        ast.get_docstring(node) or "" for node in ast.walk(ast.parse(stub_file(course("tr"), name)))
        if isinstance(node, ast.FunctionDef | ast.Module)
    ]
    prose = re.sub(r"`[^`]*`|\([^()]*\)|\[[^\[\]]*\]|\n    .*", "", "\n".join(docstrings))
    assert not re.findall(r"\d\.\d", prose)
