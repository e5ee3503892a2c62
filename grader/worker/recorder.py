"""Records each statement's values during one run, and can force one statement to those of another run."""

import functools
import sys
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType, FunctionType
from typing import Any

from grader.worker.instrument import Instrument
from grader.worker.pieces import FILENAME
from grader.worker.snapshot import UNFREEZABLE, Snapshot, put_back

# The calls that led to a statement, as (calling line, function called). A helper is a different suspect in each.
Path = tuple[tuple[int, str], ...]
Statement = tuple[Path, int]

_MOST_MOMENTS = 2000  # per statement; later rounds of a long loop are neither compared nor forced


@dataclass
class Moment:
    """One execution of a statement."""

    value: Snapshot
    objects: dict[str, Snapshot] = field(default_factory=dict)  # afterwards, each that it might have changed
    changed: set[str] = field(default_factory=set)

    def differences(self, other: "Moment") -> list[tuple[float, float]] | None:
        names = (self.changed | other.changed) & self.objects.keys() & other.objects.keys()
        found = [self.value.differences(other.value), *(self.objects[n].differences(other.objects[n]) for n in names)]
        return None if None in found else [pair for pairs in found for pair in pairs or []]


Recording = dict[Statement, list[Moment]]  # earliest first


class Recorder:
    """The object that instrumented code reports to. It does nothing until told to record or to force."""

    def __init__(self, instrument: Instrument) -> None:
        self._instrument = instrument
        self._paused = 0
        self.idle()

    def idle(self) -> None:
        self._recording: Recording | None = None
        self._forced: Statement | None = None
        self._pending: dict[tuple[int, int], dict[str, Snapshot]] = {}

    def record(self) -> Recording:
        self._recording = defaultdict(list)
        return self._recording

    def force(self, statement: Statement, moments: list[Moment]) -> None:
        self._forced, self._old = statement, iter(moments)

    def opaque(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def unwatched(*args: Any, **kwargs: Any) -> Any:
            self._paused += 1
            try:
                return function(*map(self._resuming, args), **{name: self._resuming(v) for name, v in kwargs.items()})
            finally:
                self._paused -= 1

        return unwatched

    def _resuming(self, value: Any) -> Any:
        """A function made by the watched step is still that step's code when another step calls it."""
        made_inside = isinstance(value, FunctionType) and "<locals>" in value.__qualname__
        if not (made_inside and value.__code__.co_filename == FILENAME):
            return value
        paused = self._paused - 1

        @functools.wraps(value)
        def watched(*args: Any, **kwargs: Any) -> Any:
            outer, self._paused = self._paused, paused
            try:
                return value(*args, **kwargs)
            finally:
                self._paused = outer

        return watched

    def before(self, site: int) -> None:
        frame = sys._getframe(1)
        if self._watched(site, frame):
            self._pending[id(frame), site] = {name: Snapshot(v) for name, v in self._objects(site, frame).items()}

    def after(self, site: int, bound: tuple[Any, ...]) -> tuple[Any, ...]:
        return self._report(site, sys._getframe(1), bound)

    def value(self, site: int, value: Any) -> Any:
        return self._report(site, sys._getframe(1), value)

    def _report(self, site: int, frame: FrameType, value: Any) -> Any:
        if not (statement := self._watched(site, frame)):
            return value
        objects = self._objects(site, frame)
        earlier = self._pending.pop((id(frame), site), {})
        now = {name: Snapshot(found) for name, found in objects.items()}
        changed = {name for name in now.keys() & earlier.keys() if now[name].differs(earlier[name])}
        if self._recording is not None:
            self._recording[statement].append(Moment(Snapshot(value), now, changed))
        elif old := next(self._old, None):
            for name in (changed | old.changed) & objects.keys() & old.objects.keys():
                put_back(objects[name], old.objects[name].thaw())
            return old.value.thaw(value)
        return value

    def _watched(self, site: int, frame: FrameType) -> Statement | None:
        if self._paused or not (self._recording is not None or (self._forced and self._forced[1] == site)):
            return None
        statement = (self._path(frame), site)
        if self._recording is not None:
            return statement if len(self._recording.get(statement, ())) < _MOST_MOMENTS else None
        return statement if statement == self._forced else None

    def _objects(self, site: int, frame: FrameType) -> dict[str, Any]:
        names = self._instrument.sites[site].touched
        local = frame.f_locals if names else {}
        found = {name: local[name] if name in local else frame.f_globals.get(name) for name in names}
        return {name: value for name, value in found.items() if not (value is None or isinstance(value, UNFREEZABLE))}

    def _path(self, frame: FrameType) -> Path:
        path = []
        called, caller = frame.f_code.co_name, frame.f_back
        while caller:
            if caller.f_code.co_filename == FILENAME and not caller.f_code.co_name.startswith("<"):
                path.append((self._instrument.first_lines.get(caller.f_lineno, caller.f_lineno), called))
                called = caller.f_code.co_name
            caller = caller.f_back
        return tuple(reversed(path))
