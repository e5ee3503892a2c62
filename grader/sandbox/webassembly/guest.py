"""The worker, as it runs inside Pyodide. Its files are in memory; the limits that count are kept from outside."""

import builtins
import gc
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn

from grader.sandbox.scratch import is_overfull
from grader.sandbox.warm import load_numpy, rehearse
from grader.sandbox.webassembly.lacking import Lacking
from grader.worker import main
from grader.worker.handlers import Worker
from grader.worker.messages import Fault, Load, Request, Run, Start
from grader.worker.running.timers import SignalTimer, Timer


class Guest(Worker):
    def __init__(self, host: Any, limits: Start, timer: type[Timer]) -> None:
        super().__init__(host, limits, timer)
        self._scratch, self._file_size = os.getcwd(), limits.file_size
        self._lacking = lacking = Lacking(sys.argv[1:], host.tell)
        builtins.__import__ = lacking.importer  # type: ignore[assignment]
        threading.Thread.start = lambda self: lacking.needed("threading")  # type: ignore[method-assign]

    def handle(self, request: Request[Any]) -> Any:
        self._lacking.told.clear()
        answer = super().handle(request)
        if is_overfull(self._scratch, self._file_size):
            self._halt(Fault("file_size"))
        if isinstance(request, Load):
            answer.raised = [(line, fault) for line, fault in answer.raised if not self._lacking.explains(fault)]
        elif isinstance(request, Run):
            for fault in filter(None, (reply.fault for reply in answer)):
                self._lacking.explains(fault)
        return answer


def warm_up() -> None:
    """Before the snapshot is taken."""
    load_numpy()
    rehearse()
    time.sleep = _sleep  # type: ignore[assignment]
    os.system = lambda command: -1  # as under the kernel: `os.system("cls")` does nothing, and costs nothing
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def serve(libraries: str, charged_seconds: Callable[[], float]) -> NoReturn:
    time.process_time = charged_seconds  # Pyodide's is the wall clock, which runs on while the machine is busy
    sys.argv[1:] = libraries.split()
    main.serve_standard_streams(lambda limits: None, Guest, SignalTimer)


def _sleep(seconds: float) -> None:
    """Pyodide's own cannot be interrupted, so a time-out would have no line."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
