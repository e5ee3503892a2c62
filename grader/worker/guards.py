"""Limits on time and printing, and errors as data. A limit ends the process, so no `except` can swallow it."""

import builtins
import contextlib
import errno
import io
import mmap
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from grader.worker.pieces import FILENAME
from grader.worker.wire import TooBig, receive

Stop = Callable[[str, list[list[int]]], NoReturn]

_TICK = 0.05
_IDLE_TICKS = 10  # a starved process can miss a few ticks; only a longer run of them is waiting
_KEPT_OUTPUT = 1500


class AskedForInput(EOFError):
    pass


def refuse_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


def limit_memory(limits: dict[str, Any], mapped: int | None = None) -> None:
    """Allow the limit on top of what is `mapped` already. Only Linux enforces this."""
    if sys.platform == "linux":
        import resource

        most = int(limits["memory_size"]) + (mapped or mapped_size())
        with contextlib.suppress(ValueError):  # the account's own limit is lower still
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


def mapped_size() -> int:
    with open("/proc/self/statm", "rb") as sizes:
        return int(sizes.read().split()[0]) * mmap.PAGESIZE


def student_lines(frame: FrameType | None) -> list[int]:
    """The student's lines on the stack, outermost first."""
    lines = [line for caller, line in traceback.walk_stack(frame) if caller.f_code.co_filename == FILENAME and line]
    return lines[::-1][:40]


def describe(error: BaseException) -> dict[str, Any]:
    """An exception as a fault. Its type is given by its nearest built-in name, which the student cannot choose."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME and line][:40]
    code = next((code for kind, code in _CODES if isinstance(error, kind)), "exception")
    if isinstance(error, OSError):
        code = {errno.EFBIG: "file_size", errno.ENOMEM: "memory", errno.ENOSYS: "blocked"}.get(error.errno or 0, code)
    kind = next(kind.__name__ for kind in type(error).__mro__ if hasattr(builtins, kind.__name__))
    try:
        why = str(error)[:300]
    except BaseException:
        why = ""
    return {"code": code, "lines": lines, "type": kind, "why": why}


_CODES = (
    (AskedForInput, "input"), (TooBig, "too_big"), (MemoryError, "memory"), (RecursionError, "recursion"),
    (SystemExit, "exit"), (NotImplementedError, "not_implemented"), (PermissionError, "blocked"),
)


class Output(io.TextIOBase):
    """Stands in for stdout and stderr: keeps the start of what is printed, and counts the rest."""

    encoding = "utf-8"

    def __init__(self, limit: float, stop: Stop) -> None:
        self._limit, self._stop = limit, stop
        self._kept, self._total = "", 0

    def write(self, text: str) -> int:
        self._total += len(text)
        if len(self._kept) < _KEPT_OUTPUT:
            self._kept += text[:_KEPT_OUTPUT]
        if self._total > self._limit:
            self._stop("output", [student_lines(sys._getframe())])
        return len(text)

    def close(self) -> None:
        """Stays open: a later step still needs it."""

    def take(self) -> str:
        kept, self._kept = self._kept, ""
        return kept[:_KEPT_OUTPUT]

    def reset(self) -> None:
        self._kept, self._total = "", 0


class Watchdog:
    """Charges the time that the code computes or sleeps: not time spent importing, or queueing on a busy machine."""

    def __init__(self, seconds: float, stop: Stop, importing: Callable[[], None]) -> None:
        self._seconds, self._stop, self._importing = seconds, stop, importing
        self._round = 0  # goes up whenever the allowance starts afresh
        self._armed = False
        self._watched = threading.get_ident()
        threading.Thread(target=self._watch, daemon=True).start()

    def restart(self) -> None:
        self._round += 1
        self._armed = True

    def rest(self) -> None:
        self._armed = False

    def _watch(self) -> None:
        sleep, clock = time.sleep, time.process_time
        seen_round, spent, idle, last = -1, 0.0, 0, clock()
        samples: deque[list[int]] = deque(maxlen=10)
        while True:
            sleep(_TICK)
            used, last = clock() - last, clock()
            if not self._armed or seen_round != self._round:
                seen_round, spent, idle = self._round, 0.0, 0
                samples.clear()
                continue
            frame = sys._current_frames().get(self._watched)
            if any("importlib._bootstrap" in caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)):
                self._importing()
                continue
            waits_for_judge = frame is not None and frame.f_code is receive.__code__  # who may be paused, or slow
            idle = idle + 1 if used < _TICK / 25 and not waits_for_judge else 0
            spent += _TICK if idle > _IDLE_TICKS else used
            samples.append(student_lines(frame))
            if spent > self._seconds:
                self._stop("timeout", list(samples))
