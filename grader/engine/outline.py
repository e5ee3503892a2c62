"""Where things are in the student's file, and which of its names use which."""

from functools import cached_property

from grader.worker.messages import Fault, Layout


class Outline(Layout):
    def is_todo(self, name: str) -> bool:
        return name not in self.definitions or self.definitions[name].untouched

    def reach(self, name: str) -> frozenset[str]:
        """Every name that `name` mentions, directly or through the file's other definitions."""
        if name not in self._reached:
            found, waiting = {name}, [name]
            while waiting:
                if definition := self.definitions.get(waiting.pop()):
                    waiting += set(definition.uses) - found
                    found.update(definition.uses)
            self._reached[name] = frozenset(found - {name})
        return self._reached[name]

    @cached_property
    def _reached(self) -> dict[str, frozenset[str]]:
        return {}

    def function_at(self, line: int) -> str | None:
        """The outermost function, or the method, that holds this line."""
        return next((name for start, end, name in self.functions if start <= line <= end), None)

    def own_line(self, stack: list[int], function: str, contract: list[str]) -> int | None:
        """The deepest line of a stack before it enters another step."""
        return self.line_of(Fault("exception", [stack]), set(contract) - {function})

    def line_of(self, fault: Fault, others: set[str]) -> int | None:
        """The deepest line of a fault before it enters one of `others`, which have checks of their own."""
        stacks = []
        for stack in fault.stacks:
            entries = (depth for depth, line in enumerate(stack) if depth > 0 and self.function_at(line) in others)
            stacks.append(stack[: next(entries, len(stack))])
        if not stacks or not stacks[-1]:
            return None
        if fault.code == "timeout":
            # The innermost `while` that every sample was in is the one that never ends.
            for line in reversed(stacks[-1]):
                for start, end in reversed(self.loops):
                    if start <= line <= end and all(any(start <= n <= end for n in stack) for stack in stacks if stack):
                        return start
        return stacks[-1][-1]
