"""Innocent reasons why an exam's predictions may move. The workshops and `audit` rule out each before they accuse.

The first of them, chance, is `blame.repeats`.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from grader.engine.blame import Experiment, Runner


def follows_folds(runner: Runner, experiment: Experiment) -> bool:
    """Whether other folds give other answers. Code with folds of its own may rightly train on our fold-mates."""
    if not experiment.regrouped:
        return False
    first = experiment.seen[0][:1] if experiment.seen else runner.run(experiment.before[:1])
    second = runner.run([experiment.regrouped])
    return not (first[0].fault or second[0].fault or experiment.same(first, second))


def held_steady(runner: Runner, experiment: Experiment) -> Experiment:
    """The experiment with the random streams restarted in each round, or the original if that changes no answer.

    Honest resampling in one round uses up more or fewer numbers when another fold's targets change.
    """
    before, after = ([replace(call, steady=True) for call in calls] for calls in (experiment.before, experiment.after))
    seen = runner.run(before), runner.run(after)
    if experiment.seen and all(map(experiment.same, seen, experiment.seen)):
        return experiment
    regrouped = replace(experiment.regrouped, steady=True) if experiment.regrouped else None
    return replace(experiment, before=before, after=after, regrouped=regrouped, seen=seen)


def values_kept(old: ArrayLike, new: ArrayLike, precision: float = 1e-11) -> int:
    """How many predictions are still there after a change, at whatever row.

    Honest predictions in the wrong order leave as many as the exam has rows.
    """
    old, new = np.asarray(old, dtype=float), np.sort(np.asarray(new, dtype=float))
    finite = old[np.isfinite(old)]
    noise = precision * np.abs(finite).max(initial=0)
    nearest = new[np.minimum(np.searchsorted(new, finite - noise), len(new) - 1)]
    return int((np.abs(nearest - finite) <= noise).sum())
