"""Marks files on all cores."""

import contextlib
import queue
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from grader.course.suites import suite_for
from grader.engine.course import Course
from grader.engine.marking import blank_result
from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.marking.pool import default_jobs, process_pool
from grader.marking.submission import mark_submission
from grader.sandbox.launch import try_a_worker, unavailable

tqdm.monitor_interval = 0  # no thread of its own, which a forked process could inherit mid-step

_WAKE_EVERY = 0.2  # On Windows, Ctrl-C does not end a wait, so none lasts more seconds than this.

Progress = Callable[[int, int], None]  # is told how many files are marked, and of how many


@dataclass(eq=False)
class Job:
    key: str
    file: Path
    is_notebook: bool
    workshop: str
    course: Course


def mark_all(wanted: list[Job], keep: Callable[[Job, Result], None], at_once: int | None = None,
             watch: Progress | None = None) -> None:
    """Each result goes to `keep` as soon as it is there. Raises Unusable if no worker can start."""
    for job in {job.workshop: job for job in wanted}.values():
        suite_for(job.course, job.workshop)  # where processes are forked, they inherit it
    label, cores = Texts(wanted[0].course.language)("teacher.grade.marking"), at_once or default_jobs()
    marked: set[Job] = set()
    with tqdm(desc=label, total=len(wanted), unit="", disable=True if watch else None) as bar:
        tell = watch or (lambda done, _: bar.update(done - bar.n))
        tell(0, len(wanted))

        def mark_these(batch: list[Job]) -> list[Job]:
            """Returns those that are left because something killed a process of the pool."""
            with contextlib.suppress(BrokenExecutor), process_pool(min(cores, len(batch))) as pool:
                for job, result in _as_marked(_started(pool, batch)):
                    keep(job, result)
                    marked.add(job)
                    tell(len(marked), len(wanted))
            return [job for job in batch if job not in marked]

        left = wanted
        while left := left and mark_these(left):
            for job in left[:cores]:  # these were running, so each gets a try on its own
                if mark_these([job]):
                    keep(job, blank_result(suite_for(job.course, job.workshop), "unmarked", "the marking process died"))
            left = left[cores:]


def _started(pool: Executor, batch: list[Job]) -> dict[Future[Result], Job]:
    """One process tries the sandbox while the others begin. No result is taken unless that trial passes."""
    course = batch[0].course
    try:
        trial = pool.submit(try_a_worker, course)
        waiting = {pool.submit(_mark, job): job for job in batch}
        trial.result()
    except BrokenExecutor:
        if len(batch) > 1:  # A file that ran beside the trial may be the cause.
            raise
        raise unavailable(Texts(course.language)("sandbox.no_process")) from None
    return waiting


def _as_marked(waiting: dict[Future[Result], Job]) -> Iterator[tuple[Job, Result]]:
    finished: queue.SimpleQueue[Future[Result]] = queue.SimpleQueue()
    for future in waiting:
        future.add_done_callback(finished.put)
    while waiting:
        try:
            future = finished.get(timeout=_WAKE_EVERY)
        except queue.Empty:
            continue
        yield waiting.pop(future), future.result()


def _mark(job: Job) -> Result:
    return mark_submission(job.file.read_bytes(), job.is_notebook, job.workshop, job.course)
