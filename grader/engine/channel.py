"""The judge's end of the pipes to a worker. Once the student's code has run, nothing from it is trusted."""

import threading
from collections.abc import Callable
from typing import TypeVar

from grader.engine.calls import Stopped
from grader.engine.connection import AnswerAsk, start_message
from grader.engine.course import MB, Limits
from grader.engine.process import Process, WorkerDidNotStart
from grader.worker import wire
from grader.worker.messages import Ask, BePatient, Done, Failed, Fault, FaultCode, Message, Reached, Request, Stop

T = TypeVar("T")

_TICK = 0.1
_LONGEST_START = 300.0  # seconds
_LONGEST_IMPORT = 90.0  # seconds, for a large library on a slow disk
_MOST_STATEMENTS = 20  # Up to this many top-level statements each get the time limit afresh.
_MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


class Channel:
    def __init__(self, start: Callable[[Limits], Process], limits: Limits, answer_ask: AnswerAsk) -> None:
        self._process, self._limits, self._answer_ask = start(limits), limits, answer_ask
        self._busy = False
        self._restarts = 0  # how often the time limit has begun afresh
        self._grace = 0.0  # seconds that this request has spent importing
        self._statements = 0  # top-level statements that this request has reached
        self._killed_for: FaultCode = "crash"
        self._closed = threading.Event()
        self.at: tuple[int, int] | None = None
        self._greet()
        self._monitor = threading.Thread(target=self._watch, daemon=True)
        self._monitor.start()

    def _greet(self) -> None:
        """Sends the limits, and waits for the worker to report in. Raises WorkerDidNotStart."""
        (deadline := threading.Timer(_LONGEST_START, self._process.kill)).start()
        try:
            answer = self._exchange(start_message(self._limits))
            if isinstance(answer, Done):
                return self._process.started(answer.value)
            why = f"{answer.type}: {answer.why}"
        except Stopped:
            why = self._process.last_words()
        except OSError as error:
            why = str(error)
        finally:
            deadline.cancel()
        self._process.close()
        raise WorkerDidNotStart(why)

    def request(self, request: Request[T]) -> T:
        self._restarts += 1
        self._grace, self._statements, self.at = 0.0, 0, None
        self._busy = True
        try:
            if isinstance(done := self._exchange(request), Failed):
                raise Stopped(Fault("crash"))
            answer = request.read(done.value)
            if excess := self._process.excess_after_request():
                raise Stopped(Fault(excess))
            return answer
        except Stopped:
            self.close()
            raise
        except _MALFORMED:
            self.close()
            raise Stopped(Fault(self._killed_for)) from None
        finally:
            self._busy = False

    def _exchange(self, message: Message) -> Done | Failed:
        self._send(message)
        while True:
            match self._receive():
                case Done() | Failed() as answer:
                    return answer
                case Ask() as ask:
                    self._send(self._answer_ask(ask, self._exchange))
                case BePatient():
                    self._grace = min(self._grace + _TICK, _LONGEST_IMPORT)
                case Reached(line, column):
                    self.at, self._statements = (line, column), self._statements + 1
                    if self._statements <= _MOST_STATEMENTS:
                        self._restarts += 1
                case Stop(fault, position, printed):
                    raise Stopped(fault, position, printed)
                case news:
                    self.hear(news)

    def hear(self, news: Message) -> None:
        """A subclass may know further messages. To this class, any other means that the worker has gone wrong."""
        raise Stopped(Fault("crash"))

    def _send(self, message: Message) -> None:
        try:
            wire.send(self._process.writer, message.encoded())
        except OSError:
            raise Stopped(Fault(self._killed_for)) from None

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._monitor.join()
            self._process.close()

    def _receive(self) -> Message:
        try:
            return Message.opened(wire.receive(self._process.reader, (4 * self._limits.value_mb + 4) * MB))
        except wire.TooBig:
            raise Stopped(Fault("too_big")) from None
        except (EOFError, OSError, *_MALFORMED):
            raise Stopped(Fault(self._killed_for)) from None

    def _watch(self) -> None:
        """Ends code that blocks or disables the worker's own watchdog, or passes a limit that is seen from outside."""
        seen, waited, first_cpu = -1, 0.0, 0.0
        while not self._closed.wait(_TICK):
            cpu = self._process.cpu_seconds()
            if not self._busy or seen != self._restarts:
                seen, waited, first_cpu = self._restarts, 0.0, cpu or 0.0
            waited += _TICK
            used = None if cpu is None else cpu - first_cpu
            excess: FaultCode | None = "timeout" if self._is_overdue(waited, used) else self._process.excess()
            if excess:
                self._killed_for = excess
                self._process.kill()
                return

    def _is_overdue(self, waited: float, used: float | None) -> bool:
        """These margins are wide, so that the worker's own timer, which knows the line, nearly always comes first."""
        seconds = self._limits.seconds
        if used is None:  # At home the processor time is not known.
            return waited > 4 * seconds + 5 + self._grace
        return used > 1.2 * seconds + 1 + self._grace or waited > 20 * seconds + 20 + self._grace
