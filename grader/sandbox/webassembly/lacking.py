"""Stands in for the libraries that WebAssembly lacks, so that importing one, or drawing a plot, costs nothing.

The judge hears of every use. A result that the code needs cannot be made up, and asking for one raises an error.
"""

import builtins
import dis
import re
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

from grader.worker.messages import Fault, Message, Name
from grader.worker.source.pieces import FILENAME

WIDE_INTEGERS = "int64"
_WHY = "not in the sandbox"
_OPERATORS = "add sub mul matmul truediv floordiv mod pow and or xor"
_NEEDS_A_VALUE = f"""
    {_OPERATORS} {" ".join(f"r{name}" for name in _OPERATORS.split())} lt le gt ge eq ne neg pos abs invert round
    bool int float index len iter next contains enter exit array
"""
_TOO_WIDE = re.compile("out of bounds for int32|too large to convert to C long")  # numpy's integers have 32 bits here


@dataclass
class Lacked(Message):
    """The running code reached for this."""

    library: Name


class Lacking:
    def __init__(self, libraries: Iterable[str], tell: Callable[[Lacked], None]) -> None:
        self._libraries, self._tell = {*libraries, *sys.stdlib_module_names}, tell
        self._import = builtins.__import__
        self.told: set[str] = set()
        self.starred: str | None = None  # the library of a `from … import *`

    def importer(self, name: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return self._import(name, *args, **kwargs)
        except ModuleNotFoundError as error:
            if error.name not in self._libraries or sys._getframe(1).f_code.co_filename != FILENAME:
                raise  # a misspelt name is the student's, and a library that tries for another must hear the truth
            return _stand_in(name.partition(".")[0], self)

    def used(self, library: str) -> None:
        if library not in self.told:
            self.told.add(library)
            self._tell(Lacked(library))

    def needed(self, library: str) -> NoReturn:
        self.used(library)
        for frame, _ in traceback.walk_stack(sys._getframe()):
            if frame.f_code.co_filename == FILENAME and frame.f_code.co_name == "<module>":
                frame.f_globals.update(dict.fromkeys(_left_unfinished(frame), _stand_in(library, self)))
        raise ImportError(_WHY)

    def explains(self, fault: Fault) -> bool:
        """Whether this error is one that the same code would not meet outside WebAssembly."""
        if fault.type == "NameError" and self.starred:
            library = self.starred
        elif fault.type == "ModuleNotFoundError":
            library = next((name for name in re.findall("'(.*?)'", fault.why) if name in self._libraries), "")
        else:
            library = WIDE_INTEGERS if _TOO_WIDE.search(fault.why) else ""
        if library:
            self.used(library)
        return bool(library) or fault.why == _WHY


def _left_unfinished(frame: Any) -> list[str]:
    """The names that a top-level statement would have assigned, and the tables that it may have filled."""
    names = []
    for step in dis.get_instructions(frame.f_code):
        if step.opname in ("STORE_NAME", "LOAD_NAME"):
            value = frame.f_globals.get(step.argval)
            is_assigned = step.opname == "STORE_NAME" and not callable(value) and not isinstance(value, ModuleType)
            if is_assigned or isinstance(value, list | dict | set | np.ndarray):
                names.append(step.argval)
    return names


def _stand_in(library: str, lacking: Lacking) -> Any:
    def giving(result: Callable[[Any], Any]) -> Callable[..., Any]:
        def method(self: Any, /, *args: Any, **kwargs: Any) -> Any:
            lacking.used(library)
            return result(self)

        return method

    def attribute(self: Any, name: str) -> Any:
        if name == "__all__":
            lacking.starred = library
            return []
        if name.startswith(("__array", "__mro")):
            lacking.needed(library)
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        lacking.used(library)
        return self

    methods = {
        **dict.fromkeys(_NEEDS_A_VALUE.split(), giving(lambda self: lacking.needed(library))),
        **dict.fromkeys(("call", "getitem", "setitem", "setattr"), giving(lambda self: self)),
        **dict.fromkeys(("repr", "format"), giving(lambda self: library)),
        "instancecheck": giving(lambda self: False), "getattr": attribute, "hash": object.__hash__,
    }
    return type(library, (), {f"__{name}__": method for name, method in methods.items()})()
