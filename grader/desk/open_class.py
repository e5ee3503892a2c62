"""The class that a desk has open: its listener, what that is told, and the marking of what comes in."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from grader.classroom.copies import has_classroom, meet_copies
from grader.classroom.feedback import FeedbackPages
from grader.classroom.handing_in import hand_in_all, hand_in_what_is_due, is_due
from grader.classroom.listener import EVERY_ADDRESS, USUAL_PORT, Listener, Opening
from grader.classroom.printing import write_cards
from grader.classroom.roll import Roll, cards_of, issue_cards, listed_classes, roll_of
from grader.classroom.store import STORE, Classroom, open_classroom
from grader.classroom.taking_in import not_taken_in
from grader.desk import tasks
from grader.desk.desk import Desk
from grader.desk.jobs import Job
from grader.engine.texts import Unusable
from grader.gradebook.folder import explaining
from grader.gradebook.live import Live
from grader.reports.beliefs import Asked

_LOOK_EVERY = 2  # seconds
_MARK_EVERY = 20  # Hand-ins are marked in batches, since each batch rewrites the term's files.


class OpenClass:
    def __init__(self, desk: Desk, host: str = EVERY_ADDRESS, port: int | None = None) -> None:
        """With no `port`, it takes the one that the teacher used last."""
        self.host = host
        self.listener: Listener | None = None
        self.marking: Job | None = None
        self._desk, self._port, self._feedback = desk, port, FeedbackPages()
        self._roll: Roll = {}
        self._asked: dict[str, Asked] = {}
        self._told = ""  # the stamp of the term that the roll was made from
        self._next_look = self._next_marking = 0.0
        self._switch = threading.RLock()  # It is taken before the desk's lock, never after it.
        self._meet_copies()

    @property
    def class_name(self) -> str | None:
        return listener.opening.class_name if (listener := self.listener) else None

    @contextmanager
    def store(self) -> Iterator[Classroom]:
        with explaining(self._desk.folder / STORE), open_classroom(self._desk.folder) as classroom:
            yield classroom

    def port(self, live: Live) -> int:
        return self._port if self._port is not None else live.term.store.setting("desk").get("class_port", USUAL_PORT)

    def open(self, class_name: str, workshops: list[str], port: int) -> Listener:
        """It closes any other. Making the page takes some seconds, in which the desk's other screens still work."""
        desk = self._desk
        with self._switch:
            with desk.open() as live:
                if class_name not in (classes := listed_classes(live.term)):
                    raise Unusable("classroom.unknown", name=class_name, classes=classes)
            self.close()
            with desk.open() as live:
                self.make_cards(live, class_name)
                self._roll = self._new_roll(live, class_name)
            opening = Opening(desk.folder, desk.course, class_name, workshops, self.host, port)
            self.listener, self._next_look = Listener(opening, self._roll), 0
            self._port, self._asked, self._told = port, {}, ""
            desk.jobs.give_way = True
            return self.listener

    def close(self) -> None:
        with self._switch:
            if listener := self.listener:
                self.listener, self._desk.jobs.give_way = None, False
                listener.close()
                self._next_look = self._next_marking = 0
                with self.store() as classroom:
                    hand_in_all(classroom, self._desk.course.with_marks)
                self._meet_copies()

    def asked(self, workshop: str) -> Asked:
        """They are slow to read, and the board needs them every few seconds."""
        if workshop not in self._asked:
            self._asked[workshop] = Asked(self._desk.course, workshop)
        return self._asked[workshop]

    def make_cards(self, live: Live, class_name: str) -> None:
        """For those who have none. The files in `cards/` follow."""
        with self.store() as classroom:
            issue_cards(live.term, classroom, class_name)
            cards = cards_of(live.term, classroom)
        own = {person: cards[person] for person in live.term.people.everyone
               if person in cards and person.class_name == class_name}
        try:
            write_cards(self._desk.folder, class_name, own, self._desk.texts)
        except OSError as problem:  # The cards work, and can be printed from the desk.
            self._desk.warn([self._desk.texts.explain(problem)])

    def tell_listener(self, live: Live) -> None:
        """After any change to the lists, the cards, the due dates or the released feedback."""
        if listener := self.listener:
            self._roll, self._told = self._new_roll(live, listener.opening.class_name), live.term.stamp
            listener.tell(self._roll)

    def keep_up(self) -> None:
        """The desk calls this every moment. It does nothing while a class is being opened."""
        if time.monotonic() < self._next_look or not self._switch.acquire(blocking=False):
            return
        try:
            self._next_look = time.monotonic() + _LOOK_EVERY
            with suppress(Unusable, OSError):  # The next page tells of any trouble.
                self._look()
        finally:
            self._switch.release()

    def mark_the_rest(self) -> None:
        """Without waiting for the next batch's time."""
        self._next_look = self._next_marking = 0
        self.keep_up()

    def _look(self) -> None:
        desk = self._desk
        if self.listener and not self.listener.is_alive:
            desk.warn([desk.texts("classroom.died")])
            self.close()
        if not has_classroom(desk.folder):
            self._next_look = math.inf
            return
        with desk.open() as live:
            if self.listener and live.term.stamp != self._told:
                self.make_cards(live, self.listener.opening.class_name)
                self.tell_listener(live)
            with self.store() as classroom:
                self._hand_in(classroom, live.term.with_marks)
                waiting = not_taken_in(classroom, live.term.files_by_id, live.term.with_marks)
        if waiting:
            self._mark()
        elif not self.listener:
            self._next_look = math.inf

    def _hand_in(self, classroom: Classroom, with_marks: list[str]) -> None:
        if not self.listener:  # A desk that was killed has left its class's drafts.
            hand_in_all(classroom, with_marks)
        elif any(is_due(draft, self._roll, time.time()) for draft in classroom.waiting_drafts()):
            with classroom.transaction():  # It holds up the saves, so it is begun only when there is something to do.
                hand_in_what_is_due(classroom, classroom.waiting_drafts(), self._roll, time.time())

    def _mark(self) -> None:
        now = time.monotonic()
        if now >= self._next_marking and (not self.marking or self.marking.is_over):
            self.marking, self._next_marking = self._desk.start("class_work", tasks.class_work), now + _MARK_EVERY

    def _new_roll(self, live: Live, class_name: str) -> Roll:
        with self.store() as classroom:
            cards, released = cards_of(live.term, classroom), classroom.released(class_name)
        roll = roll_of(live.term, cards)
        for person, card in cards.items():
            if person.class_name == class_name:
                roll[card.pupil].feedback = self._feedback.of(live, person, released)
        return roll

    def _meet_copies(self) -> None:
        if has_classroom(self._desk.folder):
            try:
                meet_copies(self._desk.folder)
            except (Unusable, OSError) as problem:  # The marks can be used all the same.
                self._desk.warn([self._desk.texts.explain(problem)])
