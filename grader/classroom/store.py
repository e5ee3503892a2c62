"""`classroom.sqlite`: cards, drafts and hand-ins. It is apart from the marks, so that marking holds up no save."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from grader.classroom.cards import Card
from grader.classroom.work import Version, Work
from grader.engine.texts import Unusable
from grader.gradebook.store.records import as_json
from grader.intake.records import Who

STORE = "classroom.sqlite"
VERSION = 1
MOST_VERSIONS = 5  # of each kind, for one seat and workshop
_PATIENCE = 30  # seconds to wait while the other process writes

_TABLES = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE cards (pupil, who, code PRIMARY KEY, key, ticket, issued);
    CREATE TABLE seats (pupil, seat, PRIMARY KEY (pupil, seat));
    CREATE TABLE drafts (seat, workshop, code, file, edited, saved, touched, writer, count, is_waiting, packed,
        PRIMARY KEY (seat, workshop));
    CREATE TABLE versions (seat, workshop, why, code, saved, packed, PRIMARY KEY (seat, workshop, why, code));
    CREATE TABLE hand_ins (id PRIMARY KEY, seat, workshop, code, file, time, why, packed);
    CREATE INDEX hand_ins_by_seat ON hand_ins (seat, workshop, time);
    CREATE TABLE releases (class_name, workshop, is_released, time, PRIMARY KEY (class_name, workshop, time));
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_DRAFT = "seat, workshop, code, file, edited, saved, touched, writer, count, is_waiting"
_HAND_IN = "id, seat, workshop, code, file, time, why"
_ANY_SEAT_OF = "seat IN (SELECT seat FROM seats WHERE pupil IN (SELECT value FROM json_each(?)))"

Seat = tuple[str, ...]  # the ids of the one or two pupils at a computer, sorted
Why = Literal["pressed", "closed", "due"]


@dataclass(frozen=True)
class Draft:
    """The last text that one seat has of a workshop. Times are seconds on the teacher's clock."""

    seat: Seat
    workshop: str
    code: str  # a fingerprint of its text
    file: str  # a fingerprint of the file that it would be handed in as, which has the guesses too
    edited: float  # when its text was typed, or 0 if it is still the stub
    saved: float  # when that file arrived
    touched: float  # when anything in it last changed
    writer: str
    count: int
    is_waiting: bool  # to be handed in


