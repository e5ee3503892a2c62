"""What must not move in each study when an exam's heights change."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, Rule, Search, blame, choosing_line, dealing_line
from grader.engine.calls import Call, Tool
from grader.engine.compare import numbers_in
from grader.engine.probes import Change, Effect, Probe, Trial, predictions_move
from grader.worker.messages import Suspect
from grader.workshops.find_the_leak.tables import TABLES
from grader.workshops.shared.probes import exam_moves, trained_on_its_exam, training_behind, training_rows

FIRST_DAY = 5  # The diary's forecasts start at this row.
COPY_SHIFT = 0.5  # `more_pots` adds this to a copy's inputs.

_NOTING, _ECHO = Tool("noting_model"), Tool("echo")
_LEVELS = (8.0, 20.0, 30.0)
_CHANGES = ((0, 40), (1, -8), (2, 1000), (-1, 40))  # a row, and what is added to its height; none falls below 0


def _in_folds(study: str, watch: Callable[[Trial], Effect | None] = exam_moves) -> Probe:
    changes = []
    for table in TABLES[:2]:
        args = table.arguments(study, _NOTING)
        changes += [Change(args, "y", [row % len(table.y)], by) for row, by in _CHANGES]
    return Probe([*changes, *_beyond_the_range(study)], watch, enough=len(_CHANGES))


def _beyond_the_range(study: str) -> list[Change]:
    """Shows predictions that are held within the heights' range: the model overshoots it, and one height widens it."""
    table, changes = TABLES[0], []
    last = len(table.y) - 1
    for shift, height in ((25, 100), (-25, 1)):
        args = table.arguments(study, Tool("noting_model", 8, shift))
        changes.append(Change(args, "y", [last], height - float(table.y[last])))
    return changes


def _trained_on_a_copy(trial: Trial) -> Effect | None:
    effect = exam_moves(trial)
    if not (effect and effect.code == "leak_trained_on" and (moved := predictions_move(trial))):
        return effect
    _, trained_on = training_behind(trial, moved)
    originals = trial.change.args["X"][:, 0]
    if originals[effect.facts["row"] - 1] in trained_on:
        return effect
    inputs = [*originals, *(originals + COPY_SHIFT)]
    train = [row for row, value in enumerate(inputs) if value in trained_on]
    return replace(effect, code="leak_copy", locate=_where_dealt(trial, train, len(inputs)))


def _trained_on_a_sibling(trial: Trial) -> Effect | None:
    effect = predictions_move(trial)
    if not (effect and effect.by_position) or _is_out_of_order(trial, model=_ECHO):
        return None
    if own_row := trained_on_its_exam(trial, effect):
        return own_row
    train, size = training_rows(trial, effect), len(trial.change.args["y"])
    if trial.change.rows[0] not in train:
        return effect
    return replace(effect, code="leak_same_plant", by_position=None, locate=_where_dealt(trial, train, size))


def _trained_on_the_future(trial: Trial) -> Effect | None:
    effect = predictions_move(trial)
    if not (effect and effect.by_position):
        return None
    if own_row := trained_on_its_exam(trial, effect):
        return own_row
    train, size = training_rows(trial, effect), len(trial.change.args["y"])

    def locate(experiment: Experiment) -> int | None:
        return choosing_line(trial.session, experiment.before[0], train, [effect.facts["row"] - 1], size)

    is_trained_on = trial.change.rows[0] in train
    return replace(effect, code="leak_future", by_position=None, locate=locate if is_trained_on else None)


def _reads_the_stake(trial: Trial) -> Effect | None:
    def first_to_take_it_in(search: Search) -> Suspect | None:
        takers = [found for found in (*search.copies, *search.computed) if not found.parameter]
        return search.first(sorted(takers, key=lambda found: found.line), search.clears)

    effect = predictions_move(trial)
    if not (effect and effect.by_position):
        return None
    return replace(effect, code="leak_stake", locate=_by_rule(trial, first_to_take_it_in))


def _chosen_on_the_exam(trial: Trial) -> Effect | None:
    def first_choice_that_moves_in_every_round(search: Search) -> Suspect | None:
        return search.first([found for found in search.computed if found.every_time], search.clears)

    effect = predictions_move(trial)
    if not (effect and effect.by_position):
        return None
    are_the_candidates_own = all(values[effect.facts["row"] - 1] in _LEVELS for values in effect.by_position)
    if not are_the_candidates_own or _is_out_of_order(trial, models=[_ECHO]):
        return None
    locate = _by_rule(trial, first_choice_that_moves_in_every_round)
    return replace(effect, code="leak_choice", by_position=None, locate=locate)


def _is_out_of_order(trial: Trial, **echo: Any) -> bool:
    """Whether some row gets another row's prediction. That one may rightly come from a model that knows the row."""
    inputs = trial.change.args["X"][:, 0].tolist()
    [reply] = trial.session.run([Call(trial.function, {**trial.change.args, **echo})])
    echoed = numbers_in(reply.value, gaps=True) or []
    return any(got != own and got in inputs for got, own in zip(echoed, inputs, strict=False))


def _by_rule(trial: Trial, rule: Rule) -> Callable[[Experiment], int | None]:
    return lambda experiment: blame(trial.session, [experiment], [rule])


def _where_dealt(trial: Trial, train: list[int], size: int) -> Callable[[Experiment], int | None]:
    return lambda experiment: dealing_line(trial.session, experiment.before[0], train, size)


def _plants() -> Probe:
    """Whatever folds the code makes, a plant's rows are one exam."""
    changes = []
    for table in TABLES:
        args = table.arguments("three_visits", _NOTING)
        for row, by in _CHANGES:
            visits = np.flatnonzero(table.plant == table.plant[row]).tolist()
            changes.append(Change(args, "y", [row % len(table.y)], by, exam=visits))
    changes += _beyond_the_range("three_visits")
    return Probe(changes, _trained_on_a_sibling, whole_answer=True, enough=len(_CHANGES))


def _days() -> Probe:
    """A day's height may move no forecast for that day, or for an earlier one."""
    args = TABLES[1].arguments("diary", _NOTING)
    days = range(len(args["y"]) - 1, FIRST_DAY - 1, -1)
    changes = [Change(args, "y", [day], 40, exam=list(range(FIRST_DAY, day + 1))) for day in days]
    changes += _beyond_the_range("diary")
    return Probe(changes, _trained_on_the_future, whole_answer=True, enough=len(_CHANGES))


def _stakes() -> Probe:
    args = TABLES[0].arguments("stakes", _NOTING)
    return Probe([Change(args, "stake", [row], 40) for row in (0, 1, 2)], _reads_the_stake)


def _choice() -> Probe:
    """The candidates predict low, middle and high and learn nothing, so only the choice can move a prediction."""
    args = {**TABLES[0].arguments("best_of_eight", _NOTING), "models": [Tool("level", level) for level in _LEVELS]}
    return Probe([Change(args, "y", [row], by) for row in (0, 1, 2) for by in (1000, -1000)], _chosen_on_the_exam)


PROBES = {
    "seed_packets": [_in_folds("seed_packets")],
    "halfway": [_in_folds("halfway")],
    "more_pots": [_in_folds("more_pots", _trained_on_a_copy)],
    "three_visits": [_plants()],
    "diary": [_days()],
    "square_roots": [_in_folds("square_roots")],
    "stakes": [_stakes(), _in_folds("stakes")],
    "best_of_eight": [_choice(), _in_folds("best_of_eight")],
}
