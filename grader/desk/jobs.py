"""Long work runs one job at a time, each in a process of its own, so that the pages stay quick."""

import multiprocessing
import os
import secrets
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import psutil

from grader.desk.wording import DeskTexts
from grader.engine.texts import Unusable

Task = Callable[..., object]  # takes the folder, the texts, a `Progress`, and then its own keywords
_SPAWN = multiprocessing.get_context("spawn")  # A fork of a server with threads may hang.
_NICENESS = 10


@dataclass(eq=False)
class Job:
    kind: str
    folder: Path
    gives_way: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    done: int = 0
    total: int = 0  # files to mark, once that is known
    outcome: object = None
    problem: str = ""
    is_over: bool = False
    is_stopped: bool = False
    is_watched: bool = False  # The teacher has its page.
    process: BaseProcess | None = None

    def stop(self) -> None:
        self.is_stopped = True
        if self.process:
            self.process.kill()


class Jobs:
    def __init__(self) -> None:
        self.by_id: dict[str, Job] = {}
        self.give_way = False  # to an open class, whose students wait for their saves
        self._queue = ThreadPoolExecutor(1)

    def start(self, kind: str, task: Task, folder: Path, texts: DeskTexts, given: dict[str, Any],
              after: Callable[[Job], None]) -> Job:
        job = Job(kind, folder, self.give_way)

        def run() -> None:
            try:
                _follow(job, task, texts, given)
            except OSError as problem:
                job.problem = texts.explain(problem)
            except Exception as error:  # A job that never ended would keep the desk from closing.
                job.problem = texts("desk.refused.our_fault", why=repr(error))
            try:
                after(job)
            finally:
                job.is_over = True

        self.by_id[job.id] = job
        self._queue.submit(run)
        return job

    def unfinished(self) -> list[Job]:
        return [job for job in list(self.by_id.values()) if not job.is_over]

    def wait(self) -> None:
        while self.unfinished():
            time.sleep(0.05)


def _follow(job: Job, task: Task, texts: DeskTexts, given: dict[str, Any]) -> None:
    ours, theirs = _SPAWN.Pipe(duplex=False)
    process = _SPAWN.Process(target=_work, args=(theirs, task, job.folder, texts, given))
    with ours:
        with theirs:
            process.start()
        job.process = process
        if job.gives_way and os.name != "nt":  # Windows would starve it, so there the listener is raised instead.
            with suppress(psutil.Error):
                psutil.Process(process.pid).nice(_NICENESS)
        if job.is_stopped:
            process.kill()
        try:
            while (news := ours.recv())[0] == "progress":
                job.done, job.total = news[1]
            setattr(job, *news)
        except EOFError:
            job.problem = texts("desk.job.stopped" if job.is_stopped else "desk.job.died")
    process.join()
    job.process = None


def _work(pipe: Connection, task: Task, folder: Path, texts: DeskTexts, given: dict[str, Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The desk decides what Ctrl-C stops.
    multiprocessing.set_start_method(None, force=True)  # Marking starts its processes as it does in a command.
    threading.Thread(target=_leave_with_the_desk, daemon=True).start()
    try:
        pipe.send(("outcome", task(folder, texts, lambda *counts: pipe.send(("progress", counts)), **given)))
    except (Unusable, OSError) as problem:
        pipe.send(("problem", texts.explain(problem)))
    except Exception as error:
        traceback.print_exc()
        pipe.send(("problem", texts("desk.refused.our_fault", why=repr(error))))


def _leave_with_the_desk() -> None:
    if desk := multiprocessing.parent_process():
        desk.join()
        os._exit(1)
