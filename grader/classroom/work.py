"""What a browser sends. `web/front/class/protocol.ts` has the same types."""

import zlib
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from grader.engine.guesses import letter_of, only_asked
from grader.gradebook.store.records import fingerprint

MOST_BYTES = 500_000  # in one request; a solved workshop takes about a tenth of that

Short = Annotated[str, Field(max_length=100)]
Count = Annotated[int, Field(ge=0, lt=2**53)]


def digest_of(source: str) -> str:
    """A fingerprint of all that the student has typed into the file."""
    return fingerprint(source.encode())


class _WithExtras(BaseModel):
    """The page's other fields are kept as they came."""

    model_config = ConfigDict(extra="allow")


class Cell(_WithExtras):
    text: str


class Text(_WithExtras):
    cells: list[Cell]
    layout: str

    @cached_property
    def source(self) -> str:
        return "\n".join(cell.text for cell in self.cells)

    @property
    def digest(self) -> str:
        return digest_of(self.source)

    def packed(self) -> bytes:
        return zlib.compress(self.model_dump_json().encode())


class Version(Text):
    why: Literal["checked", "replaced", "other_tab", "other_computer", "other_seat"]


class Work(Text):
    """One workshop as the page holds it."""

    guesses: dict[str, str] = {}
    boxes: dict[str, str] = {}
    hints: dict[str, int] = {}

    def as_file(self) -> bytes:
        """The guesses follow the code, as in a download."""
        guesses = sorted(only_asked(self.guesses).items())
        lines = [f"# guess {question}: {letter_of(answer)}" for question, answer in guesses]
        return "\n".join([self.source, *lines, ""]).encode()

    def with_notes_of(self, other: "Work") -> "Work":
        """Adds the guesses, try-out boxes and opened hints that only the other has."""
        notes = {name: getattr(other, name) | getattr(self, name) for name in ("guesses", "boxes", "hints")}
        return self.model_copy(update=notes)

    def as_version(self, why: Literal["other_computer", "other_seat"]) -> Version:
        return Version(cells=self.cells, layout=self.layout, why=why)


class Save(BaseModel):
    work: Work
    base: Short  # the digest of the text that this browser last had in common with the teacher, or nothing at the start
    writer: Short  # a random name for one tab's copy of the work
    count: Count  # of that copy's changes
    age: Annotated[float, Field(ge=0, allow_inf_nan=False)]  # seconds since its text was last changed

    def typed(self, now: float) -> float:
        """On the teacher's clock. It is above 0 even if a computer with a flat battery thought that it was 1970."""
        return max(now - self.age, 1)


class Place(BaseModel):
    """Where a student is in the page."""

    workshop: Short = ""
    page: Count | Literal["", "lesson", "finish"] = ""
    done: Count = 0  # steps that were right at the last check


class Join(BaseModel):
    code: Short


class HandingIn(BaseModel):
    digest: Short  # of the text that the student sees
