"""Answers the page. `front/python/protocol.ts` has the types of these requests and answers."""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from grader.engine.guesses import letter_of, only_asked
from grader.engine.reading import read_work
from grader.engine.results import Result
from grader.engine.stamp import read_stamp
from grader.engine.texts import Texts
from grader.engine.work import Unreadable, Work
from grader.student.home import check_work, home_course
from grader.web.inside import experiment, running, views
from grader.web.inside.backstop import Backstop
from grader.web.inside.cells import as_file, cells_of, defined, without_prompt
from grader.worker.handlers import import_everything
from grader.worker.source.outline import names_defined_in


class Bridge:
    def __init__(self, tell_page: Callable[[int], None]) -> None:
        self._backstop = Backstop(tell_page)
        self._latest: dict[str, Result] = {}  # by workshop

    def answer(self, message: str) -> str:
        action, request, stops = json.loads(message)
        self._backstop.begin(dict(stops))
        return json.dumps(getattr(self, action)(**request), allow_nan=False)

    def prepare(self, workshop: str) -> None:
        """Reads the checks, words and templates while the student reads the lesson, by checking a broken file."""
        import_everything()
        result = check_work(Work("("), workshop, connect=self._backstop.connect)
        views.checked(result, home_course().workshops[workshop], 1)

    def check(self, workshop: str, source: str, step: int | None, afresh: bool) -> dict[str, Any]:
        work = Work.from_python(source)
        if afresh or workshop not in self._latest or self._latest[workshop].source != work.source:
            self._latest[workshop] = check_work(work, workshop, pictures=True, connect=self._backstop.connect)
        return views.checked(self._latest[workshop], home_course().workshops[workshop], step)

    def run(self, workshop: str, source: str, box: str, step: int | None) -> dict[str, Any]:
        """`box` runs after the file. A snippet is a box with no file."""
        entry = home_course().workshops[workshop]
        functions = list(entry.steps[step - 1]) if step else []
        return views.ran(running.run(source, box, entry, functions, self._backstop.connect), entry)

    def read(self, name: str, content: str, workshop: str | None) -> dict[str, Any]:
        """A file in base64. Students rename files, so it goes to the workshop whose functions it holds."""
        course, file = home_course(), b64decode(content)
        try:
            work = read_work(file, name.lower().endswith(".ipynb"))
        except Unreadable:
            return {"refusal": Texts(course.language)("web.unreadable", file=name)}
        names = names_defined_in(work.source)  # Near misses do not choose, or any function could pass for a step.
        held = {each: names.intersection(entry.points) for each, entry in course.workshops.items()}
        workshop = workshop or max(held, key=lambda each: len(held[each]))
        entry = course.workshops[workshop]
        if not held[workshop]:
            return {"refusal": Texts(course.language)("web.no_workshop", file=name)}
        stamp, source = read_stamp(file), as_file(work, entry)
        present = defined(source, entry)
        return {
            "workshop": workshop, "cells": list(map(asdict, cells_of(source, entry))),
            "missing": [function for function in entry.contract if function not in present],
            "answers": {question: without_prompt(answer) for question, answer in work.answers.items()},
            "guesses": {name: letter for name, text in only_asked(work.guesses).items() if (letter := letter_of(text))},
            "stamp": asdict(stamp) if stamp else None,
        }

    def begin(self, **request: Any) -> dict[str, Any]:
        return experiment.begin(**request, connect=self._backstop.connect)

    def move(self, **request: Any) -> dict[str, Any]:
        return experiment.move(**request, connect=self._backstop.connect)
