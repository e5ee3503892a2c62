"""A value frozen at one moment, to compare with another run's or to put back. It never leaves the worker."""

import contextlib
import io
import numbers
import pickle
import types
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

UNFREEZABLE = (types.FunctionType, types.BuiltinFunctionType, types.ModuleType, types.GeneratorType, type)
NOISE = 1e-9


class _Freezer(pickle.Pickler):
    kept: list[Any]

    def persistent_id(self, value: Any) -> int | None:
        if isinstance(value, UNFREEZABLE):
            self.kept.append(value)
            return len(self.kept) - 1
        return None


class Snapshot:
    def __init__(self, value: Any) -> None:
        stream = io.BytesIO()
        freezer = _Freezer(stream, protocol=4)
        self._kept = freezer.kept = []
        try:
            freezer.dump(value)
            self._data: bytes | None = stream.getvalue()
        except Exception:
            self._data = None

    def thaw(self, otherwise: Any = None) -> Any:
        if self._data is None:
            return otherwise
        thawer = _Thawer(io.BytesIO(self._data))
        thawer.kept = self._kept
        try:
            return thawer.load()
        except Exception:
            return otherwise

    def differences(self, other: "Snapshot") -> list[tuple[float, float]] | None:
        """The pairs of numbers that differ by more than rounding noise, or None if the shapes differ too."""
        if self._data == other._data and not any(getattr(kept, "__closure__", None) for kept in self._kept):
            return []
        (shape, mine), (other_shape, theirs) = self._flat, other._flat
        if shape != other_shape:
            return None
        with np.errstate(all="ignore"):
            same = (np.abs(mine - theirs) <= NOISE * (1 + np.minimum(np.abs(mine), np.abs(theirs)))) | (mine == theirs)
        differ = ~(same | (np.isnan(mine) & np.isnan(theirs)))
        return list(zip(mine[differ].tolist(), theirs[differ].tolist(), strict=True))

    def differs(self, other: "Snapshot") -> bool:
        return self.differences(other) != []

    @cached_property
    def _flat(self) -> tuple[list[Any], np.ndarray]:
        parts = list(_parts(self.thaw(), 0))
        shape = [part.shape if isinstance(part, np.ndarray) else part for part in parts]
        return shape, np.concatenate([[], *(part.ravel() for part in parts if isinstance(part, np.ndarray))])


class _Thawer(pickle.Unpickler):
    kept: list[Any]

    def persistent_load(self, index: int) -> Any:
        return self.kept[index]


def put_back(target: Any, old: Any) -> None:
    """Make `target` hold what `old` holds, in place, so that every name for it sees the change."""
    if type(target) is not type(old):
        return
    with contextlib.suppress(Exception):
        if isinstance(target, np.ndarray | list):
            target[:] = old
        elif isinstance(target, dict | set):
            target.clear()
            target.update(old)
        elif hasattr(target, "__dict__"):
            vars(target).clear()
            vars(target).update(vars(old))


def _parts(value: Any, depth: int) -> Iterator[Any]:
    """Numbers as float arrays, and between them whatever marks the value's shape."""
    if isinstance(value, numbers.Real | np.bool_) or (isinstance(value, np.ndarray) and value.dtype.kind in "biuf"):
        with contextlib.suppress(OverflowError):
            yield np.asarray(value, dtype=float)
    elif value is None or isinstance(value, str | bytes):
        yield value
    elif depth < 8:
        inside = _inside(value)
        yield len(inside)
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
        if hasattr(value, "to_numpy"):
            return [value.to_numpy()]
        return [list(part) if isinstance(part, Iterator) else part for part in value.__reduce_ex__(4)[1:] if part]
    return []
