"""Were all the targets scaled or capped together, before the column that the search changed?"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import TargetChange
from grader.audit.movements import Movement
from grader.audit.script.case import Case
from grader.audit.script.records import Score
from grader.audit.script.subject import ScriptSubject
from grader.engine.results import Finding
from grader.engine.search import search


def rescaled(case: Case) -> Finding | None:
    later = case.source
    for earlier in case.evaluation.unsteady if later.data.labels is None else ():
        if earlier.data.labels is None and np.array_equal(earlier.data.rows, later.data.rows):
            is_same_order = (np.diff(later.data.y[np.argsort(earlier.data.y)]) >= 0).all()
            if is_same_order and case.targets.holds_truth(earlier, case.evaluation):
                return search(_Rescaled(case, earlier))
    return None


class _Rescaled(ScriptSubject):
    def changes(self) -> Iterator[TargetChange]:
        return islice(super().changes(), 2)  # These two move the mean, the spread and both ends.

    def predictions(self, old: Score, new: Score | None, rows: np.ndarray, change: TargetChange) -> np.ndarray | None:
        """In the old run's units, since other units alone are no other prediction."""
        if new is None or [side.shape for side in new.sides] != [side.shape for side in old.sides]:
            return None
        truth, predictions = new.sides[self._side], new.sides[1 - self._side]
        if np.array_equal(truth, old.sides[self._side]):
            return predictions
        into, back = _line(truth, change.new[rows]), _line(change.old[rows, None], old.sides[self._side][:, 0])
        return predictions if into is None or back is None else back(into(predictions))

    def rule_out(self, seen: Movement) -> Movement | None:
        return seen if self.beats_rounding(seen) else None

    def blame(self, seen: Movement) -> Finding:
        facts = {**seen.story(self.data), "exam": len(seen.change.exam), "advice": "scaled", **self.cost()}
        return Finding("leak", "saw_answer", line=self.case.source.column.line, facts=facts)


def _line(x: np.ndarray, y: np.ndarray) -> np.polynomial.Polynomial | None:
    """The straight line through all these points, if there is one."""
    line = np.polynomial.Polynomial.fit(x[:, 0], y, 1) if np.ptp(x) else None
    return line if line is not None and Answer(line(x[:, :1])).same(Answer(y[:, None])) else None
