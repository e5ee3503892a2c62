"""The user's own code, and copies of a function with all the variables outside it that it can reach."""

import contextlib
import functools
import io
import marshal
import pickle
import random
import sys
import sysconfig
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle
import numpy as np

from grader.engine.course import PACKAGE
from grader.engine.texts import Unusable

_LIBRARIES = (sysconfig.get_path("stdlib"), str(PACKAGE))
_SHARED = [np.random.mtrand._rand, vars(random)["_inst"]]  # A copy of a global generator would not be seeded.


@functools.cache
def is_own(filename: str) -> bool:
    """A Python file or a notebook's cell that belongs to no installed library."""
    if not filename.endswith(".py"):
        return filename.startswith("<") and not filename.startswith(("<frozen", "<string"))
    if filename.startswith(_LIBRARIES) or "site-packages" in filename or "dist-packages" in filename:
        return False
    return not any(map(_holds_installed_packages, Path(filename).parents[1:]))


@functools.cache
def _holds_installed_packages(folder: Path) -> bool:
    return str(folder) in sys.path and any(folder.glob("*.dist-info"))


def own_modules() -> dict[str, ModuleType]:
    modules = {name: module for name, module in sys.modules.copy().items() if type(module) is ModuleType}
    return {name: module for name, module in modules.items() if is_own(vars(module).get("__file__") or "")}


class Copy:
    """A model, cache or generator kept outside the function would carry one run into the next, so each gets its own."""

    def __init__(self, value: Any, may_share: bool = False) -> None:
        """With `may_share`, what cannot be copied, such as an open file, is shared, within this process only."""
        while True:
            pickler = _Pickler(stream := io.BytesIO())
            try:
                pickler.dump_by_value(value)
                break
            except Exception as error:
                if not may_share or any(pickler.last is kept for kept in _SHARED):
                    raise Unusable("audit_safety.not_copied", name=pickler.name_of_last(), why=str(error)) from None
                _SHARED.append(pickler.last)
        self._pickled = stream.getvalue()
        self.files = [function.__code__.co_filename for function in filter(_is_own_function, pickler.definitions)]

    def fresh(self) -> tuple[Any, list[FunctionType]]:
        """The value, and the user's functions in it, nearest first."""
        unpickler = pickle.Unpickler(io.BytesIO(self._pickled))
        value, definitions = unpickler.load(), unpickler.load()
        for definition in definitions:  # Code that saves a model with pickle looks these up by name.
            home = sys.modules.get(definition.__module__)
            if definition.__module__ == "__main__" or is_own(getattr(home, "__file__", None) or ""):
                setattr(home, definition.__qualname__, definition)
        return value, [each for each in definitions if isinstance(each, FunctionType)]


class _Pickler(cloudpickle.Pickler):
    def dump_by_value(self, value: Any) -> None:
        """A module that the worker imported for itself would lack what the user has done to it since."""
        self.last: Any = None
        self.definitions: list[Any] = []
        self._own, known = own_modules(), cloudpickle.list_registry_pickle_by_value()
        with contextlib.ExitStack() as stack:
            for module in {module for name, module in self._own.items() if module.__name__ == name not in known}:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
            self.dump(value)
            self.dump(list(self.definitions))

    def reducer_override(self, value: Any) -> Any:
        self.last = value
        for number, kept in enumerate(_SHARED):
            if value is kept:
                return _shared, (number,)
        if isinstance(value, CodeType):  # cloudpickle would forget which file it is from.
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, ModuleType) and value.__name__ in self._own:
            names = {name: item for name, item in vars(value).items() if name not in ("__builtins__", "__loader__")}
            return _Module, (self.globals_ref.setdefault(id(vars(value)), {}),), names
        if type(value).__name__ == "_lru_cache_wrapper" and _is_own_function(value.__wrapped__):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if _is_own_function(value) or isinstance(value, type) and value.__module__ == "__main__":
            self.definitions.append(value)
        return super().reducer_override(value)

    def name_of_last(self) -> str:
        for function in filter(_is_own_function, reversed(self.definitions)):
            outside = dict(function.__globals__)
            with contextlib.suppress(ValueError):  # A variable may have no value yet.
                cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
                outside.update((name, cell.cell_contents) for name, cell in cells)
            if names := [name for name, value in outside.items() if value is self.last]:
                return names[0]
        return ""


class _Module:
    def __init__(self, names: dict[str, Any]) -> None:
        """Its attributes are the global variables of its functions' copies, as a real module's are."""
        self.__dict__ = names


def _is_own_function(value: Any) -> bool:
    return isinstance(value, FunctionType) and is_own(value.__code__.co_filename)


def _shared(number: int) -> Any:
    return _SHARED[number]


def _cached(function: FunctionType, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)
