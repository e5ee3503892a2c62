"""nbgrader takes one submission at a time. While it does its bookkeeping, the next few are marked on other cores."""

from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack

from grader.course.suites import suite_for
from grader.engine.course import Course
from grader.marking.pool import core_count, default_jobs, process_pool
from grader.nbcourse.attempts import Attempt, Job, best_attempt

_WORTH_A_POOL = 4


class Ahead:
    def __init__(self, expected: Iterable[Job], course: Course) -> None:
        """`expected` is only a forecast: any other job is marked when it is asked for."""
        self._course, self._waiting = course, list(expected)
        self._running: dict[Job, Future[Attempt]] = {}
        self._stack = ExitStack()
        if len(self._waiting) < _WORTH_A_POOL:
            self._waiting.clear()
            return
        for workshop in {job.workshop for job in self._waiting}:
            suite_for(course, workshop)  # where processes are forked, they inherit it
        self._pool = self._stack.enter_context(process_pool(min(default_jobs(), len(self._waiting))))

    def take(self, job: Job) -> Attempt:
        try:
            # Only a few at a time, so that Ctrl-C has little to wait for.
            while self._waiting and (len(self._running) <= 2 * core_count() or job in self._waiting):
                upcoming = self._waiting.pop(0)
                self._running[upcoming] = self._pool.submit(best_attempt, upcoming, self._course)
            if job in self._running:
                return self._running.pop(job).result()
        except BrokenExecutor:
            self._waiting.clear()
            self._running.clear()
        finally:
            if not self._waiting and not self._running:
                self._stack.close()
        return best_attempt(job, self._course)
