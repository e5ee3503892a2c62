"""A standard process pool whose processes leave when the teacher's command does, however it ends."""

import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

_MOST_JOBS = 60  # Windows cannot wait on more


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    with (
        tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(min(max(jobs, 1), _MOST_JOBS), initializer=_join, initargs=(scratch,)) as pool,
    ):
        try:
            yield pool
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()  # rather than wait for an endless loop to reach its limit
            raise


def _join(scratch: str) -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
