"""Where the pots, the two lines and the axes go in the poster's picture."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.poster.study import Study

WIDTH, HEIGHT = 520, 290
LEFT, RIGHT, TOP, BOTTOM = 58, 504, 10, 246
MOST_LABELS = 12


@dataclass(frozen=True)
class Axis:
    ticks: list[float]
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(self.start + share * (self.end - self.start), 1)


def ticks(low: float, high: float) -> list[float]:
    """Round values that enclose the range with a little room to spare."""
    room = (high - low) * 0.04 or 1.0
    low, high = max(low - room, 0) if low >= 0 else low - room, high + room
    power = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(power * times for times in (1, 2, 5, 10) if (high - low) / (power * times) <= 6)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step) + 1)]


def chart(study: Study) -> dict[str, Any]:
    pots = study.pots
    ends = pots.water.min(), pots.water.max()
    lines = {name: [slope * water + intercept for water in ends] for name, (slope, intercept) in study.final.items()}
    heights = [*pots.height, *lines["sloped"]]
    x, y = Axis(ticks(*ends), LEFT, RIGHT), Axis(ticks(min(heights), max(heights)), BOTTOM, TOP)
    points = [(x(water), y(height)) for water, height in zip(pots.water, pots.height, strict=True)]
    drawn = {name: (x(ends[0]), y(first), x(ends[1]), y(last)) for name, (first, last) in lines.items()}
    x1, y1, x2, y2 = drawn["sloped"]
    return {
        "width": WIDTH, "height": HEIGHT, "x": x, "y": y,
        "radius": 5 if len(points) <= 50 else 3 if len(points) <= 500 else 1.5,
        "points": [(*point, kept) for point, kept in zip(points, study.kept, strict=True)],
        "labels": [(px, py + 18 if py > np.interp(px, (x1, x2), (y1, y2)) else py - 9, text)  # off the line
                   for px, py, text in _labels(points, pots.names)],
        "lines": drawn,
    }


def _labels(points: list[tuple[float, float]], names: list[str]) -> list[tuple[float, float, str]]:
    """Short names of a few pots. Pots too near to be labelled apart share a label."""
    if len(names) > MOST_LABELS or max(map(len, names)) > 3:
        return []
    places: dict[tuple[float, float], list[str]] = defaultdict(list)
    for (x, y), name in zip(points, names, strict=True):
        places[next((at for at in places if abs(at[0] - x) < 18 and abs(at[1] - y) < 13), (x, y))].append(name)
    return [(x, y, ", ".join(together)) for (x, y), together in places.items()]
