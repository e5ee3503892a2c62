"""A note, and no leak: some exam rows' inputs steer the predictions of the others in that exam."""

import contextlib

import numpy as np

from grader.audit.function.subject import FunctionSubject
from grader.audit.runner import Arguments, OutOfRuns
from grader.engine.blame import Experiment, blame
from grader.engine.results import Finding

_MOST_ROWS = 200


def inputs_seen(subject: FunctionSubject) -> list[Finding]:
    with contextlib.suppress(OutOfRuns):
        for fold in subject.folds.probed[:2] if subject.data.numbers.size else []:
            if finding := _seen_in(fold, subject):
                return [finding]
    return []


def _seen_in(fold: int, subject: FunctionSubject) -> Finding | None:
    runner, data, folds, read = subject.runner, subject.data, subject.folds, subject.read
    rows, watched = np.split(folds.rows(fold), [min(len(folds.rows(fold)) // 2, _MOST_ROWS)])
    base, values = read(subject.reply(data.y)), _other_inputs(data.numbers, rows)
    changed = Arguments(data.y, folds.labels, inputs=(rows, values))
    if not len(rows) or (after := runner.answer(changed)).failed or not base.distances(after)[watched].any():
        return None
    experiment = Experiment(
        [subject.call(data.y)], [runner.call(changed)], lambda got: not base.distances(read(got[0]))[watched].any(),
        list(zip(data.numbers[rows].ravel().tolist(), values.ravel().tolist(), strict=True)),
        runner.call(Arguments(data.y, folds.others)), lambda one, other: read(one[0]).same(read(other[0])),
        every_round=True,
    )
    facts = {"changed": len(rows), "fold": folds.names[fold]}
    return Finding("inputs_seen", "inputs_seen", line=blame(runner, [experiment]), facts=facts)


def _other_inputs(numbers: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """New inputs for these rows: far out where a column measures, and another row's where it may be a code."""
    borrowed = numbers[np.random.default_rng(0).integers(len(numbers), size=len(rows))]
    measures = ((numbers != np.round(numbers)) & ~np.isnan(numbers)).any(axis=0)
    return np.where(measures, numbers[rows] + 3 * np.ptp(np.nan_to_num(numbers), axis=0), borrowed)
