"""Between our result record and nbgrader's gradebook, in both directions."""

import hashlib
import json
from pathlib import Path
from typing import Any

from nbgrader.api import Grade, SubmittedNotebook

from grader.engine.results import Result, Skipped, StepResult, Written
from grader.files import write_atomically
from grader.gradebook.marks.totals import add_up, score_blanks
from grader.handout.notebook import check_name, code_name, marks_of
from grader.marking.mend import Mended, is_blank

RECORD = "beskat"  # the key in an autograded notebook's metadata


def save_grades(submission: SubmittedNotebook, result: Result, mended: Mended, memory: Path) -> list[str]:
    """Sets the automatic scores, and leaves the teacher's alone. Returns the cells whose marked work has changed.

    `memory` keeps a digest of the work behind each mark, since nbgrader deletes the old notebook before it regrades.
    """
    steps = {check_name(step.step): step for step in result.steps}
    lost = mended.repairs.get("lost", [])
    _add_teachers_questions(submission, result, mended)
    score_blanks(result)
    answers = {written.question: written.answer for written in result.written}
    scores = {written.question: written.score for written in result.written}
    before = json.loads(memory.read_bytes()) if memory.is_file() else {"digests": {}, "changed": []}
    digests, changed = {}, []
    for grade in submission.grades:
        name = grade.name
        if step := steps.get(name):
            grade.auto_score = _out_of(step, grade.max_score) if result.is_marked(step) else None
            is_lost = code_name(step.step) in lost and bool(step.todo)
        else:
            grade.auto_score = scores.get(name)
            is_lost = name in lost and not answers.get(name)
        digests[name] = hashlib.sha256(ascii(answers.get(name, result.source_without_guesses)).encode()).hexdigest()
        if grade.manual_score is None:
            grade.needs_manual_grade = grade.auto_score is None or is_lost
        elif before["digests"].get(name) != digests[name] or (name in before["changed"] and grade.needs_manual_grade):
            grade.needs_manual_grade = True
            changed.append(name)
    write_atomically(memory, json.dumps({"digests": digests, "changed": changed}))
    return changed


def _out_of(step: StepResult, points: float) -> float:
    """The teacher may have given the step other points in the source notebook."""
    if points == step.max_score:
        return step.score
    return points * (step.score / step.max_score if step.max_score else step.status == "passed")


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
    record = _record(path)
    result = Result.from_data(record["result"])
    grades = {grade.name: grade for grade in submission.grades}
    comments = {comment.name: comment.manual_comment or "" for comment in submission.comments}
    decided = []
    for step in result.steps:
        step.comment = comments.get(code_name(step.step), "")
        grade = grades.get(check_name(step.step))  # None if the teacher took its check out of the notebook
        step.score, step.max_score = (grade.score, grade.max_score) if grade else (0, 0)
        if grade and _is_set_by_teacher(grade):
            decided.append(step)
    add_up(result, decided)
    result.written = [written for written in result.written if written.question in grades]
    for written in result.written:
        grade = grades[written.question]
        # nbgrader's own zero for a question left blank is final there, so it is here.
        is_blank_for_good = grade.auto_score is not None and not grade.needs_manual_grade
        written.score = grade.score if grade.manual_score is not None or is_blank_for_good else None
        written.max_score, written.comment = grade.max_score, comments.get(written.question, "")
        written.changed = written.question in record["changed"] and grade.needs_manual_grade
    result.late_penalty = submission.late_submission_penalty or 0
    return result, [Skipped(**entry) for entry in record["skipped"]]


def _is_set_by_teacher(grade: Grade) -> bool:
    """Extra credit changes a score that there is, but nbgrader ignores it where there is none."""
    return grade.manual_score is not None or (grade.auto_score is not None and bool(grade.extra_credit))


def steps_to_recheck(path: Path, submission: SubmittedNotebook, result: Result) -> list[int]:
    """Those that the formgrader asks about: their code changed under a mark, or their cell was lost."""
    changed = _record(path)["changed"]
    asked = {
        grade.name
        for grade in submission.grades
        if grade.needs_manual_grade
        and (grade.name in changed if grade.manual_score is not None else grade.auto_score is not None)
    }
    return [step.step for step in result.steps if check_name(step.step) in asked]


def _record(path: Path) -> Any:
    return json.loads(json.loads(path.read_bytes())["metadata"][RECORD])
