"""Which text is a student's work, when several computers and a partner may all have one."""

from dataclasses import replace

from grader.classroom.store import Classroom, Draft, Seat
from grader.classroom.work import Save, Version, Work
from grader.gradebook.store.records import fingerprint

_A_MOMENT = 0.001  # seconds


def current(classroom: Classroom, seat: Seat, workshop: str) -> Draft | None:
    """The text that any of the seat's pupils has typed last, alone or with a partner."""
    return next(reversed(classroom.drafts(seat, workshop)), None)


def save(classroom: Classroom, seat: Seat, workshop: str, sent: Save, stub: str, now: float) -> bool:
    """Returns whether two texts disagreed, in which case both are kept. `stub` is the untouched file's `code`."""
    head, work, base = current(classroom, seat, workshop), sent.work, sent.base or stub
    typed = max(now - sent.age, _A_MOMENT)  # A computer with a flat battery may have thought it was 1970.
    if not head:
        _put_text(classroom, seat, workshop, sent, 0 if work.code == stub else typed, now)
        return False
    is_own = head.writer == sent.writer
    if is_own and sent.count <= head.count:
        return False  # It was sent again, since our answer did not arrive.
    held = classroom.work(head)
    if work.code == head.code:
        noted = replace(head, count=sent.count) if is_own else head
        _put_notes(classroom, seat, noted, work.with_notes_of(held), now)
        return False
    if work.code == base and not is_own:  # Nothing was typed there, and that browser is behind.
        _put_notes(classroom, seat, head, held.with_notes_of(work), now)
        return False
    has_clashed = bool(head.edited) and head.code != base and not is_own
    if has_clashed and typed < head.edited:
        classroom.add_version(seat, workshop, work.as_version("other_computer"), now)
        return True
    if has_clashed:
        classroom.add_version(head.seat, workshop, held.as_version("other_computer"), now)
    noted_too = sent.model_copy(update={"work": work.with_notes_of(held)})
    _put_text(classroom, seat, workshop, noted_too, max(typed, head.edited + _A_MOMENT), now)
    return has_clashed


def claim(classroom: Classroom, seat: Seat, head: Draft, now: float) -> Draft:
    """Makes a partner's own text the pair's, as handing it in together does."""
    if head.seat == seat:
        return head
    shared = replace(head, seat=seat, touched=now, writer="", is_waiting=False)
    _put(classroom, shared, classroom.work(head))
    return shared


def keep(classroom: Classroom, seat: Seat, workshop: str, version: Version, now: float) -> None:
    """Checking a partner's own code does not make it the pair's."""
    head = current(classroom, seat, workshop)
    is_partners = head and head.code == version.code and not set(seat) <= set(head.seat)
    classroom.add_version(head.seat if head and is_partners else seat, workshop, version, now)


def versions(classroom: Classroom, seat: Seat, workshop: str) -> list[tuple[float, Version]]:
    """With their times. They include what these pupils wrote with another partner, or with none."""
    known, found = classroom.drafts(seat, workshop), classroom.versions(seat, workshop)
    for draft in known:
        if draft.edited and draft.code != known[-1].code:
            found.append((draft.saved, classroom.work(draft).as_version("other_seat")))
    return found


def _put_text(classroom: Classroom, seat: Seat, workshop: str, sent: Save, edited: float, now: float) -> None:
    work = sent.work
    draft = Draft(seat, workshop, work.code, fingerprint(work.as_file()), edited, now, now, sent.writer, sent.count,
                  is_waiting=bool(edited))
    _put(classroom, draft, work)


def _put_notes(classroom: Classroom, seat: Seat, head: Draft, work: Work, now: float) -> None:
    """Looking at a partner's own code does not make it the pair's, so notes on it stay with that partner."""
    draft = replace(head, touched=now)
    if seat != head.seat and (not head.edited or set(seat) <= set(head.seat)):
        draft = replace(draft, seat=seat, writer="", is_waiting=False)
    if (file := fingerprint(work.as_file())) != head.file:
        draft = replace(draft, file=file, saved=now, is_waiting=bool(head.edited))
    _put(classroom, draft, work)


def _put(classroom: Classroom, draft: Draft, work: Work) -> None:
    """A seat's own last text is kept as a version if other work has come between it and this one."""
    known = classroom.drafts(draft.seat, draft.workshop)
    for earlier in known[:-1]:
        if earlier.seat == draft.seat and earlier.edited and earlier.code != draft.code:
            classroom.add_version(draft.seat, draft.workshop, classroom.work(earlier).as_version("other_seat"),
                                  earlier.saved)
    classroom.put_draft(draft, work)
