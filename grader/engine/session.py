"""One student's file, open for experiments."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from grader.engine import stand_ins
from grader.engine.calls import Call, Stopped
from grader.engine.connection import Connect, Connection
from grader.engine.course import Limits
from grader.engine.outline import Outline
from grader.engine.work import Work
from grader.worker.messages import Ask, Done, Failed, Fault, Invoker, Load, Open, Reply, Request, Run

T = TypeVar("T")
StandIns = Mapping[str, Callable[..., Any]]

_STOPS_BEFORE_CAUTION = 2  # After this many, only the top-level statements that define things are run.
_MOST_STOPS = 8
_UNKNOWN = (0, 0)  # the line and column of a statement that could not be told


class OurFault(RuntimeError):
    """The work could not be checked, through no fault of the student's."""


@dataclass
class TopLevel:
    """What the code outside the functions did."""

    stopped: list[tuple[tuple[int, int], Fault]] = field(default_factory=list)  # These statements are never run again.
    raised: list[tuple[int, Fault]] | None = None
    printed: str = ""
    variables: list[str] = field(default_factory=list)  # the steps' names that it made into variables


class WorkerHandle:
    """Starts a worker for the file when one is needed, and another when that one stops."""

    def __init__(
        self, work: Work, connect: Connect, limits: Limits, contract: Sequence[str] = (), tools: str = "",
        top_level: TopLevel | None = None,
    ) -> None:
        self.work, self.limits, self.contract, self.tools = work, limits, list(contract), tools
        self.top_level = top_level or TopLevel()
        self._connect = connect
        self._connection: Connection | None = None
        self._loaded: StandIns | None = None  # the stand-ins of the module that the worker holds

    def __enter__(self) -> "WorkerSession":
        return WorkerSession(self)

    def __exit__(self, *exception: object) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._loaded = None

    @cached_property
    def outline(self) -> Outline:
        self._open()
        return self._outline

    def request(self, request: Request[T], session: "WorkerSession") -> T:
        self.load(session)
        return self._send(request)

    def reload_next_time(self) -> None:
        self._loaded = None

    def load(self, session: "WorkerSession") -> None:
        self._asker, stopped = session, self.top_level.stopped
        while self._loaded != session.stand_ins:
            if len(stopped) >= _MOST_STOPS:
                raise Stopped(stopped[-1][1])
            connection, skip = self._open(), [at for at, _ in stopped]
            numbers = {name: id(reference) for name, reference in session.stand_ins.items()}
            only_definitions = len(skip) >= _STOPS_BEFORE_CAUTION or _UNKNOWN in skip
            try:
                loaded = self._send(Load(skip, numbers, only_definitions))
            except Stopped as stop:
                # These two are noticed from outside and late, so the running statement may not be the cause.
                at = None if stop.fault.code in ("file_size", "threads") else connection.at
                stopped.append((at or _UNKNOWN, stop.fault))
                continue
            self._loaded = session.stand_ins
            if self.top_level.raised is None:
                self.top_level.raised, self.top_level.printed = loaded.raised, loaded.printed
                self.top_level.variables = loaded.variables

    def _open(self) -> Connection:
        if not self._connection:
            self._connection = self._connect(self.limits, self._answer)
            work = self.work
            request = Open(
                work.source, list(work.cells), self.contract, self.tools, work.roles, work.second_thoughts_count
            )
            try:
                layout = self._send(request)
            except Stopped as stop:  # None of the student's code has run yet, so the fault is ours.
                raise OurFault(f"the file could not be read: {stop.fault.code}") from None
            self._outline = Outline(**vars(layout))
        return self._connection

    def _send(self, request: Request[T]) -> T:
        assert self._connection
        try:
            return self._connection.request(request)
        except Stopped:
            self._connection = self._loaded = None
            raise

    def _answer(self, ask: Ask, invoke: Invoker) -> Done | Failed:
        context = stand_ins.Context(self.tools, tuple(self._asker.proven.items()))
        return stand_ins.answer(self._asker.stand_ins[ask.function], ask, invoke, context)


@dataclass(frozen=True, eq=False)
class WorkerSession:
    """The file as one check sees it. Sessions that are made from each other share a worker."""

    worker: WorkerHandle
    stand_ins: StandIns = field(default_factory=dict)  # references, in place of the student's functions
    faulty: frozenset[str] = frozenset()  # functions found wrong or missing so far
    proven: StandIns = field(default_factory=dict)  # functions found right so far, with their references
    given: Sequence[str] = ()  # helpers that came with the file

    @property
    def work(self) -> Work:
        return self.worker.work

    @property
    def outline(self) -> Outline:
        return self.worker.outline

    @property
    def contract(self) -> list[str]:
        """The functions that answer for themselves. If one is handed the wrong rows, the call is to blame."""
        return [*self.worker.contract, *self.given]

    def using(self, stand_ins: StandIns) -> "WorkerSession":
        return replace(self, stand_ins=stand_ins)

    def is_sound(self, function: str) -> bool:
        """Whether it can be relied on: it is right, or a reference stands in for it."""
        return function in self.stand_ins or function not in self.faulty

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        """The calls share one allowance of time and output. Raises Stopped."""
        replies = self.request(Run([call.packed for call in calls], list(self.proven)))
        if len(replies) != len(calls):
            raise Stopped(Fault("crash"))
        return replies

    def value(self, function: str, /, **args: Any) -> Any:
        """Returns one call's answer, or None if it raised an error."""
        return self.run([Call(function, args)])[0].value

    def request(self, request: Request[T]) -> T:
        return self.worker.request(request, self)

    def reload_next_time(self) -> None:
        self.worker.reload_next_time()
