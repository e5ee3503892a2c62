"""The course as the page's scripts read it. `front/course.ts` has the types."""

import base64
import re
from dataclasses import asdict
from typing import Any

from grader import lesson
from grader.engine.course import Course, Workshop
from grader.engine.guesses import AFTERWARDS
from grader.engine.texts import Texts
from grader.handout.stubs import parts, stub_file
from grader.web.inside.cells import cells_of


def workshop_content(course: Course, name: str) -> dict[str, Any]:
    found = parts(course, name)
    stubs = {part.name: part.stub for part in found}
    workshop = course.workshops[name]
    texts, taught = Texts(course.language, workshop), lesson.for_page(course, name)
    steps = [
        {
            "title": title,
            "snippets": list(map(asdict, taught.snippets.get(number, []))) if taught else [],
            "tasks": [_task(function, stubs[function], texts) for function in functions],
        }
        for number, (title, functions) in enumerate(zip(texts.each("workshop.steps"), workshop.steps, strict=True), 1)
    ]
    return {
        "name": name,
        "title": texts("workshop.title"),
        "hasMarks": workshop.has_marks,
        "summary": texts.fill(texts.raw("workshop.summary") or ""),
        "story": _html(texts("workshop.story"), texts),
        "picture": _picture(workshop, texts),
        "lesson": taught.html if taught else "",
        "afterwards": asdict(taught.questions[AFTERWARDS]) if taught and AFTERWARDS in taught.questions else None,
        "studies": {part.name: part.study.lines for part in found if part.study},
        "steps": steps,
        "questions": [_question(question, stubs[question], workshop, texts) for question in workshop.written],
        "play": texts.fill(texts.raw("workshop.play") or ""),
        "farewell": _html(texts.fill(texts.raw("workshop.farewell") or ""), texts),
        "cells": list(map(asdict, cells_of(stub_file(course, name), workshop))),
    }


def _task(function: str, stub: str, texts: Texts) -> dict[str, Any]:
    key = f"workshop.functions.{function}"
    return {
        "function": function, "stub": stub, "html": _html(texts(f"{key}.task"), texts),
        "hints": [_html(hint, texts) for hint in texts.each(f"{key}.hints")],
    }


def _question(name: str, stub: str, workshop: Workshop, texts: Texts) -> dict[str, Any]:
    key = f"workshop.written.{name}"
    return {
        "name": name, "step": workshop.written[name].step, "stub": stub,
        "title": texts(f"{key}.title"), "html": _html(texts(f"{key}.question"), texts),
    }


def _html(text: str, texts: Texts) -> str:
    """Each line is a paragraph, and indented lines keep their shape."""
    blocks = re.findall(r"(?:^ {2,}\S.*\n?)+|^\S.*", text, re.MULTILINE)
    return texts.render("web/prose.html", blocks=blocks).strip()


def _picture(workshop: Workshop, texts: Texts) -> str:
    if not (workshop.folder / "opening.html").is_file():
        return ""
    return f"data:image/svg+xml;base64,{base64.b64encode(texts.render('opening.html').strip().encode()).decode()}"
