"""What a workshop's `dragging.py` tells the page's drag experiment about each of its studies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Axis:
    """The picture's x axis."""

    name: str  # names its label under `study.axes` in texts/web.*.yml
    argument: str  # the study's argument that it shows; of a table, the first column
    ticks: Sequence[float]
    is_label: bool = False  # Rows with the same label are drawn side by side.


@dataclass(frozen=True)
class Drag:
    """The study's arguments come from the file's own `case_file(name)`, and `y` holds the heights."""

    axis: Axis
    exam: Literal["folds", "plant", "days"] = "folds"  # what decides whose predictions must stand still
    first_predicted: int = 0  # What the study returns for earlier rows is no prediction.
    follower: str | None = None  # an input that grows and shrinks with the height
