"""Writes a call and its answer the way a student would type them."""

from itertools import groupby
from typing import Any

import numpy as np

from grader.engine.calls import Call, Own, Tool
from grader.worker.messages import History, Reply
from grader.worker.wire import text

_WHOLE = 200  # A value with more items than this is cut down to its first few.
_START = 6
_INLINE = 30  # characters
_BRIEF = 45  # characters


def show_call(call: Call, reply: Reply | None = None) -> str:
    shown = {name: show(value) for name, value in call.args.items()}
    long = [name for name, value in call.args.items() if isinstance(value, np.ndarray) or len(shown[name]) > _INLINE]
    arguments = ", ".join(name if name in long else value for name, value in shown.items())
    answer = f"  ->  {show(reply.value)}" if reply and not reply.fault else ""
    return "\n".join([*(f"{name} = {shown[name]}" for name in long), f"{call.function}({arguments}){answer}"])


def show(value: Any) -> str:
    return _show(value, _WHOLE if size_of(value) <= _WHOLE else _START, 0)


def show_history(history: History) -> str:
    """A variable's first values and its last, such as "0 -> 1 -> 2 -> ... -> 9". Long values leave room for fewer."""
    shown = [_brief(value) for value in history.first]
    if history.count > len(shown) + 1:
        shown.append("...")
    if history.count > len(history.first):
        shown.append(_brief(history.last))
    if len(shown) > 2 and len(" -> ".join(shown)) > _BRIEF:
        shown = [*shown[: 2 if len(shown[0] + shown[1]) <= _BRIEF else 1], "..."]
    return " -> ".join(shown)


def _brief(value: Any) -> str:
    """As many items as fit in a short line."""
    shown = show(value)
    if len(shown) <= _BRIEF or ", " not in shown[:_BRIEF]:
        return shown[: 2 * _BRIEF]
    start = shown[:_BRIEF].rpartition(", ")[0]
    closing = "]" * (start.count("[") - start.count("]")) + "}" * (start.count("{") - start.count("}"))
    return f"{start}, ...{closing}"


def size_of(value: Any) -> int:
    if isinstance(value, list | tuple):
        return sum(map(size_of, value)) or 1
    return value.size if isinstance(value, np.ndarray) else 1


def show_rows(rows: list[int]) -> str:
    """Writes rows with their runs shortened, such as "0, 2-5, 7"."""
    parts: list[str] = []
    # Within a run of consecutive rows, each row is the same distance from its position in the list.
    for _, pairs in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        run = [str(row) for _, row in pairs]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts) or "-"


def _show(value: Any, most: int, depth: int) -> str:
    if isinstance(value, Own | Tool):
        return value.name
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, list | tuple | np.ndarray):
        shown = [_show(item, most, depth + 1) for item in value[: _room_at(depth, most)]]
        inside = _listed(shown, len(value))
        return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"
    if isinstance(value, dict) and "$" in value:
        return f"<{text(value['$'], 40)}>"
    if isinstance(value, dict):
        items = [f"{text(repr(key), 40)}: {_show(value[key], _START, depth + 2)}" for key in list(value)[:_START]]
        return "{" + _listed(items, len(value)) + "}"
    return f"{value:.6g}" if isinstance(value, float) else text(repr(value), 80)


def _room_at(depth: int, most: int) -> int:
    """How many items are shown of a list that is nested this deep."""
    if depth < 3:
        return most
    return 1 if depth < 5 else 0


def _listed(shown: list[str], total: int) -> str:
    return ", ".join([*shown, "..."] if total > len(shown) else shown)
