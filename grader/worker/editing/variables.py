"""Keeps the values that a function's variables had during a call, to show to the student."""

import ast
import contextlib
from types import FrameType

from grader.worker.editing.landmarks import numbers_of
from grader.worker.editing.scope import built_by, is_in_place
from grader.worker.messages import History
from grader.worker.source.outline import statements
from grader.worker.wire import Plain, TooBig

_FIRST = 3  # This many of a variable's first values are kept, and its last.
_MOST_LOOKS = 2000


class Variables:
    def __init__(self, functions: list[ast.FunctionDef]) -> None:
        self._statements = {node.lineno: node for function in functions for node in statements(function)}
        self._histories: dict[str, History] = {}
        self._running: ast.stmt | None = None
        self._looks = 0

    def histories(self) -> dict[str, History]:
        """Empty after a long call, whose last values were not seen."""
        return self._histories if self._looks <= _MOST_LOOKS else {}

    def look_at(self, frame: FrameType, event: str) -> None:
        """Notes what the statement that has just finished left in its variables."""
        finished = self._running
        if event == "line" and finished and finished.lineno <= frame.f_lineno <= _last_own_line(finished):
            return
        self._running = self._statements.get(frame.f_lineno) if event == "line" else None
        if not finished or event == "exception" or _has_run_out(finished, self._running):
            return
        self._looks += 1
        if self._looks > _MOST_LOOKS:
            return
        for name in filter(built_by(finished).__contains__, frame.f_code.co_varnames + frame.f_code.co_cellvars):
            # Only plain data is kept, because reading an iterator would use it up.
            if name != "_" and numbers_of(frame.f_locals.get(name)) is not None:
                with contextlib.suppress(TooBig):
                    self._note(name, Plain(20_000)(frame.f_locals[name]), finished)

    def _note(self, name: str, value: object, statement: ast.stmt) -> None:
        history = self._histories.setdefault(name, History([], value, 0))
        if isinstance(value, list | dict) and history.count and is_in_place(statement):
            # A list that is filled bit by bit is shown as it was when full.
            history.count -= 1
            del history.first[history.count :]
        if history.count < _FIRST:
            history.first.append(value)
        history.last, history.count = value, history.count + 1


def _last_own_line(statement: ast.stmt) -> int:
    inner = getattr(statement, "body", None)
    return inner[0].lineno - 1 if inner else statement.end_lineno or statement.lineno


def _has_run_out(finished: ast.stmt, following: ast.stmt | None) -> bool:
    """Whether it is a `for` that found no further item."""
    return isinstance(finished, ast.For) and following is not finished.body[0]
