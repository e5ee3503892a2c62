"""The user's own code that a function can reach, and the variables outside it that this code can change."""

import contextlib
import copy
import gc
import inspect
import random
import sys
import sysconfig
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from grader.engine.course import PACKAGE

_LIBRARIES = (sysconfig.get_path("stdlib"), str(PACKAGE))
_ABSENT: Any = object()
_MOST_OBJECTS = 50_000
_WIDEST = 500  # items looked at in one container


@cache
def is_own(filename: str) -> bool:
    """A Python file or a notebook's cell that belongs to no installed library."""
    if not filename.endswith(".py"):
        return filename.startswith("<") and not filename.startswith(("<frozen", "<string"))
    if filename.startswith(_LIBRARIES) or "site-packages" in filename or "dist-packages" in filename:
        return False
    return not any(map(_holds_installed_packages, Path(filename).parents[1:]))


@cache
def _holds_installed_packages(folder: Path) -> bool:
    return str(folder) in sys.path and any(folder.glob("*.dist-info"))


@dataclass
class _Variable:
    value: Any
    set: Callable[[Any], None]


class Reach:
    """A model, cache or generator kept outside the function would carry one run into the next, and change for good.

    So each run gets copies, and the originals are put back after it.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._home = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_filename", None)
        self.functions: list[FunctionType] = []
        self._variables: dict[tuple[int, str], _Variable] = {}
        self._caches: list[Any] = []
        self._modules: set[str] = set()
        self._shared = {id(kept): kept for kept in (_ABSENT, np.random.mtrand._rand, vars(random)["_inst"])}
        self._walk()
        self._copyable = [variable for variable in self._variables.values() if self._can_copy(variable.value)]
        self._copy_function = self._can_copy(function)

    def owns(self, filename: str) -> bool:
        return filename == self._home or is_own(filename)

    @contextlib.contextmanager
    def copied(self) -> Iterator[Callable[..., Any]]:
        memo = dict(self._shared)
        for cached in self._caches:
            cached.cache_clear()
        try:
            for variable in self._copyable:
                variable.set(copy.deepcopy(variable.value, memo))
            yield copy.deepcopy(self._function, memo) if self._copy_function else self._function
        finally:
            for variable in self._variables.values():
                variable.set(variable.value)
            for cached in self._caches:
                cached.cache_clear()

    def _can_copy(self, value: Any) -> bool:
        with contextlib.suppress(Exception):  # an open file, a connection
            return copy.deepcopy(value, dict(self._shared)) is not value
        return False

    def _walk(self) -> None:
        seen: dict[int, Any] = {}
        waiting: list[Any] = [self._function]
        for value in waiting:
            if id(value) in seen or isinstance(value, str | bytes | int | float) or len(seen) > _MOST_OBJECTS:
                continue
            seen[id(value)] = value
            if isinstance(value, FunctionType):
                waiting += self._of_function(value)
            elif isinstance(value, type):
                waiting += self._of_class(value)
            elif isinstance(value, ModuleType) or type(value) is object:
                self._shared[id(value)] = value
            elif type(value).__name__ == "_lru_cache_wrapper":
                if self._is_own_function(inspect.unwrap(value)):
                    self._caches.append(value)
                    waiting.append(value.__wrapped__)
            else:
                waiting += [type(value), *gc.get_referents(value)[:_WIDEST]]

    def _is_own_function(self, value: Any) -> bool:
        return isinstance(value, FunctionType) and self.owns(value.__code__.co_filename)

    def _of_function(self, function: FunctionType) -> list[Any]:
        if not self._is_own_function(function):
            return [function.__wrapped__] if hasattr(function, "__wrapped__") else []
        self.functions.append(function)
        self._modules.add(function.__module__)
        names = {name for name in _names(function.__code__) if not name.startswith("__")}
        found = [self._keep(function, name) for name in ("__defaults__", "__kwdefaults__", "__dict__")]
        found += [self._keep(cell, "cell_contents") for cell in function.__closure__ or ()]
        found += [self._keep(function.__globals__, name) for name in names]
        for value in found:  # `helpers.model` is as much a variable as `model`
            if isinstance(value, ModuleType) and self.owns(vars(value).get("__file__") or ""):
                found += [self._keep(vars(value), name) for name in names & vars(value).keys()
                          if (id(vars(value)), name) not in self._variables]
        return found

    def _of_class(self, kind: type) -> list[Any]:
        members = dict(vars(kind))
        if kind.__module__ not in self._modules and not any(map(self._is_own_function, members.values())):
            return []
        for name, value in members.items():
            if not (name.startswith("_") or hasattr(value, "__get__") or isinstance(value, kind)):
                self._keep(kind, name)
        return [*kind.__bases__, *members.values()]

    def _keep(self, holder: Any, name: str) -> Any:
        if isinstance(holder, dict):
            variable = _Variable(holder.get(name, _ABSENT), partial(_set_item, holder, name))
        else:
            variable = _Variable(_attribute(holder, name), partial(_set_attribute, holder, name))
        return self._variables.setdefault((id(holder), name), variable).value


def _names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def _attribute(holder: type | FunctionType | CellType, name: str) -> Any:
    with contextlib.suppress(ValueError):  # a cell that is still empty
        return getattr(holder, name)
    return _ABSENT


def _set_attribute(holder: Any, name: str, value: Any) -> None:
    with contextlib.suppress(AttributeError, TypeError):
        delattr(holder, name) if value is _ABSENT else setattr(holder, name, value)


def _set_item(holder: dict[str, Any], name: str, value: Any) -> None:
    if value is _ABSENT:
        holder.pop(name, None)
    else:
        holder[name] = value
