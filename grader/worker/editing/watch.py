"""Watches the call that went wrong: which lines ran, and what the variables held."""

import ast
import builtins
import contextlib
import numbers
import random
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

import numpy as np

from grader.worker.editing.astray import compare_values
from grader.worker.editing.scope import built_by, is_aside, is_in_place, names_in
from grader.worker.editing.variables import Variables
from grader.worker.messages import Cause, WatchCall, Watched
from grader.worker.running.program import Program, content_of
from grader.worker.source.outline import bound_by, statements, unread_parameters
from grader.worker.source.pieces import FILENAME, Piece, with_decimal_points
from grader.worker.wire import Plain, TooBig

_MOST_VALUES = 4
_WRITERS = ast.Assign | ast.AugAssign | ast.Expr
_CONVERTERS = ("array", "asarray", "list", "tuple", "float")
_DRAWS = ("shuffle", "permutation", "permuted", "sample", "choice", "choices", "randint", "randrange", "integers")
_KINDS: list[tuple[Any, str]] = [
    (bool | np.bool_, "other"), (numbers.Integral, "whole"), (numbers.Real, "number"), (list, "list"),
    (np.ndarray, "array"), (tuple | range | set, "sequence"), (dict, "dictionary"), (str, "text"),
]


class _Raised(NamedTuple):
    error: BaseException
    line: int
    variables: dict[str, Any]


