"""Every number that the lesson prints or draws, worked out by the shipped reference solutions.

The page gets these results and none of the work, so its scripts give no step away.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.engine.texts import number
from grader.lesson.numbers import beans, field, plants, pots, splits


@dataclass(frozen=True)
class Show:
    """A picture or an activity. `static/shows.js` draws it, with the words of `lesson.words.<name>`."""

    numbers: Callable[[], dict[str, Any]]
    hands_on: bool = False  # the answer to its screen's guess waits until the student has found it


SHOWS = {
    "shelf": Show(pots.table),
    "window": Show(pots.table),
    "lines": Show(splits.both_lines),
    "misses": Show(splits.first_split),
    "swap": Show(splits.every_exam, hands_on=True),
    "splits": Show(splits.halves, hands_on=True),
    "turns": Show(pots.table),
    "pairings": Show(splits.pairings, hands_on=True),
    "band": Show(pots.rounds),
    "rounds": Show(pots.rounds, hands_on=True),
    "rule": Show(pots.rule_places, hands_on=True),
    "nudge": Show(pots.nudges, hands_on=True),
    "beans": Show(beans.table),
    "hold_out": Show(beans.hold_outs, hands_on=True),
    "parts": Show(beans.three_parts),
    "change_k": Show(beans.each_k, hands_on=True),
    "rare": Show(beans.rare),
    "boxes": Show(field.boxes),
    "deal": Show(field.deals, hands_on=True),
    "noise": Show(field.noise),
    "sets": Show(dict),
    "choice": Show(field.choice),
    "june": Show(field.june),
    "classes": Show(field.classes),
    "petals": Show(plants.petals),
    "curve": Show(plants.curve, hands_on=True),
    "months": Show(plants.months),
}


@dataclass(frozen=True)
class _Printed:
    """Worked out only when a text asks, since a lesson needs one story's figures."""

    figures: Callable[[], dict[str, str]]
    language: str

    def __getitem__(self, name: str) -> str:
        return number(self.figures()[name], self.language)


def printed_figures(language: str) -> dict[str, _Printed]:
    """For the texts, as in `{{ pots.error_sloped }}`."""
    stories = {"splits": splits, "pots": pots, "beans": beans, "field": field, "plants": plants}
    return {name: _Printed(story.figures, language) for name, story in stories.items()}
