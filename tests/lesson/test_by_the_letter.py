"""Code that does just what the lessons, tasks and hints say passes its step.

Each entry in `by_the_letter/` is a model-written function, with the phrase that it follows in both languages.
"""

import ast
import re
from pathlib import Path

import pytest
import yaml

from grader import lesson
from grader.course.references import Reference
from grader.engine.texts import Texts
from tests.helpers.programs import at_home, course, failed_steps, faults, for_teacher, solved

NAMES = list(course().workshops)
EVERY_LESSON = [(name, language) for name in NAMES for language in ("en", "tr")]


def readings(name):
    return yaml.safe_load((Path(__file__).parent / "by_the_letter" / f"{name}.yml").read_bytes())


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_each_phrase_is_in_the_lesson_or_the_tasks(name, language):
    files = (course().workshops[name].folder / f"{kind}.{language}.yml" for kind in ("lesson", "texts"))
    words = " ".join(word for file in files for word in file.read_text(encoding="utf-8").split())
    assert [reading[language] for reading in readings(name) if reading[language] not in words] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_code_that_the_words_describe_passes(name):
    versions = {}
    for reading in readings(name):
        versions.setdefault(ast.parse(reading["code"]).body[0].name, []).append(reading["code"])
    assert set(versions) == set(course().workshops[name].points)
    for turn in range(max(map(len, versions.values()))):
        program = solved(name, **{function: codes[turn % len(codes)] for function, codes in versions.items()})
        for result in (at_home(program, name), for_teacher(program, name)):
            assert (faults(result), failed_steps(result)) == ([], [])


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_no_hint_has_code_made_of_the_solutions_variables(name, language):
    texts = Texts(language, course().workshops[name])
    for function, source in Reference(course(), name).functions.items():
        nodes = list(ast.walk(ast.parse(source)))
        variables = {node.arg for node in nodes if isinstance(node, ast.arg)}
        variables |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        hints = " ".join(texts.each(f"workshop.functions.{function}.hints"))
        for code in re.findall(r"`(.*?)`", hints):
            assert code.isidentifier() or not variables & set(re.findall(r"\w+", code)), (function, code)


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_what_the_browser_and_a_notebook_show_names_no_terminal_command_or_file(name, language):
    workshop = course().workshops[name]
    shown = [lesson.for_page(course(language), name), lesson.for_notebook(course(language), name)]
    shown.append((workshop.folder / f"texts.{language}.yml").read_text(encoding="utf-8"))
    assert not re.findall(r"pytest|exercises/|\w+\.py\b", str(shown))
