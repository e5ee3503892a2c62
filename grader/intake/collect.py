"""Records each file among the submissions: its path, its bytes, its stamp and its workshops."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

from grader.engine.course import Course
from grader.engine.stamp import read_stamp
from grader.files import write_atomically
from grader.intake.gradescope import read_metadata
from grader.intake.listing import GRADESCOPE_METADATA, Listed, entries, is_code
from grader.intake.records import Arrival, Entry
from grader.intake.workshops import WorkshopNames
from grader.worker.wire import text

_HANDOUT_FILES = {"conftest.py", "pytest.ini", "README.txt", "requirements.txt"}
_LONGEST_PATH = 4096


@dataclass
class Collection:
    arrival: Arrival  # The bytes of its files wait in the spool, under their digests.
    garbled: list[Entry] = field(default_factory=list)  # empty or not text, so their content tells no workshop
    for_no_marks: list[Entry] = field(default_factory=list)  # practice and own projects, which the arrival leaves out


def collect(source: Path, course: Course, spool: Path, leave_out: Path | None = None) -> Collection:
    names = WorkshopNames(course.workshops)
    arrival = Arrival(text(source.resolve().as_posix(), _LONGEST_PATH))
    collection, found = Collection(arrival), []
    for listed in entries(source, course.limits, leave_out):
        name = listed.parts[-1]
        if name == GRADESCOPE_METADATA and (submissions := read_metadata(listed.content or b"")):
            above = listed.path.removesuffix(name)
            arrival.submissions |= {above + folder: submission for folder, submission in submissions.items()}
            continue
        entry = Entry(listed.path, reason=listed.refusal or "")
        if name == GRADESCOPE_METADATA:
            entry.reason = entry.reason or "no_metadata"
        if is_code(name) and listed.refusal != "outside":
            _keep_bytes(entry, listed.content, spool)
            entry.workshops = names.of_file(name, listed.content)
            if not entry.workshops and names.is_for_no_marks(name, listed.content):
                collection.for_no_marks.append(entry)
            elif not entry.workshops and _is_garbled(listed) and name not in ("__init__.py", "conftest.py"):
                collection.garbled.append(entry)
        found.append(entry)
    arrival.entries = _worth_keeping(found, {entry.path for entry in collection.for_no_marks})
    return collection


def _keep_bytes(entry: Entry, content: bytes | None, spool: Path) -> None:
    if content is None:
        entry.digest = f"refused-{entry.reason}"
    else:
        entry.digest, entry.stamp = hashlib.sha256(content).hexdigest(), read_stamp(content)
        write_atomically(spool / entry.digest, content)


def _is_garbled(listed: Listed) -> bool:
    content = listed.content or b""
    is_cut_short = ".ipynb" in listed.parts[-1].lower() and not content.rstrip().endswith(b"}")
    return not content.strip(b" \t\r\n\xef\xbb\xbf") or b"\0" in content or is_cut_short


def _worth_keeping(found: list[Entry], for_no_marks: set[str]) -> list[Entry]:
    """Without the handout's own support files, and without the folders that another entry's path already shows."""
    ours = [entry for entry in found if entry.workshops or entry.path in for_no_marks]
    handouts = {entry.parts[:-2] for entry in ours if entry.parts[-2:-1] == ("exercises",)}

    def is_given(parts: tuple[str, ...]) -> bool:
        if parts[-2:-1] == ("lessons",) and parts[-1].endswith(".html"):
            return parts[:-2] in handouts
        return parts[-1] in _HANDOUT_FILES and parts[:-1] in handouts

    shown = {(*entry.parts[:end], "") for entry in found for end in range(1, len(entry.path.rstrip("/").split("/")))}
    others = [entry for entry in found if entry.path not in for_no_marks]
    return [entry for entry in others if entry.workshops or not (is_given(entry.parts) or entry.parts in shown)]
