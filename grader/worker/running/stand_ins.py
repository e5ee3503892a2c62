"""The worker's side of a reference that stands in for a failed step. The reference itself stays with the judge."""

import builtins
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from grader.worker import wire
from grader.worker.guards import Halted
from grader.worker.messages import Ask, Done, Failed, Invoke, Invoker

_MOST_KNOWN = 1000
_NUMBERS = {int, float, bool, np.int64, np.float64, np.bool_}


class StandIns:
    def __init__(self, ask: Callable[[Ask, Invoker], Done | Failed], value_size: float) -> None:
        self._ask_judge, self._value_size = ask, value_size
        self._known: dict[int, dict[Hashable, Done]] = {}  # each reference's answers so far
        self.proven: dict[int, str] = {}  # the names of the functions that the judge has found right, by their id

    def proxy(self, name: str, kind: int) -> Callable[..., Any]:
        """A function that asks the judge for the reference's answer. `kind` tells one reference from another."""
        known = self._known.setdefault(kind, {})

        def proxy(*args: Any, **kwargs: Any) -> Any:
            key = None if kwargs else _key_of(args)
            answer = known.get(key) or self._ask(name, args, kwargs)
            if key and len(known) < _MOST_KNOWN:
                known[key] = answer
            return wire.unpack(answer.value, dict)

        proxy.__name__ = proxy.__qualname__ = name
        return proxy

    def _ask(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Done:
        """The reference may call back the functions that it is handed."""
        handles: list[Callable[..., Any]] = []
        failures: list[BaseException] = []
        plain = wire.Plain(self._value_size, lambda function: self._refer(function, handles))

        def invoke(call: Invoke) -> Done | Failed:
            try:
                return Done(plain(handles[call.handle](*wire.unpack(call.args, dict))))
            except Halted:
                raise
            except BaseException as error:
                failures.append(error)
                return Failed()

        question = wire.encode([plain(args), plain(kwargs) if kwargs else {}])
        answer = self._ask_judge(Ask(name, question, bool(handles)), invoke)
        if isinstance(answer, Done):
            return answer
        if failures:
            raise failures[-1]
        raise getattr(builtins, answer.type, ValueError)(answer.why)

    def _refer(self, function: Any, handles: list[Callable[..., Any]]) -> dict[str, Any]:
        """Passes a function by name if the judge has its own copy, and otherwise by a handle to call back."""
        if tool := getattr(function, "pure_tool", None):
            return tool
        if name := self.proven.get(id(function)):
            return {"$": "proven", "name": name}
        handles.append(function)
        return {"$": "handle", "id": len(handles) - 1}


def _key_of(args: tuple[Any, ...]) -> Hashable:
    """A key by which the same question is known again. It is None unless the arguments are numbers or lists of them."""
    keys: list[Any] = []
    for value in args:
        if type(value) is np.ndarray and value.dtype.kind in "biuf":
            keys.append((value.dtype, value.shape, value.tobytes()))
        elif type(value) in _NUMBERS:
            keys.append((type(value), value))
        elif type(value) in (list, tuple) and _NUMBERS.issuperset(kinds := tuple(map(type, value))):
            keys.append((kinds, *value))
        else:
            return None
    return tuple(keys)
