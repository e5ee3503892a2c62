"""Backups of the classroom's store, and what comes back from them, as for the marks."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from grader.classroom.store import STORE, open_classroom
from grader.gradebook.folder import explaining
from grader.gradebook.store.copies import back_up, copies_beside, daily_copies


def has_classroom(folder: Path) -> bool:
    return (folder / STORE).exists() or bool(daily_copies(folder / STORE))


def meet_copies(folder: Path) -> None:
    """Brings in what the backups and a sync tool's copies hold, and then backs it up. No class may be open."""
    path, taken_in = folder / STORE, []
    with explaining(path), open_classroom(folder) as classroom:
        for copy in daily_copies(path):
            with suppress(sqlite3.DatabaseError):  # A damaged copy is left where it is.
                classroom.take_in(copy, if_related=False)
                taken_in.append(copy)
        for copy in copies_beside(path):
            with suppress(sqlite3.DatabaseError):
                classroom.take_in(copy, if_related=True)
    back_up(path, taken_in)
