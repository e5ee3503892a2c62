"""A pair lasts until one of its pupils signs in or types somewhere else."""

from grader.classroom.store import Classroom, Seat


def sit_down(classroom: Classroom, seat: Seat, now: float) -> None:
    """This ends any other pair that one of them was in."""
    if any(classroom.sitting(pupil)[0] != seat for pupil in seat):
        with classroom.transaction():
            classroom.sit_down(seat, now)


def note_typing(classroom: Classroom, seat: Seat, typed: float) -> None:
    """A student may go back to a computer where she is still signed in alone, and so type no code."""
    company, since = classroom.sitting(seat[0])
    if len(seat) == 1 and company != seat and typed > since:
        classroom.sit_down(seat, typed)


def has_parted(classroom: Classroom, seat: Seat) -> bool:
    return len(seat) > 1 and any(classroom.sitting(pupil)[0] != seat for pupil in seat)


def who_was_there(classroom: Classroom, seat: Seat, moment: float) -> Seat:
    """A pair's tab may not know yet that one has left. What is typed there since is only the other's."""
    if not has_parted(classroom, seat):
        return seat
    sittings = {pupil: classroom.sitting(pupil) for pupil in seat}
    return tuple(pupil for pupil, (company, since) in sittings.items() if company == seat or moment < since)
