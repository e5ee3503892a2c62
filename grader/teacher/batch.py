"""Marks a class: collect, mark what is new on all cores, write the pages and `results.json`."""

import contextlib
import copy
import hashlib
import re
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from grader.engine.course import Course
from grader.engine.marking import blank_result
from grader.engine.results import Result, Skipped
from grader.engine.words import Unusable, Words
from grader.intake.collect import Candidate, Collection, collect
from grader.intake.listing import Entry
from grader.reports.written import apply_marks
from grader.student.page import feedback_page
from grader.tables.names import plain
from grader.teacher.exams import check_workshop, exam_for
from grader.teacher.files import write_atomically
from grader.teacher.ledger import Ledger
from grader.teacher.pool import core_count, process_pool
from grader.teacher.store import Marks, read_marks, write_marks
from grader.teacher.submission import mark_submission, unreadable

tqdm.monitor_interval = 0  # no thread of its own, which a forked process could inherit mid-step


@dataclass(frozen=True)
class Job:
    file: Path  # in the spool, named by its digest
    is_notebook: bool
    workshop: str

    @property
    def key(self) -> str:
        return f"{self.workshop}-{self.file.name[:32]}{'-nb' * self.is_notebook}"


@dataclass
class Run:
    marks: Marks
    fresh: int  # files marked now, not taken from an earlier run
    gone: list[str]  # students of the earlier run who are no longer among the submissions
    kept: list[str]  # the other folders and zips whose work is still in the results
    sheet_problem: Unusable | None


def grade(source: Path, out: Path, course: Course, jobs: int | None = None) -> Run:
    if out.resolve() == source.resolve():
        raise Unusable("teacher.intake.same_folder")
    if not source.exists():
        raise Unusable("teacher.intake.missing", source=source)
    for name in course.workshops:
        check_workshop(course, name)
    jobs = jobs or core_count()
    with _workspace(out) as (spool, ledger_folder):
        earlier, batch = _earlier_marks(out), source.resolve().name
        collection = collect(source, course, spool, leave_out=out)
        if not collection.work:
            raise Unusable("teacher.intake.nothing", source=source, skipped=collection.skipped[:20])
        _carry_over(earlier, batch, collection, spool, course)
        wanted = {
            _job(c, workshop, spool) for (_, workshop), found in collection.work.items() for c in found if c.digest
        }
        results, fresh = _mark_all(sorted(wanted, key=lambda job: job.key), Ledger(ledger_folder, course), course, jobs)
        marks = _assemble(collection, results, spool, course, batch)
        sheet_problem = None
        try:
            apply_marks(out, marks.submissions)
        except Unusable as problem:  # the sheet stays as it is, and must not hold up the code's marks
            sheet_problem = problem
        with process_pool(min(jobs, len(marks.submissions))) as pool:
            list(pool.map(partial(_write_page, out, course), marks.submissions, chunksize=8))
        write_marks(out, marks)
        _tidy_up(out, spool, earlier, marks)
    kept = sorted({result.batch for result in marks.submissions} - {batch})
    return Run(marks, fresh, sorted(set(earlier.students) - set(marks.students)), kept, sheet_problem)


@contextlib.contextmanager
def _workspace(out: Path) -> Iterator[tuple[Path, Path]]:
    own = out / ".beskat"
    own.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(own / "lock").acquire(timeout=3)
    except Timeout:
        raise Unusable("teacher.intake.busy", folder=out) from None
    with lock:
        (own / "files").mkdir(exist_ok=True)
        yield own / "files", own / "marked"


def _earlier_marks(out: Path) -> Marks:
    try:
        return read_marks(out)
    except Unusable as problem:
        if problem.key == "teacher.results.newer":
            raise
        return Marks("", [])


def _carry_over(earlier: Marks, batch: str, collection: Collection, spool: Path, course: Course) -> None:
    """Late work often comes in a zip of its own. What came in the others stays, unless this one replaces it."""
    for result in earlier.submissions:
        key = (result.student, result.workshop)
        is_elsewhere = result.batch != batch and key not in collection.work and result.workshop in course.workshops
        if is_elsewhere and result.digest.isalnum() and (spool / result.digest).is_file():
            entry = Entry(tuple(result.file.split("/")))
            collection.work[key].append(Candidate(entry, result.workshop, result.digest, batch=result.batch))
            collection.students.add(result.student)


