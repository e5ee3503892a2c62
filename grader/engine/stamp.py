"""Whose a file says it is. `web/front/work/stamp.ts` writes the stamp, and docs/web.md gives its format."""

import json
import unicodedata
from dataclasses import dataclass
from datetime import UTC, datetime

from grader.engine.reading import NOT_A_NOTEBOOK, STAMP_LABEL, STAMP_LINE, cell_text, read_text
from grader.engine.work import Unreadable, Work

_LONGEST_FIELD = 100  # characters; the page lets a student type 60
_LONGEST_LINE = 10_000  # far beyond any that the page writes
_KEYS = ("name", "number", "class", "partner", "partner_number", "work", "saved")


@dataclass(frozen=True)
class Stamp:
    """Only a claim: a student can edit it, and a computer's clock can be wrong."""

    name: str = ""
    number: str = ""
    class_name: str = ""
    partner: str = ""
    partner_number: str = ""
    work: str = ""  # a random id of this student's work on this workshop
    saved: str = ""  # in UTC, such as 2027-01-01T09:30:00Z


def read_stamp(content: bytes) -> Stamp | None:
    """The last stamp in a Python file or a notebook, or None if that one is damaged or names nobody. Never raises."""
    try:
        lines = STAMP_LINE.findall(_typed_text(read_text(content)))
    except Unreadable:
        return None
    return _parse(lines[-1]) if lines else None


def _typed_text(text: str) -> str:
    """Of a notebook only the cells count, since an output may show somebody else's file."""
    if STAMP_LABEL not in text:
        return ""
    try:
        return "\n".join(cell_text(cell) for cell in json.loads(text)["cells"])
    except NOT_A_NOTEBOOK:
        return Work.from_python(text).source


def _parse(line: str) -> Stamp | None:
    if len(line) > _LONGEST_LINE:
        return None
    try:
        written = json.loads(line.partition(STAMP_LABEL)[2])
    except (ValueError, RecursionError):
        return None
    if not isinstance(written, dict) or not all(isinstance(written.get(key, ""), str) for key in _KEYS):
        return None
    fields = {key: _one_line(written.get(key, "")) for key in _KEYS}
    if not fields["name"]:
        return None
    return Stamp(
        name=fields["name"],
        number=fields["number"],
        class_name=fields["class"],
        partner=fields["partner"],
        partner_number=fields["partner_number"],
        work=fields["work"],
        saved=_in_utc(fields["saved"]),
    )


def _one_line(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", text))
    return " ".join(printable.split())[:_LONGEST_FIELD].rstrip()


def _in_utc(text: str) -> str:
    """A time without a zone could be any of many, so it counts as none."""
    try:
        time = datetime.fromisoformat(text)
        if time.tzinfo is None:
            return ""
        return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")
    except (ValueError, OverflowError):
        return ""
