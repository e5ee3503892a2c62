"""Which of a student's files counts for a workshop, under `beskat grade` and nbgrader alike."""

from collections.abc import Sequence
from typing import NamedTuple

from grader.engine.results import Result, Skipped
from grader.engine.texts import Texts

MOST_ATTEMPTS = 20  # that are marked at once, for one student and workshop


class Outcome(NamedTuple):
    """As much of a result as it takes to choose among attempts."""

    score: float
    unknown: float  # the points that a fault of ours leaves open
    is_unmarked: bool
    is_read: bool
    steps_tried: int
    answered: list[str]
    out_of: float  # code and written answers

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        return cls(
            result.score,
            sum(step.max_score - step.score for step in result.steps if step.status == "unmarked"),
            result.is_unmarked,
            not result.problem,
            sum(bool(step.score or step.findings or step.status != "todo") for step in result.steps if result.source),
            [written.question for written in result.written if written.answer],
            result.max_score + sum(written.max_score for written in result.written),
        )

    @property
    def is_untouched(self) -> bool:
        return self.is_read and not (self.steps_tried or self.answered or self.score or self.is_unmarked)


class Entrant(NamedTuple):
    outcome: Outcome
    arrival: int = 0  # Files that came together share this number, and later ones have a higher one.


def choose(attempts: Sequence[Entrant], latest: bool = False) -> int:
    """The position of the attempt whose code counts.

    Of equals the first counts. One that a fault of ours left unmarked wins while it could be the best, so it is seen.
    """

    def merit(at: int) -> tuple[float, ...]:
        outcome, arrival = attempts[at]
        has_code = bool(outcome.steps_tried or outcome.is_unmarked)
        return (
            not outcome.is_untouched, arrival + 1 if latest and has_code else 0, has_code,
            round(outcome.score + outcome.unknown, 6), not outcome.is_unmarked, outcome.is_read,
            -arrival, len(outcome.answered), outcome.steps_tried, -at,
        )

    return max(range(len(attempts)), key=merit)


def passed_over(file: str, score: float, best_file: str, best_score: float, student: str, texts: Texts) -> Skipped:
    message = texts("teacher.skipped.other_candidate", score=score, best_file=best_file, best_score=best_score)
    return Skipped(file, "other_candidate", message, student)
