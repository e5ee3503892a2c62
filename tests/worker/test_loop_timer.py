"""The browser's time limit, on a made-up clock."""

import builtins
from types import SimpleNamespace

import pytest

from grader.worker.running import timers

LIMIT = 5


class Computer:
    """It counts, and runs loops, `slowness` times more slowly than an ordinary one."""

    def __init__(self, monkeypatch, slowness):
        self.now, self.slowness, self.heard_at = 0.0, slowness, [0.0]
        monkeypatch.setattr(timers, "time", SimpleNamespace(perf_counter=lambda: self.now))
        monkeypatch.setattr(timers, "deque", lambda *args, **options: self.work(timers._YARDSTICK_SECONDS))
        monkeypatch.setattr(builtins, timers._HOOK, None, raising=False)
        timers.LoopTimer(LIMIT, self.halt, lambda: self.heard_at.append(self.now)).restart()

    def halt(self, fault):
        raise TimeoutError

    def work(self, seconds):
        self.now += seconds * self.slowness

    def loop(self, seconds):
        for _ in range(int(seconds * 1000)):
            self.work(0.001)
            getattr(builtins, timers._HOOK)()


@pytest.mark.parametrize("slowness", [1, 6, 20])
def test_the_same_work_is_allowed_on_a_slow_computer_and_an_endless_loop_is_not(monkeypatch, slowness):
    computer = Computer(monkeypatch, slowness)
    computer.loop(3.9)
    assert computer.now - computer.heard_at[-1] < 2  # so the page keeps waiting too
    with pytest.raises(TimeoutError):
        computer.loop(1.2)


def test_an_hour_of_sleep_is_no_endless_loop(monkeypatch):
    computer = Computer(monkeypatch, 1)
    computer.now += 3600
    computer.loop(3.9)
    with pytest.raises(TimeoutError):
        computer.loop(1.2)
