"""What a change of targets did to its own exam."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.audit.answers import Answer
from grader.audit.changes import TargetChange
from grader.audit.data import Data


@dataclass(eq=False)
class Movement:
    change: TargetChange
    before: Answer
    after: Answer
    rows: np.ndarray  # the exam's rows that moved, the clearest first; none if only the number of predictions tells
    escaped: bool  # they came or went, rather than got another prediction

    @property
    def size(self) -> float:
        return float(self.before.distances(self.after)[self.rows[0]]) if len(self.rows) else np.inf

    @property
    def own_rows(self) -> np.ndarray:
        """The moved rows whose own target was changed."""
        return self.rows[np.isin(self.rows, self.change.rows)]

    def is_gone(self, answer: Answer) -> bool:
        if answer.failed or len(answer) != len(self.before):
            return False
        exam = self.change.exam
        if self.escaped:
            return not len(self.rows) or bool((answer.absent[exam] == self.before.absent[exam]).all())
        return not self.before.distances(answer)[exam].any()

    def story(self, data: Data) -> dict[str, Any]:
        """The facts of the experiment, for a message."""
        change = self.change
        row = self.rows[0] if len(self.rows) else change.rows[0]
        changed = row if row in change.rows else change.rows[0]
        facts = {
            "changed": len(change.rows), "shuffled": change.shuffled, "changed_row": int(data.rows[changed]),
            "target": data.targets(np.array([change.old[changed], change.new[changed]])).tolist(),
            "row": int(data.rows[row]), "moved": len(self.rows),
        }
        if not len(self.rows):
            return {**facts, "counts": [len(self.before), len(self.after)]}
        if self.escaped:
            return {**facts, "returned": bool(self.before.absent[row])}
        old, new = self.before.values[row], self.after.values[row]
        column = len(old) - 1 - np.nan_to_num(np.abs(old - new), nan=np.inf)[::-1].argmax()
        return {**facts, "prediction": [self.before.plain(values[column]) for values in (old, new)]}


def broke(change: TargetChange, before: Answer, after: Answer) -> bool:
    """The run failed, aloud or by NaN spreading from a target that it cannot take, as a logarithm cannot take -1."""
    if after.failed or after.values.shape[1] != before.values.shape[1]:
        return True
    if not len(after) == len(before) == len(change.old):
        return False
    lost = ~np.isfinite(after.values).all(axis=1) & np.isfinite(before.values).all(axis=1)
    others = np.delete(lost, change.exam)
    out_of_range = change.new.min() <= 0 < change.old.min() or change.new.min() < 0 <= change.old.min()
    return bool(others.any() and (out_of_range or change.kind.startswith("one_far") or others.all()))


def movement_of(change: TargetChange, before: Answer, after: Answer) -> Movement | None:
    if before.failed or broke(change, before, after):
        return None
    if not len(after) == len(before) == len(change.old):
        # A whole round that could not be trained, and was skipped, is no escape.
        fewer, more = sorted((len(before), len(after)))
        escaped = 0 < more - fewer < len(change.exam) - 1 and more <= len(change.old)
        return Movement(change, before, after, np.empty(0, dtype=int), True) if escaped else None
    distances = before.distances(after)
    came_or_went = (before.absent != after.absent)[change.exam]
    rows = change.exam[came_or_went if came_or_went.any() else distances[change.exam] > 0]
    if not len(rows):
        return None
    order = np.lexsort((-distances[rows], change.old[rows] == change.new[rows]))  # A changed row tells it best.
    return Movement(change, before, after, rows[order], bool(came_or_went.any()))
