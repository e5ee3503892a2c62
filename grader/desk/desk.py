"""One folder of marks as the desk keeps it between requests."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.desk import tasks
from grader.desk.jobs import Job, Jobs, Task
from grader.desk.wording import DeskTexts
from grader.engine.course import Course
from grader.engine.texts import Unusable
from grader.gradebook.live import Live
from grader.gradebook.store.courses import Asked

_REST = 30  # seconds after the last decision, until the folder's report and backup are written again


@dataclass
class Message:
    """It is shown once, on the next page."""

    lines: list[str]
    undo: list[int] = field(default_factory=list)  # the numbers of the decisions that it tells of
    made_at: str = ""  # the page to go back to if they are undone
    is_warning: bool = False


class Desk:
    def __init__(self, folder: Path, asked: Asked, jobs: Jobs, scratch: Path, is_made_up: bool = False) -> None:
        self.folder, self.jobs, self.scratch, self.is_made_up = folder, jobs, scratch, is_made_up
        self.live, self.messages = Live(folder, asked), list[Message]()
        self.last_decision = 0.0
        self._lock = threading.RLock()
        self._report: tasks.Reported | None = None
        self._tried = ""  # the stamp of the term that a report was last started for
        with self.open():
            pass

    @property
    def course(self) -> Course:
        return self.live.courses.current

    @property
    def texts(self) -> DeskTexts:
        return DeskTexts(self.course.language, self.scratch)

    @property
    def is_resting(self) -> bool:
        return not self.last_decision or time.monotonic() - self.last_decision > _REST

    @property
    def report(self) -> tasks.Reported | None:
        """Only while its files hold today's marks."""
        return self._report if self._report and self._report.stamp == self.live.term.stamp else None

    @property
    def chosen_workshops(self) -> list[str]:
        """Those that the teacher gave out last time, or else all. Only while the folder is open."""
        last = self.live.term.store.setting("desk").get("workshops", ())
        return [name for name in self.course.workshops if name in last] or list(self.course.workshops)

    @contextmanager
    def open(self) -> Iterator[Live]:
        with self._lock, self.live.current():
            self.warn(self.live.notices)
            self.live.notices = []
            yield self.live

    def warn(self, lines: list[str]) -> None:
        if lines:
            self.messages.append(Message(lines, is_warning=True))

    def speak(self, language: str) -> None:
        """The students' pages follow, once their work has been marked again."""
        with self._lock:
            self.live.remember(Asked(self.live.asked.course, language=language))
        self.last_decision = 0

    def start(self, kind: str, task: Task, **given: Any) -> Job:
        return self.jobs.start(kind, task, self.folder, self.texts, given, self._after)

    def report_if_due(self) -> None:
        """One that has failed is tried again only after another change, or when the teacher asks."""
        term = self.live.term
        if (term.arrivals or term.decisions or term.lists) and not self.report and self._tried != term.stamp:
            self.start_report()

    def start_report(self) -> Job:
        self._tried = self.live.term.stamp
        return self.start("report", tasks.report)

    def _after(self, job: Job) -> None:
        """The folder is read now, so that the teacher's next page need not wait for that."""
        if isinstance(job.outcome, tasks.Reported):
            self._report = job.outcome
            self.warn(job.outcome.news)
        elif job.kind == "report" and job.problem and not job.is_watched:
            self.warn([job.problem])
        with suppress(Unusable, OSError), self.open():  # The next page tells of any trouble.
            pass
