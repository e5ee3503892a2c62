"""A draft becomes a hand-in when the student says so, when it falls due, or when the class closes."""

from collections.abc import Container, Iterable
from datetime import UTC, datetime

from grader.classroom.roll import Roll
from grader.classroom.store import Classroom, Draft, HandIn, Why
from grader.classroom.work import Work
from grader.gradebook.marks.lateness import days_between
from grader.gradebook.store.records import fingerprint
from grader.marking.attempts import MOST_ATTEMPTS

_DAY = 24 * 3600
_ID_LENGTH = 10


def hand_in(classroom: Classroom, draft: Draft, work: Work, why: Why, time: float) -> HandIn:
    """For all of its authors. Handing in the same text again gives the same receipt."""
    classroom.stop_waiting(draft)
    last = next(reversed(classroom.hand_ins(draft.pupil, draft.workshop)), None)
    if last and last.digest == draft.digest and set(draft.authors) <= set(last.authors):
        return last
    receipt = fingerprint([draft.authors, draft.workshop, draft.digest, time])[:_ID_LENGTH]
    made = HandIn(receipt, draft.authors, draft.workshop, draft.digest, time, why)
    classroom.add_hand_in(made, work.as_file())
    return made


def is_too_often(classroom: Classroom, draft: Draft, why: Why, now: float) -> bool:
    """Each hand-in is marked on the teacher's computer, which one student must not keep busy."""
    today = [each for each in classroom.hand_ins(draft.pupil, draft.workshop) if each.time > now - _DAY]
    return sum(each.why == why for each in today) >= MOST_ATTEMPTS


def is_due(draft: Draft, roll: Roll, now: float) -> bool:
    """Whether the draft waits, and work that came now would be later than it, which may cost a penalty."""
    times = roll[draft.pupil].due.get(draft.workshop, []) if draft.pupil in roll else []
    saved, later = datetime.fromtimestamp(draft.saved, UTC), datetime.fromtimestamp(now, UTC)
    return draft.is_waiting and any(days_between(due, saved) < days_between(due, later) for due in times)


def hand_in_what_is_due(classroom: Classroom, drafts: Iterable[Draft], roll: Roll, now: float) -> None:
    """Each counts from when it arrived, so it is on time however late we notice."""
    for draft in drafts:
        if is_due(draft, roll, now):
            hand_in(classroom, draft, classroom.work(draft), "due", draft.saved)


def hand_in_all(classroom: Classroom, with_marks: Container[str]) -> None:
    with classroom.transaction():
        for draft in classroom.waiting_drafts():
            if draft.workshop in with_marks:
                hand_in(classroom, draft, classroom.work(draft), "closed", draft.saved)
