"""`classroom.sqlite`: cards, drafts and hand-ins. It is apart from the marks, so that marking holds up no save."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

from grader.classroom.cards import Card
from grader.classroom.work import Version, Work
from grader.engine.texts import Unusable
from grader.gradebook.store.records import as_json
from grader.intake.records import Who

STORE = "classroom.sqlite"
VERSION = 1
MOST_VERSIONS = 5  # of each kind, for one pupil and workshop
_PATIENCE = 30  # seconds to wait while the other process writes

_TABLES = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE cards (pupil, who, code PRIMARY KEY, key, ticket, issued);
    CREATE TABLE sittings (pupil PRIMARY KEY, seat, since);
    CREATE TABLE drafts (pupil, workshop, authors, digest, typed, saved, touched, writer, count, is_waiting, packed,
        PRIMARY KEY (pupil, workshop));
    CREATE TABLE versions (pupil, workshop, why, digest, saved, packed, PRIMARY KEY (pupil, workshop, why, digest));
    CREATE TABLE hand_ins (id PRIMARY KEY, authors, workshop, digest, time, why, packed);
    CREATE TABLE receipts (pupil, id, PRIMARY KEY (pupil, id));
    CREATE TABLE releases (class_name, workshop, is_released, time, PRIMARY KEY (class_name, workshop, time));
    PRAGMA user_version = {VERSION};
    COMMIT;
"""

Seat = tuple[str, ...]  # the ids of the one or two pupils at a computer, sorted
Why = Literal["pressed", "closed", "due", "partner"]


@dataclass(frozen=True)
class Draft:
    """One pupil's present work on a workshop. Times are seconds on the teacher's clock."""

    pupil: str
    workshop: str
    authors: Seat  # who sat at the computer when its text was last changed
    digest: str  # of its text
    typed: float  # when its text was changed, or 0 if it is still the stub
    saved: float  # when that text arrived
    touched: float  # when anything arrived for it, such as a guess
    writer: str  # the tab that its text came from
    count: int  # of that tab's changes
    is_waiting: bool  # to be handed in


@dataclass(frozen=True)
class HandIn:
    id: str  # on the receipt, and the file's id among the marks
    authors: Seat
    workshop: str
    digest: str
    time: float
    why: Why

    @property
    def moment(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)


Record = TypeVar("Record", Draft, HandIn)


