"""The lesson as a notebook's cells. A guess folds open, and an activity becomes a table of its numbers."""

from dataclasses import dataclass, field
from typing import Literal

from grader.engine.course import Course
from grader.engine.guesses import AFTERWARDS, screen_question
from grader.engine.texts import Texts
from grader.lesson.numbers import SHOWS, printed_figures
from grader.lesson.source import Guess, Lesson, Screen, read_lesson


@dataclass(frozen=True)
class LessonCell:
    kind: Literal["markdown", "code"]
    name: str  # starts with "lesson_"
    source: str


@dataclass(frozen=True)
class NotebookLesson:
    opening: list[LessonCell]
    before_step: dict[int, list[LessonCell]]
    afterwards: list[LessonCell] = field(default_factory=list)


def for_notebook(course: Course, name: str) -> NotebookLesson:
    lesson, texts = read_lesson(course, name) or Lesson(), Texts(course.language)
    opening = []
    for number, screen in enumerate(lesson.screens, start=1):
        opening.append(LessonCell("markdown", f"lesson_{number}", _screen(screen, texts)))
        if screen.guess:
            opening.append(_place_for_guess(screen_question(number), texts))
    before_step: dict[int, list[LessonCell]] = {}
    for step, examples in lesson.by_step(course.workshops[name]).items():
        for number, example in enumerate(examples, start=1):
            before_step.setdefault(step, []).extend([
                LessonCell("markdown", f"lesson_about_{step}_{number}", f"### {example.title}\n\n{example.text}"),
                LessonCell("code", f"lesson_snippet_{step}_{number}", example.code.rstrip()),
            ])
    return NotebookLesson(opening, before_step, _afterwards(lesson, texts))


def _afterwards(lesson: Lesson, texts: Texts) -> list[LessonCell]:
    if not lesson.afterwards:
        return []
    asked = _asked(lesson.afterwards, texts("lesson.afterwards"), "", texts)
    return [LessonCell("markdown", f"lesson_{AFTERWARDS}", asked), _place_for_guess(AFTERWARDS, texts)]


def _place_for_guess(question: str, texts: Texts) -> LessonCell:
    source = f"# {texts('lesson.type_your_guess')}\n# {texts('studies.guess', function=question)} "
    return LessonCell("code", f"lesson_guess_{question}", source)


def _screen(screen: Screen, texts: Texts) -> str:
    table = _table(screen, texts)
    ending = _asked(screen.guess, texts("lesson.guess_first"), table, texts) if screen.guess else table
    return "\n\n".join(filter(None, [f"## {screen.title}", screen.text, ending]))


def _asked(guess: Guess, label: str, table: str, texts: Texts) -> str:
    blocks = [
        f"**{label}:** {guess.question}",
        "\n".join(f"- **{letter})** {option}" for letter, option in guess.lettered.items()),
        f"<details><summary>{texts('lesson.show_answer')}</summary>",
        f"**{guess.right_letter}) {guess.lettered[guess.right_letter]}**", table, guess.why,
        "</details>",
    ]
    return "\n\n".join(filter(None, blocks))


def _table(screen: Screen, texts: Texts) -> str:
    if not screen.show or not (table := texts.raw(f"lesson.tables.{screen.show}")):
        return ""
    return texts.fill(table, numbers=SHOWS[screen.show].numbers(), **printed_figures(texts.language))
