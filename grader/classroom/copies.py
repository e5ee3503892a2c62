"""Backups of the classroom's store, and what comes back from them, as for the marks."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from grader.classroom.handing_in import hand_in, hand_in_all
from grader.classroom.store import STORE, Classroom, Draft, open_classroom
from grader.classroom.work import Work
from grader.engine.course import Course
from grader.gradebook.folder import explaining
from grader.gradebook.store.copies import back_up, copies_beside, daily_copies
from grader.gradebook.store.database import version_of


def has_classroom(folder: Path) -> bool:
    return (folder / STORE).exists() or bool(daily_copies(folder / STORE))


def put_away(folder: Path, course: Course) -> None:
    """While no class is open: takes in what other copies hold, hands in the last drafts, and makes a backup."""
    path = folder / STORE
    with explaining(path), open_classroom(folder) as classroom:
        backups = [copy for copy in daily_copies(path)[::-1] if _take_in(classroom, copy, course, is_backup=True)]
        for copy in copies_beside(path):
            _take_in(classroom, copy, course, is_backup=False)
        hand_in_all(classroom, course.with_marks)
    back_up(path, backups[::-1])


def _take_in(classroom: Classroom, copy: Path, course: Course, is_backup: bool) -> bool:
    """A copy that is damaged, or is another term's, is left alone."""
    with suppress(sqlite3.DatabaseError):
        version_of(copy, checked=False)
        with open_classroom(copy.parent, copy.name) as other:
            if is_backup or classroom.cards().keys() & other.cards().keys():
                classroom.add_records_of(copy)
                _take_drafts(classroom, other, course, is_backup)
                return True
    return False


def _take_drafts(classroom: Classroom, other: Classroom, course: Course, is_backup: bool) -> None:
    """The text that was typed last goes on, and the other is kept. A backup's older text is only the past."""
    with classroom.transaction():
        for theirs in other.all_drafts():
            ours = classroom.draft(theirs.pupil, theirs.workshop)
            if not ours or (theirs.typed, theirs.touched) > (ours.typed, ours.touched):
                if ours and ours.digest != theirs.digest:
                    _set_aside(classroom, ours, classroom.work(ours), course)
                classroom.put_draft(theirs, other.work(theirs))
                for saved, version in other.versions(theirs.pupil, theirs.workshop):
                    classroom.add_version(theirs.pupil, theirs.workshop, version, saved)
            elif ours.digest != theirs.digest and not is_backup:
                _set_aside(classroom, theirs, other.work(theirs), course)


def _set_aside(classroom: Classroom, draft: Draft, work: Work, course: Course) -> None:
    if draft.typed:
        classroom.add_version(draft.pupil, draft.workshop, work.as_version("other_computer"), draft.saved)
    if draft.is_waiting and course.counts == "best":  # As the latest, it would take the newer text's place.
        hand_in(classroom, draft, work, "closed", draft.saved)
