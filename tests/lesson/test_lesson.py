"""The lesson's source and its outputs: both languages, the snippets, the notebook, and a teacher's own lesson."""

import ast
import re
import subprocess
from dataclasses import replace

import deno
import pytest

from grader import lesson
from grader.course.references import Reference
from grader.engine.course import Workshop
from grader.engine.texts import Texts, Unusable
from grader.handout.folder import handout_files
from grader.lesson.numbers import SHOWS
from grader.lesson.page import STATIC
from grader.lesson.source import read_lesson
from tests.helpers.programs import course

NAMES = list(course().workshops)
EVERY_LESSON = [(name, language) for name in NAMES for language in ("en", "tr")]
OPERATIONS = (ast.Call, ast.BinOp, ast.Compare, ast.Subscript, ast.UnaryOp, ast.comprehension)


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_teach_the_same(name):
    def outline(language):
        read = read_lesson(course(language), name)
        screens = [(each.show, each.guess and (len(each.guess.options), each.guess.answer)) for each in read.screens]
        last = read.afterwards
        screens.append(last and (last.screen, len(last.options), last.answer))
        return screens, [(step, each.code.count("\n")) for step, found in read.snippets.items() for each in found]

    assert outline("en") == outline("tr")


def test_both_languages_have_the_same_words():
    def outline(language):
        shows = Texts(language).raw("lesson.words")
        blanks = {(show, key): set(re.findall(r"\{\w+\}", text)) for show in shows for key, text in shows[show].items()}
        return blanks, set(Texts(language).raw("lesson.tables"))

    assert outline("en") == outline("tr")


def test_every_picture_and_activity_is_used():
    assert {screen.show for name in NAMES for screen in read_lesson(course(), name).screens} == {*SHOWS, None}


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_every_snippet_runs_alone_and_always_prints_the_same(name, language):
    first, second = (lesson.for_page(course(language), name).snippets for _ in range(2))
    assert first == second and 1 in first
    assert all(snippet.output for found in first.values() for snippet in found)


def shape(node):
    """The expression with its variables' names rubbed out."""
    return re.sub(r"Name\(id='(?!np')\w+'", "Name(", ast.dump(node))


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_no_snippet_gives_a_step_away_or_takes_a_workshops_name(name, language):
    reference, telling = Reference(course(), name), set()
    for function in course().workshops[name].points:
        body = ast.parse(reference.functions[function]).body[0]
        for value in (node.value for node in ast.walk(body) if isinstance(node, ast.Assign | ast.Return)):
            if sum(isinstance(node, OPERATIONS) for node in ast.walk(value)) >= 2:
                telling.add(shape(value))
    assert len(telling) >= (5 if name in course().with_marks else 2)
    for snippet in (each for found in lesson.for_page(course(language), name).snippets.values() for each in found):
        nodes = list(ast.walk(ast.parse(snippet.code)))
        assert not telling & set(map(shape, nodes)), snippet.title
        used = {getattr(node, "id", None) or getattr(node, "name", None) for node in nodes}
        assert used & set(reference.names) <= {"np", "numpy", "itertools"}, snippet.title


@pytest.mark.parametrize(("name", "language"), EVERY_LESSON)
def test_the_notebook_gets_every_screen_and_snippet(name, language):
    cells, read = lesson.for_notebook(course(language), name), read_lesson(course(language), name)
    for cell, screen in zip([cell for cell in cells.opening if cell.kind == "markdown"], read.screens, strict=True):
        shown, _, folded = cell.source.partition("<details>")
        assert screen.text in shown and "{" not in cell.source
        assert not screen.guess or (screen.guess.question in shown and screen.guess.why in folded)
    code = {step: [cell.source for cell in found if cell.kind == "code"] for step, found in cells.before_step.items()}
    snippets = lesson.for_page(course(language), name).snippets
    assert code == {step: [snippet.code for snippet in found] for step, found in snippets.items()}
    names = [cell.name for found in (cells.opening, cells.afterwards, *cells.before_step.values()) for cell in found]
    assert len(set(names)) == len(names)


def test_turkish_has_decimal_commas_and_its_ordinals_are_no_lists():
    rounds = lesson.for_notebook(course("tr"), "five_folds").opening[3].source
    assert "| B | 14,5 | yok | 2. saksı: 1,8; 7. saksı: 119,7 |" in rounds
    html = lesson.for_page(course("tr"), "one_split").html
    assert "<p>7.\xa0saksının suyu" in html and "<ol" not in html


def test_the_handout_has_the_pages_but_not_their_sources():
    files = handout_files(course(), ["five_folds"])
    assert [path for path in files if "lesson" in path] == ["lessons/five_folds.html"]
    assert "lessons/five_folds.html" in files["README.txt"].decode()
    assert len(files["lessons/five_folds.html"]) < 150_000


@pytest.mark.parametrize("arguments", [["check", "handout.js"], ["lint"], ["fmt", "--check"]])
def test_the_scripts_are_typed_and_tidy(arguments):
    done = subprocess.run([deno.find_deno_bin(), *arguments], cwd=STATIC, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def own_course(folder, written):
    (folder / "texts.en.yml").write_text("{title: Mine, steps: [One], functions: {spread: {task: Do it}}}")
    if written is not None:
        (folder / "lesson.en.yml").write_text(written, encoding="utf-8")
    mine = Workshop("mine", folder, [{"spread": 1}], figures={"x": "1.5"})
    return replace(course("tr"), workshops={"mine": mine})


def test_a_teachers_workshop_needs_no_lesson(tmp_path):
    mine = own_course(tmp_path, None)
    assert lesson.for_page(mine, "mine") is None and lesson.for_handout(mine, "mine") is None
    assert lesson.for_notebook(mine, "mine") == lesson.NotebookLesson([], {})


def test_a_teachers_lesson_in_one_language_keeps_its_text_as_text(tmp_path):
    written = """\ufeff
screens:
  - title: <b>Tall</b>
    text: "**{{ figures.x | num }}** <script>alert(1)</script>"
    guess: {question: Is it?, options: [Yes, No, 2.50], answer: 2, why: Because}
snippets:
  spread: [{title: Less, text: Look, code: "print('<i>', 1 < 2)"}]
"""
    page = lesson.for_handout(own_course(tmp_path, written.replace("\n", "\r\n")), "mine")
    for text in ("&lt;b&gt;Tall", "<strong>1,5</strong> &lt;script&gt;", ">No<", ">2.50<", "&lt;i&gt; True"):
        assert text in page


@pytest.mark.parametrize(("written", "cause"), [
    ("screens: [{title: A}]", "screens > 1 > text: Field required"),
    ("screens: [{title: A, text: B, shows: swap}]", "screens > 1 > shows"),
    ("screens: [{title: A, text: B, show: swop}]", "should be one of shelf"),
    ("screens: [{title: A, text: '{{ pots.nothing }}'}]", "nothing"),
    ("screens: [{title: A, text: B, guess: {question: C, options: [D, E], answer: 0, why: F}}]", "from 1 to 2"),
    ("screens: [{title: A", "line"),
    ("afterwards: {screen: 1, question: C, options: [D, E], answer: 1, why: F}", "a screen with a guess"),
    ("Just some words", "valid dictionary"),
    ("snippets: {spraed: []}", "snippets for spraed"),
    ("snippets: {spread: [{title: Oops, text: B, code: 1 / 0}]}", "“Oops” does not run: ZeroDivisionError"),
])
def test_a_faulty_lesson_names_its_cause(tmp_path, written, cause):
    with pytest.raises(Unusable, match=cause):
        lesson.for_page(own_course(tmp_path, written), "mine")
