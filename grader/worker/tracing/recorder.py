"""Records each statement's values during one run, and can force one statement to those of another run."""

import contextlib
import functools
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import FrameType, FunctionType
from typing import Any

import numpy as np

from grader.worker.source.pieces import FILENAME
from grader.worker.tracing.instrument import Instrument
from grader.worker.tracing.snapshot import UNFREEZABLE, Snapshot, put_back

# The calls that led to a statement, as (calling line, function called). A helper is a different suspect in each.
Path = tuple[tuple[int, str], ...]
Statement = tuple[Path, int]

# These limits are for one statement. Later rounds of a long loop are neither compared nor forced.
_MOST_MOMENTS = 2000
_MOST_BYTES = 150_000_000
_MOST_VISITS = 10 * _MOST_MOMENTS  # This one counts all paths to the statement together.
# A whole run may keep this many bytes. Each moment is charged a least weight, so that many small ones count too.
_MOST_IN_ALL = 1_000_000_000
_LEAST_WEIGHT = 20_000


@dataclass
class Moment:
    """One execution of a statement."""

    value: Snapshot
    objects: dict[str, Snapshot] = field(default_factory=dict)  # what it might have changed, as it was afterwards
    changed: dict[str, Snapshot] = field(default_factory=dict)  # what it did change, as it was before

    def pairs(self, other: "Moment") -> list[tuple[Snapshot, Snapshot]]:
        """What the statement gave and what it changed, in this run and in the other."""
        names = (self.changed.keys() | other.changed.keys()) & self.objects.keys() & other.objects.keys()
        return [(self.value, other.value), *((self.objects[name], other.objects[name]) for name in names)]

    def differences(self, other: "Moment") -> np.ndarray | None:
        found = [mine.differences(theirs) for mine, theirs in self.pairs(other)]
        comparable = [pairs for pairs in found if pairs is not None]
        return np.concatenate(comparable) if len(comparable) == len(found) else None

    def differs(self, other: "Moment") -> bool:
        return any(mine.differs(theirs) for mine, theirs in self.pairs(other))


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
        self._pool: dict[bytes, bytes] | None = None
        self._pending: dict[tuple[int, int], dict[str, Snapshot]] = {}

    def record(self, pool: dict[bytes, bytes]) -> Recording:
        self._pool, self._room = pool, _MOST_IN_ALL
        self._bytes: Counter[Statement] = Counter()
        self._visits: Counter[int] = Counter()
        self._recording = defaultdict(list)
        return self._recording

    def force(self, statement: Statement, moments: list[Moment]) -> None:
        self._forced, self._old = statement, iter(moments)

    def opaque(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Wraps a function so that nothing inside it is recorded or forced."""

        @functools.wraps(function)
        def unwatched(*args: Any, **kwargs: Any) -> Any:
            with self._unwatched():
                return function(*map(self._resuming, args), **{name: self._resuming(v) for name, v in kwargs.items()})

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
        if self._instrument.sites[site].touched and self._watched(site, frame):
            with self._unwatched():
                self._pending[id(frame), site] = self._freeze(self._objects(site, frame))

    def after(self, site: int, bound: tuple[Any, ...]) -> tuple[Any, ...]:
        return self._report(site, sys._getframe(1), bound)

    def value(self, site: int, value: Any) -> Any:
        return self._report(site, sys._getframe(1), value)

    def _report(self, site: int, frame: FrameType, value: Any) -> Any:
        if not (statement := self._watched(site, frame)):
            return value
        self._paused += 1  # `_unwatched` does the same, but is too slow to use for every statement.
        try:
            return self._moment(statement, frame, value)
        finally:
            self._paused -= 1

    @contextlib.contextmanager
    def _unwatched(self) -> Iterator[None]:
        """Pauses the recorder while another step runs, or while freezing runs a student's `__getstate__` or such."""
        self._paused += 1
        try:
            yield
        finally:
            self._paused -= 1

    def _moment(self, statement: Statement, frame: FrameType, value: Any) -> Any:
        """Records this execution, or forces it to match the old run's. Returns the value that the code goes on with."""
        site = statement[1]
        objects = self._objects(site, frame)
        earlier = self._pending.pop((id(frame), site), {})
        now = self._freeze(objects)
        changed = {name: earlier[name] for name in now.keys() & earlier.keys() if now[name].differs(earlier[name])}
        if self._recording is not None:
            moment = Moment(Snapshot(value, self._pool), now, changed)
            self._recording[statement].append(moment)
            weight = sum(kept.weight for kept in (moment.value, *now.values(), *changed.values()))
            self._bytes[statement] += weight
            self._room -= max(weight, _LEAST_WEIGHT)
            self._visits[site] += 1
        elif old := next(self._old, None):
            for name in (changed.keys() | old.changed.keys()) & objects.keys() & old.objects.keys():
                states = (earlier.get(name, now[name]), old.changed.get(name, old.objects[name]), old.objects[name])
                put_back(objects[name], *(state.thaw() for state in states))
            return old.value.thaw(value)
        else:
            self._forced = None
        return value

    def _freeze(self, objects: dict[str, Any]) -> dict[str, Snapshot]:
        return {name: Snapshot(found, self._pool) for name, found in objects.items()}

    def _watched(self, site: int, frame: FrameType) -> Statement | None:
        """The running statement, if it is to be recorded or forced just now."""
        if self._paused:
            return None
        if self._recording is None:
            forced = self._forced
            return forced if forced and forced[1] == site and forced[0] == self._path(frame) else None
        if self._visits[site] >= _MOST_VISITS or self._room < 0:
            return None
        statement = (self._path(frame), site)
        if len(self._recording.get(statement, ())) < _MOST_MOMENTS and self._bytes[statement] < _MOST_BYTES:
            return statement
        self._visits[site] += 1
        return None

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
