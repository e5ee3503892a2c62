"""Did a step look at the target? Change exam pots' heights, run it again, and see what moves that must not."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from grader.engine.blame import Experiment, Replies, choosing_line, meeting_line
from grader.engine.calls import Call, Tool
from grader.engine.compare import close, numbers_in
from grader.engine.probes import Effect, Probe, Trial, distance, predictions_move
from grader.engine.session import WorkerSession
from grader.workshops.five_folds.changes import CHANGES, FAR_CHANGES, ORDINARY, SPREAD, taller
from grader.workshops.five_folds.observe import (
    ECHO,
    SPY,
    columns_in,
    every_round_is_honest,
    notes,
    nudged_calls,
    rows_behind,
    seat_of,
)
from grader.workshops.five_folds.table import TEN_POTS, Table


def training_set_moves(trial: Trial) -> Effect | None:
    old, new = columns_in(trial.old[0].value), columns_in(trial.new[0].value)
    if old is None or new is None or close(old, new) or _deals_its_own_folds(trial.session):
        return None
    table, changed = _tables(trial)
    old_rows, new_rows = _rows(table, old), _rows(changed, new)
    facts = {
        "exam_pots": [row + 1 for row in trial.change.rows if row in old_rows or row in new_rows],
        "left": [row + 1 for row in old_rows if row not in new_rows],
        "joined": [row + 1 for row in new_rows if row not in old_rows],
    }

    def cleared(forced: Replies) -> bool:
        pots = columns_in(forced[0].value)
        return close(pots, old) if old_rows == new_rows else _rows(changed, pots or []) == old_rows

    if facts["exam_pots"]:
        locate = partial(_where_pots_are_chosen, trial.session)
        return Effect("leak_exam_in_training", cleared, facts, rows_passed_on=True, locate=locate)
    return Effect("leak_training_heights" if old_rows == new_rows else "leak_steered_training", cleared, facts)


def prediction_moves(trial: Trial) -> Effect | None:
    """Tells by the spy's notes which line the pot was given, and why."""
    effect = predictions_move(trial)
    if not effect or not effect.by_position:
        return effect
    session, table, old, row = trial.session, _tables(trial)[0], effect.by_position[0], effect.facts["row"] - 1
    echoes = (session.value(trial.function, **pots.columns, fit=ECHO) for pots in (SPREAD, TEN_POTS))
    if in_order := all(map(close, echoes, (SPREAD.water.tolist(), TEN_POTS.water.tolist()))):
        effect.by_position = None
    if effect.code == "leak_escaped":
        return effect
    behind = [rows_behind(value, trial.old[0], table, pot) for pot, value in enumerate(old)]
    # If one of the changed pots trained its own line, the message tells of that one.
    new = numbers_in(trial.new[0].value, gaps=True) or old
    seen = [pot for pot in trial.change.rows if pot in (behind[pot] or []) and not close(new[pot], old[pot])]
    if trained := bool(seen):
        row = seen[0]
        effect.facts.update(row=row + 1, moved=distance(old[row], new[row]))
        effect = replace(effect, code="leak_trained_on", locate=_chooser(trial, behind[row]))
    if not every_round_is_honest(trial.old[0], table):
        return effect
    # A blend of the rounds' lines, or one that serves several folds, is a fault in who gets which line.
    served = {table.folds[pot] for pot, rows in enumerate(behind) if rows == behind[row]}
    if (behind[row] is None and in_order) or (trained and len(served) > 1):
        return replace(effect, code="leak_wrong_round", locate=partial(_where_lines_meet_pots, session))
    return replace(effect, locate=partial(_where_folds_meet_heights, session)) if trained else effect


def seat_moves(trial: Trial) -> Effect | None:
    """For a function that returns only an error."""
    row, (table, changed) = trial.change.rows[0], _tables(trial)
    old, new = seat_of(trial.old, table, row), seat_of(trial.new, changed, row)
    if not (old and new and old.weight):
        return None

    def cleared(forced: Replies) -> bool:
        seat = seat_of(forced, changed, row)
        return bool(seat and seat.weight and seat.same_prediction(old))

    def counts_again(forced: Replies) -> bool:
        if any(old.weighs(1 / count) for count in range(1, len(table.height) + 1)):
            return cleared(forced)
        # An error that is no plain mean, such as its root, shows no prediction that could be compared.
        errors = numbers_in([reply.value for reply in forced])
        return bool(errors and not close(errors[1], errors[0]))

    facts = {"row": row + 1, "returned": False, "moved": distance(old.prediction, new.prediction)}
    trained_on = Effect("leak_trained_on", cleared, facts, locate=_chooser(trial, old.trained_on))
    # A seat is evidence only if it checks out: against a line that we handed over, the number of pots, or the echo.
    if not new.weight and (old.trained_on is not None or old.weighs(1 / len(table.height))):
        return trained_on if row in (old.trained_on or []) else Effect("leak_escaped", counts_again, facts)
    if new.same_prediction(old) or not (not new.weight or new.trained_on is not None or new.weighs(old.weight)):
        return None
    if old.trained_on is not None:
        return trained_on if row in old.trained_on else Effect("leak_prediction", cleared, facts)
    if not old.weighs(_echoed_weight(trial, table, row)):
        return None
    # Its prediction is no single line's, so with honest rounds it was examined in several of them.
    if not every_round_is_honest(trial.old[0], table):
        return Effect("leak_prediction" if new.weight else "leak_escaped", cleared, facts)
    if not new.weight:  # No prediction is left to compare, but a smaller change will show it move.
        return None
    return Effect("leak_wrong_round", cleared, facts, locate=partial(_where_lines_meet_pots, trial.session))


