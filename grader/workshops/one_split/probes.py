"""Did a step look at the target? Make the exam pots taller, and see whether one's prediction or seat goes with them.

An error is a mean of squares, so as a function of one pot's height it is a parabola. Its lowest point is that pot's
prediction, and its steepness is the pot's weight. Three runs give both.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Fault, Reply
from grader.engine.compare import is_number
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.one_split.tables import Table

# Generated, and with no odd pot, so that code which drops hard pots starts with a full exam. Code that ignores `exam`
# and honestly takes the odd pots, or the first half, still has these three together.
EXAM = [0, 2, 4]
WATCHED, *_OTHERS = EXAM
ORDINARY = Table(
    [130, 105, 90, 145, 120, 100, 135, 115, 125, 110], [16.5, 15, 14, 17, 15.5, 14.5, 16, 15, 16, 14.5], [EXAM], []
)
_CHANGES = [(_OTHERS, 40), ([WATCHED], 40), ([WATCHED], -14)]
_NUDGE = 1 / 16
_FULL = 1 / len(EXAM)  # an exam pot's weight

Arguments = Callable[[Table], dict[str, Any]]  # those that follow the two columns


@dataclass
class Seat:
    weight: float  # 0 if the pot sat no exam
    prediction: float = math.nan

    def weighs(self, weight: float) -> bool:
        return math.isclose(self.weight, weight, rel_tol=1e-5)


def probe(function: str, arguments: Arguments, first: dict[str, Any] | None = None) -> Callable[[Lab], Finding | None]:
    def calls(table: Table) -> list[Call]:
        nudged = (table.taller([WATCHED], cm) for cm in (0, _NUDGE, -_NUDGE))
        return [Call(function, {**(first or {}), **pots.columns, **arguments(table)}) for pots in nudged]

    def run(lab: Lab) -> Finding | None:
        before = calls(ORDINARY)
        old = lab.run(before)
        for rows, cm in _CHANGES:
            changed = ORDINARY.taller(rows, cm)
            after = calls(changed)
            new = lab.run(after)
            for line in (0, 1):
                if effect := _effect(_seat(old, ORDINARY, line), _seat(new, changed, line), cm):
                    targets = [(ORDINARY.height[row], changed.height[row]) for row in rows]
                    experiment = Experiment(before[:1] * 3, after, _restored(old, changed, line), targets)
                    if repeats(lab, experiment):
                        at = blame(lab, [experiment]) or _asked_at(new[0], lab, function)
                        facts = {"pots": [row + 1 for row in rows], "cm": cm, "pot": WATCHED + 1}
                        return Finding("leak", effect, line=at, facts=facts)
        return None

    return run


def _effect(old: Seat | None, new: Seat | None, cm: float) -> str | None:
    if not old or not new or not old.weight:
        return None
    if not new.weight:
        return "leak_escaped" if old.weighs(_FULL) else None
    # Other ways to sum up the misses bend the parabola, or push its lowest point away from the change.
    follows = (new.prediction - old.prediction) * math.copysign(1, cm) > 0.01
    return "leak_prediction" if follows and new.weighs(old.weight) else None


def _restored(before: list[Reply], changed: Table, line: int) -> Callable[[list[Reply]], bool]:
    def cleared(forced: list[Reply]) -> bool:
        old, new = _seat(before, ORDINARY, line), _seat(forced, changed, line)
        if not old or not new:
            return False
        # A line that reads the pot's own height flattens its parabola. Held still by the forcing, it no longer does.
        return abs(new.prediction - old.prediction) < 0.01 or (new.weighs(_FULL) and not old.weighs(_FULL))

    return cleared


def _seat(replies: list[Reply], table: Table, line: int) -> Seat | None:
    """The watched pot's exam under the flat (0) or the sloped (1) line; None if the answers are no such parabola."""
    middle, above, below = errors = [_error(reply.value, line) for reply in replies]
    if not all(map(math.isfinite, errors)):
        return None
    if max(errors) - min(errors) < 1e-9:
        return Seat(0)
    weight = (above + below - 2 * middle) / (2 * _NUDGE**2)
    return Seat(weight, table.height[WATCHED] - (above - below) / (4 * weight * _NUDGE)) if weight > 1e-4 else None


def _error(value: Any, line: int) -> float:
    while isinstance(value, list) and len(value) in (1, 2):
        value = value[-line]
    return value if is_number(value) else math.nan


def _asked_at(reply: Reply, lab: Lab, function: str) -> int | None:
    """The line that asked for lines trained on the watched pot."""
    for note in reply.log if isinstance(reply.log, list) else []:
        match note:
            case [list(rows), list(lines)] if WATCHED in rows and all(type(line) is int for line in lines):
                return lab.outline.line_of(Fault("exception", [lines]), set(lab.contract) - {function})
    return None