class Classroom:
    """One thread may use it at a time."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is changed within it is on the disk afterwards, or else none of it is."""
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield

    def cards(self) -> dict[str, Card]:
        """Each pupil's newest."""
        rows = self._db.execute("SELECT pupil, who, code, key, ticket, issued FROM cards ORDER BY issued, rowid")
        return {pupil: Card(pupil, Who(**json.loads(who)), code, key, ticket, issued)
                for pupil, who, code, key, ticket, issued in rows.fetchall()}

    def add_card(self, card: Card) -> None:
        self._put("cards", **vars(card) | {"who": as_json(card.who)})

    def released(self, class_name: str) -> set[str]:
        query = "SELECT workshop, is_released FROM releases WHERE class_name = ? ORDER BY time"
        last_word = dict(self._db.execute(query, (class_name,)).fetchall())
        return {workshop for workshop, is_released in last_word.items() if is_released}

    def release(self, class_name: str, workshop: str, is_released: bool) -> None:
        (last,) = self._db.execute("SELECT coalesce(max(time), 0) FROM releases").fetchone()
        now = max(time.time(), last + 1)
        self._put("releases", class_name=class_name, workshop=workshop, is_released=is_released, time=now)

    def sitting(self, pupil: str) -> tuple[Seat, float]:
        """With whom the pupil last sat down to work, and when."""
        row = self._db.execute("SELECT seat, since FROM sittings WHERE pupil = ?", (pupil,)).fetchone()
        return (tuple(row[0].split()), row[1]) if row else ((pupil,), 0)

    def sit_down(self, seat: Seat, since: float) -> None:
        for pupil in seat:
            self._put("sittings", pupil=pupil, seat=" ".join(seat), since=since)

    def draft(self, pupil: str, workshop: str) -> Draft | None:
        return next(iter(self._read(Draft, "drafts WHERE pupil = ? AND workshop = ?", pupil, workshop)), None)

    def all_drafts(self) -> list[Draft]:
        return self._read(Draft, "drafts")

    def waiting_drafts(self) -> list[Draft]:
        return self._read(Draft, "drafts WHERE is_waiting ORDER BY saved")

    def work(self, draft: Draft) -> Work:
        query = "SELECT packed FROM drafts WHERE pupil = ? AND workshop = ?"
        (packed,) = self._db.execute(query, (draft.pupil, draft.workshop)).fetchone()
        return Work.model_validate_json(zlib.decompress(packed))

    def put_draft(self, draft: Draft, work: Work) -> None:
        self._put("drafts", **vars(draft) | {"authors": " ".join(draft.authors)}, packed=work.packed())

    def stop_waiting(self, draft: Draft) -> None:
        query = "UPDATE drafts SET is_waiting = 0 WHERE pupil = ? AND workshop = ? AND digest = ?"
        self._db.execute(query, (draft.pupil, draft.workshop, draft.digest))

    def versions(self, pupil: str, workshop: str) -> list[tuple[float, Version]]:
        query = "SELECT saved, packed FROM versions WHERE pupil = ? AND workshop = ?"
        rows = self._db.execute(query, (pupil, workshop)).fetchall()
        return [(saved, Version.model_validate_json(zlib.decompress(packed))) for saved, packed in rows]

    def last_clash(self, draft: Draft) -> float:
        """When another computer's text was last set aside, or 0."""
        query = "SELECT max(saved) FROM versions WHERE pupil = ? AND workshop = ? AND why = 'other_computer'"
        return self._db.execute(query, (draft.pupil, draft.workshop)).fetchone()[0] or 0

    def add_version(self, pupil: str, workshop: str, version: Version, saved: float) -> None:
        kind = {"pupil": pupil, "workshop": workshop, "why": version.why}
        self._put("versions", **kind, digest=version.digest, saved=saved, packed=version.packed())
        self._db.execute(f"""DELETE FROM versions WHERE rowid IN (
            SELECT rowid FROM versions WHERE pupil = :pupil AND workshop = :workshop AND why = :why
            ORDER BY saved DESC, rowid DESC LIMIT -1 OFFSET {MOST_VERSIONS})""", kind)

    def all_hand_ins(self) -> list[HandIn]:
        """The oldest first."""
        return self._read(HandIn, "hand_ins ORDER BY time, rowid")

    def hand_ins(self, pupil: str, workshop: str) -> list[HandIn]:
        """Alone or with a partner, the oldest first."""
        own = "id IN (SELECT id FROM receipts WHERE pupil = ?)"
        return self._read(HandIn, f"hand_ins WHERE {own} AND workshop = ? ORDER BY time, rowid", pupil, workshop)

    def add_hand_in(self, hand_in: HandIn, content: bytes) -> None:
        self._put("hand_ins", **vars(hand_in) | {"authors": " ".join(hand_in.authors)}, packed=zlib.compress(content))
        for pupil in hand_in.authors:
            self._put("receipts", pupil=pupil, id=hand_in.id)

    def content(self, hand_in: HandIn) -> bytes:
        (packed,) = self._db.execute("SELECT packed FROM hand_ins WHERE id = ?", (hand_in.id,)).fetchone()
        return zlib.decompress(packed)

    def add_records_of(self, other: Path) -> None:
        """All of another copy that is only ever added to, and not its drafts, their versions or who sits where."""
        self._db.execute("ATTACH ? AS other", (str(other),))
        try:
            with self.transaction():
                for table in ("cards", "hand_ins", "receipts", "releases"):
                    self._db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM other.{table}")
        finally:
            self._db.execute("DETACH other")

    def _read(self, kind: type[Record], rows_from: str, *values: str) -> list[Record]:
        names = [field.name for field in fields(kind)]
        rows = self._db.execute(f"SELECT {', '.join(names)} FROM {rows_from}", values).fetchall()
        found = []
        for row in rows:
            named: dict[str, Any] = dict(zip(names, row, strict=True))
            named["authors"] = tuple(named["authors"].split())
            found.append(kind(**named))
        return found

    def _put(self, table: str, **row: Any) -> None:
        places = ", ".join(f":{name}" for name in row)
        self._db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({places})", row)


@contextmanager
def open_classroom(folder: Path, name: str = STORE) -> Iterator[Classroom]:
    """It is made if it is missing. It has no write-ahead log, which a school's network drive could not hold."""
    path = folder / name
    with closing(sqlite3.connect(path, _PATIENCE, isolation_level=None, check_same_thread=False)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise Unusable("teacher.results.newer", file=path)
        if not version:
            db.executescript(_TABLES)
        yield Classroom(db)
