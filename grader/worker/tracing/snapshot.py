"""A value frozen at one moment, to compare with another run's or to put back. It never leaves the worker."""

import contextlib
import io
import itertools
import numbers
import pickle
import types
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np

UNFREEZABLE = (types.FunctionType, types.BuiltinFunctionType, types.ModuleType, types.GeneratorType, type)
NOISE = 1e-9
UNMOVED = np.empty((0, 2))

_NUMBERS = {bool, int, float, np.bool_, np.int64, np.float64}
_LARGE = 100_000  # bytes
_MOST_PARTS = 50_000  # Objects that point at each other would give parts without end.


class _Freezer(pickle.Pickler):
    kept: list[Any]

    def persistent_id(self, value: Any) -> int | None:
        if isinstance(value, UNFREEZABLE):
            self.kept.append(value)
            return len(self.kept) - 1
        return None


class Snapshot:
    def __init__(self, value: Any, pool: dict[bytes, bytes] | None = None) -> None:
        """Snapshots that share a `pool` keep one copy of a large value between them."""
        self._kept: list[Any] = []
        try:
            self._data: bytes | None = pickle.dumps(value, 4) if _is_data(value) else self._freeze(value)
        except Exception:
            self._data = None
        self.weight = len(self._data or b"")
        if pool is not None and self._data and self.weight > _LARGE:
            self._data = pool.setdefault(self._data, self._data)
        self._flattened: tuple[list[Any], np.ndarray] | None = None

    def _freeze(self, value: Any) -> bytes:
        stream = io.BytesIO()
        freezer = _Freezer(stream, protocol=4)
        freezer.kept = self._kept
        freezer.dump(value)
        return stream.getvalue()

    def thaw(self, otherwise: Any = None) -> Any:
        if self._data is None:
            return otherwise
        thawer = _Thawer(io.BytesIO(self._data))
        thawer.kept = self._kept
        try:
            return thawer.load()
        except Exception:
            return otherwise

    def differences(self, other: "Snapshot") -> np.ndarray | None:
        """A row (mine, theirs) for each number that differs by more than rounding noise; None if shapes differ too."""
        if self._data == other._data and not any(getattr(kept, "__closure__", None) for kept in self._kept):
            return UNMOVED
        (shape, mine), (other_shape, theirs) = self._flat(), other._flat()
        if shape != other_shape:
            return None
        with np.errstate(all="ignore"):
            unequal = mine != theirs
            mine, theirs = mine[unequal], theirs[unequal]
            same = np.abs(mine - theirs) <= NOISE * (1 + np.minimum(np.abs(mine), np.abs(theirs)))
        return np.column_stack([mine, theirs])[~(same | (np.isnan(mine) & np.isnan(theirs)))]

    def differs(self, other: "Snapshot") -> bool:
        found = self.differences(other)
        return found is None or len(found) > 0

    def size(self) -> int:
        """How many numbers it holds."""
        return len(self._flat()[1])

    def _flat(self) -> tuple[list[Any], np.ndarray]:
        if self._flattened:
            return self._flattened
        parts = list(itertools.islice(_parts(self.thaw(), 0), _MOST_PARTS))
        shape = [part.shape if isinstance(part, np.ndarray) else part for part in parts]
        flat = shape, np.concatenate([[], *(part.ravel() for part in parts if isinstance(part, np.ndarray))])
        if self.weight <= _LARGE:
            self._flattened = flat
        return flat


class _Thawer(pickle.Unpickler):
    kept: list[Any]

    def persistent_load(self, index: int) -> Any:
        return self.kept[index]


def _is_data(value: Any) -> bool:
    """Whether it is a number, or an array or short list of numbers. These usual values can be pickled as they are."""
    if type(value) in (tuple, list) and len(value) < 50:
        return all(type(item) in _NUMBERS or (type(value) is tuple and _is_data(item)) for item in value)
    return type(value) in _NUMBERS or (type(value) is np.ndarray and value.dtype.kind in "biuf")


