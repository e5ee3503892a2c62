"""A variable that was made to try things out, such as `sum = 0`, must not take a function away from the steps."""

import ast
import builtins
from types import ModuleType
from typing import Any

from grader.worker.source.outline import FUNCTIONS, statements
from grader.worker.source.pieces import Piece


def _is_function_or_library(value: Any) -> bool:
    return callable(value) or isinstance(value, ModuleType)


class Shadowed:
    """Watches a module's names while it loads."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self._replaced: dict[str, Any] = {}  # the function or library that each name last stood for

    def before(self, piece: Piece) -> None:
        if isinstance(piece.node, FUNCTIONS):
            return
        for name in piece.code.co_names:
            if _is_function_or_library(value := self._names.get(name, vars(builtins).get(name))):
                self._replaced[name] = value

    def give_back(self, pieces: list[Piece]) -> None:
        """Only what a function calls is given back, so `max = 8` is still a good constant."""
        for name, value in self._replaced.items():
            is_shadowed = name in self._names and not _is_function_or_library(self._names[name])
            if is_shadowed and _is_called(name, isinstance(value, ModuleType), pieces):
                self._names[name] = value


def _is_called(name: str, is_library: bool, pieces: list[Piece]) -> bool:
    functions = (node for piece in pieces for node in statements(piece.node) if isinstance(node, FUNCTIONS))
    for node in (node for function in functions for node in ast.walk(function)):
        match node:
            case ast.Call(ast.Name(called)) if called == name and not is_library:
                return True
            case ast.Attribute(ast.Name(library)) if library == name and is_library:
                return True
    return False
