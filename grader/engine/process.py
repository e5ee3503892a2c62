"""A worker as a separate process. At home that is all; `grader.sandbox` adds confinement for marking."""

import contextlib
import os
import subprocess
import sys
import tempfile
from typing import IO, TYPE_CHECKING

from grader.engine.course import PACKAGE

if TYPE_CHECKING:  # That module loads numpy, and a worker is started before the judge has done so.
    from grader.worker.messages import FaultCode

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# With one thread for numpy, a fixed order for sets and no window for plots, the same input gives the same marks.
WORKER_ENVIRONMENT = {
    **ONE_THREAD,
    "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MPLBACKEND": "Agg",
    "MALLOC_ARENA_MAX": "1",  # Otherwise each thread would take 64 MB of the memory limit.
}

# The handout's folder is taken off the path again, since a module there will be missing when the teacher marks.
_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); from grader.worker import main; del sys.path[0]; "
    "main.serve_standard_streams()"
)
_LAST_LINES = 6


class WorkerDidNotStart(RuntimeError):
    """Its text says why."""


def last_words(child: "subprocess.Popen[bytes]", errors: IO[bytes]) -> str:
    """What a process that failed to start wrote to its error stream, or else its exit status."""
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(1)
    errors.seek(0)
    return telling_lines(errors.read()) or f"exit status {child.returncode}"


def telling_lines(errors: bytes) -> str:
    """The end of an error stream. Deno lists the calls below its message, and those would crowd the message out."""
    lines = errors.decode(errors="replace").strip().splitlines()
    return "\n".join([line for line in lines if not line.startswith("    at ")][-_LAST_LINES:])


class Process:
    reader: IO[bytes]
    writer: IO[bytes]

    def started(self, pid: int) -> None:
        """Is called when the worker has reported in, before any of the student's code runs."""

    def last_words(self) -> str:
        """Says why the worker ended before it reported in."""
        return "the worker ended at once"

    def cpu_seconds(self) -> float | None:
        return None

    def excess(self) -> "FaultCode | None":
        """The fault code of a limit that it has passed, as seen from outside."""
        return None

    def excess_after_request(self) -> "FaultCode | None":
        """Is asked after every request, so that what one function left behind is not blamed on the next."""
        return self.excess()

    def kill(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.kill()
        for stream in (self.reader, self.writer):
            with contextlib.suppress(OSError):
                stream.close()


class Spawned(Process):
    """A new interpreter. It starts in an empty folder, as it will when the teacher marks, unless given `folder`."""

    def __init__(self, folder: str | None = None) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True)
        self.scratch = self._scratch.name
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  (A pipe that nobody reads would block the worker.)
        self._child = subprocess.Popen(
            self.command(), env=self.environment(), cwd=folder or self.scratch,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors,
            # Windows sends Ctrl-C to a whole group, and a worker that it ended would look like the student's crash.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._child.stdin and self._child.stdout
        self.reader, self.writer = self._child.stdout, self._child.stdin

    def command(self) -> list[str]:
        return [sys.executable, "-P", "-c", _START, str(PACKAGE.parent)]

    def environment(self) -> dict[str, str]:
        return {**os.environ, **WORKER_ENVIRONMENT}

    def last_words(self) -> str:
        return last_words(self._child, self._errors)

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        super().close()
        self._child.wait()
        self._errors.close()
        with contextlib.suppress(OSError, RecursionError):
            self._scratch.cleanup()