def as_number(value: Any) -> Any:
    """Turns text into a number, so that a class's name can be followed like any other target."""
    return zlib.crc32(value.encode("utf-8", "replace")) if isinstance(value, str) else value


def put_back(target: Any, earlier: Any, old_earlier: Any, old: Any) -> None:
    """Make a statement leave `target` as it did in the old run, in place, so that every name for it sees the change.

    Only the cells, columns or attributes that it wrote, in either run, are put back: the rest is not its doing.
    """
    values = (target, earlier, old_earlier, old)
    if len({type(value).__qualname__ for value in values}) > 1:  # Names are compared, since a reload remakes classes.
        return
    if hasattr(target, "__del__"):  # It may own memory outside Python, which two objects must not share.
        return
    with contextlib.suppress(Exception):
        if isinstance(target, np.ndarray) and all(value.shape == target.shape for value in values):
            written = _unequal(target, earlier) | _unequal(old, old_earlier)
            target[written] = old[written]
        elif isinstance(target, list):
            target[:] = old
        elif isinstance(target, dict | set):
            target.clear()
            target.update(old)
        elif hasattr(type(target), "columns") and all(value.index.equals(target.index) for value in values):
            for name in _written(dict(earlier), dict(target)) | _written(dict(old_earlier), dict(old)):
                if name in old:
                    target[name] = old[name]
        elif hasattr(target, "to_numpy"):
            vars(target).clear()
            vars(target).update(vars(old))
        else:
            for name in _written(vars(earlier), vars(target)) | _written(vars(old_earlier), vars(old)):
                if name in vars(old):
                    vars(target)[name] = vars(old)[name]
                else:
                    vars(target).pop(name, None)


def _unequal(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (first != second) & ((first == first) | (second == second))  # NaN equals NaN here


def _written(earlier: dict[str, Any], later: dict[str, Any]) -> set[str]:
    shared = earlier.keys() & later.keys()
    rewritten = {name for name in shared if Snapshot(earlier[name]).differs(Snapshot(later[name]))}
    return rewritten | (earlier.keys() ^ later.keys())


def _parts(value: Any, depth: int) -> Iterator[Any]:
    """Numbers as float arrays, and between them whatever marks the value's shape."""
    if isinstance(value, numbers.Real | np.bool_) or (isinstance(value, np.ndarray) and value.dtype.kind in "biuf"):
        with contextlib.suppress(OverflowError):
            yield np.asarray(value, dtype=float)
    elif isinstance(value, str):
        yield np.asarray(as_number(value), dtype=float)
    elif value is None or isinstance(value, bytes):
        yield value
    elif depth < 8:
        inside = _inside(value)
        yield len(inside)
        if all(issubclass(kind, float | int | str | np.number) for kind in set(map(type, inside))):
            with contextlib.suppress(OverflowError, TypeError):
                yield np.array([as_number(item) for item in inside], dtype=float)
        else:
            for item in inside:
                yield from _parts(item, depth + 1)


def _inside(value: Any) -> list[Any]:
    with contextlib.suppress(Exception):
        if isinstance(value, list | tuple | set | frozenset):
            return list(value)
        if isinstance(value, dict):
            return [part for item in value.items() for part in item]
        if isinstance(value, np.ndarray):
            return value.ravel().tolist()
        if isinstance(value, UNFREEZABLE):
            return [cell.cell_contents for cell in getattr(value, "__closure__", None) or ()]
        if hasattr(type(value), "columns") and len(set(value.dtypes)) > 1:  # This data frame's columns differ in type.
            return [value[name].to_numpy() for name in value.columns]
        if hasattr(value, "to_numpy"):
            return [value.to_numpy()]
        return [list(part) if isinstance(part, Iterator) else part for part in value.__reduce_ex__(4)[1:] if part]
    return []
