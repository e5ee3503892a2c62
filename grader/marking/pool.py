"""A standard process pool whose processes leave when the teacher's command does, however it ends."""

import gc
import multiprocessing
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.queues import SimpleQueue

import psutil

from grader.engine.course import MB
from grader.engine.process import ONE_THREAD

_MOST_JOBS = 60  # Windows cannot wait on more
_MB_FOR_A_JOB = 400  # a judge and a WebAssembly worker


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def default_jobs() -> int:
    """One for each core, if there is memory for so many. Without it, right code could fail for want of memory."""
    return max(1, min(core_count(), psutil.virtual_memory().available // (_MB_FOR_A_JOB * MB)))


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    others, jobs = set(multiprocessing.active_children()), min(max(jobs, 1), _MOST_JOBS)
    free_cores: SimpleQueue[int] = multiprocessing.SimpleQueue()
    for core in os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") and jobs == core_count() else ():
        free_cores.put(core)
    with (
        _numpy_on_one_thread(),
        tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(jobs, initializer=_join, initargs=(scratch, free_cores)) as pool,
    ):
        try:
            yield pool
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                _end_workers(process.pid)
                process.kill()  # rather than wait for an endless loop to reach its limit
            raise


@contextmanager
def _numpy_on_one_thread() -> Iterator[None]:
    """Off Linux each process of the pool imports numpy anew, which would set memory aside for every core."""
    added = ONE_THREAD.keys() - os.environ.keys()
    os.environ.update({name: ONE_THREAD[name] for name in added})
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


def _end_workers(pid: int | None) -> None:
    """Without the kernel's means, nothing else would end one that is stuck in a library's own loop."""
    with suppress(psutil.Error):
        judge = psutil.Process(pid)
        if pid != os.getpid():
            judge.suspend()  # or it would start another
        for worker in judge.children(recursive=True):
            with suppress(psutil.Error):
                worker.kill()


def _join(scratch: str, free_cores: "SimpleQueue[int]") -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            _end_workers(os.getpid())
            os._exit(1)

    if not free_cores.empty():  # a judge and its worker take turns, which is quicker on one core than across two
        os.sched_setaffinity(0, [free_cores.get()])
    gc.freeze()  # what it inherited need not be searched for garbage again
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
