"""The judge's end of the line to one worker. Once the student's code has run, nothing that it sends is trusted."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from grader.engine.calls import Fault, Stopped, text
from grader.engine.course import MB, Limits
from grader.engine.process import Process
from grader.worker import wire

T = TypeVar("T")
Message = dict[str, Any]

_TICK = 0.1
_LONGEST_IMPORT = 90.0  # seconds, for a large library on a slow disk
_MOST_STATEMENTS = 20  # top-level statements that each get the time limit afresh


class WorkerDidNotStart(RuntimeError):
    pass


class Raised(Exception):
    """A function of the student's, called back by a reference, raised an error."""


class Channel:
    def __init__(self, process: Process, limits: Limits, on_ask: Callable[[Message], None]) -> None:
        self._process, self._limits, self._on_ask = process, limits, on_ask
        self._busy, self._requests, self._grace, self._statements = False, 0, 0.0, 0
        self._killed_for: str | None = None
        self._closed = threading.Event()
        self.at: list[int] | None = None  # the top-level statement that is running
        try:
            sizes = {name.replace("_mb", "_size"): mb * MB for name, mb in vars(limits).items() if "_mb" in name}
            wire.send(process.writer, {"seconds": limits.seconds, **sizes})
            process.started(wire.receive(process.reader)["ready"])
        except (EOFError, OSError, ValueError) as error:
            process.close()
            raise WorkerDidNotStart("the worker process did not start") from error
        self._monitor = threading.Thread(target=self._watch, daemon=True)
        self._monitor.start()

    def request(self, message: Message, read: Callable[[Any], T]) -> T:
        """Send a request and `read` its answer. Raises Stopped, after which the channel is closed."""
        self._requests, self._grace, self._statements, self.at = self._requests + 1, 0.0, 0, None
        self._busy = True
        try:
            answer = read(self.exchange(message))
            if excess := self._process.excess():
                raise Stopped(Fault(excess))
            return answer
        except Stopped:
            self.close()
            raise
        except (Raised, LookupError, TypeError, ValueError, AttributeError, OverflowError):
            self.close()
            raise Stopped(Fault(self._killed_for or "crash")) from None
        finally:
            self._busy = False

    def exchange(self, message: Message) -> Any:
        self.send(message)
        while "done" not in (reply := self._receive()):
            if "ask" in reply:
                self._on_ask(reply)
            elif "raised" in reply:
                raise Raised
            elif "importing" in reply:
                self._grace = min(self._grace + _TICK, _LONGEST_IMPORT)
            elif "at" in reply:
                self.at = [int(reply["at"][0]), int(reply["at"][1])]
                self._statements += 1
                self._requests += self._statements <= _MOST_STATEMENTS
            else:
                fault = Fault.from_message(reply["stop"], reply["samples"])
                raise Stopped(fault, int(reply["position"]), text(reply["printed"], 2000))
        return reply["done"]

    def send(self, message: Message) -> None:
        try:
            wire.send(self._process.writer, message)
        except OSError:
            raise Stopped(Fault(self._killed_for or "crash")) from None

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._monitor.join()
            self._process.close()

    def _receive(self) -> Message:
        try:
            return dict(wire.receive(self._process.reader, (4 * self._limits.value_mb + 4) * MB))
        except wire.TooBig:
            raise Stopped(Fault("too_big")) from None
        except (EOFError, OSError, ValueError, TypeError, RecursionError):
            raise Stopped(Fault(self._killed_for or "crash")) from None

    def _watch(self) -> None:
        """The backstop for code that blocks or disables the worker's own watchdog."""
        seen, waited, first_cpu = -1, 0.0, 0.0
        while not self._closed.wait(_TICK):
            cpu = self._process.cpu_seconds()
            if not self._busy or seen != self._requests:
                seen, waited, first_cpu = self._requests, 0.0, cpu or 0.0
            waited += _TICK
            seconds = self._limits.seconds
            if cpu is None:
                late = waited > 4 * seconds + 5 + self._grace
            else:
                late = cpu - first_cpu > 1.2 * seconds + 1 + self._grace or waited > 20 * seconds + 20 + self._grace
            if excess := "timeout" if late else self._process.excess():
                self._killed_for = excess
                self._process.kill()
                return
