"""A worker as a process of its own, which answers requests from a stream until that closes."""

import os
import signal
import threading
from collections.abc import Callable
from typing import IO, Any, NoReturn

from grader.worker import wire
from grader.worker.guards import limit_memory
from grader.worker.handlers import Worker
from grader.worker.messages import Ask, Done, Failed, Invoke, Invoker, Message, Start, Stop
from grader.worker.running.timers import Timer, Watchdog

Confine = Callable[[Start], None]  # It applies the limits, before any of the student's code runs.


class Server:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self._reader, self._writer = reader, writer
        self._sending = threading.RLock()

    def serve(self, confine: Confine, kind: type[Worker] = Worker, timer: type[Timer] = Watchdog) -> NoReturn:
        try:
            worker = self._start(confine, kind, timer)
            while True:
                self.tell(Done(worker.answer(self._receive())))
        finally:
            os._exit(0)  # The student's threads and exit handlers must not keep the process alive.

    def _start(self, confine: Confine, kind: type[Worker], timer: type[Timer]) -> Worker:
        try:
            limits = self._receive()
            confine(limits)
            worker = kind(self, limits, timer)
        except Exception as error:
            self.tell(Failed(type(error).__name__, str(error)))
            raise
        self.tell(Done(os.getpid()))
        return worker

    def tell(self, news: Message) -> None:
        with self._sending:
            wire.send(self._writer, news.encoded())

    def ask(self, question: Ask, invoke: Invoker) -> Done | Failed:
        self.tell(question)
        while isinstance(message := self._receive(), Invoke):
            self.tell(invoke(message))
        return message

    def stop(self, stop: Stop) -> NoReturn:
        with self._sending:
            self.tell(stop)
            os._exit(1)

    def _receive(self) -> Any:
        return Message.opened(wire.receive(self._reader))


def serve_standard_streams(
    confine: Confine = limit_memory, kind: type[Worker] = Worker, timer: type[Timer] = Watchdog
) -> NoReturn:
    """Take over stdin and stdout as the channel, so that nothing the student prints can land in it."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the judge, and is not the student's error.
    Server(reader, writer).serve(confine, kind, timer)
