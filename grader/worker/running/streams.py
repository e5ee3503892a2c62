"""Random streams: seeded for every run, and held steady from round to round when asked.

Honest resampling in one round draws a count of numbers that depends on other folds' targets, so the next round
gets other numbers. That is no leak. Held steady, every round of every loop starts each stream afresh, from a seed that
depends only on which round it is.
"""

import contextlib
import dis
import gc
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from types import CodeType, FrameType, FunctionType, ModuleType, NoneType
from typing import Any

import numpy as np

_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)
_DATA = {int, float, str, bool, NoneType, np.ndarray, np.float64, np.int64, np.bool_, ModuleType, FunctionType}
_LIBRARY_ROUNDS = ("fit", "fit_transform", "fit_resample", "partial_fit")  # Each call of these starts a new round.
_MOST_ROUNDS = 1000  # Once the open loops' round numbers multiply to more than this, the streams just run on.
_EARLY_ROUNDS = 12  # In the first rounds, generators are also looked for inside objects.
_DEEPEST = 12
_MOST_GENERATORS = 6
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from|import) +([\w., ]+?)(?= import|[^\w., ]|$)", re.MULTILINE)
_PACKAGE = re.compile(r"(?:^|,) *(\w+)")
_seed_python, _seed_numpy = random.seed, np.random.seed  # These are kept, since the student's code may overwrite them.


def may_draw_lots(source: str, names: str) -> bool:
    """Only a name with `random` in it, or a library other than numpy, can reach a random stream."""
    imported = {name for line in _IMPORT.findall(source) for name in _PACKAGE.findall(line)}
    return "random" in names.lower() or bool(imported - sys.stdlib_module_names - {"numpy"})


def seed_everything(seed: int) -> None:
    _seed_python(seed)
    _seed_numpy(seed)
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(seed)


@contextlib.contextmanager
def seeded() -> Iterator[None]:
    """The global generators start from the same state, and are left as the caller had them."""
    torch = sys.modules.get("torch")
    states = random.getstate(), np.random.get_state(legacy=False), torch.get_rng_state() if torch else None
    seed_everything(0)
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])
        if torch:
            torch.set_rng_state(states[2])


@contextlib.contextmanager
def steady(owns: Callable[[str], bool]) -> Iterator[None]:
    """Holds the streams steady in the code of each file whose name `owns` accepts."""
    previous = sys.gettrace()
    sys.settrace(_Steadier(owns).on_call)
    try:
        yield
    finally:
        sys.settrace(previous)


class _Steadier:
    def __init__(self, owns: Callable[[str], bool]) -> None:
        self._owns = owns
        self._generators: dict[int, Any] = {}
        self.stack = [_Call(self, 0, 1, [])]

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        code, caller = frame.f_code, self.stack[-1]
        own = self._owns(code.co_filename)
        if not (own or code.co_name in _LIBRARY_ROUNDS) or len(self.stack) > _DEEPEST:
            return None
        caller.calls += 1
        rounds = caller.rounds * (1 + caller.calls // 8)  # Many calls in one round count towards the limit too.
        if rounds > _MOST_ROUNDS:
            return None
        call = _Call(self, hash((caller.key, 1)), rounds, _loops(code) if own else [])
        frame.f_trace_lines = bool(call.loops)
        self.stack.append(call)
        self.restart(frame, call)
        return call.on_event

    def restart(self, frame: FrameType, call: "_Call") -> None:
        values = [*frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names)]
        depth = 3 if call.rounds <= _EARLY_ROUNDS else 0
        for found in _generators_in(values, depth):
            self._generators.pop(id(found), None)  # This moves it to the end, among the latest seen.
            self._generators[id(found)] = found
        seed = call.key % 2**32
        seed_everything(seed)
        for generator in list(self._generators.values())[-_MOST_GENERATORS:]:
            if isinstance(generator, np.random.Generator):
                generator.bit_generator.state = type(generator.bit_generator)(seed).state
            else:
                generator.seed(seed)


class _Call:
    """One running function, and the round that each of its open loops is in."""

    def __init__(self, steadier: _Steadier, key: int, rounds: int, loops: list[range]) -> None:
        self._steadier, self._outer_key, self._outer_rounds = steadier, key, rounds
        self.key, self.rounds, self.loops, self.calls = key, rounds, loops, 0
        self._open: dict[range, int] = {}
        self._at = -1

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "return" and self._steadier.stack[-1] is self:
            self._steadier.stack.pop()
        elif event == "line":
            at, last, self._at = frame.f_lasti, self._at, frame.f_lasti
            now = {loop: self._open.get(loop, 1) for loop in self.loops if at in loop}
            if at <= last and now:  # A jump backwards starts the innermost loop's next round.
                now[next(reversed(now))] += 1
            if now != self._open:
                self._open, self.calls, self.rounds = now, 0, self._outer_rounds
                self.key = hash((self._outer_key, *now.values()))
                for count in now.values():
                    self.rounds *= count
                if self.rounds <= _MOST_ROUNDS:
                    self._steadier.restart(frame, self)
        return self.on_event


@lru_cache(maxsize=1000)
def _loops(code: CodeType) -> list[range]:
    """The stretches of bytecode that repeat, outermost first."""
    ends = {step.argval: step.offset for step in dis.get_instructions(code) if "JUMP_BACKWARD" in step.opname}
    return [range(start, end + 1) for start, end in sorted(ends.items())]


def _generators_in(values: Iterable[Any], depth: int) -> Iterator[Any]:
    for value in values:
        if type(value) in _DATA:
            continue
        if isinstance(value, _GENERATORS):
            yield value
        elif depth and not isinstance(value, type | ModuleType | FrameType):
            yield from _generators_in(gc.get_referents(value)[:30], depth - 1)
