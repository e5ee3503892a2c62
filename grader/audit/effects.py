"""What a probe did to its own fold's exam."""

from dataclasses import dataclass

import numpy as np

from grader.audit.answers import Answer
from grader.audit.probes import Probe


@dataclass(eq=False)
class Effect:
    probe: Probe
    before: Answer
    after: Answer
    rows: np.ndarray  # the exam's rows that moved, the clearest first; none if only the number of predictions tells
    escaped: bool  # they came or went, rather than got another prediction

    @property
    def size(self) -> float:
        return float(self.before.distances(self.after)[self.rows[0]]) if len(self.rows) else np.inf

    def is_gone(self, answer: Answer) -> bool:
        if answer.failed or len(answer) != len(self.before):
            return False
        exam = self.probe.exam
        if self.escaped:
            return not len(self.rows) or bool((answer.absent[exam] == self.before.absent[exam]).all())
        return not self.before.distances(answer)[exam].any()


def broke(probe: Probe, before: Answer, after: Answer) -> bool:
    """The run failed, aloud or by NaN spreading from a target that it cannot take, as a logarithm cannot take -1."""
    if after.failed or after.values.shape[1] != before.values.shape[1]:
        return True
    if not len(after) == len(before) == len(probe.old):
        return False
    lost = ~np.isfinite(after.values).all(axis=1) & np.isfinite(before.values).all(axis=1)
    others = np.delete(lost, probe.exam)
    out_of_range = probe.new.min() <= 0 < probe.old.min() or probe.new.min() < 0 <= probe.old.min()
    return bool(others.any() and (out_of_range or probe.kind.startswith("one_far") or others.all()))


def effect_of(probe: Probe, before: Answer, after: Answer) -> Effect | None:
    if before.failed or broke(probe, before, after):
        return None
    if not len(after) == len(before) == len(probe.old):
        # A whole round that could not be trained, and was skipped, is no escape.
        fewer, more = sorted((len(before), len(after)))
        escaped = 0 < more - fewer < len(probe.exam) - 1 and more <= len(probe.old)
        return Effect(probe, before, after, np.empty(0, dtype=int), True) if escaped else None
    distances = before.distances(after)
    came_or_went = (before.absent != after.absent)[probe.exam]
    rows = probe.exam[came_or_went if came_or_went.any() else distances[probe.exam] > 0]
    if not len(rows):
        return None
    order = np.lexsort((-distances[rows], probe.old[rows] == probe.new[rows]))  # a changed row tells it best
    return Effect(probe, before, after, rows[order], bool(came_or_went.any()))
