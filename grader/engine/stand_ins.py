"""Runs a reference for the worker. The reference stays here; only arguments and results cross."""

import json
import warnings
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from grader.engine.calls import Stopped
from grader.worker.messages import Ask, Done, Failed, Invoke, Invoker
from grader.worker.wire import pack

_SHORT = 4000  # Questions of up to this many characters are remembered, since a whole class asks the same ones.


class Context(NamedTuple):
    """Functions that a reference may be handed and need not call back for."""

    tools: str  # the source of the workshop's tools
    proven: tuple[tuple[str, Callable[..., Any]], ...]  # references, in place of the student's that proved right


def answer(reference: Callable[..., Any], ask: Ask, invoke: Invoker, context: Context) -> Done | Failed:
    try:
        if ask.calls_back or len(ask.question) > _SHORT:
            return _run(reference, ask.question, context, invoke)
        return _remembered(reference, ask.question, context)
    except Stopped:
        raise
    except Exception as error:  # The student's code handed it something unusable, and sees the error as its own.
        return Failed("MemoryError" if isinstance(error, MemoryError) else type(error).__name__, str(error)[:300])


def _run(reference: Callable[..., Any], question: str, context: Context, invoke: Invoker | None = None) -> Done:
    def call_back(handle: int, args: tuple[Any, ...]) -> Any:
        if not invoke or isinstance(result := invoke(Invoke(handle, pack(list(args)))), Failed):
            raise RuntimeError  # The worker has the student's own error, and raises that.
        return result.value

    def revive(value: dict[str, Any]) -> Any:
        if value.get("$") == "tool":
            return _pure_tools(context.tools)[value["name"]]([], *value["args"])
        if value.get("$") == "proven":
            return dict(context.proven)[value["name"]]
        if value.get("$") == "handle":
            return lambda *args: call_back(value["id"], args)
        return value

    args, kwargs = json.loads(question, object_hook=revive)
    with warnings.catch_warnings(action="ignore"):
        return Done(pack(reference(*args, **kwargs)))


_remembered = lru_cache(4096)(_run)


@cache
def _pure_tools(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(source, names)
    return {name: names[name] for name in names.get("PURE", ())}
