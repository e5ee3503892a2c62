"""What the listener knows while a class is open, and what a seat may do there."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from grader.classroom import pairs
from grader.classroom.drafts import Drafts
from grader.classroom.handing_in import hand_in, hand_in_what_is_due, is_too_often
from grader.classroom.roll import Feedback, Roll
from grader.classroom.store import Classroom, HandIn, Seat
from grader.classroom.work import Place, Save, Version
from grader.engine.course import Course


@dataclass(frozen=True)
class Presence:
    seat: Seat
    place: Place
    seen: float
    since: float  # when the student came to the code, or last got a step right


class Room:
    """One thread answers the students. Another may call `follow`, and copy `present`."""

    def __init__(self, classroom: Classroom, class_name: str, stubs: dict[str, set[str]], course: Course) -> None:
        """`stubs` has the digests of each workshop's untouched file, in every language."""
        self._class_name, self.stubs = class_name, stubs
        self._with_marks, self._counts_best = course.with_marks, course.counts == "best"
        self.present: dict[str, Presence] = {}  # by pupil
        self._classroom = classroom
        self.follow({})

    def follow(self, roll: Roll) -> None:
        own = [pupil for pupil in roll.values() if pupil.class_name == self._class_name]
        self._roll = roll
        self.by_code = {pupil.card.code: pupil for pupil in own}
        self.by_key = {pupil.card.key: pupil for pupil in own}
        # Another class's work that could not be sent in its own lesson is taken too, before the computer forgets it.
        self.by_ticket = {pupil.card.ticket: pupil for pupil in roll.values()}

    def sit_down(self, seat: Seat) -> None:
        pairs.sit_down(self._classroom, seat, time.time())

    def has_parted(self, seat: Seat) -> bool:
        return pairs.has_parted(self._classroom, seat)

    def arrive(self, seat: Seat, place: Place) -> None:
        now = time.time()
        for pupil in seat:
            before = self.present.get(pupil)
            since = before.since if before and _progress(before.place) == _progress(place) else now
            self.present[pupil] = Presence(seat, place, now, since)

    def leave(self, seat: Seat) -> None:
        for pupil in seat:
            self.present.pop(pupil, None)

    def news(self, seat: Seat) -> dict[str, Any]:
        """What a page needs to keep up."""
        classroom, digests, clashes, receipts = self._classroom, {}, {}, {}
        for name in self.stubs:
            if not (shown := Drafts(classroom, seat, name).shown):
                continue
            digests[name] = shown.digest
            if (clash := classroom.last_clash(shown)) >= shown.saved:
                clashes[name] = clash
            for made in classroom.hand_ins(shown.pupil, name):
                if set(seat) <= set(made.authors):
                    receipts[name] = receipt(made)
        return {
            "digests": digests, "clashes": clashes, "receipts": receipts,
            "due": {name: min(times) * 1000 for name in self._with_marks if (times := self._due_times(seat, name))},
            "feedback": {name: each.title for name, each in self.feedback(seat).items()},
        }

    def feedback(self, seat: Seat) -> dict[str, Feedback]:
        """A pair gets none, since it is each student's own."""
        pupil = self._roll.get(seat[0])
        return pupil.feedback if pupil and len(seat) == 1 else {}

    def work(self, seat: Seat, workshop: str) -> dict[str, Any] | None:
        if not (shown := Drafts(self._classroom, seat, workshop).shown):
            return None
        work = self._classroom.work(shown).model_dump()
        return {"digest": shown.digest, "work": work, "isUntouched": not shown.typed}

    def versions(self, seat: Seat, workshop: str) -> list[dict[str, Any]]:
        found = Drafts(self._classroom, seat, workshop).versions()
        return [version.model_dump() | {"time": saved * 1000} for saved, version in found]

    def keep(self, seat: Seat, workshop: str, version: Version) -> None:
        with self._writing(seat, workshop) as now:
            owners = pairs.who_was_there(self._classroom, seat, now) or seat
            Drafts(self._classroom, owners, workshop).keep(version, now)

    def save(self, seat: Seat, workshop: str, sent: Save) -> bool:
        """Returns whether it disagreed with another text."""
        classroom, is_stub = self._classroom, sent.work.digest in self.stubs[workshop]
        with self._writing(seat, workshop) as now:
            if not is_stub and sent.work.digest != sent.base:
                pairs.note_typing(classroom, seat, sent.typed(now))
            if authors := pairs.who_was_there(classroom, seat, sent.typed(now)):
                return Drafts(classroom, authors, workshop).save(sent, is_stub, now, self._counts_best)
            Drafts(classroom, seat, workshop).keep(sent.work.as_version("other_computer"), now)
            return True

    def hand_in(self, seat: Seat, workshop: str, digest: str) -> HandIn | str:
        """Of the text that the student sees, which has that digest. A refusal is the key of its words in the page."""
        with self._writing(seat, workshop) as now:
            drafts = Drafts(self._classroom, seat, workshop)
            if not drafts.shown or not drafts.shown.typed or workshop not in self._with_marks:
                return "nothing_to_hand_in"
            if drafts.shown.digest != digest:
                return "changed_elsewhere"
            if is_too_often(self._classroom, drafts.shown, "pressed", now):
                return "handed_in_too_often"
            draft = drafts.share(drafts.shown, now)
            return hand_in(self._classroom, draft, self._classroom.work(draft), "pressed", now)

    def _due_times(self, seat: Seat, workshop: str) -> list[float]:
        """Each pupil's own, with any extension."""
        own = [self._roll[pupil].due.get(workshop) for pupil in seat if pupil in self._roll]
        return [times[-1].timestamp() for times in own if times]

    @contextmanager
    def _writing(self, seat: Seat, workshop: str) -> Iterator[float]:
        """Gives the time. A draft that came on time is handed in first, before a late one can take its place."""
        with self._classroom.transaction():
            now = time.time()
            hand_in_what_is_due(self._classroom, Drafts(self._classroom, seat, workshop).own, self._roll, now)
            yield now


def receipt(made: HandIn) -> dict[str, Any]:
    return {"id": made.id, "time": made.time * 1000, "digest": made.digest, "why": made.why}


def _progress(place: Place) -> tuple[str, bool, int]:
    """Leafing through the steps is none."""
    return place.workshop, isinstance(place.page, int), place.done
