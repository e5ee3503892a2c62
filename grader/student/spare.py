"""Starts a worker early, so that it loads numpy while pytest loads the judge. This module must stay quick to import."""

import atexit
import contextlib

from grader.engine.process import Spawned

_waiting: list[Spawned] = []


def start() -> None:
    with contextlib.suppress(OSError):  # The check will try again, and say what is wrong.
        _waiting.append(Spawned())
        atexit.register(_end_unused)


def take() -> Spawned:
    """The early worker if no check has taken it yet, and otherwise a new one."""
    try:
        return _waiting.pop()
    except IndexError:
        return Spawned()


def _end_unused() -> None:
    while _waiting:
        _waiting.pop().close()
