"""Runs a reference for the worker. The reference stays here; only arguments and results cross."""

import json
import warnings
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from grader.engine.calls import Stopped
from grader.engine.channel import Channel
from grader.worker.wire import pack

_SHORT = 4000  # characters of arguments; a whole class asks the same short questions


def answer(channel: Channel, reference: Callable[..., Any], ask: dict[str, Any], tools: str) -> None:
    question = json.dumps([ask["args"], ask["kwargs"]])
    try:
        if ask["calls_back"] or len(question) > _SHORT:
            value = _run(reference, question, tools, channel)
        else:
            value = _remembered(reference, question, tools)
        channel.send({"op": "return", "value": value})
    except Stopped:
        raise
    except Exception as error:  # the student's code handed it something unusable, and sees the error as its own
        channel.send({"op": "raise", "type": type(error).__name__, "why": str(error)[:300]})


def _run(reference: Callable[..., Any], question: str, tools: str, channel: Channel | None = None) -> Any:
    def revive(value: dict[str, Any]) -> Any:
        if value.get("$") == "pure":
            return _pure_tools(tools)[value["name"]]
        if value.get("$") == "handle" and channel:
            return lambda *args: channel.exchange({"op": "invoke", "id": value["id"], "args": pack(list(args))})
        return value

    args, kwargs = json.loads(question, object_hook=revive)
    with warnings.catch_warnings(action="ignore"):
        return pack(reference(*args, **kwargs))


_remembered = lru_cache(4096)(_run)


@cache
def _pure_tools(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(source, names)
    return {name: names[name]([]) for name in names.get("PURE", ())}
