"""Checks from outside the limits that a worker could lift for itself."""

import contextlib
import os

import psutil

from grader.engine.course import MB, Limits
from grader.engine.process import WORKER_ENVIRONMENT, Process, Spawned
from grader.sandbox.scratch import is_overfull
from grader.worker.messages import FaultCode


def bare_environment(scratch: str) -> dict[str, str]:
    """Nothing of the teacher's but what the system needs to load libraries."""
    needed = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}
    homes = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR"), scratch)
    return {**needed, **homes, **WORKER_ENVIRONMENT, "PATH": os.defpath, "JOBLIB_MULTIPROCESSING": "0"}


class Measured(Process):
    scratch: str
    limits: Limits

    def started(self, pid: int) -> None:
        self._seen = psutil.Process(pid)
        self._own_threads = self._threads() + 2  # the system may add some

    def cpu_seconds(self) -> float:
        with contextlib.suppress(psutil.Error):
            return sum(self._seen.cpu_times()[:2])
        return 0.0

    def excess(self) -> FaultCode | None:
        with contextlib.suppress(psutil.Error, OSError):
            if self._threads() - self._own_threads > self.limits.threads:
                return "threads"
        return "file_size" if self._is_overfull() else None

    def _is_overfull(self) -> bool:
        return is_overfull(self.scratch, self.limits.file_mb * MB)

    def _threads(self) -> int:
        return self._seen.num_threads()


class MeasuredChild(Measured, Spawned):
    """A process of its own, on a system that may have no limit on memory."""

    spare_mb = 0  # what it may need for itself once it has started

    def __init__(self, limits: Limits, folder: str | None = None) -> None:
        self.limits = limits
        super().__init__(folder)

    def environment(self) -> dict[str, str]:
        return bare_environment(self.scratch)

    def started(self, pid: int) -> None:
        super().started(pid)
        self._memory_at_start = self._memory()

    def excess(self) -> FaultCode | None:
        with contextlib.suppress(psutil.Error):
            if self._memory() - self._memory_at_start > (self.limits.memory_mb + self.spare_mb) * MB:
                return "memory"
        if os.fstat(self._errors.fileno()).st_size > self.limits.output_mb * MB:  # JavaScript can write there.
            return "output"
        return super().excess()

    def _memory(self) -> int:
        sizes = self._seen.memory_info()
        return getattr(sizes, "peak_pagefile", sizes.rss)
