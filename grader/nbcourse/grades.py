"""Between our result record and nbgrader's gradebook, in both directions."""

import hashlib
import json
from pathlib import Path

from nbgrader.api import SubmittedNotebook

from grader.engine.results import Result, Skipped, Written
from grader.nbcourse.lesson import check_name, code_name, marks_of
from grader.nbcourse.mend import Mended, is_blank
from grader.teacher.files import write_atomically

RECORD = "beskat"  # the key in an autograded notebook's metadata


def save_grades(submission: SubmittedNotebook, result: Result, mended: Mended, memory: Path) -> list[str]:
    """Sets the automatic scores, and leaves the teacher's alone. Returns the cells whose marked work has changed.

    `memory` keeps a digest of the work behind each mark, since nbgrader deletes the old notebook before it regrades.
    """
    steps = {check_name(step.step): step for step in result.steps}
    is_read = bool(result.source) or not result.problem
    lost = mended.repairs.get("lost", [])
    _add_teachers_questions(submission, result, mended)
    answers = {written.question: written.answer for written in result.written}
    before = json.loads(memory.read_bytes()) if memory.is_file() else {"digests": {}, "changed": []}
    digests, changed = {}, []
    for grade in submission.grades:
        name = grade.name
        if step := steps.get(name):
            is_marked = is_read and step.status != "unmarked"
            # A different maximum means that the gradebook is behind the course, and no score would be right.
            grade.auto_score = step.score if is_marked and abs(step.max_score - grade.max_score) < 1e-9 else None
            is_lost = code_name(step.step) in lost and bool(step.todo)
        else:
            grade.auto_score = 0 if is_read and answers.get(name) == "" else None
            is_lost = name in lost and not answers.get(name)
        digests[name] = hashlib.sha256(ascii(answers.get(name, result.source)).encode()).hexdigest()
        if grade.manual_score is None:
            grade.needs_manual_grade = grade.auto_score is None or is_lost
        elif before["digests"].get(name) != digests[name] or (name in before["changed"] and grade.needs_manual_grade):
            grade.needs_manual_grade = True
            changed.append(name)
    write_atomically(memory, json.dumps({"digests": digests, "changed": changed}))
    return changed


def _add_teachers_questions(submission: SubmittedNotebook, result: Result, mended: Mended) -> None:
    """A graded cell that the teacher added to the source notebook is one more answer to mark by hand."""
    known = {check_name(step.step) for step in result.steps} | {written.question for written in result.written}
    entries = {marks_of(entry.role).get("grade_id"): entry for entry in mended.entries if entry.role}
    for grade in submission.grades:
        if grade.name not in known and (entry := entries.get(grade.name)) and entry.role:
            is_untouched = marks_of(entry.role).get("solution") and is_blank(entry.text, entry.role["source"])
            result.written.append(Written(grade.name, "" if is_untouched else entry.text, grade.max_score))


def read_result(path: Path, submission: SubmittedNotebook) -> tuple[Result, list[Skipped]]:
    """An autograded notebook's record, with all that the teacher has since entered in the formgrader."""
    record = json.loads(json.loads(path.read_bytes())["metadata"][RECORD])
    result = Result.from_data(record["result"])
    grades = {grade.name: grade for grade in submission.grades}
    comments = {comment.name: comment.manual_comment or "" for comment in submission.comments}
    was_ours = any(step.status == "unmarked" for step in result.steps)
    for step in result.steps:
        step.comment = comments.get(code_name(step.step), "")
        grade = grades[check_name(step.step)]
        if grade.manual_score is not None or grade.auto_score is not None:
            step.score = grade.score
        if step.status == "unmarked" and grade.manual_score is not None:
            step.status = "passed" if step.score >= step.max_score else "failed"
    result.score = sum(step.score for step in result.steps)
    if was_ours and all(step.status != "unmarked" for step in result.steps):
        result.problem = ""
    for written in result.written:
        grade = grades[written.question]
        # nbgrader's own zero for a question left blank is final there, so it is here.
        is_blank_for_good = grade.auto_score is not None and not grade.needs_manual_grade
        written.score = grade.score if grade.manual_score is not None or is_blank_for_good else None
        written.comment = comments.get(written.question, "")
        written.changed = written.question in record["changed"] and grade.needs_manual_grade
    result.late_penalty = submission.late_submission_penalty or 0
    return result, [Skipped(**entry) for entry in record["skipped"]]
