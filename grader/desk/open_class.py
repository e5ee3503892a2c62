"""The class that a desk has open: its listener, what that is told, and the marking of what comes in."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from grader.classroom.copies import has_classroom, put_away
from grader.classroom.feedback import FeedbackPages
from grader.classroom.handing_in import hand_in_what_is_due, is_due
from grader.classroom.listener import EVERY_ADDRESS, USUAL_PORT, Listener, Opening
from grader.classroom.printing import write_cards
from grader.classroom.roll import Roll, cards_of, holders, issue_cards, listed_classes, on_the_list, roll_of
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
        self._may_have_hand_ins = False  # that are not marked yet
        self._trouble = ""  # The teacher is told of each only once.
        self._switch = threading.RLock()  # It is taken before the desk's lock, never after it.
        self.close()  # A desk that was killed has left its class's drafts.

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
            self.listener = Listener(opening, self._roll)
            self._port, self._asked, self._told = port, {}, ""
            desk.jobs.give_way = self._may_have_hand_ins = True
            return self.listener

    def close(self) -> None:
        """The last drafts are handed in, and will be marked at once."""
        with self._switch, self._telling_of_trouble():
            listener, self.listener, self._desk.jobs.give_way = self.listener, None, False
            if listener:
                listener.close()
            if has_classroom(self._desk.folder):
                self._may_have_hand_ins, self._next_marking = True, 0
                put_away(self._desk.folder, self._desk.course)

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
        own = {person: cards[person] for person in on_the_list(live.term, class_name) if person in cards}
        with self._telling_of_trouble():  # The cards work even so, and can be printed from the desk.
            write_cards(self._desk.folder, class_name, own, self._desk.texts)

    def tell_listener(self, live: Live) -> None:
        """After any change to the lists, the cards, the due dates or the released feedback."""
        if listener := self.listener:
            self._roll, self._told = self._new_roll(live, listener.opening.class_name), live.term.stamp
            listener.tell(self._roll)

    def keep_up(self, at_once: bool = False) -> None:
        """The desk calls this every moment. It does nothing while a class is being opened."""
        if at_once:
            self._next_look = self._next_marking = 0
        if not self._may_have_hand_ins or time.monotonic() < self._next_look or not self._switch.acquire(False):
            return
        try:
            self._next_look = time.monotonic() + _LOOK_EVERY
            if self.listener and not self.listener.is_alive:
                self._desk.warn([self._desk.texts("classroom.died")])
                self.close()
            with self._telling_of_trouble(), self._desk.open() as live:
                if self.listener:
                    self._keep_up_with_the_class(live, self.listener)
                self._look_for_hand_ins(live)
        finally:
            self._switch.release()

    def _keep_up_with_the_class(self, live: Live, listener: Listener) -> None:
        if live.term.stamp != self._told:
            self.make_cards(live, listener.opening.class_name)
            self.tell_listener(live)
        with self.store() as classroom:
            if any(is_due(draft, self._roll, time.time()) for draft in classroom.waiting_drafts()):
                with classroom.transaction():  # It holds up the saves, so it is begun only when it is needed.
                    hand_in_what_is_due(classroom, classroom.waiting_drafts(), self._roll, time.time())

    def _look_for_hand_ins(self, live: Live) -> None:
        with self.store() as classroom:
            unmarked = not_taken_in(classroom, live.term.files_by_id, live.term.with_marks)
        self._may_have_hand_ins = bool(unmarked or self.listener)
        if unmarked:
            self._mark()

    def _mark(self) -> None:
        now = time.monotonic()
        if now >= self._next_marking and (not self.marking or self.marking.is_over):
            self.marking, self._next_marking = self._desk.start("class_work", tasks.class_work), now + _MARK_EVERY

    def _new_roll(self, live: Live, class_name: str) -> Roll:
        with self.store() as classroom:
            cards, released = holders(live.term, classroom), classroom.released(class_name)
        roll = roll_of(live.term, cards)
        for card, person in cards.items():
            if person.class_name == class_name:
                roll[card.pupil].feedback = self._feedback.of(live, person, released)
        return roll

    @contextmanager
    def _telling_of_trouble(self) -> Iterator[None]:
        """The desk goes on, since the marks can be used all the same."""
        try:
            yield
        except (Unusable, OSError) as problem:
            if (words := self._desk.texts.explain(problem)) != self._trouble:
                self._trouble = words
                self._desk.warn([words])
