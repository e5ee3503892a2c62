"""Did a step look at the target? Give test rows another class, and see if the classifier is told anything new."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Fault, Reply, Tool
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.k_fold.tables import Split, Table

# Generated. Classes 0 and 1 are level, so that one changed row tips any count of them. Each length names a row.
LEVEL = Table.of(
    [10.1, 13.2, 11.3, 14.4, 12.5, 9.6, 13.7, 11.8, 12.9, 15.1, 10.7, 14.2],
    [6.2, 7.5, 7.8, 8.1, 6.4, 5.9, 6.8, 7.2, 8.6, 7.6, 6.6, 7.1],
    "011200101120", "BABBBABBABAB",
)
SPLIT = LEVEL.splits()[0]
_TEST: list[int] = SPLIT[1].tolist()
_CHANGES = [{5: 2}, {1: 2}, {10: 1}, {1: 0, 8: 0, 10: 0}]  # test row -> its new class


@dataclass
class Round:
    """One call of the classifier."""

    training: list[Any]
    asked: list[Any]
    lines: list[int]

    def about(self, row: int) -> list[Any]:
        return _records(self.asked, row)


def probe(function: str, arguments: Callable[[Split], dict[str, Any]]) -> Callable[[Lab], Finding | None]:
    def call(table: Table) -> Call:
        return Call(function, {**table.columns, **arguments(SPLIT), "classify": Tool("spy")})

    def run(lab: Lab) -> Finding | None:
        before, *after = calls = [call(LEVEL), *(call(LEVEL.with_classes(change)) for change in _CHANGES)]
        old, again, *replies = lab.run([before, *calls])
        if any(_was_steered(old, again, row) for row in _TEST):  # by chance, so a difference would prove nothing
            return None
        # Code with folds of its own may rightly train on our test rows. A row's own class is off limits in any folds.
        uses_our_split = len(_rounds(old)) == 1
        for change, changed, new in zip(_CHANGES, after, replies, strict=True):
            rows, targets = list(change), [(float(LEVEL.y[row]), float(kind)) for row, kind in change.items()]
            for row in rows if len(rows) == 1 else _TEST if uses_our_split else []:
                if not new.fault and not old.fault and _was_steered(old, new, row):
                    experiment = Experiment([before], [changed], _restored(old, row), targets)
                    if repeats(lab, experiment):
                        return _finding(lab, experiment, old, new, rows, row)
        return None

    return run


def _was_steered(old: Reply, new: Reply, row: int) -> bool:
    """Whether every prediction of this row rests on something else now. One honest round is enough to clear it."""
    was, now = _grounds(old, row), _grounds(new, row)
    return bool(was or now) and not was & now


def _restored(old: Reply, row: int) -> Callable[[list[Reply]], bool]:
    return lambda forced: not forced[0].fault and not _was_steered(old, forced[0], row)


def _finding(lab: Lab, experiment: Experiment, old: Reply, new: Reply, rows: list[int], row: int) -> Finding:
    was, now = ([found for found in _rounds(reply) if found.about(row)] for reply in (old, new))
    code = "leak_steered"
    if not (was and now):
        code = "leak_escaped"
    elif all(_records(found.training, row) for found in was):
        code = "leak_trained_on"
    others = set(lab.contract) - {experiment.before[0].function}
    asked_at = lab.outline.line_of(Fault("exception", [(was or now)[0].lines]), others)
    facts = {"rows": rows, "count": len(rows), "row": row}
    return Finding("leak", code, line=blame(lab, [experiment]) or asked_at, facts=facts)


def _grounds(reply: Reply, row: int) -> set[str]:
    """All that the classifier knew, each time that it was asked about this row."""
    return {json.dumps([found.training, found.about(row)]) for found in _rounds(reply) if found.about(row)}


def _records(table: list[Any], row: int) -> list[Any]:
    return [record for record in table if isinstance(record, list) and float(LEVEL.X[row, 0]) in record]


def _rounds(reply: Reply) -> list[Round]:
    notes = reply.log if isinstance(reply.log, list) else []
    return [
        Round(*note) for note in notes
        if isinstance(note, list) and list(map(type, note)) == [list] * 3 and set(map(type, note[2])) <= {int}
    ]
