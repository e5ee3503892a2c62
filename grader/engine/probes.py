"""What a workshop declares to have leaks found: what to change, what to call, and what must not move."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, Replies
from grader.engine.calls import Call
from grader.engine.compare import close, numbers_in
from grader.engine.session import WorkerSession
from grader.worker.messages import Reply

Args = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Change:
    """Other targets for some rows of one exam."""

    args: Args  # the function's arguments, in order
    target: str  # the argument that holds the targets
    rows: list[int]
    by: float | Sequence[float]
    facts: Args = field(default_factory=dict)  # for the message
    exam: list[int] | None = None  # by default, the rows that share their label in the argument `folds`
    other_split: Args | None = None  # arguments for another split; by default, `folds` in another order

    @cached_property
    def changed(self) -> Args:
        targets = self.args[self.target].copy()
        targets[self.rows] += self.by
        return {**self.args, self.target: targets}

    @property
    def targets(self) -> list[tuple[float, float]]:
        return [(float(self.args[self.target][row]), float(self.changed[self.target][row])) for row in self.rows]

    @property
    def exam_rows(self) -> list[int]:
        if self.exam:
            return self.exam
        if (folds := self.args.get("folds")) is None:
            return self.rows
        return np.flatnonzero(folds == folds[self.rows[0]]).tolist()

    @property
    def regrouped(self) -> Args | None:
        """The arguments with another split of the rows, if there is a split to change."""
        if self.other_split:
            return {**self.args, **self.other_split}
        if (folds := self.args.get("folds")) is None:
            return None
        is_sorted = (np.sort(folds) == folds).all()
        return {**self.args, "folds": np.roll(folds, 1) if is_sorted else np.sort(folds)}


@dataclass
class Trial:
    """One change, with the replies before and after it."""

    session: WorkerSession
    function: str
    change: Change
    old: Replies
    new: Replies
    own_folds: bool = False  # the code makes a split of its own, so only a row's own target is off limits to it

    @property
    def exam(self) -> list[int]:
        return self.change.rows if self.own_folds else self.change.exam_rows


@dataclass
class Effect:
    """Something moved that must not."""

    code: str  # names its text
    cleared: Callable[[Replies], bool]  # whether other replies to the changed calls are free of it
    facts: Args = field(default_factory=dict)
    by_position: tuple[list[float], list[float]] | None = None  # predictions that may only be in the wrong order
    rows_passed_on: bool = False  # the exam rows themselves are in the answer
    locate: Callable[[Experiment], int | None] | None = None  # a way to find the line, tried before forcing


def predictions_move(trial: Trial) -> Effect | None:
    """Sees whether an exam row's prediction moved, for a function that returns a prediction for each row."""
    old, new = (numbers_in(replies[0].value, gaps=True) for replies in (trial.old, trial.new))
    if old is None or new is None:
        return None

    def cleared(forced: Replies) -> bool:
        values = numbers_in(forced[0].value, gaps=True) or []
        if len(values) != len(old):
            return False
        count_was_the_effect = len(old) != len(new)
        return count_was_the_effect or all(close(values[row], old[row]) for row in trial.exam)

    if len(old) != len(new):
        return Effect("leak_prediction_count", cleared, {"old": len(old), "new": len(new)})
    if len(old) != len(trial.change.args[trial.change.target]):
        return None
    if not (moved := [row for row in trial.exam if not close(new[row], old[row])]):
        return None
    row = next((row for row in moved if row in trial.change.rows), moved[0])
    facts = {"row": row + 1, "returned": math.isnan(old[row]), "moved": distance(old[row], new[row])}
    code = "leak_escaped" if math.isnan(old[row]) != math.isnan(new[row]) else "leak_prediction"
    return Effect(code, cleared, facts, by_position=(old, new))


def distance(old: float, new: float) -> float | None:
    """How far a prediction moved, or None if that is too small or too large to quote in a message."""
    return float(abs(new - old)) if 0.005 < abs(new - old) < 1e6 else None


@dataclass(eq=False)
class Probe:
    changes: Sequence[Change]  # feedback tells of the first that shows a leak
    watch: Callable[[Trial], Effect | None] = predictions_move
    calls: Callable[[str, Args, Change], list[Call]] = lambda function, args, change: [Call(function, args)]
    seen: Callable[[Reply], Any] = lambda reply: reply.value  # the part of a reply that must repeat
    whole_answer: bool = False  # the answer itself must not move, whoever's folds the code uses
    repeats: int = 1  # Set it higher where there are so few possible answers that chance could give one twice.
    enough: int | None = None  # how many changes to try on code that is right on every case; by default, all
    allowed: Sequence[str] = ()  # the codes of leaks that the step asks for on purpose
