"""Findings with their facts, and with the line that the workshops' line finder blames."""

import contextlib
from dataclasses import replace
from typing import Any

import numpy as np

from grader.audit.answers import Answer
from grader.audit.data import Data
from grader.audit.effects import Effect
from grader.audit.function.controls import Controls, experiment_of
from grader.audit.function.folds import Folds
from grader.audit.probes import other_inputs
from grader.audit.runner import BudgetedRunner, OutOfRuns, Trial
from grader.engine.blame import blame, culprit
from grader.engine.results import Finding
from grader.worker.messages import Fault

_RUNS_PER_EXPERIMENT = 20
_MOST_INPUT_ROWS = 200


def crash(fault: Fault | None, code: str = "") -> Finding:
    fault = fault or Fault("exception")
    code = code or {"exception": "crash", "timeout": "too_slow"}.get(fault.code, "died")
    line = fault.stacks[-1][-1] if fault.stacks and fault.stacks[-1] else None
    return Finding("timeout" if code == "too_slow" else "error", code, line=line,
                   facts={"type": fault.type, "why": fault.why})


def leak(
    runner: BudgetedRunner, controls: Controls, data: Data, folds: Folds, shown: Effect, effects: list[Effect]
) -> Finding:
    own_row_only = not shown.escaped and runner.left > _RUNS_PER_EXPERIMENT and controls.acts_as_input(effects[0])
    # The more rows moved, the less likely is a forced run to put them all back by chance.
    effects = sorted(effects, key=lambda effect: -len(effect.rows))[: max(1, runner.left // _RUNS_PER_EXPERIMENT)]
    experiments = [replace(controls.experiment(effect), own_row_only=own_row_only) for effect in effects[:3]]
    if data.labels is not None:
        for experiment, effect in zip(experiments, effects, strict=False):
            experiment.regrouped = runner.call(Trial(effect.probe.old, folds.others_for(effect.probe.old)))
    found = culprit(runner, experiments)
    if shown.escaped:
        code, advice = "escaped" if len(shown.rows) else "escaped_count", "escaped"
    else:
        code = "saw_answer"
        advice = "any" if not found else "inputs" if found.copy else "whole_table" if found.whole_table else "any"
    facts = {**_story(data, folds, shown), "advice": advice, "ran_out": runner.ran_out}
    return Finding("leak", code, line=found.line if found else None, facts=facts)


def inputs_seen(runner: BudgetedRunner, data: Data, folds: Folds, base: Answer) -> list[Finding]:
    """Do some exam rows' inputs steer the predictions of the others in that exam?"""
    with contextlib.suppress(OutOfRuns):
        for fold in folds.probed[:2] if data.numbers.size else []:
            if finding := _inputs_seen_in(fold, runner, data, folds, base):
                return [finding]
    return []


def _inputs_seen_in(fold: int, runner: BudgetedRunner, data: Data, folds: Folds, base: Answer) -> Finding | None:
    rows, watched = np.split(folds.rows(fold), [min(len(folds.rows(fold)) // 2, _MOST_INPUT_ROWS)])
    values = other_inputs(data, rows)
    trial = Trial(data.y, folds.labels, inputs=(rows, values))
    if not len(rows) or (after := runner.answer(trial)).failed or not base.distances(after)[watched].any():
        return None
    cells = list(zip(data.numbers[rows].ravel().tolist(), values.ravel().tolist(), strict=True))
    experiment = experiment_of(runner, folds, data.y, trial, lambda new: not base.distances(new)[watched].any(), cells)
    return Finding("inputs_seen", "inputs_seen", line=blame(runner, [experiment]),
                   facts={"changed": len(rows), "fold": folds.names[fold]})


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
