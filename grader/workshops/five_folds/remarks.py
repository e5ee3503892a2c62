"""What the ten pots show about a student's own code: the price of a leak, step 7's intended one, step 9's safe rule."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.engine.blame import Experiment, blame
from grader.engine.calls import Call, Own, Reply, Tool
from grader.engine.compare import close, is_number
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.five_folds.changes import Change
from grader.workshops.five_folds.observe import STEADY, nudged_calls, numbers_in, read_seat
from grader.workshops.five_folds.table import TEN_POTS


def cost_of(function: str) -> Callable[[Lab], dict[str, Any]]:
    """The ten pots' error with the leak in place, under a line of the student's that is known to be right."""

    def cost(lab: Lab) -> dict[str, Any]:
        line = next((line for line in ("sloped", "flat") if lab.is_sound(f"fit_{line}")), None)
        error = line and _error_through(function, f"fit_{line}", lab)
        return {"cost": {"line": line, "error": error}} if is_number(error) and math.isfinite(error) else {}

    return cost


def intended_leak(lab: Lab) -> Finding:
    """Pot 7 at an ordinary height sits its exam; at its real one it does not. Which line decides?"""
    ordinary = TEN_POTS.taller([6], -10)
    before, after, regrouped = (
        Call("leaky_cv_error", {**table.columns, "fit": Tool("test_line")})
        for table in (ordinary, TEN_POTS, ordinary.regrouped())
    )
    leaked = lab.run([after])[0].value

    def pot_seven_counts(forced: list[Reply]) -> bool:
        return is_number(forced[0].value) and not close(forced[0].value, leaked)

    line = blame(lab, [Experiment([before], [after], pot_seven_counts, [(16, 26)], regrouped)])
    return Finding("intended_leak", "intended_leak", line=line)


def safe_water_rule(lab: Lab) -> Finding | None:
    """With a limit low enough to drop pots, an exam pot that shoots up keeps its seat and its prediction."""
    change, limit = Change(TEN_POTS, [0], 40), 145.0
    tables, more = (change.table, change.changed), {"fit": STEADY, "limit": limit}
    replies = lab.run([call for table in tables for call in nudged_calls("water_rule_cv_error", table, 0, **more)])
    old, new = read_seat(replies[:3], change.table, 0), read_seat(replies[3:], change.changed, 0)
    if not (old and new and old.weight and new.weighs(old.weight) and new.same_prediction(old)):
        return None
    facts = {**change.facts, "limit": limit, "seats": round(1 / old.weight)}
    return Finding("inputs_seen", "safe_water_rule", facts=facts)


def lines_of(rounds: list[Any], fit: str, lab: Lab) -> list[list[float]] | None:
    """The student's line through each of these training sets."""
    columns = [[numbers_in(column) for column in pair] if isinstance(pair, list) else [] for pair in rounds]
    if not all(len(pair) == 2 and all(pair) for pair in columns):
        return None
    replies = lab.run([Call(fit, {"water": np.array(w, float), "height": np.array(h, float)}) for w, h in columns])
    lines = [numbers_in(reply.value) or [] for reply in replies]
    return lines if all(len(line) == 2 and all(abs(part) < 1e6 for part in line) for line in lines) else None


def training_sets(lab: Lab) -> list[Any]:
    return [reply.value for reply in lab.run([Call("training_set", {**TEN_POTS.columns, "fold": f}) for f in range(5)])]


def misses(predictions: list[float]) -> list[float]:
    return [float(miss * miss) for miss in TEN_POTS.height - predictions]


def _error_through(function: str, fit: str, lab: Lab) -> Any:
    if function == "training_set":
        lines = lines_of(training_sets(lab), fit, lab)
        pots = zip(TEN_POTS.folds, TEN_POTS.water, strict=True)
        value: Any = lines and [float(np.polyval(lines[fold], water)) for fold, water in pots]
    else:
        value = lab.value(function, **TEN_POTS.columns, fit=Own(fit))
    if (predictions := numbers_in(value, gaps=True)) and len(predictions) == 10:
        examined = [square for square in misses(predictions) if not close(square, math.nan)]
        return sum(examined) / len(examined) if examined else None
    return value
