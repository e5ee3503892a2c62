"""Keeps a hundred runs of the user's code from printing or drawing."""

import contextlib
import io
import sys
import warnings
from collections.abc import Iterator

import numpy as np


class _Nowhere(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str) -> int:
        return len(text)


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if joblib := sys.modules.get("joblib"):  # Other processes would be neither seeded nor traced.
            stack.enter_context((getattr(joblib, "parallel_config", None) or joblib.parallel_backend)("sequential"))
        stack.enter_context(contextlib.redirect_stdout(_Nowhere()))
        stack.enter_context(contextlib.redirect_stderr(_Nowhere()))
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(np.errstate(all="ignore"))
        try:
            yield
        finally:
            if open_figures():
                sys.modules["matplotlib.pyplot"].close("all")


def open_figures() -> list[int]:
    return sys.modules["matplotlib.pyplot"].get_fignums() if "matplotlib.pyplot" in sys.modules else []
