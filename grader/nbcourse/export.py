"""`nbgrader export`: its own columns, properly quoted, and a workshop's `score` only where the mark is final."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from nbgrader.api import Assignment, Gradebook, MissingEntry, Student, SubmittedAssignment
from nbgrader.plugins import ExportPlugin

from grader.files import write_atomically
from grader.gradebook.marks.totals import Total, total_of
from grader.nbcourse.results import CourseMarks, Key, is_practice, read_gradebook
from grader.nbcourse.settings import Settings
from grader.tables.writing import Value, csv_text

_COLUMNS = (
    "assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email", "raw_score",
    "late_submission_penalty", "score", "max_score", "needs_manual_grade",
)


class _Scores(NamedTuple):
    raw: float | None
    score: float | None
    needs_manual_grade: bool


class Export(ExportPlugin):
    parent: Any  # nbgrader's export command

    def export(self, gradebook: Gradebook) -> None:
        path = Path(self.to or "grades.csv")
        self.log.info("Exporting grades to %s", path)
        write_atomically(path, csv_text([_COLUMNS, *self._rows(gradebook)]))

    def _rows(self, gradebook: Gradebook) -> Iterator[list[Value]]:
        students = [one for one in gradebook.students if not self.student or one.id in map(str, self.student)]
        assignments = [
            one for one in gradebook.assignments
            if one.notebooks and (not self.assignment or one.name in map(str, self.assignment))
        ]
        course = Settings.read(Path(self.parent.coursedir.root)).loaded()
        assignments = [one for one in assignments if not is_practice(one.name, course, gradebook)]
        workshops = [one.name for one in assignments if one.name in course.workshops]
        totals = _totals(read_gradebook(gradebook, self.parent.coursedir, course, workshops))
        for assignment in assignments:
            for student in students:
                submission = _submission(gradebook, assignment, student)
                if assignment.name in workshops:
                    scores = _workshop_scores(submission, totals.get((student.id, assignment.name)))
                else:
                    scores = _nbgraders_scores(submission)
                yield _row(assignment, student, submission, scores)


def _totals(marks: CourseMarks) -> dict[Key, Total]:
    results = {(result.student, result.workshop): result for result in marks.submissions}
    return {key: total_of(result, marks.rechecks[key], key in marks.outdated) for key, result in results.items()}


def _submission(gradebook: Gradebook, assignment: Assignment, student: Student) -> SubmittedAssignment | None:
    try:
        return gradebook.find_submission(assignment.name, student.id)
    except MissingEntry:
        return None


def _workshop_scores(submission: SubmittedAssignment | None, total: Total | None) -> _Scores:
    if submission is None:
        return _Scores(None, None, needs_manual_grade=False)
    if total is None or total.faulty:
        return _Scores(None, None, needs_manual_grade=True)
    if total.points is None:  # The notebook is untouched.
        return _Scores(None, None, needs_manual_grade=False)
    return _Scores(submission.score, total.points if total.final else None, needs_manual_grade=not total.final)


def _nbgraders_scores(submission: SubmittedAssignment | None) -> _Scores:
    """For an assignment of the teacher's own. Code that has no score yet must not pass for a zero."""
    if submission is None:
        return _Scores(0, 0, needs_manual_grade=False)
    grades = [grade for notebook in submission.notebooks for grade in notebook.grades]
    if any(grade.cell_type == "code" and grade.auto_score is None and grade.manual_score is None for grade in grades):
        return _Scores(None, None, bool(submission.needs_manual_grade))
    score = max(0, submission.score - submission.late_submission_penalty)
    return _Scores(submission.score, score, bool(submission.needs_manual_grade))


def _row(
    assignment: Assignment, student: Student, submission: SubmittedAssignment | None, scores: _Scores
) -> list[Value]:
    handed_in = str(submission.timestamp or "") if submission else ""
    penalty = submission.late_submission_penalty if submission else 0
    return [
        assignment.name, str(assignment.duedate or ""), handed_in,
        student.id, student.last_name, student.first_name, student.email,
        scores.raw, penalty, scores.score, assignment.max_score, str(scores.needs_manual_grade),
    ]
