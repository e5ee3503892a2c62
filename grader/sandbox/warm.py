"""Work that is done once for all workers."""

import json
import math
import statistics
import sys
from typing import Any, cast

import numpy as np

from grader.worker.handlers import Worker
from grader.worker.messages import Force, Load, Message, Open, PackedCall, Request, Run, Start, Trace
from grader.worker.running.program import MODULE
from grader.worker.running.timers import Timer
from grader.worker.wire import encode, pack

_PROGRAM = """
def run(values):
    kept = []
    for value in values:
        if value > 1:
            kept.append(value)
    return values[values > sum(kept) / len(kept)], kept
"""


def load_numpy() -> None:
    """Also the parts that it only imports on first use."""
    values = np.arange(5.0)
    np.random.seed(0)
    statistics.median(values)
    repr((np.median(values), np.quantile(values, 0.5), np.unique(values), np.polyfit(values, values, 1)))


def rehearse() -> None:
    """Answer each usual request once, so that workers start with the caches filled and the bytecode specialised."""
    calls = [PackedCall("run", pack([np.arange(6.0) * scale])) for scale in (1, 2)]
    requests: list[Request[Any]] = [
        Open(_PROGRAM, [], ["run"], ""), Load([], {}, False), Run(calls * 10),
        Trace(True, [], [(1, 2)], calls[:1], calls[1:], calls[0]), Force(0, 0),
    ]
    worker = Worker(cast(Any, None), Start(*[math.inf] * 5), Timer)
    for request in requests:
        encode(worker.answer(cast(Any, Message.opened(json.loads(encode(request.enveloped()))))))
    del sys.modules[MODULE]
