"""The lesson as HTML: an element for the browser page, and a page of its own for the handout."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import pygments
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from grader.engine.course import Course
from grader.engine.guesses import screen_question
from grader.engine.texts import Texts
from grader.lesson.numbers import SHOWS
from grader.lesson.output import output_of
from grader.lesson.source import Afterwards, Guess, Lesson, read_lesson

STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import [^";]*"(.+)";\n', re.MULTILINE)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Snippet:
    title: str
    html: str
    code: str
    output: str


@dataclass(frozen=True)
class Question:
    """A guess with its words as HTML."""

    html: Markup
    options: dict[str, Markup]  # by letter
    right: str
    why: Markup
    follows: str  # For the question afterwards, this names the guess that tests the same belief.


@dataclass(frozen=True)
class PageLesson:
    html: str  # a <beskat-lesson> element, which `styles()` and `scripts()` bring to life
    snippets: dict[int, list[Snippet]]  # by the step that they come before
    questions: dict[str, Question]


def for_page(course: Course, name: str) -> PageLesson | None:
    lesson = read_lesson(course, name)
    if lesson is None:
        return None
    texts = Texts(course.language)
    stages = {screen.show: _stage(screen.show, texts) for screen in lesson.screens if screen.show}
    html = _render("lesson.html", texts, name=name, screens=lesson.screens, stages=stages) if lesson.screens else ""
    snippets = {
        step: [Snippet(each.title, _MARKDOWN.render(each.text), each.code.rstrip(), output_of(each)) for each in found]
        for step, found in lesson.by_step(course.workshops[name]).items()
    }
    return PageLesson(html, snippets, _questions(lesson))


def questions_of(course: Course, name: str) -> dict[str, Question]:
    """By the names under which a student's guesses travel."""
    return _questions(read_lesson(course, name) or Lesson())


def _questions(lesson: Lesson) -> dict[str, Question]:
    return {question: _question(guess) for question, guess in lesson.questions.items()}


def _question(guess: Guess) -> Question:
    options = {letter: Markup(_MARKDOWN.renderInline(option)) for letter, option in guess.lettered.items()}
    follows = screen_question(guess.screen) if isinstance(guess, Afterwards) and guess.screen else ""
    html, why = Markup(_MARKDOWN.renderInline(guess.question)), Markup(_MARKDOWN.render(guess.why))
    return Question(html, options, guess.right_letter, why, follows)


def for_handout(course: Course, name: str) -> str | None:
    """A whole page that needs no other file."""
    lesson = for_page(course, name)
    if lesson is None:
        return None
    texts = Texts(course.language, course.workshops[name])
    look, script = styles() + _read("handout.css"), _joined("handout.js")
    return _render("handout.html", texts, name=name, lesson=lesson, styles=look, scripts=script)


def styles() -> str:
    return "".join(map(_read, ("look.css", "screens.css", "stages.css")))


def scripts() -> str:
    return _joined("main.js")


def _joined(entry: str) -> str:
    """A module and all that it imports as one plain script, since `file://` loads no modules. They share one scope."""
    sources: dict[Path, str] = {}

    def add(file: Path) -> None:
        source = file.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            add((file.parent / imported).resolve())
        sources.setdefault(file, re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE))

    add(STATIC / entry)
    return '(() => {\n"use strict";\n' + "".join(sources.values()) + "})();\n"


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _stage(name: str, texts: Texts) -> dict[str, Any]:
    words = texts.raw("lesson.words.all") | (texts.raw(f"lesson.words.{name}") or {})
    return {"hands_on": SHOWS[name].hands_on, "numbers": SHOWS[name].numbers(), "words": words}


def _render(template: str, texts: Texts, **facts: Any) -> str:
    return _environment().get_template(template).render(t=texts, language=texts.language, **facts)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent / "templates")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters |= {
        "markdown": lambda text: Markup(_MARKDOWN.render(text)),
        "inline": lambda text: Markup(_MARKDOWN.renderInline(text)),
        "python": lambda code: Markup(pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))),
    }
    return environment
