"""A call of the student's code, and the reply to it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grader.worker.wire import pack

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Own:
    """An argument that is another of the student's functions."""

    name: str

    def packed(self) -> dict[str, Any]:
        return {"$": "own", "name": self.name}


class Tool:
    """An argument made in the worker by `name(log, *args)` from the workshop's `tools.py`."""

    def __init__(self, name: str, *args: Any) -> None:
        self.name, self.args = name, list(args)

    def packed(self) -> dict[str, Any]:
        return {"$": "tool", "name": self.name, "args": pack(self.args)}


@dataclass(eq=False)
class Call:
    function: str
    args: dict[str, Any]  # passed by position; the names are for feedback
    seed: int = 0  # of the global random generators
    swaps: dict[str, Tool] = field(default_factory=dict)  # the student's functions to replace for this call
    show_prints: bool = False

    @cached_property
    def message(self) -> dict[str, Any]:
        swaps = {name: tool.packed() for name, tool in self.swaps.items()}
        return {**vars(self), "args": pack(list(self.args.values())), "swaps": swaps}


@dataclass
class Fault:
    """Why a call gave no answer. Everything in it comes from the worker, so each part is checked."""

    code: str
    stacks: list[list[int]] = field(default_factory=list)  # the student's lines, outermost first
    type: str = ""
    why: str = ""

    CODES = (
        "exception", "not_implemented", "input", "exit", "blocked", "recursion", "memory", "file_size", "too_big",
        "timeout", "output", "threads", "crash",
    )

    @classmethod
    def from_message(cls, code: Any, stacks: Any, type: Any = "", why: Any = "") -> "Fault":
        lines = [[int(line) for line in stack] for stack in stacks]
        return cls(code if code in cls.CODES else "crash", lines, text(type, 40), text(why, 300))


@dataclass
class Reply:
    value: Any = None  # plain data
    fault: Fault | None = None
    printed: str = ""
    log: Any = None  # what the tools noted
    changed: int | None = None  # the position of an argument that the call changed
    reordered: bool = False  # it only put that argument in another order

    @classmethod
    def from_message(cls, message: dict[str, Any]) -> "Reply":
        reply = cls(message.get("value"), printed=text(message.get("printed", ""), 2000), log=message.get("log"))
        if fault := message.get("fault"):
            reply.fault = Fault.from_message(fault["code"], [fault["lines"]], fault["type"], fault["why"])
        if changed := message.get("changed"):
            reply.changed, reply.reordered = int(changed[0]), bool(changed[1])
        return reply


class Stopped(Exception):
    """The worker passed a limit or died. The next request starts another."""

    def __init__(self, fault: Fault, position: int | None = None, printed: str = "") -> None:
        super().__init__(fault.code)
        self.fault, self.position, self.printed = fault, position, printed


def text(value: Any, most: int) -> str:
    """The student's text, safe to show: cut to size, and with nothing that a terminal or a sheet would obey."""
    return _UNSAFE.sub(" ", str(value)[:most])
