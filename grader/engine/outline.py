"""Where things are in the student's file, and which of its names use which."""

from dataclasses import dataclass, field
from typing import Any

from grader.engine.calls import Fault


@dataclass
class Definition:
    line: int
    end: int
    uses: list[str] = field(default_factory=list)
    untouched: bool = False
    answers_at: int | None = None  # its last `return`, or else its last statement
    broken: dict[str, Any] | None = None  # its syntax error


class Outline:
    def __init__(self, data: dict[str, Any]) -> None:
        self.definitions = {name: Definition(**found) for name, found in data["definitions"].items()}
        self.broken: list[dict[str, Any]] = data["broken"]
        self._functions: list[tuple[int, int, str]] = data["functions"]
        self._loops: list[tuple[int, int]] = data["loops"]

    def is_todo(self, name: str) -> bool:
        return name not in self.definitions or self.definitions[name].untouched

    def reach(self, name: str) -> set[str]:
        """Every name that `name` mentions, directly or through the file's other definitions."""
        found, waiting = {name}, [name]
        while waiting:
            if definition := self.definitions.get(waiting.pop()):
                waiting += set(definition.uses) - found
                found.update(definition.uses)
        return found - {name}

    def function_at(self, line: int) -> str | None:
        """The outermost function, or the method, that holds this line."""
        return next((name for start, end, name in self._functions if start <= line <= end), None)

    def line_of(self, fault: Fault, others: set[str]) -> int | None:
        """The deepest line of a fault before it enters one of `others`, which have checks of their own."""
        stacks = []
        for stack in fault.stacks:
            inside = next((n for n, line in enumerate(stack) if n and self.function_at(line) in others), len(stack))
            stacks.append(stack[:inside])
        if not stacks or not stacks[-1]:
            return None
        if fault.code == "timeout":
            # The innermost `while` that every sample was in is the one that never ends.
            for line in reversed(stacks[-1]):
                for start, end in reversed(self._loops):
                    if start <= line <= end and all(any(start <= n <= end for n in stack) for stack in stacks if stack):
                        return start
        return stacks[-1][-1]
