"""The one rule for which code counts. The checks, Validate, the page and marking all read work through `read_parts`.

The steps' functions count, with whatever they use. A file is one cell, and runs from top to bottom as in Python.
In a notebook a step's function comes from the step's own cell, and any other name from the nearest cell above it that
defines the name. All other code is there to try things out, and is not run.
"""

import ast
import bisect
import builtins
import dis
from collections.abc import Iterator, Sequence
from types import CodeType

from grader.worker.messages import Broken, CellRole
from grader.worker.source.given import given_first, given_lines
from grader.worker.source.misplaced import with_misplaced
from grader.worker.source.outline import FUNCTIONS, defined_by, is_untouched, statements, without_spare_stubs
from grader.worker.source.pieces import Compile, Part, Piece, cut, lines_of


def read_parts(
    source: str, cell_starts: list[int], roles: Sequence[CellRole], contract: Sequence[str], compiled: Compile
) -> tuple[list[Part], list[Part]]:
    """The parts that count, in the order in which they run, and those that are left out. A file has no `roles`."""
    parts = cut(source, cell_starts, compiled)
    if not roles:
        given = given_lines(source)
        parts = with_misplaced(parts, contract, lambda part: lines_of(part)[0] not in given)
        return without_spare_stubs(given_first(parts, source)), []
    parts = with_misplaced(parts, contract, lambda part: roles[cell_of(part, cell_starts)] in ("step", "own"))
    counted = _Notebook(parts, cell_starts, roles).counted(contract)
    kept = [part for at, part in enumerate(parts) if at in counted]
    return without_spare_stubs(kept), [part for at, part in enumerate(parts) if at not in counted]


def cell_of(part: Part, cell_starts: list[int]) -> int:
    """The position of its cell."""
    return bisect.bisect(cell_starts, lines_of(part)[0]) - 1


class _Notebook:
    """Its parts are known by their positions in `parts`."""

    def __init__(self, parts: list[Part], cell_starts: list[int], roles: Sequence[CellRole]) -> None:
        self._parts = parts
        self._cells = [cell_of(part, cell_starts) for part in parts]
        self._roles = [roles[cell] for cell in self._cells]
        self._definers: dict[str, list[int]] = {}
        for at, part in enumerate(parts):
            for name in dict.fromkeys(defined_by(part)):
                self._definers.setdefault(name, []).append(at)

    def counted(self, contract: Sequence[str]) -> set[int]:
        found = {at for at, role in enumerate(self._roles) if role == "given"}
        # A line in a step's cell that is not Python runs nothing, but the student must hear of it.
        found |= {at for at, part in enumerate(self._parts) if isinstance(part, Broken) and self._roles[at] == "step"}
        waiting = [(at, at) for function in contract for at in self._step_function(function)]
        seen = set(waiting)
        while waiting:
            at, user = waiting.pop()
            found.add(at)
            part = self._parts[at]
            if isinstance(part, Broken) or self._roles[at] == "given":
                continue
            # A helper looks its names up when the step calls it, and any other statement does so where it stands.
            user = user if isinstance(part.node, (*FUNCTIONS, ast.ClassDef)) else at
            names = names_read(part.code) - set(contract)
            needed = {(maker, user) for name in names for maker in self._makers(name, user)}
            waiting += needed - seen
            seen |= needed
        return found

    def _step_function(self, name: str) -> list[int]:
        """From the step's own cell. If it is not written there, from the last cell in which it is."""

        def rank(at: int) -> tuple[int, bool, bool, int]:
            return _how_written(self._parts[at], name), self._roles[at] == "step", self._roles[at] != "aside", at

        definers = self._definers.get(name, [])
        if not definers:
            return self._definers.get("*", [])
        best = max(definers, key=rank)
        return [at for at in definers if self._cells[at] == self._cells[best] and at <= best]

    def _makers(self, name: str, user: int) -> list[int]:
        """The statements that give `name` its value for the statement at `user`. They are all in one cell."""
        definers = self._definers.get(name, [])
        above = [at for at in reversed(definers) if at < user]
        below = [at for at in definers if at > user]
        if hasattr(builtins, name):
            choices = [at for at in above if self._roles[at] != "aside"]
        else:
            choices = sorted([*above, *below], key=lambda at: self._roles[at] == "aside")
        if not choices:
            return self._definers.get("*", [])
        cell = self._cells[choices[0]]
        end = user if choices[0] < user else len(self._parts)
        in_cell = (at for at in range(end) if self._cells[at] == cell)
        return [at for at in in_cell if at in definers or name in _changed_by(self._parts[at])]


def names_read(code: CodeType) -> set[str]:
    """The names that the code looks up in its module. Strings, attributes and its own variables are not among them."""
    names = {step.argval for step in dis.get_instructions(code) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return names.union(*(names_read(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def _how_written(part: Part, name: str) -> int:
    """Working code outranks a broken function, that a stub, and that a trial such as `cv_error = cv_error(...)`."""
    if isinstance(part, Broken):
        return 2
    if is_untouched(part.node):
        return 1
    return 0 if isinstance(part.node, ast.Assign) and name in names_read(part.code) else 3


def _changed_by(part: Part) -> Iterator[str]:
    """The names whose values it changes in place, as `limits.append(8)` and `limits[0] = 8` do."""
    if not isinstance(part, Piece) or isinstance(part.node, FUNCTIONS):
        return
    for statement in statements(part.node):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute() as target)) | ast.Assign([target, *_]) | ast.AugAssign(target):
                while isinstance(target, ast.Attribute | ast.Subscript):
                    target = target.value
                if isinstance(target, ast.Name):
                    yield target.id
