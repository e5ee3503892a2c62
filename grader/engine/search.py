"""The one search for a leak: change held-out targets, see what moves, rule out the innocent reasons, and blame.

A workshop's step, an audited function and an audited script are its three subjects.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Generic, TypeVar

from grader.engine.blame import Experiment, Runner, repeats
from grader.engine.controls import held_steady
from grader.engine.results import Finding

Seen = TypeVar("Seen")  # a subject's own record of something that moved

_MOST_DOUBTS = 4


class Doubt(Exception):
    """Something moved, and it can be neither blamed nor excused. `code` names the reason."""

    def __init__(self, code: str, is_final: bool = False) -> None:
        super().__init__(code)
        self.code, self.is_final = code, is_final  # No other probe could clear up a final doubt.


class Subject(Generic[Seen]):
    """Code that turns targets into exams with predictions."""

    runner: Runner

    def probe(self) -> Iterator[Seen]:
        """Makes one change after another, and yields each that moved something of its own exam."""
        raise NotImplementedError

    def experiment(self, seen: Seen) -> Experiment:
        raise NotImplementedError

    def repeats_needed(self, seen: Seen) -> int:
        return 1

    def unrepeatable(self) -> None:
        """Is called when the same calls gave other answers. Probing goes on unless it raises a Doubt."""

    def may_draw_lots(self) -> bool:
        return True

    def steadied(self, seen: Seen, steady: Experiment) -> Seen | None:
        """What is left with the random streams held steady, now that this is known to change the answers."""
        raise NotImplementedError

    def rule_out(self, seen: Seen) -> Seen | None:
        """What is left after the innocent reasons that only this kind of subject has. It may raise a Doubt."""
        raise NotImplementedError

    def blame(self, seen: Seen) -> Finding:
        raise NotImplementedError


def search(subject: Subject[Seen]) -> Finding | None:
    """The first finding that nothing innocent explains. Raises the commonest Doubt if there are only doubts."""
    doubts: Counter[str] = Counter()
    for seen in subject.probe():
        try:
            if confirmed := _confirm(subject, seen):
                return subject.blame(confirmed)
        except Doubt as doubt:
            if doubt.is_final:
                raise
            doubts[doubt.code] += 1
            if doubts.total() >= _MOST_DOUBTS:
                break
    if doubts:
        raise Doubt(doubts.most_common(1)[0][0])
    return None


def _confirm(subject: Subject[Seen], seen: Seen) -> Seen | None:
    experiment = subject.experiment(seen)
    if not repeats(subject.runner, experiment, subject.repeats_needed(seen)):
        subject.unrepeatable()
        return None
    if subject.may_draw_lots() and (steady := held_steady(subject.runner, experiment)) is not experiment:
        left = subject.steadied(seen, steady)
        return subject.rule_out(left) if left else None
    return subject.rule_out(seen)
