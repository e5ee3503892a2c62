"""One student's file, open for experiments. It starts a worker when needed, and another when that one stops."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from grader.engine import stand_ins
from grader.engine.calls import Call, Fault, Reply, Stopped, text
from grader.engine.channel import Channel
from grader.engine.course import Limits
from grader.engine.outline import Outline
from grader.engine.process import Process
from grader.engine.work import Work

T = TypeVar("T")
StandIns = Mapping[str, Callable[..., Any]]

_STOPS_BEFORE_CAUTION = 2  # then only the top-level statements that define things are run
_MOST_STOPS = 8
_UNKNOWN = [0, 0]


@dataclass
class TopLevel:
    """What the code outside the functions did."""

    stopped: list[tuple[list[int], Fault]] = field(default_factory=list)  # these statements are left out from then on
    raised: list[tuple[int, Fault]] | None = None
    printed: str = ""


class Lab:
    def __init__(
        self, work: Work, start: Callable[[], Process], limits: Limits, contract: Sequence[str] = (), tools: str = "",
        top_level: TopLevel | None = None,
    ) -> None:
        self.work, self.limits, self.contract = work, limits, list(contract)
        self.top_level = top_level or TopLevel()
        self.stand_ins: StandIns = {}
        self.faulty: set[str] = set()  # functions found wrong or missing so far
        self.proven: dict[str, Callable[..., Any]] = {}  # functions found right so far, with their references
        self._start, self._tools = start, tools
        self._channel: Channel | None = None
        self._loaded: StandIns | None = None  # the stand-ins of the module that the worker holds

    def __enter__(self) -> "Lab":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._channel:
            self._channel.close()
        self._channel = self._loaded = None

    @cached_property
    def outline(self) -> Outline:
        self._open()
        return self._outline

    def is_sound(self, function: str) -> bool:
        """Whether it can be relied on: it is right, or a reference stands in for it."""
        return function in self.stand_ins or function not in self.faulty

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        """The calls share one allowance of time and output. Raises Stopped."""
        message = {"op": "run", "calls": [call.message for call in calls], "proven": list(self.proven)}
        return self.request(message, replies_to(calls))

    def value(self, function: str, /, **args: Any) -> Any:
        """One call's answer, or None if it raised an error."""
        return self.run([Call(function, args)])[0].value

    def request(self, message: dict[str, Any], read: Callable[[Any], T]) -> T:
        self.load()
        return self._ask(message, read)

    def reload_next_time(self) -> None:
        self._loaded = None

    def load(self) -> None:
        stopped = self.top_level.stopped
        while self._loaded != self.stand_ins:
            if len(stopped) >= _MOST_STOPS:
                raise Stopped(stopped[-1][1])
            channel = self._open()
            try:
                raised, printed = self._ask(
                    {
                        "op": "load",
                        "skip": [at for at, _ in stopped],
                        "stand_ins": {name: id(reference) for name, reference in self.stand_ins.items()},
                        "only_definitions": len(stopped) >= _STOPS_BEFORE_CAUTION
                        or any(at == _UNKNOWN for at, _ in stopped),
                    },
                    _read_load,
                )
            except Stopped as stop:
                # These two are noticed from outside, by when later statements have run.
                at = None if stop.fault.code in ("file_size", "threads") else channel.at
                stopped.append((at or _UNKNOWN, stop.fault))
                continue
            self._loaded = dict(self.stand_ins)
            if self.top_level.raised is None:
                self.top_level.raised, self.top_level.printed = raised, printed

    def _open(self) -> Channel:
        if not self._channel:
            channel = self._channel = Channel(self._start(), self.limits, self._answer)
            self._outline = self._ask({
                "op": "open", "source": self.work.source, "cell_starts": list(self.work.cells),
                "contract": self.contract, "tools": self._tools,
            }, Outline)
            return channel
        return self._channel

    def _ask(self, message: dict[str, Any], read: Callable[[Any], T]) -> T:
        assert self._channel
        try:
            return self._channel.request(message, read)
        except Stopped:
            self._channel = self._loaded = None
            raise

    def _answer(self, ask: dict[str, Any]) -> None:
        assert self._channel
        local = stand_ins.Local(self._tools, tuple(self.proven.items()))
        stand_ins.answer(self._channel, self.stand_ins[ask["ask"]], ask, local)


def replies_to(calls: Sequence[Call]) -> Callable[[Any], list[Reply]]:
    return lambda messages: [Reply.from_message(message) for _, message in zip(calls, messages, strict=True)]


def _read_load(message: dict[str, Any]) -> tuple[list[tuple[int, Fault]], str]:
    raised = [
        (int(fault["at"]), Fault.from_message(fault["code"], [fault["lines"]], fault["type"], fault["why"]))
        for fault in message["faults"][:20]
    ]
    return raised, text(message["printed"], 2000)
