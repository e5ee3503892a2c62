"""Were all the targets scaled or capped together, before the column that the search changed?"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import TargetChange
from grader.audit.data import FEWEST_ROWS
from grader.audit.movements import Movement
from grader.audit.script.case import Case
from grader.audit.script.records import Score
from grader.audit.script.subject import ScriptSubject
from grader.engine.results import Finding
from grader.engine.search import search


def rescaled(case: Case) -> Finding | None:
    later = case.source
    for earlier in reversed(case.evaluation.unsteady) if later.data.labels is None else ():
        if earlier.data.labels is None and np.array_equal(earlier.data.rows, later.data.rows):
            is_same_order = (np.diff(later.data.y[np.argsort(earlier.data.y)]) >= 0).all()
            if is_same_order and case.targets.holds_truth(earlier, case.evaluation):
                return search(_Rescaled(case, earlier))
    return None


class _Rescaled(ScriptSubject):
    def changes(self) -> Iterator[TargetChange]:
        """The first two move the mean, the spread and both ends. Half of the exam is left to show the new units."""
        halves = (change.only(change.exam[1::2]) for change in islice(super().changes(), 2))
        return (change for change in halves if len(change.rows) and len(change.exam) >= FEWEST_ROWS)

    def predictions(self, old: Score, new: Score | None, rows: np.ndarray, change: TargetChange) -> np.ndarray | None:
        """In the old run's units, if a straight line leads to them, since other units alone are no other prediction."""
        if new is None or [side.shape for side in new.sides] != [side.shape for side in old.sides]:
            return None
        unchanged, predictions = ~np.isin(rows, change.rows), new.sides[1 - self._side]
        now, then = (score.sides[self._side][unchanged, :1] for score in (new, old))
        if len(np.unique(now)) < 2:
            return predictions
        line = np.polynomial.Polynomial.fit(now[:, 0], then[:, 0], 1)
        return line(predictions) if Answer(line(now)).same(Answer(then)) else predictions

    def rule_out(self, seen: Movement) -> Movement | None:
        return seen if self.beats_rounding(seen) else None

    def blame(self, seen: Movement) -> Finding:
        facts = {**seen.story(self.data), "exam": len(seen.change.exam), "advice": "scaled", **self.cost()}
        return Finding("leak", "saw_answer", line=self.case.source.column.line, facts=facts)
