"""The time limit: kept by a thread, by the host's signals, or from inside the student's loops."""

import ast
import builtins
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import Any

from grader.worker.guards import Halt, student_lines
from grader.worker.messages import Fault
from grader.worker.source.pieces import copy_of
from grader.worker.wire import receive, send

TICK = 0.05
_IDLE_TICKS = 10  # A starved process can miss a few ticks; only a longer run of them is waiting.
_SAMPLES = 10  # Several samples of the stack tell an endless loop from the loops inside it.
_HOOK = "_beskat_round_"
# An ordinary computer's browser counts this far in this many seconds.
_YARDSTICK, _YARDSTICK_SECONDS = 500_000, 0.025
_MOST_SLOWNESS = 20


class Timer:
    def __init__(self, seconds: float, halt: Halt, be_patient: Callable[[], None]) -> None:
        self._seconds, self._halt, self._be_patient = seconds, halt, be_patient
        self._started: float | None = None

    def restart(self) -> None:
        self._started = time.perf_counter()

    def rest(self) -> None:
        self._started = None

    def rewrite(self, node: ast.stmt) -> ast.stmt:
        """The statement as it is to be compiled."""
        return node


class _Sampler(Timer):
    """Looks at the running code once a tick. Time spent importing is not charged."""

    def __init__(self, seconds: float, halt: Halt, be_patient: Callable[[], None]) -> None:
        super().__init__(seconds, halt, be_patient)
        self._seen: float | None = None
        self._spent = 0.0
        self._samples: deque[list[int]] = deque(maxlen=_SAMPLES)

    def _is_charged(self, frame: FrameType | None) -> bool:
        if self._started is None or self._seen != self._started:
            self._seen, self._spent = self._started, 0.0
            self._samples.clear()
            return False
        if any("importlib._bootstrap" in caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)):
            self._be_patient()
            return False
        return True

    def _charge(self, seconds: float, frame: FrameType | None) -> None:
        self._spent += seconds
        self._samples.append(student_lines(frame))
        if self._spent > self._seconds:
            self._halt(Fault("timeout", list(self._samples)))


class Watchdog(_Sampler):
    """A thread that charges the time that the code computes or sleeps, and not its queueing on a busy machine."""

    def __init__(self, seconds: float, halt: Halt, be_patient: Callable[[], None]) -> None:
        super().__init__(seconds, halt, be_patient)
        threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True).start()

    def _watch(self, watched: int) -> None:
        sleep, clock = time.sleep, time.process_time
        idle, last = 0, clock()
        while True:
            sleep(TICK)
            used, last = clock() - last, clock()
            frame = sys._current_frames().get(watched)
            if not self._is_charged(frame):
                idle = 0
                continue
            # The judge may be paused or slow, and waiting for it is not the student's time.
            waits_for_judge = frame is not None and frame.f_code is receive.__code__
            if used < TICK / 25 and not waits_for_judge:
                idle += 1
            else:
                idle = 0
            self._charge(TICK if idle > _IDLE_TICKS else used, frame)


class SignalTimer(_Sampler):
    """Charges a tick each time that the host sends SIGALRM."""

    def __init__(self, seconds: float, halt: Halt, be_patient: Callable[[], None]) -> None:
        super().__init__(seconds, halt, be_patient)
        signal.signal(signal.SIGALRM, self._tick)

    def _tick(self, number: int, frame: FrameType | None) -> None:
        is_sending = frame is not None and frame.f_code is send.__code__  # One message must not cut into another.
        if not is_sending and self._is_charged(frame):
            self._charge(TICK, frame)


class LoopTimer(Timer, ast.NodeTransformer):
    """Looks at the clock in each round of each loop. It cannot stop one long call, so the host needs a backstop.

    A browser has only the wall clock. So a slow computer is charged less for each second, and a long gap between two
    looks, as when the computer sleeps, costs at most a fifth of the limit.
    """

    def restart(self) -> None:
        super().restart()
        self._samples: list[list[int]] = []
        self._spent, self._slowness = 0.0, 1.0
        self._looked = self._measured = time.perf_counter()
        self._due = self._looked + self._seconds / 100
        setattr(builtins, _HOOK, self._round)

    def rewrite(self, node: ast.stmt) -> ast.stmt:
        if not any(isinstance(part, ast.For | ast.While | ast.comprehension) for part in ast.walk(node)):
            return node
        return ast.fix_missing_locations(self.visit(copy_of(node)))

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, ast.Expr(ast.Call(ast.Name(_HOOK, ast.Load()), [], [])))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.Call(ast.Name(_HOOK, ast.Load()), [], []))
        return node

    def _round(self) -> bool:
        if self._started is not None and (now := time.perf_counter()) > self._due:
            self._look(now)
        return True

    def _look(self, now: float) -> None:
        fifth = self._seconds / 5
        self._spent += min(now - self._looked, fifth) / self._slowness
        if self._spent > self._seconds * (1 - _SAMPLES / 100):
            self._samples.append(student_lines(sys._getframe()))
        if self._spent > self._seconds:
            self._halt(Fault("timeout", self._samples[-_SAMPLES:]))
        if now > self._measured + fifth:
            self._be_patient()
            self._slowness, self._measured = _slowness(), now
        self._looked = time.perf_counter()
        self._due = self._looked + self._seconds / 100


def _slowness() -> float:
    """How many times slower than an ordinary computer this one is just now."""
    started = time.perf_counter()
    deque(range(_YARDSTICK), maxlen=0)
    return min(max((time.perf_counter() - started) / _YARDSTICK_SECONDS, 1), _MOST_SLOWNESS)
