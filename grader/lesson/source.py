"""Reads a workshop's `lesson.<language>.yml`, and fills in its figures."""

import re
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, Any, Self

import jinja2
import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, model_validator

from grader.engine.course import Course, Workshop
from grader.engine.guesses import AFTERWARDS, screen_question
from grader.engine.texts import LANGUAGES, Texts, Unusable
from grader.lesson.numbers import SHOWS, printed_figures


def _filled(text: str, info: ValidationInfo) -> str:
    texts: Any = info.context
    try:
        return texts.fill(text, **printed_figures(texts.language))
    except jinja2.TemplateError as problem:
        raise ValueError(problem) from None


def _with_ordinals_tied(text: str) -> str:
    """Turkish writes "pot 7" as "7. saksı". That must not break across lines, nor start a Markdown list."""
    return re.sub(r"(?<=\d\.) (?=[a-zçğıöşü])", "\N{NO-BREAK SPACE}", text)


def _known_show(name: str) -> str:
    if name not in SHOWS:
        raise ValueError(f"should be one of {', '.join(SHOWS)}")
    return name


Plain = Annotated[str, AfterValidator(_filled)]
Markdown = Annotated[Plain, AfterValidator(_with_ordinals_tied)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Guess(_Entry):
    question: Markdown
    options: list[Markdown] = Field(min_length=2, max_length=len(ascii_uppercase))
    answer: int  # counted from 1
    why: Markdown
    explore: Markdown = ""  # what else to try in the activity; a notebook has none

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def right_letter(self) -> str:
        return ascii_uppercase[self.answer - 1]

    @model_validator(mode="after")
    def _answer_is_an_option(self) -> Self:
        if not 1 <= self.answer <= len(self.options):
            raise ValueError(f"answer should be from 1 to {len(self.options)}")
        return self


class Afterwards(Guess):
    """A new situation, which is asked about after the last step."""

    screen: int | None = None  # whose guess tests the same belief, counted from 1


class Screen(_Entry):
    title: Plain
    text: Markdown
    show: Annotated[str, AfterValidator(_known_show)] | None = None  # a picture or an activity
    guess: Guess | None = None


class Example(_Entry):
    title: Plain
    text: Markdown
    code: str


class Lesson(_Entry):
    screens: list[Screen] = []
    snippets: dict[str, list[Example]] = {}  # by the function that first needs them
    afterwards: Afterwards | None = None

    @model_validator(mode="after")
    def _afterwards_follows_a_guess(self) -> Self:
        asking = [number for number, screen in enumerate(self.screens, start=1) if screen.guess]
        if self.afterwards and self.afterwards.screen not in (None, *asking):
            raise ValueError(f"afterwards > screen: should be the number of a screen with a guess, one of {asking}")
        return self

    @property
    def questions(self) -> dict[str, Guess]:
        """By the names under which a student's guesses travel."""
        asked = {screen_question(number): screen.guess for number, screen in enumerate(self.screens, start=1)}
        return {name: guess for name, guess in (asked | {AFTERWARDS: self.afterwards}).items() if guess}

    def by_step(self, workshop: Workshop) -> dict[int, list[Example]]:
        steps = ([example for name in step for example in self.snippets.get(name, [])] for step in workshop.steps)
        return {number: examples for number, examples in enumerate(steps, start=1) if examples}


def read_lesson(course: Course, name: str) -> Lesson | None:
    workshop = course.workshops[name]
    # A teacher's own lesson may come in one language only.
    choices = (workshop.folder / f"lesson.{language}.yml" for language in (course.language, *LANGUAGES))
    file = next(filter(Path.is_file, choices), None)
    if file is None:
        return None
    texts = Texts(course.language, workshop)
    try:
        # The base loader leaves every value as text, so that an option "No" is not read as False.
        written = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        lesson = Lesson.model_validate(written or {}, context=texts)
    except yaml.YAMLError as problem:
        raise Unusable("lesson.unusable.file", file=file, why=" ".join(str(problem).split())) from None
    except ValidationError as problem:
        first = problem.errors()[0]
        place = " > ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        why = first["msg"].removeprefix("Value error, ")
        raise Unusable("lesson.unusable.file", file=file, why=f"{place}: {why}" if place else why) from None
    for function in lesson.snippets:
        if not texts.raw(f"workshop.functions.{function}"):
            raise Unusable("lesson.unusable.function", file=file, function=function)
    return lesson
