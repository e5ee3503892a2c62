"""Landmarks are short checksums of the values that a right solution meets on its way. They give no solution away.

A checksum ignores order, shape and signs, so a loop that meets the values one by one agrees with an array of them.
"""

import ast
import numbers
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.worker.source.pieces import FILENAME, copy_of

Place = tuple[int, ...]

_NOTE = "_beskat_note_"
_DIGITS = 5  # Fewer would let a wrong value agree by chance, and more would only make a handout larger.
_ROWS = list | tuple | np.ndarray
_NOTED = (
    ast.Name, ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.IfExp, ast.Subscript, ast.ListComp,
    ast.SetComp, ast.DictComp,
)


class Notes(ast.NodeTransformer):
    """Notes the numbers in every value that each expression takes."""

    def __init__(self) -> None:
        self.values: dict[Place, list[np.ndarray]] = defaultdict(list)

    def define(self, functions: list[ast.FunctionDef], names: dict[str, Any]) -> None:
        """Puts copies of the functions that take notes among a module's `names`."""
        module = self.visit(copy_of(ast.Module([*functions], [])))
        names[_NOTE] = self._note
        exec(compile(ast.fix_missing_locations(module), FILENAME, "exec"), names)

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.pattern):  # A `case` can hold no call.
            return node
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
        node = self.generic_visit(node)
        if not isinstance(node, _NOTED) or isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return node
        place: Any = place_of(node)
        return ast.copy_location(ast.Call(ast.Name(_NOTE, ast.Load()), [ast.Constant(place), node], []), node)

    def _note(self, place: Place, value: Any) -> Any:
        if isinstance(value, list | tuple) and value and all(isinstance(part, _ROWS) for part in value):
            for part in value:  # Which numbers belong together matters, so each inner list is a value of its own.
                self._note(place, part)
        elif (found := numbers_of(value)) is not None:
            self.values[place].append(found)
        return value

    def landmarks(self) -> str:
        """A checksum for each value, and one for all the values of each expression."""
        forms = [form for values in self.values.values() for form in _forms(values)]
        each = {checksum([value]) for form in forms for value in form if is_telling(value)}
        return "".join(sorted(each.union(map(checksum, forms))))


def place_of(node: Any) -> Place:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def read_landmarks(landmarks: str) -> set[str]:
    return {landmarks[at : at + _DIGITS] for at in range(0, len(landmarks), _DIGITS)}


def checksum(values: list[np.ndarray]) -> str:
    joined = np.concatenate([value.ravel() for value in values])
    if joined.dtype != bool:  # The order of True and False is all that they say.
        joined = np.sort(np.abs(joined.astype(float)).round(9).astype(np.float32))
    return f"{zlib.crc32(joined.tobytes()):08x}"[:_DIGITS]


def is_telling(value: np.ndarray) -> bool:
    """Whether it means something that this value is a landmark. A single whole number often is one by chance."""
    return value.ndim > 0 or bool(value % 1)


def _forms(values: list[np.ndarray]) -> Iterator[list[np.ndarray]]:
    """One expression's values, and the other forms in which right code may hold them."""
    yield values
    if all(value.dtype == bool for value in values):
        yield [~value for value in values]
        yield [np.flatnonzero(value) for value in values]
        yield [np.flatnonzero(~value) for value in values]
    if all(value.ndim for value in values):
        yield [np.array(len(value)) for value in values]
        yield [value.sum() for value in values]
    if all(value.shape[-1:] == (2,) for value in values):
        yield [value[..., 0] for value in values]
        yield [value[..., 1] for value in values]


def numbers_of(value: Any) -> np.ndarray | None:
    """A copy of the numbers in a value, or None if it is not data."""
    if isinstance(value, str):
        return np.array(zlib.crc32(value.encode(errors="replace")) % 10_000 + 0.5)
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, numbers.Real | np.bool_ | np.ndarray):
        array = np.array(value)
        if array.dtype.kind == "U":
            return numbers_of(array.tolist())
        return array if array.dtype.kind in "biuf" else None
    if not isinstance(value, list | tuple | set | range):
        return None
    if set(map(type, value)) <= {int, float, bool, np.int64, np.float64, np.bool_}:
        return numbers_of(np.array(list(value)))
    parts = [part for part in map(numbers_of, value) if part is not None]
    if len(parts) < len(value):
        return None
    is_table = len({part.shape for part in parts}) == 1
    return np.array(parts) if is_table else np.concatenate([part.ravel() for part in parts])
