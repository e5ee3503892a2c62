"""Marks what one student handed in, which may be several notebooks, or none that can be read."""

import json
import traceback
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.suites import suite_for
from grader.engine.course import MB, Course
from grader.engine.marking import blank_result
from grader.engine.results import Result, Skipped, Written
from grader.engine.texts import Texts
from grader.engine.work import Work
from grader.handout import notebook as lesson
from grader.marking.answers import Draft, different_answers, first_guesses
from grader.marking.attempts import MOST_ATTEMPTS, Entrant, Outcome, choose, passed_over
from grader.marking.mend import Mended, mend
from grader.marking.submission import mark_submission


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
    name, texts, released = job.workshop, Texts(course.language), _released(job, course)
    paths = [path.relative_to(job.folder) for path in job.folder.rglob("*.ipynb") if not path.is_dir()]
    paths = [path for path in paths if ".ipynb_checkpoints" not in path.parts]
    paths.sort(key=lambda path: (path != Path(f"{name}.ipynb"), name not in path.name, path))
    files = [f"{job.student}/{name}/{path.as_posix()}" for path in paths]
    attempts = [_attempt(job.folder / path, name, course, released) for path in paths[:MOST_ATTEMPTS]]
    for attempt, file in zip(attempts, files, strict=False):
        attempt.result.student, attempt.result.file = job.student, file
    best = attempts[choose([Entrant(Outcome.of(attempt.result)) for attempt in attempts])]
    drafts = [Draft(attempt.result, attempt.result.file) for attempt in attempts]
    best.result.guesses = first_guesses(drafts)
    for written in best.result.written:
        _take_answers(best, written, different_answers(drafts, written.question))
    too_many = texts("teacher.skipped.too_many", most=MOST_ATTEMPTS)
    best.others = [
        passed_over(other.result.file, other.result.score, best.result.file, best.result.score, job.student, texts)
        for other in attempts
        if other is not best
    ]
    best.others += [Skipped(file, "too_many", too_many, job.student) for file in files[MOST_ATTEMPTS:][:20]]
    return best


def _take_answers(best: Attempt, written: Written, answers: list[str]) -> None:
    """Into the result, and the likeliest into the cell that the teacher will mark."""
    if answers and answers[0] != written.answer:
        for entry in best.mended.entries:
            if entry.role and lesson.marks_of(entry.role).get("grade_id") == written.question:
                entry.text = answers[0]
    if answers:
        written.answer, *written.others = answers


def _released(job: Job, course: Course) -> list[lesson.Cell]:
    """What the students were given, which has any cells that the teacher added."""
    path = job.release / f"{job.workshop}.ipynb"
    if not path.is_file():
        return lesson.released_cells(course, job.workshop)
    return [{**cell, "source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]


def _attempt(path: Path, name: str, course: Course, released: list[lesson.Cell]) -> Attempt:
    mended = [mend(json.dumps({"cells": released}), released)]  # what the teacher sees if there is no notebook

    def from_notebook(text: str) -> Work:
        mended.append(mend(text, released))
        return mended[-1].work

    try:
        with path.open("rb") as file:
            content = file.read(int(course.limits.submission_mb * MB) + 1)
        result = mark_submission(content, True, name, course, from_notebook)
    except Exception:  # ours, so it must not become the student's zero
        result = blank_result(suite_for(course, name), "unmarked", traceback.format_exc(limit=-3))
    return Attempt(result, mended[-1])
