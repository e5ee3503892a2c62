"""What the ten pots show about a student's own code: the price of a leak, step 7's intended one, step 9's safe rule."""

from collections.abc import Callable, Iterator

import numpy as np

from grader.engine.blame import Experiment, blame
from grader.engine.calls import Call, Own, Tool
from grader.engine.compare import close, is_number
from grader.engine.costs import Figure, OwnCode
from grader.engine.exhibits import lists, number, numbers
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.worker.messages import Reply
from grader.workshops.five_folds.changes import taller
from grader.workshops.five_folds.observe import STEADY, nudged_calls, seat_of
from grader.workshops.five_folds.table import TEN_POTS, Table

_WITH_AND_WITHOUT_TRIMMING = [
    Call("leaky_cv_error", {**TEN_POTS.columns, "fit": Tool("test_line")}, swaps=swaps)
    for swaps in ({}, {"keep_for_training": Tool("spares_all", Own("keep_for_training"), 10)})
]
_SHOOTS_UP, _LOW_LIMIT = taller(TEN_POTS, [0], 40), 145.0
_WATER_RULE = [
    (Table(**pots), nudged_calls("water_rule_cv_error", pots, 0, fit=STEADY, limit=_LOW_LIMIT))
    for pots in (_SHOOTS_UP.args, _SHOOTS_UP.changed)
]


def cost_of(function: str, figure: str = "error") -> Callable[[WorkerSession], Iterator[Figure]]:
    """The ten pots' two errors with the leak in place."""

    def cost(session: WorkerSession) -> Iterator[Figure]:
        for line in ("sloped", "flat"):
            error = _error_through(function, line, session)
            yield Figure(f"{figure}_{line}", error, facts={"line": line})

    return cost


def cost_of_winner(session: WorkerSession) -> Iterator[Figure]:
    if (winner := session.value("better_line", **TEN_POTS.columns)) in ("flat", "sloped"):
        yield Figure("winner", winner, "sloped")


def intended_leak(session: WorkerSession) -> Finding:
    return Finding("intended_leak", "intended_leak", line=_line_that_trims(session) or _line_that_drops(session))


def _line_that_trims(session: WorkerSession) -> int | None:
    """The usual case, without tracing: one line shows the rule every height, and its answer changes the error."""
    trimmed, spared = session.run(_WITH_AND_WITHOUT_TRIMMING)
    if not (is_number(spared.value) and isinstance(spared.log, list)) or close(spared.value, trimmed.value):
        return None
    lines = {session.outline.own_line(stack, "leaky_cv_error", session.contract) for stack in spared.log}
    return lines.pop() if len(lines) == 1 else None


def _line_that_drops(session: WorkerSession) -> int | None:
    """Pot 7 at an ordinary height sits its exam; at its real one it does not. Which line decides?"""
    ordinary = TEN_POTS.taller([6], -10)
    before, after, regrouped = (
        Call("leaky_cv_error", {**table.columns, "fit": Tool("test_line")})
        for table in (ordinary, TEN_POTS, ordinary.regrouped())
    )
    leaked = session.run([after])[0].value

    def pot_seven_counts(forced: list[Reply]) -> bool:
        return is_number(forced[0].value) and not close(forced[0].value, leaked)

    return blame(session, [Experiment([before], [after], pot_seven_counts, [(16, 26)], regrouped)])


def safe_water_rule(session: WorkerSession) -> Finding | None:
    """With a limit low enough to drop pots, an exam pot that shoots up keeps its seat and its prediction."""
    own = OwnCode.of(session, "water_rule_cv_error")
    old, new = (seat_of(own.run(calls), table, 0) for table, calls in _WATER_RULE)
    if not (old and new and old.weight and new.weighs(old.weight) and new.same_prediction(old)):
        return None
    facts = {**_SHOOTS_UP.facts, "limit": _LOW_LIMIT, "seats": round(1 / old.weight)}
    return Finding("inputs_seen", "safe_water_rule", facts=facts)


def _error_through(function: str, line: str, session: WorkerSession) -> float:
    """Where the function returns no error itself, we work it out, and the message says so."""
    if function == "training_set":
        rounds = [lists(session.value(function, **TEN_POTS.columns, fold=fold), 2) for fold in range(5)]
        lines = [np.polyfit(numbers(water), numbers(height), 1 if line == "sloped" else 0) for water, height in rounds]
        predicted = [np.polyval(lines[fold], water) for fold, water in zip(TEN_POTS.folds, TEN_POTS.water, strict=True)]
        return number(float(np.mean((TEN_POTS.height - predicted) ** 2)))
    answer = session.value(function, **TEN_POTS.columns, fit=Own(f"fit_{line}"))
    if function == "cross_predict":
        return float(np.mean((TEN_POTS.height - numbers(answer, 10)) ** 2))
    return number(answer)
