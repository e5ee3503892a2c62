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
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

from grader.worker.guards import Output, refuse_input

LIBRARIES = (itertools, math, random, statistics, np, np.random)  # Students use these.

_BUILTINS: dict[str, Any] = {
    "input": refuse_input, "breakpoint": refuse_input, "exit": sys.exit, "quit": sys.exit,
    "display": lambda *values, **options: print(*values),  # A notebook has this without an import.
}
_pairs = zip  # The student's code may have replaced the built-in `zip` itself.


class SavedNames:
    """Remembers some modules' public names, to put their values back later. Names that are added since may stay."""

    def __init__(self, *modules: ModuleType) -> None:
        self._saved = [(names, list(names), list(names.values())) for names in map(vars, modules)]

    def restore(self) -> None:
        for names, keys, values in self._saved:
            try:
                if [*names.values()] == values:  # This is quick, since they are nearly always the same objects.
                    continue
            except ValueError:  # A value was replaced by an array, which cannot be compared like this.
                pass
            names.update((key, value) for key, value in _pairs(keys, values) if key[0] != "_")
            keys[:], values[:] = names, names.values()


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
