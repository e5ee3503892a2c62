"""Workers on this machine's own Python, confined by the kernel or by audit hooks."""

import contextlib
import json
import multiprocessing.util
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache

from grader.engine.course import PACKAGE, Limits
from grader.engine.process import WorkerDidNotStart, last_words
from grader.sandbox import policy
from grader.sandbox.measured import Measured, MeasuredChild, bare_environment
from grader.worker import wire

_START = """
import json, os, sys
policy = json.loads(sys.argv[1])
sys.path[:] = [*policy["path"], policy["package"]]
{imports}
sys.path.pop()
{run}
"""
_FORK_SERVER = _START.format(imports="from grader.sandbox import forkserver", run="forkserver.serve(policy)")
_HOOKED = _START.format(
    imports="from grader.sandbox import hooks; from grader.worker import handlers, main; handlers.import_everything()",
    run="main.serve_standard_streams(lambda limits: hooks.install(policy['roots'], policy['closed'], os.getcwd()))",
)


@cache
def _policy() -> str:
    return json.dumps({
        "package": str(PACKAGE.parent), "path": policy.import_path(),
        "roots": [str(root) for root in policy.library_roots()],
        "closed": [str(folder) for folder in policy.closed_folders()],
    })


@cache
def _readable() -> list[str]:
    return [str(path) for path in policy.readable_paths()]


def _command(start: str) -> list[str]:
    return [sys.executable, "-S", "-P", "-B", "-c", start, _policy()]


class Hooked(MeasuredChild):
    def command(self) -> list[str]:
        return _command(_HOOKED)


class _ForkServer:
    idle: dict[int, list["_ForkServer"]] = {}  # by the process that started them

    def __init__(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True)
        self.scratch = folder.name
        self.control, theirs = socket.socketpair()
        with tempfile.TemporaryFile() as errors:
            with theirs:
                self.child = subprocess.Popen(
                    _command(_FORK_SERVER), env=bare_environment(self.scratch), cwd=self.scratch,
                    start_new_session=True, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, stderr=errors,
                )
            # Unlike atexit, this also runs when an executor's process ends.
            self.close = multiprocessing.util.Finalize(self, _shut, (self.control, self.child, folder), exitpriority=0)
            if not self._is_ready():
                raise WorkerDidNotStart(last_words(self.child, errors))

    def _is_ready(self) -> bool:
        try:
            with self.control.makefile("wb") as stream:
                wire.send(stream, json.dumps({"readable": _readable()}))
            return bool(self.control.recv(1))
        except ConnectionError:
            return False


def _shut(control: socket.socket, child: subprocess.Popen[bytes], folder: tempfile.TemporaryDirectory[str]) -> None:
    control.close()
    child.kill()
    child.wait()
    with contextlib.suppress(OSError, RecursionError):
        folder.cleanup()


class Forked(Measured):
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._idle = _ForkServer.idle.setdefault(os.getpid(), [])
        self._idle[:] = [forkserver for forkserver in self._idle if forkserver.child.poll() is None]
        self._server = self._idle.pop() if self._idle else _ForkServer()
        self.scratch = self._server.scratch
        self._unused_date = int(time.time()) - 10  # Making a file in the folder gives it a later one.
        with contextlib.suppress(OSError):
            os.utime(self.scratch, (self._unused_date, self._unused_date))
        (their_reader, writer), (reader, their_writer) = os.pipe(), os.pipe()
        self.reader, self.writer = os.fdopen(reader, "rb"), os.fdopen(writer, "wb")
        try:
            socket.send_fds(self._server.control, [b"+"], [their_reader, their_writer])
        finally:
            os.close(their_reader)
            os.close(their_writer)
        self._pid = int.from_bytes(self._server.control.recv(4, socket.MSG_WAITALL), "big")
        if not self._pid:
            raise WorkerDidNotStart("the fork server could not start a worker")

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(self._pid, signal.SIGKILL)  # still its number: the fork server reaps it only when told

    def _threads(self) -> int:
        return os.stat(f"/proc/{self._pid}/task").st_nlink - 2  # asked after every request, and quicker than psutil

    def _is_overfull(self) -> bool:
        """Looking at the folder's date is far quicker than listing it, and a worker cannot set that date back."""
        with contextlib.suppress(OSError):
            if os.stat(self.scratch).st_mtime == self._unused_date:
                return False
        return super()._is_overfull()

    def close(self) -> None:
        super().close()
        with contextlib.suppress(OSError):
            self._server.control.sendall(b"-")
            if self._server.control.recv(1) and not os.listdir(self.scratch):
                return self._idle.append(self._server)
        self._server.close()  # its scratch folder was used, and nothing may carry over
