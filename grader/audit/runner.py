"""Runs the user's code, within a budget of runs, and shows how far it has got."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from grader.audit.answers import Answer
from grader.audit.data import Form
from grader.engine.calls import Call, Stopped
from grader.engine.texts import Unusable
from grader.worker.messages import Fault, Reply, Request, Run, Trace

T = TypeVar("T")

FEWEST_RUNS, MOST_RUNS = 30, 200
_SHORTEST_PATIENCE = 10.0


def refuse_too_few(runs: int | None) -> None:
    if runs is not None and runs < FEWEST_RUNS:
        raise Unusable("audit.refused.runs", fewest=FEWEST_RUNS)


class OutOfRuns(Stopped):
    def __init__(self) -> None:
        super().__init__(Fault("timeout"))


@dataclass
class Place(Request[dict[str, Any]]):
    """Which file, cell and function is this line in?"""

    answer = Any
    line: int


@dataclass(frozen=True, eq=False)
class Arguments:
    """What an audited function is handed."""

    y: np.ndarray
    folds: np.ndarray
    order: np.ndarray | None = None  # of the rows of X
    inputs: tuple[np.ndarray, np.ndarray] | None = None  # rows, and other numbers for them


@dataclass
class BudgetedRunner:
    """Stands where the line finder expects a `WorkerSession`."""

    send: Callable[[Request[Any]], Any]
    limit: int | None = None
    label: str | None = None  # of the progress bar; None for no bar
    reload: Callable[[], None] = lambda: None  # runs the code outside the function again
    budget: float = 300.0  # seconds: a slow function gets the runs that fit, unless the user sets their number
    contract: list[str] = field(default_factory=list)
    form: Form = (False, "float")
    steady: bool = False
    usual: int = 90  # runs, for the progress bar
    used: int = 0
    ran_out: bool = False
    _patience: float | None = None
    _bar: Any = None

    def __post_init__(self) -> None:
        refuse_too_few(self.limit)

    @property
    def left(self) -> int:
        return (self.limit or MOST_RUNS) - self.used

    def settle(self, seconds: float) -> None:
        """Now we know how long one run takes."""
        self._patience = max(_SHORTEST_PATIENCE, 30 * seconds)
        self.limit = self.limit or int(np.clip(self.budget / max(seconds, 1e-6), FEWEST_RUNS, MOST_RUNS))

    def call(self, arguments: Arguments) -> Call:
        return Call("predict", {**vars(arguments), "form": self.form, "seconds": self._patience}, steady=self.steady)

    def answer(self, arguments: Arguments) -> Answer:
        return Answer.from_reply(self.run([self.call(arguments)])[0])

    def place(self, line: int) -> dict[str, Any]:
        return self.send(Place(line))

    def run(self, calls: Sequence[Call]) -> list[Reply]:
        """Raises OutOfRuns. A run that ends its process is a failed run like any other."""
        try:
            return self.request(Run([call.packed for call in calls]))
        except OutOfRuns:
            raise
        except Stopped as stop:
            return [Reply(fault=stop.fault) for _ in calls]

    def request(self, request: Request[T]) -> T:
        runs = len(request.calls) if isinstance(request, Run) else 3 if isinstance(request, Trace) else 1
        try:
            if runs > self.left:
                raise OutOfRuns
            self.used += runs
            self._show(0)
            answer = self.send(request)  # A script's sender raises it too, when the time is up.
        except OutOfRuns:
            self.ran_out = True
            raise
        self._show(runs)
        return answer

    def reload_next_time(self) -> None:
        """Tracing leaves nothing behind."""

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def _show(self, runs: int) -> None:
        if self.label is None:
            return
        if self._bar is None:
            from tqdm import tqdm

            self._bar = tqdm(desc=self.label, total=self.usual, file=sys.stderr, delay=3, leave=False, mininterval=1,
                             bar_format="{desc} {bar:20} {n}/{total} [{elapsed}<{remaining}]")
        self._bar.total = min(self.limit or MOST_RUNS, max(self.usual, self.used + 10))
        self._bar.update(runs)
