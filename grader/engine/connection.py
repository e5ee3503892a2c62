"""The seam between judge and worker. The judge does not know whether a process is behind it, or what confines that."""

import json
from collections.abc import Callable
from typing import Any, NoReturn, Protocol, TypeVar

from grader.engine.calls import Stopped
from grader.engine.course import MB, Limits
from grader.worker.guards import Halted
from grader.worker.messages import Ask, Done, Failed, Invoker, Message, Reached, Request, Start, Stop

T = TypeVar("T")
AnswerAsk = Callable[[Ask, Invoker], Done | Failed]


class Connection(Protocol):
    at: tuple[int, int] | None  # the top-level statement that is running

    def request(self, request: Request[T]) -> T:
        """Raises Stopped, after which the connection is closed."""

    def close(self) -> None: ...


Connect = Callable[[Limits, AnswerAsk], Connection]  # Each call starts a fresh worker.


def start_message(limits: Limits) -> Start:
    sizes = (limits.memory_mb, limits.output_mb, limits.file_mb, limits.value_mb)
    return Start(limits.seconds, *(size * MB for size in sizes))


class SameInterpreter:
    """A browser has no processes, so it uses this. It confines nothing, and is only for the student's own checks."""

    def __init__(self, limits: Limits, answer_ask: AnswerAsk) -> None:
        from grader.worker.handlers import Worker
        from grader.worker.running.timers import LoopTimer

        self._worker, self._answer_ask = Worker(self, start_message(limits), LoopTimer), answer_ask
        self._stop: Stop | None = None
        self.at: tuple[int, int] | None = None

    def request(self, request: Request[T]) -> T:
        self.at = None
        try:
            answer = self._worker.answer(_carried(request))
        except Halted:
            answer = None
        if self._stop:  # A bare `except` in the student's code may have swallowed the Halted.
            raise Stopped(self._stop.fault, self._stop.position, self._stop.printed)
        return request.read(_carried(Done(answer)).value)

    def close(self) -> None:
        """There is nothing to end."""

    def tell(self, news: Message) -> None:
        if isinstance(news, Reached) and not self._stop:
            self.at = news.line, news.column

    def ask(self, question: Ask, invoke: Invoker) -> Done | Failed:
        return self._answer_ask(question, invoke)

    def stop(self, stop: Stop) -> NoReturn:
        self._stop = self._stop or _carried(stop)
        raise Halted


def _carried(message: Message) -> Any:
    """Passes a message through JSON, as a pipe would, so that every kind of worker gives the same verdicts."""
    return Message.opened(json.loads(message.encoded()))
