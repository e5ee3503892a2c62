"""Finds the statement at which a student's values leave those of a right solution, and do not come back.

A statement is astray if its value is no landmark and none is later worked out from it. The line that is given is
astray, while all that it depends on is not. A helper's values are not followed, so a line that calls one is not given.
"""

import ast
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from grader.worker.editing.landmarks import Notes, checksum, is_telling, place_of, read_landmarks
from grader.worker.editing.scope import built_by, is_aside, is_start, names_in
from grader.worker.messages import Compared, Trip
from grader.worker.running.program import Program
from grader.worker.source.outline import statements
from grader.worker.wire import Plain

# These calls only collect, convert or count what they are given.
_GATHERERS = (
    "append", "extend", "array", "asarray", "list", "tuple", "float", "copy", "zip", "enumerate", "sorted", "set",
    "unique", "len", "concatenate", "tolist", "items", "keys", "values", "update", "add",
)


def compare_values(
    function: ast.FunctionDef, helpers: list[ast.FunctionDef], program: Program, trips: list[Trip]
) -> Compared:
    routes = [_Route(function, program, trip) for trip in trips]
    astray = {statement for route in routes for statement in route.astray()}
    first = [node for node in astray if routes[0].with_makers([node]) & astray == {node}]
    if len(first) > 1:  # Right code often makes counts and positions of its own, but seldom decimals.
        first = [node for node in first if any(route.has_decimals(node) for route in routes)]
    statement = first[0] if len(first) == 1 else None
    if not statement or {helper.name for helper in helpers}.intersection(_reads(statement)):
        return Compared(all_agree=not astray)
    # Right code asks many questions that the reference does not, and the rounds of a `while` cannot be compared.
    in_a_while = any(isinstance(node, ast.While) for node in routes[0].with_makers([statement]))
    return Compared(part_at=None if isinstance(statement, ast.If) or in_a_while else statement.lineno)


