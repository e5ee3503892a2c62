"""A student's mark for one workshop. What nobody has marked yet counts neither for nor against them."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from grader.engine.results import Result


@dataclass(frozen=True)
class Total:
    points: float | None  # None when nothing could be marked
    out_of: float  # the points of the parts that have a mark
    waiting: int  # written answers that the teacher has yet to mark
    changed: int  # marked answers that have changed since
    faulty: bool  # some or all of the code could not be marked

    @property
    def final(self) -> bool:
        return not (self.waiting or self.faulty)

    @property
    def percent(self) -> float | None:
        if self.points is None or not self.out_of:
            return None
        exact = Decimal(f"{100 * self.points / self.out_of:.6f}")
        return float(exact.quantize(Decimal("0.1"), ROUND_HALF_UP))


def unreadable(result: Result) -> bool:
    """Nothing in it was marked. Beside an `unmarked` step, `problem` is about our own fault, not about the file."""
    ours = [step.status == "unmarked" for step in result.steps]
    return all(ours) or bool(result.problem and not result.score and not any(ours))


def total_of(result: Result) -> Total:
    if unreadable(result):
        return Total(None, 0, 0, 0, faulty=True)
    steps = [step for step in result.steps if step.status != "unmarked"]
    # Even a blank waits for the teacher: the answer may be on paper, or in a comment where we did not look.
    settled = [written for written in result.written if written.score is not None]
    earned = sum(step.score for step in steps) + sum(written.score or 0 for written in settled)
    return Total(
        points=max(0, round(earned - result.late_penalty, 6)),
        out_of=sum(step.max_score for step in steps) + sum(written.max_score for written in settled),
        waiting=sum(written.score is None and written.max_score > 0 for written in result.written),
        changed=sum(written.changed for written in result.written),
        faulty=len(steps) < len(result.steps),
    )
