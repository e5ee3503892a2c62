"""Findings with their facts, and with the line that the workshops' line finder blames."""

import contextlib
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.audit.answers import Answer
from grader.audit.bench import Bench, OutOfRuns, Trial
from grader.audit.controls import Controls
from grader.audit.data import Data
from grader.audit.effects import Effect
from grader.audit.folds import Folds
from grader.audit.probes import other_inputs
from grader.engine.blame import Experiment, blame, culprit
from grader.engine.calls import Fault, Reply
from grader.engine.results import Finding

_RUNS_PER_EXPERIMENT = 20
_MOST_INPUT_ROWS = 200


def crash(fault: Fault | None, code: str = "") -> Finding:
    fault = fault or Fault("exception")
    code = code or {"exception": "crash", "timeout": "too_slow"}.get(fault.code, "died")
    line = fault.stacks[-1][-1] if fault.stacks and fault.stacks[-1] else None
    return Finding("timeout" if code == "too_slow" else "error", code, line=line,
                   facts={"type": fault.type, "why": fault.why})


def leak(bench: Bench, controls: Controls, data: Data, folds: Folds, shown: Effect, effects: list[Effect]) -> Finding:
    own_row_only = not shown.escaped and bench.left > _RUNS_PER_EXPERIMENT and controls.acts_as_input(effects[0])
    # The more rows moved, the less likely is a forced run to put them all back by chance.
    effects = sorted(effects, key=lambda effect: -len(effect.rows))[: max(1, bench.left // _RUNS_PER_EXPERIMENT)]
    experiments = []
    for effect in effects[:3]:
        probe = effect.probe
        old, new = (data.targets(y[probe.rows], bench.form[1]).tolist() for y in (probe.old, probe.new))
        experiments.append(_experiment(
            bench, folds, probe.old, Trial(probe.new, folds.labels), effect.is_gone, list(zip(old, new, strict=True)),
            own_row_only,
        ))
    found = culprit(bench, experiments)
    if shown.escaped:
        code, advice = "escaped" if len(shown.rows) else "escaped_count", "escaped"
    else:
        code = "saw_answer"
        advice = "any" if not found else "inputs" if found.copy else "whole_table" if found.whole_table else "any"
    facts = {**_story(data, folds, shown), "advice": advice, "ran_out": bench.ran_out}
    return Finding("leak", code, line=found.line if found else None, facts=facts)


def inputs_seen(bench: Bench, data: Data, folds: Folds, base: Answer) -> list[Finding]:
    """Do some exam rows' inputs steer the predictions of the others in that exam?"""
    with contextlib.suppress(OutOfRuns):
        for fold in folds.probed[:2] if data.numbers.size else []:
            if finding := _inputs_seen_in(fold, bench, data, folds, base):
                return [finding]
    return []


def _inputs_seen_in(fold: int, bench: Bench, data: Data, folds: Folds, base: Answer) -> Finding | None:
    rows, watched = np.split(folds.rows(fold), [min(len(folds.rows(fold)) // 2, _MOST_INPUT_ROWS)])
    values = other_inputs(data, rows)
    trial = Trial(data.y, folds.labels, inputs=(rows, values))
    if not len(rows) or (after := bench.answer(trial)).failed or not base.distances(after)[watched].any():
        return None
    cells = list(zip(data.numbers[rows].ravel().tolist(), values.ravel().tolist(), strict=True))
    experiment = _experiment(bench, folds, data.y, trial, lambda new: not base.distances(new)[watched].any(), cells)
    return Finding("inputs_seen", "inputs_seen", line=blame(bench, [experiment]),
                   facts={"changed": len(rows), "fold": folds.names[fold]})


def _experiment(
    bench: Bench, folds: Folds, old: np.ndarray, changed: Trial, is_gone: Callable[[Answer], bool],
    targets: list[tuple[Any, Any]], own_row_only: bool = False,
) -> Experiment:
    def same(first: list[Reply], second: list[Reply]) -> bool:
        return Answer.from_reply(first[0]).same(Answer.from_reply(second[0]))

    return Experiment(
        [bench.call(Trial(old, folds.labels))], [bench.call(changed)], lambda got: is_gone(Answer.from_reply(got[0])),
        targets, bench.call(Trial(old, folds.others)), same, every_round=True, own_row_only=own_row_only,
    )


def _story(data: Data, folds: Folds, effect: Effect) -> dict[str, Any]:
    probe = effect.probe
    row = effect.rows[0] if len(effect.rows) else probe.rows[0]
    changed = row if row in probe.rows else probe.rows[0]
    facts = {
        "fold": folds.names[probe.fold], "changed": len(probe.rows), "shuffled": probe.shuffled,
        "changed_row": int(data.rows[changed]), "row": int(data.rows[row]), "moved": len(effect.rows),
        "target": data.targets(np.array([probe.old[changed], probe.new[changed]])).tolist(),
    }
    if not len(effect.rows):
        return {**facts, "counts": [len(effect.before), len(effect.after)]}
    if effect.escaped:
        return {**facts, "returned": bool(effect.before.absent[row])}
    old, new = effect.before.values[row], effect.after.values[row]
    column = len(old) - 1 - np.nan_to_num(np.abs(old - new), nan=np.inf)[::-1].argmax()
    return {**facts, "prediction": [_plain(data, effect.before, values[column]) for values in (old, new)]}


def _plain(data: Data, answer: Answer, value: float) -> float | str:
    if not np.isfinite(value):
        return str(value)  # JSON has no such number
    if answer.text:
        return str(data.labels[int(value)]) if data.labels is not None and 0 <= value < len(data.labels) else "?"
    return float(value)
