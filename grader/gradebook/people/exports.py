"""Recognises the downloads of Moodle, Canvas, Gradescope and GitHub Classroom, a whole batch at a time."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime

from grader.intake.records import Arrival, Who
from grader.tables.names import plain

Parts = tuple[str, ...]

_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)")
_CANVAS = re.compile(r"([\w\u0300-\u036f]+?)_(LATE_|late_)?(\d+)_(\d{3,})_(.+)")
_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]+)_(\d+)_(.+)")
_HIDDEN = ("participant", "katilimci")  # Moodle's name for everyone under blind marking
_LAST_SCHOOL_YEAR = 13


@dataclass(frozen=True)
class Upload:
    """What an export says about one file."""

    senders: tuple[Who, ...]  # several are a team
    download: Parts  # the folders that hold the export, the batch's own name first
    inner: Parts  # the rest of the path, which the student named
    is_late: bool = False
    attachment: str = ""  # Canvas's number for the file
    handed_in: datetime | None = None


def uploads_in(arrival: Arrival) -> dict[str, Upload]:
    """By path. The outermost sign of an export counts, since a student can name anything within it."""
    found = {}
    for entry in arrival.entries:
        parts = (arrival.name, *entry.parts)
        uploads = (_upload_at(parts, at, arrival) for at in range(len(parts)))
        if upload := next(filter(None, uploads), None):
            found[entry.path] = upload
    false = _false_canvas(list(found.values()))
    return {path: upload for path, upload in found.items()
            if not _is_named_like_canvas(upload) or upload.download not in false}


def is_anonymous(who: Who) -> bool:
    is_hidden = who.system == "moodle" and plain(who.name) in ("", *(f"{word} {who.account}" for word in _HIDDEN))
    return is_hidden or who.system == "anonymous"


def moodle_name(who: Who) -> Who:
    """Under blind marking the number is a part of the name."""
    return replace(who, name=f"{who.name} {who.account}") if plain(who.name) in _HIDDEN else who


def _upload_at(parts: Parts, at: int, arrival: Arrival) -> Upload | None:
    above, name, below = parts[:at], parts[at], parts[at + 1:]
    if found := _MOODLE.fullmatch(name):
        sender = moodle_name(Who(found[1].strip(), system="moodle", account=found[2]))
        return Upload((sender,), above, (found[3], *below))
    if not at:
        return None
    if below and (submission := arrival.submissions.get("/".join(parts[1:at + 1]))) and submission.submitters:
        return Upload(tuple(submission.submitters), above, below, handed_in=submission.handed_in)
    assignment = re.fullmatch(r"(.+-)submissions(\.zip)?", above[-1], re.IGNORECASE)
    if below and assignment and name.startswith(assignment[1]):
        username = name.removeprefix(assignment[1])
        return Upload((Who(username, system="github", account=username.lower()),), above, below)
    if below and not name.lower().endswith(".zip"):
        return None
    if found := _ANONYMOUS.fullmatch(name):
        sender = Who(f"anon {found[2]}", system="anonymous", account=found[2])
        return Upload((sender,), above, (found[4], *below), bool(found[1]), found[3])
    # Canvas lowers the name, and its İ becomes an i with a second dot.
    if (found := _CANVAS.fullmatch(name)) and found[1].islower():
        sender = Who(found[1].replace("i\u0307", "i"), system="canvas", account=found[3])
        return Upload((sender,), above, (found[5], *below), bool(found[2]), found[4])
    return None


def _is_named_like_canvas(upload: Upload) -> bool:
    """An open class's student may have a Canvas account too, from the class list."""
    return upload.senders[0].system == "canvas" and bool(upload.attachment)


def _false_canvas(uploads: list[Upload]) -> set[Parts]:
    """The folders whose names, such as `ali_9_1042_five_folds.py`, only look like Canvas's.

    In a real download no id stands beside two names, and none is as small as a school year.
    """
    names = defaultdict(set)
    for upload in uploads:
        if _is_named_like_canvas(upload):
            sender = upload.senders[0]
            names[upload.download, sender.account].add(sender.name)
    return {download for (download, account), own in names.items() if len(own) > 1 or int(account) <= _LAST_SCHOOL_YEAR}
