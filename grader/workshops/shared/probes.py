"""A watch for any step that is passed `noting_model` and returns a prediction for each row."""

import math
from dataclasses import replace

from grader.engine.blame import Experiment, blame, choosing_line, last_pick_of_exam_rows
from grader.engine.compare import close, numbers_in
from grader.engine.controls import values_kept
from grader.engine.probes import Effect, Trial, predictions_move


def exam_moves(trial: Trial) -> Effect | None:
    """Honest predictions at the wrong rows come from other rounds, which rightly trained on the changed row."""
    effect = predictions_move(trial)
    if not (effect and effect.by_position):
        return effect
    old, new = effect.by_position
    if values_kept(old, new) + sum(map(math.isnan, old)) >= len(trial.exam):
        return None
    return trained_on_its_exam(trial, effect) or effect


def trained_on_its_exam(trial: Trial, effect: Effect) -> Effect | None:
    """The effect with its cause, if the moved row trained its own model."""
    train, size = training_rows(trial, effect), len(trial.change.args["y"])
    if effect.facts["row"] - 1 not in train:
        return None

    def locate(experiment: Experiment) -> int | None:
        exam = train if trial.own_folds else trial.exam
        if line := choosing_line(trial.session, experiment.before[0], train, exam, size):
            return line
        # Code that slices the table has no list of rows, so look for where it picked the exam's target.
        return blame(trial.session, [replace(experiment, rows_passed_on=True)], [last_pick_of_exam_rows])

    return replace(effect, code="leak_trained_on", by_position=None, locate=locate)


def training_rows(trial: Trial, effect: Effect) -> list[int]:
    """The rows that trained the model whose prediction moved. No two rows may have the same target."""
    targets, _ = training_behind(trial, effect)
    return [row for row, target in enumerate(trial.change.args["y"]) if target in targets]


def training_behind(trial: Trial, effect: Effect) -> tuple[list[float], list[float]]:
    """The targets and first inputs that trained the model whose prediction moved. Both are empty if none made it."""
    if not effect.by_position:
        return [], []
    prediction, log = effect.by_position[0][effect.facts["row"] - 1], trial.old[0].log
    for note in log if isinstance(log, list) else []:
        if isinstance(note, list) and len(note) == 3:
            predictions, targets, inputs = (numbers_in(part) or [] for part in note)
            if any(close(made, prediction) for made in predictions):
                return targets, inputs
    return [], []
