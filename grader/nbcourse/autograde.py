"""`nbgrader autograde`: our marks in place of its kernel. The teacher's other assignments go nbgrader's own way."""

import hashlib
import json
import traceback
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbgrader.api import Gradebook
from nbgrader.preprocessors import AssignLatePenalties

from grader.engine.course import MB, Course
from grader.engine.marking import blank_result
from grader.engine.results import Result, Skipped
from grader.engine.words import Words
from grader.engine.work import NotANotebook
from grader.nbcourse import lesson
from grader.nbcourse.grades import RECORD, save_grades
from grader.nbcourse.marked_notebook import marked_cells
from grader.nbcourse.mend import Mended, mend
from grader.nbcourse.settings import OURS, Settings
from grader.teacher.batch import _merit as merit
from grader.teacher.decoding import decode
from grader.teacher.exams import exam_for
from grader.teacher.submission import mark, mark_submission, unreadable

_MOST_NOTEBOOKS = 5


@dataclass
class _Attempt:
    result: Result
    mended: Mended | None = None
    others: list[Skipped] = field(default_factory=list)


def expect_our_notebook(assignment: str, student: str, notebooks: list[str]) -> None:
    """nbgrader fails a submission that has no notebook of the right name, so it is told that there is one."""
    folder = Path(notebooks[0]).parent
    if folder.name in Settings.read(Path.cwd()).course["workshops"]:  # its converters work in the course's root
        notebooks[:] = [str(folder / f"{folder.name}.ipynb")]


class Marker(NotebookExporter):
    """An exporter rather than a preprocessor, because a file that is no valid notebook never reaches one of those."""

    parent: Any  # nbgrader's converter

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        directory, names = self.parent.coursedir, resources["nbgrader"]
        root, workshop, student = Path(directory.root), names["assignment"], names["student"]
        course = Settings.read(root).loaded()
        if workshop not in course.workshops:
            return super().from_filename(filename, resources, **options)
        resources["output_extension"] = ".ipynb"
        submitted = Path(directory.format_path(directory.submitted_directory, student, workshop))
        if Path(filename).parent != submitted:  # its second pass, over what the first one wrote
            return Path(filename).read_text(encoding="utf-8"), resources

        words = Words(course.language, course.workshops[workshop])
        released = _released(Path(directory.format_path(directory.release_directory, ".", workshop)), course, workshop)
        best = _best(submitted, root, student, workshop, course, released)
        result, mended = best.result, best.mended or mend('{"cells": []}', released)
        repairs = best.mended.repairs if best.mended else {}
        notices, lost = _notices(best, repairs, words), repairs.get("lost", [])
        for notice in notices:
            self.log.warning("%s: %s", student, notice)
        memory = root / OURS / "marked" / workshop / f"{hashlib.sha256(student.encode()).hexdigest()[:20]}.json"
        with Gradebook(directory.db_url, directory.course_id) as gradebook:
            submission = gradebook.find_submission_notebook(workshop, workshop, student)
            changed = save_grades(submission, result, mended, memory)
            submission.late_submission_penalty, is_late = None, submission.assignment.total_seconds_late > 0
            gradebook.db.commit()
        if is_late:
            AssignLatePenalties(parent=self).preprocess(nbformat.v4.new_notebook(), resources)
        if lost:
            best.others.append(Skipped(result.file, "lost", words("nbgrader.mended.lost", cells=lost), student))
        record = {"result": result.to_data(), "skipped": [*map(vars, best.others)], "changed": changed}
        # As text, so that nbformat keeps it whole and a student's odd character cannot stop the write.
        marked = lesson.notebook(marked_cells(mended, result, notices, words), **{RECORD: json.dumps(record)})
        return json.dumps(marked, indent=1), resources


def _released(folder: Path, course: Course, workshop: str) -> list[lesson.Cell]:
    """What the students were given, which has any cells that the teacher added."""
    path = folder / f"{workshop}.ipynb"
    if not path.is_file():
        return lesson.released_cells(course, workshop)
    return [{**cell, "source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]


def _best(folder: Path, root: Path, student: str, name: str, course: Course, released: list[lesson.Cell]) -> _Attempt:
    """Of several notebooks the best counts, as in `beskat grade`; of equals, the one with the right name."""
    paths = [path for path in folder.rglob("*.ipynb") if path.is_file() and ".ipynb_checkpoints" not in path.parts]
    paths.sort(key=lambda path: (path != folder / f"{name}.ipynb", name not in path.name, path))
    attempts = []
    for path in paths[:_MOST_NOTEBOOKS]:
        attempts.append(_attempt(path, name, course, released))
        attempts[-1].result.student = student
        attempts[-1].result.file = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    best = max(attempts, key=lambda attempt: merit(attempt.result))
    words = Words(course.language)
    for other in (attempt.result for attempt in attempts if attempt is not best):
        message = words("teacher.skipped.other_candidate", best=best.result, other=other)
        best.others.append(Skipped(other.file, "other_candidate", message, student))
    too_many = words("teacher.skipped.too_many", most=_MOST_NOTEBOOKS)
    best.others += [Skipped(path.name, "too_many", too_many, student) for path in paths[_MOST_NOTEBOOKS:][:20]]
    return best


def _attempt(path: Path, name: str, course: Course, released: list[lesson.Cell]) -> _Attempt:
    try:
        if path.stat().st_size > course.limits.submission_mb * MB:
            return _Attempt(unreadable(name, course, "too_large"))
        content = path.read_bytes()
        try:
            mended = mend((decode(content, "utf_16", "cp1254") or "").removeprefix("\ufeff"), released)
        except NotANotebook:
            return _Attempt(mark_submission(content, True, name, course))  # which says why
        return _Attempt(mark(mended.work, name, course), mended)
    except Exception:  # ours, so it must not become the student's zero
        return _Attempt(blank_result(exam_for(course, name), "unmarked", traceback.format_exc(limit=-3)))


def _notices(best: _Attempt, repairs: dict[str, list[str]], words: Words) -> list[str]:
    result = best.result
    notices = [words(f"nbgrader.mended.{damage}", cells=cells) for damage, cells in repairs.items() if cells]
    if (file := Path(result.file).name) != f"{result.workshop}.ipynb":
        notices.append(words("nbgrader.mended.renamed", file=file))
    notices += [f"{Path(other.file).name}: {other.message}" for other in best.others]
    if ours := [step.step for step in result.steps if step.status == "unmarked"]:
        notices.append(f"{words('nbgrader.mended.our_fault', steps=ours)}\n{result.problem}".strip())
    elif result.problem:
        notices.append(words("nbgrader.mended.unreadable", why=result.problem))
    return notices