@dataclass(frozen=True)
class HandIn:
    id: str  # on the receipt, and the file's id among the marks
    seat: Seat
    workshop: str
    code: str
    file: str
    time: float
    why: Why

    @property
    def moment(self) -> datetime:
        return datetime.fromtimestamp(self.time, UTC)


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
        """Each pupil's newest, in the order in which the pupils got their first."""
        rows = self._db.execute("SELECT * FROM cards ORDER BY issued, code").fetchall()
        return {pupil: Card(pupil, Who(**json.loads(who)), *rest) for pupil, who, *rest in rows}

    def add_card(self, card: Card) -> None:
        self._put("cards", card.pupil, as_json(card.who), card.code, card.key, card.ticket, card.issued)

    def released(self, class_name: str) -> set[str]:
        rows = self._db.execute("SELECT workshop, is_released FROM releases WHERE class_name = ? ORDER BY time",
                                (class_name,))
        return {workshop for workshop, is_released in dict(rows.fetchall()).items() if is_released}

    def release(self, class_name: str, workshop: str, is_released: bool) -> None:
        (last,) = self._db.execute("SELECT coalesce(max(time), 0) FROM releases").fetchone()
        self._put("releases", class_name, workshop, is_released, max(time.time(), last + 1))

    def drafts(self, pupils: Seat, workshop: str | None = None) -> list[Draft]:
        """Of every seat that any of these pupils has had. The one to go on with comes last."""
        query = f"SELECT {_DRAFT} FROM drafts WHERE {_ANY_SEAT_OF} AND workshop = coalesce(?, workshop)"
        return _drafts(self._db.execute(f"{query} ORDER BY edited, touched", (json.dumps(pupils), workshop)))

    def waiting_drafts(self) -> list[Draft]:
        return _drafts(self._db.execute(f"SELECT {_DRAFT} FROM drafts WHERE is_waiting ORDER BY saved"))

    def work(self, draft: Draft) -> Work:
        query = "SELECT packed FROM drafts WHERE seat = ? AND workshop = ?"
        return Work.unpacked(self._db.execute(query, (" ".join(draft.seat), draft.workshop)).fetchone()[0])

    def put_draft(self, draft: Draft, work: Work) -> None:
        self._put("drafts", self._seated(draft.seat), *astuple(draft)[1:], work.packed())

    def stop_waiting(self, draft: Draft) -> None:
        self._db.execute("UPDATE drafts SET is_waiting = 0 WHERE seat = ? AND workshop = ?",
                         (" ".join(draft.seat), draft.workshop))

    def versions(self, pupils: Seat, workshop: str) -> list[tuple[float, Version]]:
        query = f"SELECT saved, packed FROM versions WHERE {_ANY_SEAT_OF} AND workshop = ?"
        rows = self._db.execute(query, (json.dumps(pupils), workshop)).fetchall()
        return [(saved, Version.model_validate_json(zlib.decompress(packed))) for saved, packed in rows]

    def last_clashes(self, pupils: Seat) -> dict[str, float]:
        """For each workshop, when another computer's text was last set aside."""
        query = f"SELECT workshop, max(saved) FROM versions WHERE {_ANY_SEAT_OF} AND why = 'other_computer'"
        return dict(self._db.execute(f"{query} GROUP BY workshop", (json.dumps(pupils),)).fetchall())

    def add_version(self, seat: Seat, workshop: str, version: Version, now: float) -> None:
        kind = (self._seated(seat), workshop, version.why)
        self._put("versions", *kind, version.code, now, version.packed())
        of_that_kind = "SELECT rowid FROM versions WHERE seat = ? AND workshop = ? AND why = ? ORDER BY saved DESC"
        self._db.execute(f"DELETE FROM versions WHERE rowid IN ({of_that_kind} LIMIT -1 OFFSET {MOST_VERSIONS})", kind)

    def hand_ins(self, pupils: Seat | None = None) -> list[HandIn]:
        """The oldest first: everyone's, or those of every seat that any of these pupils has had."""
        where, values = ("", []) if pupils is None else (f"WHERE {_ANY_SEAT_OF}", [json.dumps(pupils)])
        rows = self._db.execute(f"SELECT {_HAND_IN} FROM hand_ins {where} ORDER BY time, id", values).fetchall()
        return [HandIn(receipt, tuple(seat.split()), *rest) for receipt, seat, *rest in rows]

    def add_hand_in(self, hand_in: HandIn, content: bytes) -> None:
        self._put("hand_ins", hand_in.id, self._seated(hand_in.seat), *astuple(hand_in)[2:], zlib.compress(content))

    def content(self, hand_in: HandIn) -> bytes:
        (packed,) = self._db.execute("SELECT packed FROM hand_ins WHERE id = ?", (hand_in.id,)).fetchone()
        return zlib.decompress(packed)

    def take_in(self, other: Path, if_related: bool) -> None:
        """Adds what another copy holds. With `if_related` it adds nothing if the two share no card."""
        self._db.execute("ATTACH ? AS other", (str(other),))
        try:
            _refuse_if_newer(self._db, "other", other)
            if if_related and not self._db.execute("SELECT 1 FROM cards JOIN other.cards USING (code)").fetchall():
                return
            with self.transaction():
                for table in ("cards", "seats", "hand_ins", "releases"):
                    self._db.execute(f"INSERT OR IGNORE INTO {table} SELECT * FROM other.{table}")
                # Earlier versions come only with a newer draft, or those that were dropped would keep coming back.
                newer = """(seat, workshop) IN (SELECT seat, workshop FROM other.drafts AS theirs
                    LEFT JOIN main.drafts AS ours USING (seat, workshop)
                    WHERE theirs.touched > coalesce(ours.touched, 0))"""
                for table in ("versions", "drafts"):
                    self._db.execute(f"INSERT OR REPLACE INTO {table} SELECT * FROM other.{table} WHERE {newer}")
        finally:
            self._db.execute("DETACH other")

    def _seated(self, seat: Seat) -> str:
        """The seat as the tables name it."""
        name = " ".join(seat)
        self._db.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?)", [(pupil, name) for pupil in seat])
        return name

    def _put(self, table: str, *values: Any) -> None:
        self._db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})", values)


def _drafts(rows: sqlite3.Cursor) -> list[Draft]:
    return [Draft(tuple(seat.split()), *rest) for seat, *rest in rows.fetchall()]


@contextmanager
def open_classroom(folder: Path) -> Iterator[Classroom]:
    """It is made if it is missing. It has no write-ahead log, which a school's network drive could not hold."""
    path = folder / STORE
    with closing(sqlite3.connect(path, _PATIENCE, isolation_level=None, check_same_thread=False)) as db:
        if not _refuse_if_newer(db, "main", path):
            db.executescript(_TABLES)
        yield Classroom(db)


def _refuse_if_newer(db: sqlite3.Connection, database: str, path: Path) -> int:
    """Returns its format, which is 0 for an empty file."""
    version: int = db.execute(f"PRAGMA {database}.user_version").fetchone()[0]
    if version > VERSION:
        raise Unusable("teacher.results.newer", file=path)
    return version