class Watch:
    def __init__(self, program: Program, pieces: list[Piece], source: list[str], request: WatchCall) -> None:
        functions, call = request.functions, request.call
        self.outer = {
            name: piece.node for piece in pieces if not isinstance(piece.node, ast.Import | ast.ImportFrom)
            for name in bound_by(piece.node)
        }
        self.functions = [node for name in functions if isinstance(node := self.outer.get(name), ast.FunctionDef)]
        self.kinds: dict[str, dict[str, str]] = {node.name: {} for node in self.functions}
        self.call, self.source, self._program = call, source, program
        called = [node.args.args for node in self.functions if node.name == call.function]
        self.spare = [argument.arg for found in called for at, argument in enumerate(found) if at in request.spare]
        self.halfway, self._trips = request.halfway, request.trips
        self._variables = Variables(self.functions)
        self._shuffled_table_at: int | None = None
        self._owners = {line: node for node in self.functions for line in _lines(node)}
        self._ran: dict[int, int] = {}  # for each line, the value of `work` when it last ran
        self.work = 1  # This counts the lines run in these functions, and the calls of any function.
        self._raised: _Raised | None = None
        program.forget_globals()
        self.reply = program.call(call, Plain(2**22), trace=self._on_event)
        self.stopped_at = self._raised.line if self._raised and self.reply.fault else None
        self.functions = [node for node in self.functions if self._last_run(node)]

    def report(self) -> Watched:
        if not self.functions or self.functions[0].name != self.call.function:
            return Watched()
        function = self.functions[0]
        parameters = [argument.arg for argument in function.args.args]
        watched = Watched([parameters.index(name) for name in unread_parameters(function) if name not in self.spare])
        watched.ends_at = list(statements(function))[-1].lineno
        watched.cause = next(self._decimal_commas(), None)
        if self._shuffled_table_at:
            watched.cause = Cause("shuffles_table", [self._shuffled_table_at], "")
        watched.changed_at = None if self.reply.changed is None else self._changer(self.reply.changed)
        if self.stopped_at:
            watched.cause, watched.values = next(self._causes(), watched.cause), dict(self._values())
        elif ending := self._last_run(function, ast.Return):
            builder = self._builder(ending, function)
            watched.returned_at, watched.built_at = ending.lineno, builder.lineno
            if builder is not ending and is_in_place(builder):
                watched.filled_at = builder.lineno
            watched.counted_at = _counting_loop(builder, function)
        code = [node for own in self.functions for node in statements(own) if node is not own and not is_aside(node)]
        watched.only_line = code[0].lineno if len(code) == 1 else None
        watched.variables = self._variables.histories()
        watched.drawn_at = max(_draws(function) & set(self._ran), default=None)
        # Lots make values that no other solution meets.
        if self._trips and not watched.drawn_at:
            watched.compared = compare_values(function, self.functions[1:], self._program, self._trips)
        return watched

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.work += 1
        if frame.f_code is random.Random.shuffle.__code__:
            self._note_shuffle(frame)
        if frame.f_code.co_filename != FILENAME or not (owner := self._owners.get(frame.f_lineno)):
            return None
        if frame.f_code.co_name == self.call.function:
            self._variables.look_at(frame, event)
        if event == "line":
            self._ran[frame.f_lineno] = self.work
        elif event == "return":
            self.kinds[owner.name].update((name, _kind(value)) for name, value in frame.f_locals.items())
        elif event == "exception" and self._raised and self._raised.error is arg[1]:
            # An error that leaves a comprehension passes the function around it, whose variables matter too.
            if self._owners[self._raised.line] is owner:
                for name, value in frame.f_locals.items():
                    self._raised.variables.setdefault(name, value)
        elif event == "exception":
            self._raised = _Raised(arg[1], frame.f_lineno, dict(frame.f_locals))
        return self._on_event

    def _note_shuffle(self, frame: FrameType) -> None:
        """Python's own `shuffle` swaps views of a table's rows, and so copies some rows over others."""
        items, caller = frame.f_locals[frame.f_code.co_varnames[1]], frame.f_back
        if isinstance(items, np.ndarray) and items.ndim > 1 and caller and caller.f_code.co_filename == FILENAME:
            self._shuffled_table_at = self._shuffled_table_at or caller.f_lineno

    def _changer(self, position: int) -> int | None:
        """Finds the line that changed this argument: the last one to start while it was still as it came."""
        given: list[Any] = []  # the argument, and what it held at first
        lines: list[int] = []

        def on_event(frame: FrameType, event: str, arg: Any) -> Any:
            if frame.f_code.co_filename != FILENAME:
                return None
            if event == "line" and frame.f_lineno in self._owners and content_of(given[0]) == given[1]:
                lines.append(frame.f_lineno)
            return on_event

        def keep(arguments: list[Any]) -> None:
            given.extend([arguments[position], content_of(arguments[position])])

        self._program.call(self.call, Plain(2**22), keep, on_event)
        return lines[-1] if lines else None

    def _last_run(self, function: ast.FunctionDef, kind: Any = ast.stmt, building: str = "") -> Any:
        """The statement of this kind that ran last. With `building`, only those that build that variable count."""
        found = [
            node for node in statements(function)
            if isinstance(node, kind) and node.lineno in self._ran and (not building or building in built_by(node))
            and node is not function and not is_aside(node)
        ]
        return max(found, key=lambda node: self._ran[node.lineno], default=None)

    def _builder(self, statement: Any, function: ast.FunctionDef) -> ast.stmt:
        """The statement that put together what this one hands on, which may be itself."""
        value = statement.value
        while isinstance(value, ast.Call) and len(value.args) == 1 and _called(value) in _CONVERTERS:
            value = value.args[0]
        if isinstance(value, ast.Name) and (writer := self._last_run(function, _WRITERS, value.id)):
            return writer
        return statement

    def _stopped(self) -> tuple[BaseException, dict[str, Any], ast.FunctionDef, list[Any]]:
        """The error, the variables, the function, and the expressions on the line that raised it."""
        assert self._raised
        error, line, variables = self._raised
        owner = self._owners[line]
        parts = [part for part in ast.walk(owner) if isinstance(part, ast.expr) and line in _lines(part)]
        return error, variables, owner, sorted(parts, key=lambda part: part.col_offset)

    def _causes(self) -> Iterator[Cause]:
        """Finds each variable that the error is about, and the statement that gave it its value."""
        error, variables, owner, parts = self._stopped()
        known = {**self._program.names, **variables}
        why = self.reply.fault.why if self.reply.fault else ""
        for name in (part.func.id for part in parts if isinstance(getattr(part, "func", None), ast.Name)):
            is_function = hasattr(builtins, name) or isinstance(self.outer.get(name), ast.FunctionDef)
            maker = self._last_run(owner, building=name) or self.outer.get(name)
            if isinstance(error, UnboundLocalError) and f"'{name}'" in why and is_function:
                lines = [node.lineno for node in statements(owner) if name in built_by(node)]
                yield Cause("hides_function", lines[:1], name)
            elif "not callable" in why and maker and name in known and not callable(known[name]):
                # Any other value may be the right one, and then the fault is to call it.
                code, line = ("hides_function", maker.lineno) if is_function else ("not_a_function", self.stopped_at)
                yield Cause(code, [line or maker.lineno], name)
        if "NoneType" not in why:
            return
        for name in (part.id for part in parts if isinstance(part, ast.Name)):
            if name in variables and variables[name] is None and (maker := self._last_run(owner, ast.Assign, name)):
                yield Cause("holds_none", [maker.lineno], name)

    def _decimal_commas(self) -> Iterator[Cause]:
        """Finds a line such as `middle = 15,5`, which makes a pair and raises no error of its own."""
        for function in self.functions:
            for node in [*statements(function), *map(self.outer.get, names_in(function))]:
                match node:
                    case ast.Assign([ast.Name()], ast.Tuple([left, _]) as pair) if pair.col_offset == left.col_offset:
                        line = self.source[pair.lineno - 1]
                        yield from (Cause("decimal_comma", [pair.lineno], n) for n, _ in with_decimal_points(line))

    def _values(self) -> Iterator[tuple[str, Any]]:
        """The values of the student's own variables that are read on the line that raised the error."""
        _, variables, owner, parts = self._stopped()
        given = [argument.arg for argument in owner.args.args] if owner is self.functions[0] else []
        read = (part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load))
        own = [name for name in dict.fromkeys(read) if name in variables and name not in given]
        for name in own[:_MOST_VALUES]:
            if _kind(variables[name]) != "other" or isinstance(variables[name], bool | np.bool_ | None):
                with contextlib.suppress(TooBig):
                    yield name, Plain(5000)(variables[name])


def _counting_loop(builder: ast.stmt, function: ast.FunctionDef) -> int | None:
    """The outermost `for` around an `append`, if nothing but `for`s decide how often that runs."""
    around = [node for node in statements(function) if node not in (function, builder) and builder in statements(node)]
    call = getattr(builder, "value", None)
    is_append = isinstance(call, ast.Call) and _called(call) == "append"
    if not (is_append and around and all(isinstance(node, ast.For) for node in around)):
        return None
    leaves_early = any(isinstance(node, ast.Break | ast.Continue | ast.Return) for node in statements(around[0]))
    return None if leaves_early else around[0].lineno


def _draws(function: ast.FunctionDef) -> set[int]:
    """The lines that draw lots."""
    return {node.lineno for node in ast.walk(function) if isinstance(node, ast.Call) and _called(node) in _DRAWS}


def _called(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def _kind(value: Any) -> str:
    for kind, name in _KINDS:
        if isinstance(value, kind):
            return name
    return "function" if callable(value) else "other"


def _lines(node: Any) -> range:
    return range(node.lineno, node.end_lineno + 1)
