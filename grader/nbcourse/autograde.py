"""`nbgrader autograde`: our marks in place of its kernel. The teacher's other assignments go nbgrader's own way."""

import hashlib
import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbgrader.api import Gradebook
from nbgrader.converters import NbGraderException
from nbgrader.preprocessors import AssignLatePenalties

from grader.engine.course import Course
from grader.engine.results import Skipped
from grader.engine.texts import Texts, Unusable
from grader.handout import notebook as lesson
from grader.nbcourse.ahead import Ahead
from grader.nbcourse.attempts import Attempt, Job
from grader.nbcourse.grades import RECORD, save_grades
from grader.nbcourse.marked_notebook import marked_cells
from grader.nbcourse.settings import OURS, Settings
from grader.sandbox.launch import prepare


def expect_our_notebook(assignment: str, student: str, notebooks: list[str]) -> None:
    """nbgrader fails a submission that has no notebook of the right name, so it is told that there is one."""
    folder = Path(notebooks[0]).parent
    if folder.name in Settings.read(Path.cwd()).course["workshops"]:  # its converters work in the course's root
        notebooks[:] = [str(folder / f"{folder.name}.ipynb")]


class Marker(NotebookExporter):
    """An exporter rather than a preprocessor, because a file that is no valid notebook never reaches one of those."""

    parent: Any  # nbgrader's converter
    _ahead: Ahead | None = None

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        job = self._job(resources["nbgrader"])
        if job.workshop not in self._course.workshops:
            return super().from_filename(filename, resources, **options)
        resources["output_extension"] = ".ipynb"
        if Path(filename).parent != job.folder:  # its second pass, over what the first one wrote
            return Path(filename).read_text(encoding="utf-8"), resources

        self._ahead = self._ahead or self._begin(job)
        attempt, texts = self._ahead.take(job), Texts(self._course.language, self._course.workshops[job.workshop])
        notices = _notices(attempt, texts)
        for notice in notices:
            self.log.warning("%s: %s", job.student, notice)
        changed = self._save(job, attempt, resources)
        skipped = list(attempt.others)
        if lost := attempt.mended.repairs.get("lost"):
            skipped.append(Skipped(attempt.result.file, "lost", texts("nbgrader.mended.lost", cells=lost), job.student))
        record = {"result": attempt.result.to_data(), "skipped": [*map(vars, skipped)], "changed": changed}
        cells = marked_cells(attempt.mended, attempt.result, notices, texts)
        return json.dumps(lesson.notebook(cells, **{RECORD: json.dumps(record)}), indent=1), resources

    def _begin(self, first: Job) -> Ahead:
        texts = Texts(self._course.language)
        try:
            prepare(self._course, self.log.warning)
        except Unusable as problem:  # nbgrader then records nothing, so the next run needs no --force
            raise NbGraderException(texts(problem.key, **problem.facts)) from None
        return Ahead([first, *self._jobs_after(first)], self._course)

    @cached_property
    def _course(self) -> Course:
        return Settings.read(Path(self.parent.coursedir.root)).loaded()

    @cached_property
    def _gradebook(self) -> Gradebook:
        """Closed after each use, but kept: a new one would compile its queries all over again."""
        return Gradebook(self.parent.coursedir.db_url, self.parent.coursedir.course_id)

    def _place(self, step: str, student: str, workshop: str) -> Path:
        directory = self.parent.coursedir
        return Path(directory.format_path(getattr(directory, f"{step}_directory"), student, workshop))

    def _job(self, names: dict[str, str]) -> Job:
        student, workshop = names["student"], names["assignment"]
        folder = self._place("submitted", student, workshop)
        return Job(student, workshop, folder, self._place("release", ".", workshop))

    def _jobs_after(self, current: Job) -> Iterator[Job]:
        converter = self.parent
        excluded = converter.coursedir.student_id_exclude.split(",")
        for _, notebooks in sorted(converter.assignments.items()):
            if Path(notebooks[0]).parent.as_posix() > current.folder.as_posix():
                job = self._job(converter.init_single_notebook_resources(notebooks[0])["nbgrader"])
                is_new = converter.force or not self._place("autograded", job.student, job.workshop).exists()
                if is_new and job.workshop in self._course.workshops and job.student not in excluded:
                    yield job

    def _save(self, job: Job, attempt: Attempt, resources: Any) -> list[str]:
        key = hashlib.sha256(ascii(job.student).encode()).hexdigest()[:20]
        memory = Path(self.parent.coursedir.root, OURS, "marked", job.workshop, f"{key}.json")
        with self._gradebook as gradebook:
            submission = gradebook.find_submission_notebook(job.workshop, job.workshop, job.student)
            changed = save_grades(submission, attempt.result, attempt.mended, memory, job.folder)
            submission.late_submission_penalty, is_late = None, submission.assignment.total_seconds_late > 0
            gradebook.db.commit()
        if is_late:
            AssignLatePenalties(parent=self).preprocess(nbformat.v4.new_notebook(), resources)
        return changed


def _notices(attempt: Attempt, texts: Texts) -> list[str]:
    result = attempt.result
    notices = [texts(f"nbgrader.mended.{damage}", cells=cells) for damage, cells in attempt.mended.repairs.items()]
    if (file := Path(result.file).name) != f"{result.workshop}.ipynb":
        notices.append(texts("nbgrader.mended.renamed", file=file))
    notices += [f"{Path(other.file).name}: {other.message}" for other in attempt.others]
    if ours := [step.step for step in result.steps if step.status == "unmarked"]:
        notices.append(f"{texts('nbgrader.mended.our_fault', steps=ours)}\n{result.problem}".strip())
    elif result.problem:
        notices.append(texts("nbgrader.mended.unreadable", why=result.problem))
    return notices
