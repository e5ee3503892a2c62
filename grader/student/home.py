"""Checks work at home, from the answers that a handout stores."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from grader.engine.channel import Channel
from grader.engine.connection import Connect
from grader.engine.course import PACKAGE, Course
from grader.engine.marking import blank_result, mark_work
from grader.engine.reading import read_work
from grader.engine.results import Finding, Result
from grader.engine.suite import CheckSuite
from grader.engine.texts import Texts
from grader.engine.wording import put_into_words
from grader.engine.work import Unreadable, Work
from grader.student import spare

COURSE_FILE = "course.json"
KEY_FILE = "key.json"

_NEW_PROCESS: Connect = partial(Channel, lambda limits: spare.take())


def _stored_course() -> Course:
    return Course.from_data(json.loads((PACKAGE / COURSE_FILE).read_bytes()), PACKAGE)


def _stored_suite(course: Course, name: str) -> CheckSuite:
    workshop = course.workshops[name]
    return CheckSuite.from_key(course, workshop, json.loads((workshop.folder / KEY_FILE).read_bytes()))


@dataclass
class Source:
    course: Callable[[], Course] = _stored_course
    suite: Callable[[Course, str], CheckSuite] = _stored_suite


source = Source()  # the repository stores no answers, so `exercises/conftest.py` names another source


@cache
def home_course() -> Course:
    return source.course()


@cache
def home_suite(name: str) -> CheckSuite:
    return source.suite(home_course(), name).for_home()


def check_work(work: Work, name: str, pictures: bool = False, connect: Connect = _NEW_PROCESS) -> Result:
    return mark_work(work, home_suite(name), connect, pictures)


def check_file(path: Path, pictures: bool = False) -> Result:
    try:
        return check_work(read_work(path.read_bytes()), path.stem, pictures)
    except Unreadable:
        result = blank_result(home_suite(path.stem), "todo")
        result.notes = [Finding("error", "unreadable")]
        return put_into_words(result, Work(""), Texts(home_course().language))


def is_finished(result: Result) -> bool:
    steps_done = all(step.status == "passed" for step in result.steps)
    return steps_done and all(written.answer for written in result.written if written.step)
