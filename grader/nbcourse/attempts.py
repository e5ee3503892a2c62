"""Marks what one student handed in, which may be several notebooks, or none that can be read."""

import json
import traceback
from dataclasses import dataclass, field
from pathlib import Path

from grader.engine.course import MB, Course
from grader.engine.marking import blank_result
from grader.engine.results import Result, Skipped
from grader.engine.words import Words
from grader.engine.work import NotANotebook
from grader.nbcourse import lesson
from grader.nbcourse.mend import Mended, mend
from grader.teacher.choosing import merit
from grader.teacher.decoding import decode
from grader.teacher.exams import exam_for
from grader.teacher.submission import mark, mark_submission, unreadable

_MOST_NOTEBOOKS = 5


@dataclass(frozen=True)
class Job:
    student: str
    workshop: str
    folder: Path
    release: Path


@dataclass
class Attempt:
    result: Result
    mended: Mended
    others: list[Skipped] = field(default_factory=list)


def best_attempt(job: Job, course: Course) -> Attempt:
    """Of several notebooks the best counts, as in `beskat grade`; of equals, the one with the right name."""
    name, words, released = job.workshop, Words(course.language), _released(job, course)
    paths = [path.relative_to(job.folder) for path in job.folder.rglob("*.ipynb") if not path.is_dir()]
    paths = [path for path in paths if ".ipynb_checkpoints" not in path.parts]
    paths.sort(key=lambda path: (path != Path(f"{name}.ipynb"), name not in path.name, path))
    files = [f"{job.student}/{name}/{path.as_posix()}" for path in paths]
    attempts = [_attempt(job.folder / path, name, course, released) for path in paths[:_MOST_NOTEBOOKS]]
    for attempt, file in zip(attempts, files, strict=False):
        attempt.result.student, attempt.result.file = job.student, file
    best = max(attempts, key=lambda attempt: merit(attempt.result))
    for other in (attempt.result for attempt in attempts if attempt is not best):
        message = words("teacher.skipped.other_candidate", best=best.result, other=other)
        best.others.append(Skipped(other.file, "other_candidate", message, job.student))
    too_many = words("teacher.skipped.too_many", most=_MOST_NOTEBOOKS)
    best.others += [Skipped(file, "too_many", too_many, job.student) for file in files[_MOST_NOTEBOOKS:][:20]]
    return best


def _released(job: Job, course: Course) -> list[lesson.Cell]:
    """What the students were given, which has any cells that the teacher added."""
    path = job.release / f"{job.workshop}.ipynb"
    if not path.is_file():
        return lesson.released_cells(course, job.workshop)
    return [{**cell, "source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]


def _attempt(path: Path, name: str, course: Course, released: list[lesson.Cell]) -> Attempt:
    try:
        if path.stat().st_size > course.limits.submission_mb * MB:
            result = unreadable(name, course, "too_large")
        else:
            content = path.read_bytes()
            mended = mend((decode(content, "utf_16", "cp1254") or "").removeprefix("\ufeff"), released)
            return Attempt(mark(mended.work, name, course), mended)
    except NotANotebook:
        result = mark_submission(content, True, name, course)  # which says why
    except Exception:  # ours, so it must not become the student's zero
        result = blank_result(exam_for(course, name), "unmarked", traceback.format_exc(limit=-3))
    return Attempt(result, mend(json.dumps({"cells": released}), released))
