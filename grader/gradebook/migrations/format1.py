"""The rows of a store of format 1, which guessed each file's sender as it came, and stored the guess."""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from grader.engine.results import Result, Skipped
from grader.gradebook.store.database import Store, version_of


class Sender(NamedTuple):
    name: str = ""
    class_name: str = ""
    system: str = ""  # moodle, canvas, anonymous or parted; or list, where a decision names a line of a class list
    number: str = ""  # in that system
    assignment: str = ""  # the workshop that Moodle's number was for
    folder: str = ""  # set if it was open whether the file is from `name`, or from a student whom its folder names

    @property
    def is_named(self) -> bool:
        return bool(self.name) and not self.folder


@dataclass
class OldFile:
    id: str
    digest: str
    path: str
    sender: Sender
    is_late: bool = False
    workshops: list[str] = field(default_factory=list)


@dataclass
class OldArrival:
    number: int
    time: str  # to the minute, by the clock on the wall, as all of these times are
    source: str  # empty if it came from release 0.1.0
    batch: str
    senders: list[Sender] = field(default_factory=list)  # everyone in it, whether or not they had a new file
    skipped: list[tuple[Skipped, Sender]] = field(default_factory=list)
    files: list[OldFile] = field(default_factory=list)  # only those that were new


@dataclass
class OldDecision:
    number: int
    time: str
    after: int  # the number of the latest arrival when it was made
    kind: str
    files: list[str] = field(default_factory=list)
    who: list[Sender] = field(default_factory=list)
    workshop: str = ""
    part: str = ""  # a step's number, a question, or the class that the files were moved to
    points: float | None = None
    out_of: float = 0
    comment: str = ""
    seen: str = ""  # the one answer that the teacher had before them, or a fingerprint of the code
    undoes: int = 0


@dataclass
class OldList:
    number: int
    time: str
    pupils: list[dict[str, str]]
    worksheet: list[list[str]]
    assignments: dict[str, float]


class OldRow(NamedTuple):
    """A row of the sheet, as it was last written or read."""

    file: str
    who: list[Sender]  # which of a pair
    entry: str  # a fingerprint of the mark, the comment and the answer that they were for


@dataclass
class OldTerm:
    arrivals: list[OldArrival] = field(default_factory=list)
    lists: list[OldList] = field(default_factory=list)
    decisions: list[OldDecision] = field(default_factory=list)
    sheet_rows: dict[str, OldRow] = field(default_factory=dict)
    notes: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def files(self) -> list[OldFile]:
        return [file for arrival in self.arrivals for file in arrival.files]


def standing(decisions: list[OldDecision], *kinds: str) -> list[OldDecision]:
    """Those of these kinds that have not been undone."""
    undone = {decision.undoes for decision in decisions}
    return [decision for decision in decisions if decision.kind in kinds and decision.number not in undone]


def read_store(path: Path, store: Store) -> OldTerm:
    """The files' bytes and results, which may be too many to hold, go straight into the new `store`."""
    version_of(path)  # It raises if the file is damaged.
    with closing(sqlite3.connect(path)) as db:
        try:
            for digest, packed in db.execute("SELECT digest, packed FROM contents"):
                store.add_content(digest, zlib.decompress(packed))
            for key, course, engine, packed in db.execute("SELECT key, course, engine, packed FROM results"):
                store.put_result(key, Result.from_data(json.loads(zlib.decompress(packed))), course, engine)
            return _term(db)
        except (ValueError, LookupError, TypeError) as error:
            raise sqlite3.DatabaseError(f"{path} is damaged") from error


def _term(db: sqlite3.Connection) -> OldTerm:
    term = OldTerm(_arrivals(db))
    for number, time, text in db.execute("SELECT id, time, data FROM class_lists ORDER BY id"):
        term.lists.append(OldList(number, time, **json.loads(text)))
    for number, time, after, text in db.execute("SELECT id, time, after, data FROM decisions ORDER BY id"):
        data = json.loads(text)
        term.decisions.append(OldDecision(number, time, after, **data | {"who": _senders(data["who"])}))
    term.notes = {key: json.loads(text) for key, text in db.execute("SELECT key, data FROM notes")}
    for key, (file_id, who, _, entry) in term.notes.get("sheet rows", {}).items():
        term.sheet_rows[key] = OldRow(file_id, _senders(who), entry)
    return term


def _arrivals(db: sqlite3.Connection) -> list[OldArrival]:
    arrivals = {}
    for number, time, text in db.execute("SELECT id, time, data FROM arrivals ORDER BY id"):
        source, batch, senders, skipped = json.loads(text)
        listed = [(Skipped(**entry), Sender(*sender)) for entry, sender in skipped]
        arrivals[number] = OldArrival(number, time, source, batch, _senders(senders), listed)
    files: dict[tuple[int, str], OldFile] = {}
    rows = db.execute("SELECT id, workshop, digest, path, sender, is_late, arrival FROM files ORDER BY rowid")
    for file_id, workshop, digest, path, sender, is_late, number in rows:
        if (number, file_id) not in files:
            files[number, file_id] = OldFile(file_id, digest, path, Sender(*json.loads(sender)), bool(is_late))
            arrivals[number].files.append(files[number, file_id])
        files[number, file_id].workshops.append(workshop)
    return list(arrivals.values())


def _senders(rows: list[list[str]]) -> list[Sender]:
    return [Sender(*row) for row in rows]
