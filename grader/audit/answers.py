"""What one run of the user's code predicted, and how two runs differ beyond rounding noise."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.worker.messages import Fault, Reply
from grader.worker.wire import unpack

NOISE = 1e-5  # of the predictions' range: single precision must pass


@dataclass(eq=False)
class Answer:
    values: np.ndarray  # a row for each prediction; none if the run failed
    fault: Fault | None = None
    instead: str = ""  # the type of what came back, if it was no list of predictions
    names: dict[float, str] = field(default_factory=dict)  # of the classes that its numbers stand for
    seconds: float = 0.0
    reply: Reply = field(default_factory=Reply)

    @classmethod
    def from_reply(cls, reply: Reply, labels: Iterable[Any] = ()) -> "Answer":
        value = reply.value or {}
        values = unpack(value["predictions"], dict) if "predictions" in value else np.empty((0, 1))
        names = {float(at): str(label) for at, label in enumerate(labels)} if value.get("text") else {}
        return cls(values, reply.fault, value.get("instead", ""), names, value.get("seconds", 0.0), reply)

    def __len__(self) -> int:
        return len(self.values)

    @property
    def absent(self) -> np.ndarray:
        """The rows that sat no exam."""
        return np.isnan(self.values).all(axis=1)

    @property
    def failed(self) -> bool:
        return bool(self.absent.all())

    @property
    def is_coarse(self) -> bool:
        """Few different values, as class labels are: two of them may well agree by chance."""
        present = self.values[~self.absent]
        return 2 * len(np.unique(present, axis=0)) <= len(present)

    def distances(self, other: "Answer", noise: float = NOISE) -> np.ndarray:
        """How far each row's prediction moved: 0 within noise, and infinite where it came or went."""
        if self.values.shape != other.values.shape:
            return np.full(len(self), np.inf)
        both = np.stack([self.values, other.values])
        finite = both[np.isfinite(both)]
        with np.errstate(all="ignore"):
            floor = noise * np.ptp(finite) + 1e-9 * np.abs(finite).max() if len(finite) else 0.0
            gaps = np.nan_to_num(np.abs(both[0] - both[1]), nan=np.inf, posinf=np.inf)
        gaps[(both[0] == both[1]) | np.isnan(both).all(axis=0) | (gaps <= floor)] = 0
        return gaps.max(axis=1)

    def same(self, other: "Answer", noise: float = NOISE) -> bool:
        return self.values.shape == other.values.shape and not self.distances(other, noise).any()

    def take(self, rows: np.ndarray) -> "Answer":
        return Answer(self.values[rows])

    def plain(self, value: float) -> float | str:
        """One of its values, for a message or for JSON, which has no infinity."""
        return self.names.get(value, float(value)) if np.isfinite(value) else str(value)
