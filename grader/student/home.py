"""Checks work at home, from the answers that a handout stores."""

import json
from functools import cache
from pathlib import Path

from grader.engine.course import PACKAGE, Course
from grader.engine.exam import Exam
from grader.engine.marking import mark_work
from grader.engine.process import Spawned
from grader.engine.results import Result
from grader.engine.work import Work

COURSE_FILE = "course.json"
KEY_FILE = "key.json"


@cache
def home_course() -> Course:
    if (PACKAGE / COURSE_FILE).is_file():
        return Course.from_data(json.loads((PACKAGE / COURSE_FILE).read_bytes()), PACKAGE)
    from grader.teacher.config import load_course  # `pytest exercises`, in the repository

    return load_course()


@cache
def home_exam(name: str) -> Exam:
    course = home_course()
    workshop = course.workshops[name]
    if (workshop.folder / KEY_FILE).is_file():
        return Exam.from_key(course, workshop, json.loads((workshop.folder / KEY_FILE).read_bytes()))
    from grader.teacher.exams import exam_for

    return exam_for(course, name).for_home()


def check_work(work: Work, name: str, pictures: bool = False) -> Result:
    return mark_work(work, home_exam(name), Spawned, pictures)


def check_file(path: Path, pictures: bool = False) -> Result:
    return check_work(Work.from_python(path.read_text("utf-8", "replace")), path.stem, pictures)


def is_finished(result: Result) -> bool:
    steps_done = all(step.status == "passed" for step in result.steps)
    return steps_done and all(written.answer for written in result.written if written.step)
