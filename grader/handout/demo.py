"""Writes the made-up class of `beskat demo`."""

import re
import textwrap
from pathlib import Path
from typing import Any

import yaml

from grader.course.config import SHIPPED
from grader.engine.course import Course
from grader.engine.texts import Texts
from grader.files import write_atomically
from grader.handout.stubs import Part, parts
from grader.lesson import questions_of

WORKSHOP = "five_folds"


def write_class(folder: Path, course: Course) -> None:
    pieces, demo = parts(course, WORKSHOP), yaml.safe_load((SHIPPED / "solutions" / "demo.yml").read_bytes())
    questions, texts = questions_of(course, WORKSHOP), Texts(course.language)
    for student, entry in demo["students"].items():
        (folder / student).mkdir(parents=True, exist_ok=True)
        if entry:
            bodies = _bodies(entry, demo, course.language)
            source = "\n\n\n".join(_written(part, bodies.get(part.name)) for part in pieces)
            guesses = zip(questions, entry.get("guesses", ""), strict=False)
            lines = [f"# {texts('studies.guess', function=question)} {letter}\n" for question, letter in guesses]
            write_atomically(folder / student / f"{WORKSHOP}.py", source + "\n" + "".join(lines))


def _bodies(entry: dict[str, Any], demo: dict[str, Any], language: str) -> dict[str, str]:
    """Of the functions that this student wrote."""
    coder = demo["students"][entry["copies"]] if "copies" in entry else entry
    chosen = zip(demo["ways"].items(), coder["ways"], strict=False)
    bodies = {function: coder.get(function, ways[letter]) for (function, ways), letter in chosen}
    for old, new in entry.get("renames", {}).items():
        bodies = {function: re.sub(rf"\b{old}\b", new, body) for function, body in bodies.items()}
    answers = {name: texts for name, texts in entry.items() if isinstance(texts, dict) and name != "renames"}
    return bodies | {name: f"return {texts[language]!r}" for name, texts in answers.items()}


def _written(part: Part, body: str | None) -> str:
    if body is None:
        return part.stub
    signature = part.stub[: part.stub.index(":\n") + 2]
    return signature + textwrap.indent(body.rstrip(), "    ")
