"""A call of the student's code."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from grader.worker.messages import Fault, PackedCall
from grader.worker.wire import pack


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
    seed: int = 0  # the seed of the global random generators
    swaps: dict[str, Tool] = field(default_factory=dict)  # the student's functions to replace for this call
    show_prints: bool = False
    steady: bool = False  # every round of every loop starts the random streams afresh

    @cached_property
    def packed(self) -> PackedCall:
        swaps = {name: tool.packed() for name, tool in self.swaps.items()}
        args = pack(list(self.args.values()))
        return PackedCall(self.function, args, self.seed, swaps, self.show_prints, self.steady)

    @cached_property
    def reseeded(self) -> "Call":
        """The same call with another seed, and without its prints."""
        return replace(self, seed=1, show_prints=False)


class Stopped(Exception):
    """The worker passed a limit or died. The next request starts another."""

    def __init__(self, fault: Fault, position: int | None = None, printed: str = "") -> None:
        super().__init__(fault.code)
        self.fault, self.position, self.printed = fault, position, printed
