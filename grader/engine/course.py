"""The course as plain data. The teacher's side validates `course.yml`; a handout carries it as JSON."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent.parent
MB = 1024 * 1024
PROJECT_FILE = "my_project.py"  # the script that a student leaves with


@dataclass(frozen=True)
class Tolerance:
    relative: float = 1e-6
    absolute: float = 1e-6


@dataclass(frozen=True)
class Limits:
    seconds: float = 5
    memory_mb: float = 1024
    threads: int = 16
    output_mb: float = 10
    file_mb: float = 10
    value_mb: float = 4
    submission_mb: float = 10
    zip_mb: float = 1000


@dataclass(frozen=True)
class Question:
    """A written answer. One that belongs to a step must be there before `pytest` is content."""

    points: float
    step: int | None = None


@dataclass(frozen=True)
class Workshop:
    name: str
    folder: Path  # its checks, texts and pictures
    steps: list[dict[str, float]]  # function -> points
    written: dict[str, Question] = field(default_factory=dict)
    figures: dict[str, str] = field(default_factory=dict)

    @property
    def points(self) -> dict[str, float]:
        return {function: points for step in self.steps for function, points in step.items()}

    @property
    def has_marks(self) -> bool:
        """One that is worth no points is practice: students get its feedback, and nobody is asked for it."""
        return any(self.points.values()) or any(question.points for question in self.written.values())

    @property
    def contract(self) -> list[str]:
        """The functions that a student's file defines: the steps', and then the written answers'."""
        return [*self.points, *self.written]


@dataclass(frozen=True)
class Course:
    language: str
    tolerance: Tolerance
    limits: Limits
    workshops: dict[str, Workshop]
    root: Path  # the folder of its course.yml
    counts: str = "best"  # which attempt counts: "best" or "latest"
    late_penalty: str = "0"  # points, or a share of them such as "10%"
    late_penalty_per_day: str = "0"
    due: dict[str, dict[str, str]] = field(default_factory=dict)  # by workshop and class; "" is every other class

    @property
    def with_marks(self) -> list[str]:
        return [name for name, workshop in self.workshops.items() if workshop.has_marks]

    def penalty(self, out_of: float, days_late: int) -> float:
        if not days_late:
            return 0
        return round(_points(self.late_penalty, out_of) + days_late * _points(self.late_penalty_per_day, out_of), 6)

    @classmethod
    def from_data(cls, data: dict[str, Any], root: Path) -> "Course":
        workshops = {}
        for name, entry in data["workshops"].items():
            own = root / "workshops" / name
            written = {key: Question(**question) for key, question in entry["written"].items()}
            folder = own if own.is_dir() else PACKAGE / "workshops" / name
            workshops[name] = Workshop(name, folder, entry["steps"], written, entry["figures"])
        policy = {key: data[key] for key in ("counts", "late_penalty", "late_penalty_per_day", "due") if key in data}
        return cls(
            data["language"], Tolerance(**data["tolerance"]), Limits(**data["limits"]), workshops, root, **policy
        )

    def to_data(self) -> dict[str, Any]:
        """The course without its paths, which change when it is moved."""
        data = {key: value for key, value in asdict(self).items() if key != "root"}
        for workshop in data["workshops"].values():
            del workshop["folder"]
        return data


def _points(amount: str, out_of: float) -> float:
    number = float(amount.strip("% ").replace(",", "."))
    return number * out_of / 100 if "%" in amount else number
