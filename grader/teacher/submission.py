"""Marks one submission: a plain function of its bytes and the course."""

import traceback

from grader.engine.course import MB, Course
from grader.engine.marking import blank_result, mark_work
from grader.engine.results import Result, Status
from grader.engine.words import Words
from grader.engine.work import NotANotebook, Work
from grader.nbcourse.mend import mended_work
from grader.sandbox.launch import launcher
from grader.teacher.decoding import decode
from grader.teacher.exams import exam_for

_LONGEST_CODE = 200_000  # characters; a notebook's size is mostly its outputs


def mark_submission(content: bytes, is_notebook: bool, workshop: str, course: Course) -> Result:
    if len(content) > course.limits.submission_mb * MB:
        return unreadable(workshop, course, "too_large")
    text = decode(content, "utf_16", "cp1254")  # as older Windows editors save
    if text is None or "\0" in text:
        return unreadable(workshop, course, "not_text")
    if not text.strip():
        return unreadable(workshop, course, "empty", "todo")
    text = text.removeprefix("\ufeff")  # Students rename files, so the content outranks the ending.
    is_notebook = text.lstrip().startswith("{") or (is_notebook and "\ndef " not in text)
    try:
        work = mended_work(text, workshop, course) if is_notebook else Work.from_python(text)
    except NotANotebook:
        return unreadable(workshop, course, "not_a_notebook")
    return mark(work, workshop, course)


def mark(work: Work, workshop: str, course: Course) -> Result:
    """In the sandbox, with hidden tables and follow-through. A fault of ours gives `unmarked` steps, never an error."""
    if len(work.source) > _LONGEST_CODE:
        return unreadable(workshop, course, "too_long")
    exam = exam_for(course, workshop)
    try:
        result = mark_work(work, exam, launcher(course.limits))
        if any(finding.code == "crash" for step in result.steps for finding in step.findings):
            # Something else on this machine may have ended the worker. The student's own crash happens again.
            result = max(mark_work(work, exam, launcher(course.limits)), result, key=lambda tried: tried.score)
        return result
    except Exception:
        return blank_result(exam, "unmarked", traceback.format_exc(limit=-3))


def unreadable(workshop: str, course: Course, reason: str, status: Status = "failed") -> Result:
    message = Words(course.language)(f"teacher.skipped.{reason}", limits=course.limits, longest=_LONGEST_CODE)
    return blank_result(exam_for(course, workshop), status, message)
