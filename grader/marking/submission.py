"""Marks one submission: a plain function of its bytes and the course."""

import traceback
from collections.abc import Callable

from grader.course.suites import suite_for
from grader.engine.course import MB, Course
from grader.engine.marking import blank_result, mark_work
from grader.engine.reading import read_work
from grader.engine.results import Result, Status
from grader.engine.texts import Texts, Unusable
from grader.engine.work import Unreadable, Work
from grader.handout.notebook import released_cells
from grader.marking.mend import mend
from grader.sandbox.doubts import Doubts, disk_is_full
from grader.sandbox.launch import launcher, prepare

_LONGEST_CODE = 1_000_000  # characters; a notebook's size is mostly its outputs


def mark_submission(
    content: bytes, is_notebook: bool, workshop: str, course: Course, from_notebook: Callable[[str], Work] | None = None
) -> Result:
    def mended(text: str) -> Work:
        return mend(text, released_cells(course, workshop)).work

    if len(content) > course.limits.submission_mb * MB:
        return unreadable(workshop, course, "too_large")
    try:
        work = read_work(content, is_notebook, from_notebook or mended)
    except Unreadable as error:
        return unreadable(workshop, course, error.reason)
    if not (work.source.strip() or work.answers):
        return unreadable(workshop, course, "empty", "todo")
    return mark(work, workshop, course)


def mark(work: Work, workshop: str, course: Course) -> Result:
    """In the sandbox, with hidden tables and follow-through. A fault of ours gives `unmarked` steps, never an error."""
    if len(work.source) > _LONGEST_CODE:  # the limit is ours, and the code may well be right
        return unreadable(workshop, course, "too_long", "unmarked")
    suite, texts, doubts = suite_for(course, workshop), Texts(course.language), Doubts()
    try:
        result = mark_work(work, suite, launcher(doubts))
        if any(finding.code == "crash" for step in result.steps for finding in step.findings):
            # Something else on this machine may have ended the worker. The student's own crash happens again.
            result = max(mark_work(work, suite, launcher(doubts)), result, key=lambda tried: tried.score)
        return doubts.spare(result, texts)
    except Exception:
        return blank_result(suite, "unmarked", _obstacle(course, texts) or traceback.format_exc(limit=-3))


def _obstacle(course: Course, texts: Texts) -> str:
    """What keeps any work from being marked on this machine, if something does."""
    try:
        if disk_is_full(course.limits):
            return texts("sandbox.full_disk")
        prepare(course)
    except Unusable as problem:
        return texts(problem.key, **problem.facts)
    except OSError as problem:
        return str(problem)
    return ""


def unreadable(workshop: str, course: Course, reason: str, status: Status = "failed") -> Result:
    message = Texts(course.language)(f"teacher.skipped.{reason}", limits=course.limits, longest=_LONGEST_CODE)
    return blank_result(suite_for(course, workshop), status, message)