class _Route:
    """The values of one call of a function, beside the landmarks of that call."""

    def __init__(self, function: ast.FunctionDef, program: Program, trip: Trip) -> None:
        self._notes, self._landmarks = Notes(), read_landmarks(trip.landmarks)
        self._statements = [node for node in statements(function) if node is not function and not is_aside(node)]
        self._is_landmark = cache(self._agrees_with_a_landmark)  # Each node is asked about several times.
        program.forget_globals()
        self._notes.define([function], program.names)
        program.call(trip.call, Plain(2**22))

    def astray(self) -> list[ast.stmt]:
        """The statements that the answer depends on, whose values are no landmarks and lead to none."""
        needed = self.with_makers([node for node in self._statements if isinstance(node, ast.Return)])
        cleared = self.with_makers([maker for node in self._statements for maker in self._cleared_by(node)])
        # A loop that misses a round still gives right values in its other rounds, so those do not clear it.
        suspects = [node for node in needed if node not in cleared or isinstance(node, ast.For)]
        found = [node for node in suspects if self._says_something(node) and self._has_strange_value(node)]
        # A loop may count in its own way. Strange decimals within it come from what its lines work out.
        within = [node for node in found if not isinstance(node, ast.For) and self.has_decimals(node)]
        return [node for node in found if not (isinstance(node, ast.For) and set(statements(node)) & set(within))]

    def has_decimals(self, statement: ast.stmt) -> bool:
        return any(np.any(value % 1) for part in _parts(statement) for value in self._values(part))

    def _says_something(self, statement: ast.stmt) -> bool:
        """The reference has nothing to match a start such as `[0] * n`, a `while` or a single yes or no."""
        match statement:
            case ast.If(test):
                return len(self._values(test)) > 1
            case ast.While():
                return False
            case ast.Assign(value=ast.Call(ast.Name(), [_, *_])):  # `list(...)` is a start only when it is empty.
                return True
        return not is_start(statement)

    def _has_strange_value(self, statement: ast.stmt) -> bool:
        return any(map(self._is_strange, _expressions(statement))) or self._spoils_a_table(statement)

    def _spoils_a_table(self, statement: ast.stmt) -> bool:
        """Whether it deletes from a list or stores into it, and the last line to read that list finds no landmark."""
        if not any(isinstance(target, ast.Subscript) for target in getattr(statement, "targets", [])):
            return False
        later = [part for node in self._statements if node.lineno > statement.lineno for part in _parts(node)]
        reads = [part for part in later if isinstance(part, ast.Name) and part.id in built_by(statement)]
        return bool(reads and self._values(reads[-1])) and not self._is_landmark(reads[-1])

    def _is_strange(self, node: ast.expr) -> bool:
        match node:
            case ast.Name() | ast.Constant():
                return False
            case ast.Call(ast.Name("range"), [*_, ast.Call(ast.Name("len"), [ast.Name()])]):
                return False
            case ast.Call(ast.Name("range"), [*_, ast.Name()]) if _is_steady(self._values(node)):
                return False
            case _ if self._is_landmark(node):
                return False
            case ast.Call(ast.Attribute(value=owner, attr=name), arguments) if name in _GATHERERS:
                return any(map(self._is_strange, [owner, *arguments]))
            case ast.Call(ast.Name(name), arguments) if name in _GATHERERS:
                return any(map(self._is_strange, arguments))
            case ast.Tuple(parts) | ast.List(parts):
                return any(map(self._is_strange, parts))
        return bool(self._values(node))

    def _values(self, node: ast.AST) -> list[np.ndarray]:
        return self._notes.values.get(place_of(node), []) if isinstance(node, ast.expr) else []

    def _agrees_with_a_landmark(self, node: ast.AST) -> bool:
        if not (values := self._values(node)):
            return False
        if not any(value.ndim for value in values) and self._is_known(np.array(values)):
            return True
        return all(map(self._is_known, values)) and (_is_steady(values) or all(map(is_telling, values)))

    def _is_known(self, value: np.ndarray) -> bool:
        forms = [value]
        if value.dtype == bool and value.any() and not value.all():
            forms += [np.flatnonzero(value), np.flatnonzero(~value)]
        return any(checksum([form]) in self._landmarks for form in forms)

    def _cleared_by(self, statement: ast.stmt) -> Iterator[ast.stmt]:
        """The statements that made the variables from which this one works out a landmark."""
        for part in _parts(statement):
            if self._is_landmark(part) and any(map(is_telling, self._values(part))):
                yield from self._makers(names_in(part), statement)

    def _makers(self, names: list[str], user: ast.stmt) -> list[ast.stmt]:
        return [node for node in self._statements if node.lineno < user.lineno and built_by(node).intersection(names)]

    def with_makers(self, waiting: list[ast.stmt]) -> set[ast.stmt]:
        """These statements, those that made what they read, and the loops and the `if`s around them all."""
        found: set[ast.stmt] = set()
        while waiting:
            if (statement := waiting.pop()) not in found:
                found.add(statement)
                waiting += self._makers(_reads(statement), statement)
                waiting += [node for node in self._statements if statement in statements(node)]
        return found


def _expressions(statement: Any) -> list[ast.expr]:
    """What a statement works out itself, leaving out the statements within it."""
    match statement:
        case ast.Assign([ast.Name(total)], ast.BinOp(ast.Name(name), ast.Add(), added)) if name == total:
            return [added]  # A running total is no landmark until it is complete.
    places = [target.slice for target in getattr(statement, "targets", []) if isinstance(target, ast.Subscript)]
    return [*places, *filter(None, (getattr(statement, field, None) for field in ("value", "test", "iter")))]


def _is_steady(values: list[np.ndarray]) -> bool:
    return all(np.array_equal(value, values[0]) for value in values)


def _parts(statement: ast.stmt) -> list[ast.AST]:
    return [part for whole in _expressions(statement) for part in ast.walk(whole)]


def _reads(statement: ast.stmt) -> list[str]:
    return [part.id for part in _parts(statement) if isinstance(part, ast.Name)]