def _job(candidate: Candidate, workshop: str, spool: Path) -> Job:
    return Job(spool / candidate.digest, candidate.is_notebook, workshop)


def _mark_all(wanted: list[Job], ledger: Ledger, course: Course, jobs: int) -> tuple[dict[Job, Result], int]:
    results = {job: result for job in wanted if (result := ledger.get(job.key))}
    fresh = len(wanted) - len(results)
    for workshop in {job.workshop for job in wanted if job not in results}:
        exam_for(course, workshop)  # where processes are forked, they inherit it
    label = Words(course.language)("teacher.grade.marking")
    with tqdm(desc=label, total=len(wanted), initial=len(results), unit="", disable=None) as progress:

        def mark_these(batch: list[Job]) -> list[Job]:
            """Returns those that are left because something killed a process of the pool."""
            with contextlib.suppress(BrokenExecutor), process_pool(min(jobs, len(batch))) as pool:
                futures = {pool.submit(_mark, job, course): job for job in batch}
                for future in as_completed(futures):
                    job = futures[future]
                    results[job] = future.result()
                    ledger.put(job.key, results[job])
                    progress.update()
            return [job for job in batch if job not in results]

        left = [job for job in wanted if job not in results]
        while left := left and mark_these(left):
            for job in left[:jobs]:  # these were running, so each gets a try on its own
                if mark_these([job]):
                    results[job] = blank_result(exam_for(course, job.workshop), "unmarked", "the marking process died")
            left = left[jobs:]
    return results, fresh


def _mark(job: Job, course: Course) -> Result:
    return mark_submission(job.file.read_bytes(), job.is_notebook, job.workshop, course)


def _assemble(collection: Collection, results: dict[Job, Result], spool: Path, course: Course, batch: str) -> Marks:
    """Of several files for one workshop the best counts, since a guess at the intended one could cost marks."""
    words, order = Words(course.language), list(course.workshops)
    marks = Marks(course.language, [], collection.skipped, sorted(collection.students))
    for student, workshop in sorted(collection.work, key=lambda key: (key[0], order.index(key[1]))):
        tried = []
        for candidate in collection.work[student, workshop]:
            refusal = candidate.entry.refusal
            result = unreadable(workshop, course, refusal) if refusal else results[_job(candidate, workshop, spool)]
            result = copy.copy(result)  # two students can hand in the same bytes
            result.written = [copy.copy(written) for written in result.written]
            result.student, result.file, result.page = student, candidate.entry.path, page_path(student, workshop)
            result.batch, result.digest = candidate.batch or batch, candidate.digest
            tried.append(result)
        best = max(tried, key=_merit)
        marks.submissions.append(best)
        for other in tried:
            if other is not best:
                message = words("teacher.skipped.other_candidate", best=best, other=other)
                marks.skipped.append(Skipped(other.file, "other_candidate", message, student))
    return marks


def _merit(result: Result) -> tuple[bool, float, int, bool, int]:
    is_ours = any(step.status == "unmarked" for step in result.steps)  # its true score is unknown, so it must be seen
    answers, tried = sum(bool(w.answer) for w in result.written), sum(step.status != "todo" for step in result.steps)
    return is_ours, result.score, answers, not result.problem, tried


def page_path(student: str, workshop: str) -> str:
    """Safe on every file system, and different for names that differ only in case or accents."""
    slug = re.sub(r"[^a-z0-9]+", "_", plain(student))[:40]
    mark = "" if slug == student else "-" + hashlib.sha256(student.encode()).hexdigest()[:6]
    return f"students/{slug}{mark}-{workshop}.html"


def _write_page(out: Path, course: Course, result: Result) -> None:
    write_atomically(out / result.page, feedback_page(result, course.workshops[result.workshop], course.language))


def _tidy_up(out: Path, spool: Path, earlier: Marks, marks: Marks) -> None:
    for page in {result.page for result in earlier.submissions} - {result.page for result in marks.submissions} - {""}:
        (out / "students" / Path(page).name).unlink(missing_ok=True)
    needed = {result.digest for result in marks.submissions}
    for file in spool.iterdir():
        if file.name not in needed:
            file.unlink()
