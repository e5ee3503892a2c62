"""What intake found, as it is stored. Nothing here is a guess."""

from dataclasses import dataclass, field
from datetime import datetime

from grader.engine.stamp import Stamp


@dataclass(frozen=True)
class Who:
    """A student as one source gives them: a line of a list, an export, a stamp, a file's name or the teacher."""

    name: str = ""
    class_name: str = ""
    number: str = ""  # the school's
    login: str = ""  # a user name or e-mail address
    system: str = ""  # moodle, canvas, anonymous (Canvas's), gradescope, github, nbgrader, stamp or parted
    account: str = ""  # the student's id in that system


@dataclass
class ClassList:
    pupils: list[Who]
    worksheet: list[list[str]] = field(default_factory=list)  # if it is Moodle's: the titles, and each pupil's row
    assignments: dict[str, float] = field(default_factory=dict)  # if it is Canvas's: each column's points
    id: str = field(default="", compare=False)  # the same in every copy of the store
    time: str = field(default="", compare=False)  # when it was stored


@dataclass
class Entry:
    """A file among the submissions, or an empty folder, whose path ends with a slash."""

    path: str
    id: str = ""  # the same for as long as the same bytes lie in the same place
    digest: str = ""  # of its bytes
    workshops: list[str] = field(default_factory=list)  # those that it is an attempt at
    stamp: Stamp | None = None
    class_name: str = ""  # as the teacher gave it with --class
    reason: str = ""  # why it cannot be marked
    message: str = ""  # that reason in words, if the file is no attempt

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(self.path.split("/"))


@dataclass
class Submission:
    """What Gradescope's export says about one of its folders."""

    submitters: list[Who]
    handed_in: datetime | None = None


@dataclass
class Arrival:
    """One look at a folder, a zip or a file that showed something new."""

    source: str  # its whole path, with forward slashes
    entries: list[Entry] = field(default_factory=list)
    submissions: dict[str, Submission] = field(default_factory=dict)  # by the folder's path
    handed_in: datetime | None = None  # the teacher's --at
    is_late: bool = False  # the teacher's --late
    id: str = field(default="", compare=False)  # the same in every copy of the store
    time: str = field(default="", compare=False)  # when it was stored

    @property
    def name(self) -> str:
        return self.source.rpartition("/")[2]

    @property
    def work(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.workshops]

    def place_of(self, path: str) -> str:
        """Where a file of it lay on the disk. A single file is its own source."""
        return self.source if path == self.name else f"{self.source}/{path}"