TRAINING_SET = Probe(
    CHANGES + FAR_CHANGES, training_set_moves, whole_answer=True,
    calls=lambda function, pots, change: [Call(function, {**pots, "fold": int(change.args["folds"][change.rows[0]])})],
)
PREDICTIONS = Probe(CHANGES + FAR_CHANGES, prediction_moves, lambda name, pots, _: [Call(name, {**pots, "fit": SPY})])
ERROR = Probe(CHANGES + FAR_CHANGES, seat_moves, lambda name, pots, change: nudged_calls(name, pots, change.rows[0]))
# Pots escaping is step 7's point. Training on the exam is not, and any case shows that.
LEAKY_ERROR = replace(ERROR, changes=[taller(TEN_POTS, [0], 1)], enough=0, allowed=["leak_escaped"])


def _echoed_weight(trial: Trial, table: Table, row: int) -> float:
    """The watched pot's weight under a line that cannot move, or NaN if pots do not meet their own predictions.

    A height that is compared with another pot's honest prediction is a mistake, not a leak.
    """
    weights = []
    for pot in (row, 8):  # two, since one pot's water may be the mean by chance
        seat = seat_of(trial.session.run(nudged_calls(trial.function, table.columns, pot, fit=ECHO)), table, pot)
        if not seat or not abs(seat.prediction - table.water[pot]) < 1e-3:
            return math.nan
        weights.append(seat.weight)
    return weights[0]


def _chooser(trial: Trial, train: list[int] | None) -> Callable[[Experiment], int | None]:
    """Where some pots train, exam pots among them, a line chose them."""
    session, exam, size = trial.session, trial.change.exam_rows, len(trial.change.args["height"])

    def locate(experiment: Experiment) -> int | None:
        call = experiment.before[0]
        if train and len(train) < size - 1 and (line := choosing_line(session, call, train, exam, size)):
            return line
        # No variable may hold the pots that are left after trimming, so try a table with nothing to trim.
        call = replace(call, args={**call.args, **ORDINARY.columns})
        for water, height, _ in notes(session.run([call])[0]):
            rows = ORDINARY.find(water, height)
            if len(rows) < 10 and len(set(ORDINARY.folds[rows])) == 5:
                return choosing_line(session, call, rows, [], 10)
        return None

    return locate


def _where_pots_are_chosen(session: WorkerSession, experiment: Experiment) -> int | None:
    call = replace(experiment.before[0], args={**ORDINARY.columns, "fold": 1})
    rows = _rows(ORDINARY, columns_in(session.run([call])[0].value) or [])
    return choosing_line(session, call, rows, [], 10) if 0 < len(rows) < 10 else None


def _where_folds_meet_heights(session: WorkerSession, experiment: Experiment) -> int | None:
    """Each round put a fold aside, but not its own: the line that did so."""
    assert experiment.regrouped
    return meeting_line(session, experiment.before[0], experiment.after[0], experiment.regrouped)


def _where_lines_meet_pots(session: WorkerSession, experiment: Experiment) -> int | None:
    """The first line that depends both on what `fit` returns and, with that held still, on the waters."""
    call = experiment.before[0]
    base, other_line, other_water = (
        replace(call, args={**call.args, "fit": ECHO, **change})
        for change in ({}, {"fit": Tool("fixed", 2.0, 1.0)}, {"water": call.args["water"] - 1})
    )
    return meeting_line(session, base, other_line, other_water)


def _deals_its_own_folds(session: WorkerSession) -> bool:
    """It ignores `folds`, yet leaves every pot out of some round."""
    tables = (TEN_POTS, TEN_POTS.regrouped())
    calls = [Call("training_set", {**table.columns, "fold": fold}) for table in tables for fold in range(5)]
    rounds = [columns_in(reply.value) or [] for reply in session.run(calls)]
    return rounds[:5] == rounds[5:] and not set.intersection(*map(set, rounds))


def _tables(trial: Trial) -> tuple[Table, Table]:
    return Table(**trial.change.args), Table(**trial.change.changed)


def _rows(table: Table, pots: list[tuple[float, float]]) -> list[int]:
    return table.find([water for water, _ in pots], [height for _, height in pots])
