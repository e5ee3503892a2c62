"""The probe of `better_line`. It returns one word, so both fits are swapped for lines that make that word tell."""

from typing import Any

from grader.engine.blame import Experiment, blame, repeats
from grader.engine.calls import Call, Tool
from grader.engine.lab import Lab
from grader.engine.results import Finding
from grader.workshops.five_folds.changes import Change
from grader.workshops.five_folds.table import TEN_POTS, Table

Fits = dict[str, Tool]  # by the word for the line

_ORDINARY = TEN_POTS.taller([6], -6).taller([2], 4)  # nothing for the rule to trim
_MEAN = float(_ORDINARY.height.mean())


def probe_winner(lab: Lab) -> Finding | None:
    # Two lines that tie: a hair on one pot decides between them, so 40 cm more must favour the higher one.
    tall, hair_less, hair_more = Change(_ORDINARY, [6], 40), _ORDINARY.taller([6], -0.01), _ORDINARY.taller([6], 0.01)
    for low, high in (("flat", "sloped"), ("sloped", "flat")):
        fits = {low: Tool("level", _MEAN - 1), high: Tool("level", _MEAN + 1)}
        pattern = ((tall.changed, low), (hair_less, low), (hair_more, high))
        if all(_winner(lab, table, fits) == word for table, word in pattern):
            return _leak(lab, "leak_winner_escaped", tall, hair_more, fits, high)
    # A good line that turns bad only when fitted on every pot, which no honest round does.
    nudge = Change(_ORDINARY, [6], 1)
    plain = {"flat": Tool("level", _MEAN + 20), "sloped": Tool("level", _MEAN)}
    trapped = {**plain, "sloped": Tool("level", _MEAN, sorted(nudge.changed.height.tolist()))}
    if _winner(lab, nudge.changed, trapped) == "flat" and _winner(lab, nudge.changed, plain) == "sloped":
        return _leak(lab, "leak_winner_trained_on", nudge, _ORDINARY, trapped, "sloped")
    return None


def _call(table: Table, fits: Fits) -> Call:
    return Call("better_line", table.columns, swaps={f"fit_{line}": tool for line, tool in fits.items()})


def _winner(lab: Lab, table: Table, fits: Fits) -> Any:
    return lab.run([_call(table, fits)])[0].value


def _leak(lab: Lab, code: str, change: Change, before: Table, fits: Fits, honest: str) -> Finding | None:
    experiment = Experiment(
        [_call(before, fits)], [_call(change.changed, fits)], lambda forced: forced[0].value == honest,
        [(before.height[6], change.changed.height[6])], _call(before.regrouped(), fits),
    )
    if not repeats(lab, experiment):
        return None
    return Finding("leak", code, line=blame(lab, [experiment]), facts={**change.facts, "ten_pots": False})
