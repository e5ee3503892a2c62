"""The student's file as a running module."""

import ast
import builtins
import sys
import types
from collections.abc import Callable, Set
from functools import partial
from typing import Any

import numpy as np

from grader.worker.guards import describe
from grader.worker.messages import Fault, PackedCall, Reply
from grader.worker.running.shadowed import Shadowed
from grader.worker.running.shared_state import LIBRARIES, SavedNames
from grader.worker.running.streams import seed_everything, steady
from grader.worker.source.pieces import FILENAME, Piece
from grader.worker.wire import unpack

MODULE = "student_work"
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_print = print


def _count_only(*values: Any, file: Any = None, **options: Any) -> None:
    """Formatting arrays that nobody will read can take longer than the work itself. Text still counts to the limit."""
    if file is None:
        values = tuple(value for value in values if isinstance(value, str))
    _print(*values, file=file, **options)


def only_defines(node: ast.stmt, own_functions: set[str]) -> bool:
    """Whether it is a definition, an import or a constant. Functions may need those, and they seldom run away."""
    if isinstance(node, _DEFINITIONS):
        return True
    called = {ast.unparse(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return not called & own_functions
    return not called and not any(isinstance(part, ast.While | ast.For) for part in ast.walk(node))


class Program:
    def __init__(
        self, contract: list[str], tools: dict[str, Any], needs_seeds: bool = True, words: Set[str] | None = None
    ) -> None:
        self._contract, self._tools = contract, tools
        self._seed = seed_everything if needs_seeds else lambda seed: None  # Seeding takes longer than most calls.
        self._builtins, self._libraries = SavedNames([builtins], words), SavedNames(LIBRARIES, words)
        self._as_loaded: dict[str, Any] = {}
        self.names: dict[str, Any] = {}

    def load(
        self, pieces: list[Piece], fixed: dict[str, Any], announce: Callable[[ast.stmt], None] = lambda node: None,
        wrap: Callable[[str, Any], Any] = lambda name, function: function,
    ) -> list[tuple[int, Fault]]:
        """Run each piece in a fresh module, whatever the ones before it did, and return their faults.

        `fixed` names hold from the first line on, so a default argument or a table of functions gets them too.
        """
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        self.names = names = vars(module)
        names["__file__"] = f"{MODULE}.py"
        held = dict(fixed)
        names.update(held)
        self._seed(0)
        faults, shadowed = [], Shadowed(names)
        for piece in pieces:
            announce(piece.node)
            shadowed.before(piece)
            try:
                exec(piece.code, names)
            except BaseException as error:
                faults.append((piece.node.lineno, describe(error)))
            # A line such as `cv_error = cv_error(...)`, typed to try things out, must not lose the function.
            for name in self._contract:
                if name not in fixed and callable(found := names.get(name)) and found is not held.get(name):
                    held[name] = wrap(name, found)
            names.update(held)
        shadowed.give_back(pieces)
        self.restore_libraries()
        self._as_loaded = dict(names)
        return faults

    def steps_that_are_variables(self) -> list[str]:
        return [name for name in self._contract if name in self.names and not callable(self.names[name])]

    def restore_libraries(self) -> None:
        self._builtins.restore()
        self._libraries.restore()

    def forget_globals(self) -> None:
        """What one function assigns with `global`, such as a `sum` of its own, must not fail the next."""
        self.names.clear()
        self.names.update(self._as_loaded)

    def call(
        self, call: PackedCall, plain: Callable[[Any], Any], prepare: Callable[[list[Any]], None] | None = None,
        trace: Callable[..., Any] | None = None,
    ) -> Reply:
        """`prepare` may change the arguments first, and `trace` is for `sys.settrace`."""
        log: list[Any] = []
        resolve = partial(self._resolve, log)
        swapped = {name: self.names.get(name) for name in call.swaps} if call.swaps else {}
        try:
            arguments = unpack(call.args, resolve)
            if prepare:
                prepare(arguments)
            before = list(map(content_of, arguments))
            for name in swapped:
                self.names[name] = resolve(call.swaps[name])
            self._seed(call.seed)
            builtins.print = _print if call.show_prints else _count_only
            if call.steady:
                with steady(FILENAME.__eq__):
                    reply = self._reply(call.function, arguments, plain)
            else:
                reply = self._reply(call.function, arguments, plain, trace)
            if (after := list(map(content_of, arguments))) != before:
                reply.changed = max(at for at, content in enumerate(after) if content != before[at])
                reply.reordered = _same_items(arguments[reply.changed], unpack(call.args[reply.changed], resolve))
            if log:
                reply.log = plain(log)
        except BaseException as error:
            reply = Reply(fault=describe(error))
        finally:
            self.names.update(swapped)
            builtins.print = _print
            self._builtins.restore()
        return reply

    def _reply(
        self, function: str, arguments: list[Any], plain: Callable[[Any], Any], trace: Callable[..., Any] | None = None
    ) -> Reply:
        previous = sys.gettrace()
        if trace:
            sys.settrace(trace)
        try:
            answer = self._own(function)(*arguments)
            return Reply(plain(answer), is_array=_is_array(answer))
        finally:
            if sys.gettrace() is not previous:
                sys.settrace(previous)

    def _resolve(self, log: list[Any], wanted: dict[str, Any]) -> Any:
        """Makes a function that is passed as an argument: one of the student's own, or one of the workshop's tools."""
        if wanted["$"] == "own":
            return self._own(wanted["name"])
        tool = self._tools[wanted["name"]](log, *unpack(wanted["args"], partial(self._resolve, log)))
        if wanted["name"] in self._tools.get("PURE", ()):
            tool.pure_tool = wanted  # A reference can make its own copy of this one, and need not call back.
        return tool

    def _own(self, name: str) -> Any:
        if name not in self.names:
            raise NameError(f"name '{name}' is not defined")
        return self.names[name]


def _is_array(answer: Any) -> bool:
    first = answer[0] if type(answer) in (list, tuple) and answer else answer
    if type(first) in (float, int, bool, str):  # Looking for an attribute that is missing is slow.
        return False
    return hasattr(type(first), "__array__") and not isinstance(first, np.generic)


def content_of(value: Any) -> Any:
    """What an array or a list holds just now, to compare later. Other arguments are not watched."""
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    return repr(value) if isinstance(value, list) else None


def _same_items(first: np.ndarray | list[Any], second: np.ndarray | list[Any]) -> bool:
    if isinstance(first, np.ndarray):
        return np.array_equal(np.sort(first, axis=None), np.sort(second, axis=None))
    return sorted(map(repr, first)) == sorted(map(repr, second))
