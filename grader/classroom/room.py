"""What the listener knows while a class is open, and what a seat may do there."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from grader.classroom import drafts
from grader.classroom.handing_in import hand_in, hand_in_what_is_due, has_pressed_too_often
from grader.classroom.roll import Pupil, Roll
from grader.classroom.store import Classroom, HandIn, Seat
from grader.classroom.work import Place, Save, Version


@dataclass(frozen=True)
class Presence:
    seat: Seat
    place: Place
    seen: float
    since: float  # when the student came to the code, or last got a step right


class Room:
    """One thread answers the students. Another may call `follow`, and copy `present`."""

    def __init__(self, classroom: Classroom, class_name: str, stubs: dict[str, str], with_marks: list[str]) -> None:
        """`stubs` has the `code` of each workshop's untouched file."""
        self.class_name, self.stubs, self.with_marks = class_name, stubs, with_marks
        self.present: dict[str, Presence] = {}  # by pupil
        self._classroom = classroom
        self.follow({})

    def follow(self, roll: Roll) -> None:
        own = [pupil for pupil in roll.values() if pupil.class_name == self.class_name]
        self._roll = roll
        self.by_code = {pupil.card.code: pupil for pupil in own}
        self.by_key = {pupil.card.key: pupil for pupil in own}
        # Another class's work that could not be sent in its own lesson is taken too, before the computer forgets it.
        self.by_ticket = {pupil.card.ticket: pupil for pupil in roll.values()}

    def arrive(self, seat: Seat, place: Place) -> None:
        now = time.time()
        for pupil in seat:
            before = self.present.get(pupil)
            since = before.since if before and _progress(before.place) == _progress(place) else now
            self.present[pupil] = Presence(seat, place, now, since)

    def leave(self, seat: Seat) -> None:
        for pupil in seat:
            self.present.pop(pupil, None)

    def news(self, seat: Seat, pupils: list[Pupil]) -> dict[str, Any]:
        """What a page needs to keep up. A pair sees no feedback, since that is each student's own."""
        heads = {draft.workshop: draft for draft in self._classroom.drafts(seat)}
        clashes, hand_ins = self._classroom.last_clashes(seat), self._classroom.hand_ins(seat)
        feedback = pupils[0].feedback if len(seat) == 1 else {}
        return {
            "codes": {name: draft.code for name, draft in heads.items()},
            "clashes": {name: when for name, when in clashes.items() if name in heads and when >= heads[name].saved},
            "receipts": {each.workshop: receipt(each) for each in hand_ins if set(seat) <= set(each.seat)},
            "feedback": {name: each.title for name, each in feedback.items()},
        }

    def work(self, seat: Seat, workshop: str) -> dict[str, Any] | None:
        head = drafts.current(self._classroom, seat, workshop)
        return {"code": head.code, "work": self._classroom.work(head).model_dump()} if head else None

    def versions(self, seat: Seat, workshop: str) -> list[dict[str, Any]]:
        found = drafts.versions(self._classroom, seat, workshop)
        return [version.model_dump() | {"time": saved * 1000} for saved, version in found]

    def keep(self, seat: Seat, workshop: str, version: Version) -> None:
        with self._writing(seat, workshop) as now:
            drafts.keep(self._classroom, seat, workshop, version, now)

    def save(self, seat: Seat, workshop: str, sent: Save) -> bool:
        with self._writing(seat, workshop) as now:
            return drafts.save(self._classroom, seat, workshop, sent, self.stubs[workshop], now)

    def hand_in(self, seat: Seat, workshop: str, code: str) -> HandIn | str:
        """Of the draft that the student sees, which has that `code`. A refusal is the key of its words in the page."""
        with self._writing(seat, workshop) as now:
            head = drafts.current(self._classroom, seat, workshop)
            if not head or not head.edited:
                return "nothing_to_hand_in"
            if head.code != code:
                return "changed_elsewhere"
            if has_pressed_too_often(self._classroom, seat, workshop, now):
                return "handed_in_too_often"
            return hand_in(self._classroom, drafts.claim(self._classroom, seat, head, now), "pressed", now)

    @contextmanager
    def _writing(self, seat: Seat, workshop: str) -> Iterator[float]:
        """Gives the time. A draft that came on time is handed in first, before a late one can take its place."""
        with self._classroom.transaction():
            now = time.time()
            hand_in_what_is_due(self._classroom, self._classroom.drafts(seat, workshop), self._roll, now)
            yield now


def receipt(made: HandIn) -> dict[str, Any]:
    return {"id": made.id, "time": made.time * 1000, "code": made.code, "why": made.why}


def _progress(place: Place) -> tuple[str, bool, int]:
    """Leafing through the steps is none."""
    return place.workshop, isinstance(place.page, int), place.done
