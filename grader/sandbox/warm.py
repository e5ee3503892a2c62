"""Work that is done once for all workers."""

import json
import math
import statistics
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import numpy as np

import grader
from grader.worker.handlers import Worker, compiled_tools, import_everything
from grader.worker.messages import (
    Force,
    Load,
    Message,
    Open,
    PackedCall,
    Request,
    Run,
    Start,
    Trace,
    TryEdits,
    WatchCall,
)
from grader.worker.running.program import MODULE
from grader.worker.running.timers import Timer
from grader.worker.wire import encode, pack

TOOLS = "workshops/*/tools.py"  # Students get these files too, so they hold no secret.

_PROGRAM = """
def run(values):
    kept = []
    for value in values:
        if value > 1:
            kept.append(value)
    return values[values > sum(kept) / len(kept)], kept
"""
_TO_SPECIALISE = 20  # Python makes a function quicker once it has run a few times.


def load_numpy() -> None:
    """Also loads the parts that numpy only imports on first use."""
    values = np.arange(5.0)
    np.random.seed(0)
    for _ in range(_TO_SPECIALISE):
        statistics.median(values)
        repr((np.median(values), np.quantile(values, 0.5), np.unique(values), np.polyfit(values, values, 1)))


def rehearse() -> None:
    """Answers each usual request, so that workers start with the caches filled and the bytecode specialised."""
    import_everything()  # A confined worker cannot read this package.
    for tools in Path(grader.__path__[0]).glob(TOOLS):
        compiled_tools(tools.read_text(encoding="utf-8"))
    calls = [PackedCall("run", pack([np.arange(6.0) * scale])) for scale in (1, 2)]
    requests: list[Request[Any]] = [
        Open(_PROGRAM, [], ["run"], ""), Load([], {}, False), *[Run(calls)] * _TO_SPECIALISE,
        Trace(True, [], [(1, 2)], calls[:1], calls[1:], calls[0]), Force(0, 0),
        Load([], {}, False), WatchCall(["run"], calls[0], [], []), TryEdits(_TO_SPECIALISE, False),
    ]
    no_host: Any = SimpleNamespace(ask=None)  # This program uses no stand-in, so nothing is ever asked.
    worker = Worker(no_host, Start(*[math.inf] * 5), Timer)
    for request in requests:
        encode(worker.answer(cast(Any, Message.opened(json.loads(request.encoded())))))
    del sys.modules[MODULE]
