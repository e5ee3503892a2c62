"""Runs a reference for the worker. The reference stays here; only arguments and results cross."""

import json
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from grader.engine.calls import Stopped
from grader.engine.channel import Channel
from grader.worker.wire import pack

_SHORT = 4000  # characters of arguments; a whole class asks the same short questions


@dataclass(frozen=True)
class Local:
    """Functions that a reference may be handed and need not call back for."""

    tools: str  # the source of the workshop's tools
    references: tuple[tuple[str, Callable[..., Any]], ...]  # in place of the student's functions that proved right


def answer(channel: Channel, reference: Callable[..., Any], ask: dict[str, Any], local: Local) -> None:
    question = json.dumps([ask["args"], ask["kwargs"]])
    try:
        if ask["calls_back"] or len(question) > _SHORT:
            value = _run(reference, question, local, channel)
        else:
            value = _remembered(reference, question, local)
        channel.send({"op": "return", "value": value})
    except Stopped:
        raise
    except Exception as error:  # the student's code handed it something unusable, and sees the error as its own
        channel.send({"op": "raise", "type": type(error).__name__, "why": str(error)[:300]})


def _run(reference: Callable[..., Any], question: str, local: Local, channel: Channel | None = None) -> Any:
    def revive(value: dict[str, Any]) -> Any:
        if value.get("$") == "pure":
            return {**_pure_tools(local.tools), **dict(local.references)}[value["name"]]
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
