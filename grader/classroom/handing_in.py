"""A draft becomes a hand-in when the student says so, when it falls due, or when the class closes."""

import math
from collections.abc import Iterable

from grader.classroom.roll import Roll
from grader.classroom.store import Classroom, Draft, HandIn, Seat, Why
from grader.gradebook.store.records import fingerprint
from grader.marking.attempts import MOST_ATTEMPTS

_DAY = 24 * 3600
_ID_LENGTH = 10


def hand_in(classroom: Classroom, draft: Draft, why: Why, time: float) -> HandIn:
    """Handing in the same file again gives the same receipt."""
    classroom.stop_waiting(draft)
    earlier = _hand_ins(classroom, draft.seat, draft.workshop)
    if earlier and (earlier[-1].seat, earlier[-1].file) == (draft.seat, draft.file):
        return earlier[-1]
    receipt = fingerprint([draft.seat, draft.workshop, draft.file, time])[:_ID_LENGTH]
    made = HandIn(receipt, draft.seat, draft.workshop, draft.code, draft.file, time, why)
    classroom.add_hand_in(made, classroom.work(draft).as_file())
    return made


def has_pressed_too_often(classroom: Classroom, seat: Seat, workshop: str, now: float) -> bool:
    """Each hand-in is marked on the teacher's computer, which one student must not keep busy."""
    today = [each for each in _hand_ins(classroom, seat, workshop) if each.time > now - _DAY]
    return sum(each.why == "pressed" for each in today) >= MOST_ATTEMPTS


def is_due(draft: Draft, roll: Roll, now: float) -> bool:
    """Whether the draft waits, and work that came now would be later than it, which may cost a penalty."""
    times = [time for pupil in draft.seat if pupil in roll for time in roll[pupil].due.get(draft.workshop, ())]
    return draft.is_waiting and any(_days_late(time, draft.saved) < _days_late(time, now) for time in times)


def hand_in_what_is_due(classroom: Classroom, drafts: Iterable[Draft], roll: Roll, now: float) -> None:
    """Each counts from when it arrived, so it is on time however late we notice."""
    for draft in drafts:
        if is_due(draft, roll, now):
            hand_in(classroom, draft, "due", draft.saved)


def hand_in_all(classroom: Classroom, with_marks: list[str]) -> None:
    with classroom.transaction():
        for draft in classroom.waiting_drafts():
            if draft.workshop in with_marks:
                hand_in(classroom, draft, "closed", draft.saved)


def _hand_ins(classroom: Classroom, seat: Seat, workshop: str) -> list[HandIn]:
    return [each for each in classroom.hand_ins(seat) if each.workshop == workshop]


def _days_late(due: float, time: float) -> int:
    return max(0, math.ceil((time - due) / _DAY))
