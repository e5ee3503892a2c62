"""Keeps a hundred runs of the user's function from printing, drawing, or going on for ever."""

import contextlib
import ctypes
import io
import sys
import threading
import warnings
from collections.abc import Iterator

import numpy as np

from grader.audit.function.sources import shell


class Overdue(BaseException):
    """Not an Exception, so that `except Exception` in the user's code lets it pass."""


class _Nowhere(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if shell():
            from IPython.utils.capture import capture_output

            stack.enter_context(capture_output(stdout=False, stderr=False))
        if joblib := sys.modules.get("joblib"):  # other processes would be neither seeded nor traced
            stack.enter_context((getattr(joblib, "parallel_config", None) or joblib.parallel_backend)("sequential"))
        stack.callback(_close_figures, open_figures())
        stack.enter_context(contextlib.redirect_stdout(_Nowhere()))
        stack.enter_context(contextlib.redirect_stderr(_Nowhere()))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(np.errstate(all="ignore"))
        yield


@contextlib.contextmanager
def deadline(seconds: float | None) -> Iterator[None]:
    """Raises Overdue in this thread once the time is up, and again each second if that is caught."""
    thread, over, lock = ctypes.c_ulong(threading.get_ident()), threading.Event(), threading.Lock()

    def watch() -> None:
        wait = seconds
        while not over.wait(wait):
            with lock:
                if not over.is_set():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Overdue))
            wait = 1

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        with lock:
            over.set()


def open_figures() -> list[int]:
    return sys.modules["matplotlib.pyplot"].get_fignums() if "matplotlib.pyplot" in sys.modules else []


def _close_figures(kept: list[int]) -> None:
    for figure in set(open_figures()) - set(kept):
        sys.modules["matplotlib.pyplot"].close(figure)
