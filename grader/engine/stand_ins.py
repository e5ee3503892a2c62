"""Runs a reference for the worker. The reference stays here; only arguments and results cross."""

import warnings
from collections.abc import Callable
from typing import Any

from grader.engine.calls import Stopped
from grader.engine.channel import Channel
from grader.worker.wire import pack


def answer(channel: Channel, reference: Callable[..., Any], ask: dict[str, Any]) -> None:
    def revive(value: Any) -> Any:
        if isinstance(value, dict) and value.get("$") == "handle":
            return lambda *args: channel.exchange({"op": "invoke", "id": value["id"], "args": pack(list(args))})
        return value

    try:
        with warnings.catch_warnings(action="ignore"):
            value = reference(*map(revive, ask["args"]), **{name: revive(v) for name, v in ask["kwargs"].items()})
        channel.send({"op": "return", "value": pack(value)})
    except Stopped:
        raise
    except Exception as error:  # the student's code handed it something unusable, and sees the error as its own
        channel.send({"op": "raise", "type": type(error).__name__, "why": str(error)[:300]})
