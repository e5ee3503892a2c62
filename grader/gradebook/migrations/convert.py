"""Turns the old rows into today's records.

Each id comes from its old row alone, so an old backup, or a copy that was upgraded elsewhere, brings no doubles.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import cast

from grader.gradebook.migrations.format1 import OldArrival, OldDecision, OldList, OldTerm, Sender, standing
from grader.gradebook.migrations.lists import class_list_of, who_of
from grader.gradebook.migrations.looks import Looks
from grader.gradebook.sheet.editions import SHEET, ShownRow, add_edition
from grader.gradebook.store.database import Store
from grader.gradebook.store.records import Decision, Kind, fingerprint
from grader.intake.records import Arrival, ClassList


class Clock:
    """Gives rows of one minute times of their own, in their order even if the computer's clock was put back."""

    def __init__(self, second: int) -> None:
        self._second, self._last = second, datetime.min.replace(tzinfo=UTC)

    def time(self, minute: str) -> str:
        moment = datetime.fromisoformat(minute).replace(second=self._second).astimezone(UTC)
        self._last = max(moment, self._last + timedelta(milliseconds=1))
        return self._last.isoformat(timespec="microseconds")


def just_after(time: str, steps: int = 1) -> str:
    """For a decision of the upgrade's, which must lose to all that the teacher has decided since."""
    return (datetime.fromisoformat(time) + timedelta(microseconds=steps)).isoformat(timespec="microseconds")


class Converter:
    def __init__(self, old: OldTerm, store: Store) -> None:
        self._old, self._store, self._clock = old, store, Clock(second=0)
        self._undated = {arrival.number: arrival for arrival in old.arrivals if not arrival.source}
        self._decided: dict[int, OldDecision] = {}  # so far, by number
        self._moved: set[str] = set()  # the files that the teacher has given to somebody
        self._marks: dict[Hashable, list[Decision]] = defaultdict(list)  # for each student's answer to a question
        self.looks = Looks(store.content)

    def convert(self) -> None:
        old, store = self._old, self._store
        rows: list[OldArrival | OldDecision] = [*old.arrivals, *old.decisions]
        for row in sorted(rows, key=_order):
            if isinstance(row, OldArrival):
                self._add(self.looks.add(row), self._id(row), self._clock.time(row.time))
            else:
                self._decide(row)
        clock = Clock(second=59)  # A list that was given with a batch counts as given after it.
        for each in old.lists:
            self._add(class_list_of(each), self._id(each), clock.time(each.time))
        for name, content in old.notes.get("report files", {}).items():
            store.add_known_file("written", name, content)
        self._keep_sheet()

    def _decide(self, old: OldDecision) -> None:
        self._decided[old.number] = old
        undone = self._decided.get(old.undoes)
        if (undone or old).kind == "class":
            moves = standing(list(self._decided.values()), "class")
            for look in self.looks.correct({file_id: move.part for move in moves for file_id in move.files}):
                self._add(look, fingerprint([self._id(old), look.source]), self._clock.time(old.time))
            return
        who = [who_of(sender, self._old.lists) for sender in old.who]
        decision = Decision(cast(Kind, old.kind), old.files, who, old.workshop, points=old.points, out_of=old.out_of,
                            comment=old.comment, id=self._id(old), time=self._clock.time(old.time))
        if old.kind == "step":
            decision.step, decision.seen = int(old.part), [old.seen]
        elif old.kind == "answer":
            earlier = self._marks[self._answer(old.files[0], old.who, f"{old.workshop}::{old.part}")]
            decision.question, decision.seen = old.part, [old.seen] if old.seen else []
            decision.replaces = earlier[-1].id if earlier else ""
            earlier.append(decision)
        elif old.kind == "late":
            decision.days = 1
        elif old.kind in ("assign", "part"):
            self._moved.update(old.files)
        elif undone:
            decision.replaces = self._id(undone)
        self._store.add(decision)

    def _answer(self, file_id: str, who: list[Sender], question: str) -> Hashable:
        sender = self.looks.senders.get(file_id, Sender())
        return sender if sender.is_named and file_id not in self._moved else file_id, tuple(who), question

    def _keep_sheet(self) -> None:
        """All old copies of the sheet are of one edition, which shows no marks, so an empty cell withdraws none."""
        rows = {}
        for key, row in self._old.sheet_rows.items():
            marks = self._marks[self._answer(row.file, row.who, key.partition(" ")[0])]
            # With the files that were marked earlier, a mark in an older copy is known for one that was replaced.
            earlier = [mark.files[0] for mark in marks if mark.files[0] not in self._moved]
            who = [who_of(sender, self._old.lists) for sender in row.who]
            rows[key] = ShownRow(list(dict.fromkeys([row.file, *earlier])), who)
        if rows:
            add_edition(self._store, rows, name="")
        note = self._old.notes.get("sheet", {})
        versions = note.get("versions", [])
        for version in versions:
            if not (note["has_strays"] and version == versions[-1]):
                self._store.add_known_file("read", SHEET, version)

    def _id(self, row: OldArrival | OldDecision | OldList) -> str:
        """What came from release 0.1.0 was dated when each copy was upgraded, so its time is no part of it."""
        if isinstance(row, OldArrival) and row.number in self._undated:
            return fingerprint([row.number, [file.id for each in self._undated.values() for file in each.files]])
        if isinstance(row, OldDecision) and row.after in self._undated:
            return fingerprint(replace(row, time=""))
        return fingerprint(row)

    def _add(self, record: Arrival | ClassList, record_id: str, time: str) -> None:
        """The store's own id would come from the time, and so from this computer's time zone."""
        self._store.add(replace(record, id=record_id, time=time))


def _order(row: OldArrival | OldDecision) -> tuple[int, int]:
    return (row.number, 0) if isinstance(row, OldArrival) else (row.after, row.number)
