"""The teacher's own desk and, once they ask for it, one for the made-up class."""

import tempfile
import threading
from dataclasses import replace
from pathlib import Path

from grader.classroom.listener import EVERY_ADDRESS
from grader.desk.desk import Desk
from grader.desk.jobs import Jobs
from grader.desk.open_class import OpenClass
from grader.gradebook.book import OWN
from grader.gradebook.store.courses import Asked


class Desks:
    def __init__(self, folder: Path, asked: Asked, class_host: str = EVERY_ADDRESS,
                 class_port: int | None = None) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True)
        self._jobs, self._made_up, self._lock = Jobs(), dict[str, Desk](), threading.Lock()
        self.own = Desk(folder, asked, self._jobs, Path(self._scratch.name))
        self.open_class = OpenClass(self.own, class_host, class_port)
        self.is_closed = threading.Event()

    def made_up(self) -> Desk:
        """It has a store of its own, among the files that nobody would miss."""
        language = self.own.texts.language
        with self._lock:
            if language not in self._made_up:
                folder, asked = self.own.folder / OWN / f"made-up-{language}", Asked.remembered()
                self._made_up[language] = Desk(
                    folder, replace(asked, language=language), self._jobs, self.own.scratch, is_made_up=True)
            return self._made_up[language]

    def keep_files_current(self) -> None:
        self.open_class.keep_up()
        if not self._jobs.unfinished() and self.own.is_resting:
            self.own.report_if_due()

    def close(self) -> None:
        """Stops the marking of dropped files, marks what the open class left, and makes the report and backup."""
        try:
            self.open_class.close()
            for job in self._jobs.unfinished():
                if job.kind not in ("report", "class_work"):
                    job.stop()
            self._jobs.wait()
            self.open_class.keep_up(at_once=True)
            self._jobs.wait()
            self.own.report_if_due()
            self._jobs.wait()
        finally:
            for job in self._jobs.unfinished():
                job.stop()
            self._scratch.cleanup()
