"""Undoes what one function does to the interpreter, so that a slip such as `random.seed = seed` costs only itself."""

import builtins
import contextlib
import io
import itertools
import math
import random
import statistics
import sys
import warnings
from collections.abc import Iterable, Iterator, Set
from types import ModuleType
from typing import Any

import numpy as np

from grader.worker.guards import Output, refuse_input

LIBRARIES = (itertools, math, random, statistics, np, np.random)  # Students use these.

_BUILTINS: dict[str, Any] = {
    "input": refuse_input, "breakpoint": refuse_input, "exit": sys.exit, "quit": sys.exit,
    "display": lambda *values, **options: print(*values),  # A notebook has this without an import.
}


class SavedNames:
    """Remembers some modules' public names, to put their values back later. Names that are added since may stay.

    A slip can replace only a name that it mentions. So if the code's `words` are known, only those are looked after.
    """

    def __init__(self, modules: Iterable[ModuleType], words: Set[str] | None) -> None:
        self._saved: list[tuple[dict[str, Any], dict[str, Any]]] = []
        for names in map(vars, modules):
            at_risk = names.keys() if words is None else [word for word in words if word in names]
            self._saved.append((names, {name: names[name] for name in at_risk if not name.startswith("_")}))

    def restore(self) -> None:
        for names, values in self._saved:
            names.update(values)


@contextlib.contextmanager
def students_interpreter(output: Output) -> Iterator[None]:
    """Sets the streams, built-ins and settings that each request starts with, and puts ours back afterwards."""
    names = vars(builtins)
    streams, depth = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    hidden = {name: names[name] for name in _BUILTINS if name in names}
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output  # type: ignore[assignment]
    names.update(_BUILTINS)
    try:
        with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
            yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(depth)
        names.update(hidden)
