"""Limits on memory and printing, and errors as data."""

import builtins
import contextlib
import errno
import io
import mmap
import re
import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

from grader.worker.messages import Fault, FaultCode, Start
from grader.worker.source.pieces import FILENAME
from grader.worker.wire import TooBig

Halt = Callable[[Fault], NoReturn]  # It ends the worker, so no `except` can swallow a limit.

_KEPT_OUTPUT = 1500
# These are numpy's and Python's words for a size that no memory could hold.
_TOO_LARGE = re.compile("array is too big|Maximum allowed (dimension|size)|into an index-sized integer")


class Halted(BaseException):
    """Unwinds the student's code where there is no process to end."""


class AskedForInput(EOFError):
    pass


def refuse_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


def limit_memory(limits: Start, mapped: int | None = None) -> None:
    """Allow the limit on top of what is `mapped` already. Only Linux enforces this."""
    if sys.platform == "linux":
        import resource

        most = int(limits.memory_size) + (mapped or mapped_size())
        with contextlib.suppress(ValueError):  # The account's own limit may be lower still.
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


def mapped_size() -> int:
    with open("/proc/self/statm", "rb") as sizes:
        return int(sizes.read().split()[0]) * mmap.PAGESIZE


def student_lines(frame: FrameType | None) -> list[int]:
    """The student's lines on the stack, outermost first."""
    lines = [line for caller, line in traceback.walk_stack(frame) if caller.f_code.co_filename == FILENAME and line]
    return lines[::-1][:40]


def describe(error: BaseException) -> Fault:
    """Turns an exception into a fault. Its type is the nearest built-in name, which the student cannot choose."""
    if isinstance(error, Halted):
        raise error
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME and line][:40]
    code: FaultCode = next((code for kind, code in _CODES if isinstance(error, kind)), "exception")
    if isinstance(error, OSError):
        code = _ERRNOS.get(error.errno or 0, code)
    kind = next(kind.__name__ for kind in type(error).__mro__ if hasattr(builtins, kind.__name__))
    try:
        why = str(error)[:300]
    except BaseException:
        why = ""
    if isinstance(error, OverflowError | ValueError) and _TOO_LARGE.search(why):
        code = "memory"
    return Fault(code, [lines], kind, why)


_ERRNOS: dict[int, FaultCode] = {
    errno.EFBIG: "file_size", errno.ENOMEM: "memory", errno.ENOSYS: "blocked", errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
}
_CODES: tuple[tuple[type[BaseException], FaultCode], ...] = (
    (AskedForInput, "input"), (TooBig, "too_big"), (MemoryError, "memory"), (RecursionError, "recursion"),
    (SystemExit, "exit"), (NotImplementedError, "not_implemented"), (PermissionError, "blocked"),
)


class Output(io.TextIOBase):
    """Stands in for stdout and stderr: keeps the start of what is printed, and counts the rest."""

    encoding = "utf-8"

    def __init__(self, limit: float, halt: Halt) -> None:
        self._limit, self._halt = limit, halt
        self._kept, self._total = "", 0

    def write(self, text: str) -> int:
        self._total += len(text)
        if len(self._kept) < _KEPT_OUTPUT:
            self._kept += text[:_KEPT_OUTPUT]
        if self._total > self._limit:
            self._halt(Fault("output", [student_lines(sys._getframe())]))
        return len(text)

    def close(self) -> None:
        """It stays open, because a later step still needs it."""

    def take(self) -> str:
        kept, self._kept = self._kept, ""
        return kept[:_KEPT_OUTPUT]

    def reset(self) -> None:
        self._kept, self._total = "", 0
