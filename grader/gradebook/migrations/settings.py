"""What an old folder remembered: its course, its language, and the pages that cannot be drawn again."""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path, PureWindowsPath

from grader.gradebook.migrations.format1 import OldTerm
from grader.gradebook.store.database import STORE, Store

_NAMES = {"course": "course", "workshops": "workshops", "old pages": "kept pages"}


def keep_settings(old: OldTerm, store: Store, folder: Path | None = None) -> None:
    """`folder` is given for the folder's own store, and not for a copy of it.

    They had no times. So they are dated long ago, to lose to any that were made since, and a copy's lose to its own.
    """
    start = datetime(2000, 1, 2 if folder else 1, tzinfo=UTC)
    moment = start + timedelta(microseconds=len(old.arrivals) + len(old.lists) + len(old.decisions))
    for old_name, name in _NAMES.items():
        value = old.notes.get(old_name, {})
        if folder and name == "course" and value.get("file"):
            with suppress(ValueError):  # On Windows no relative path leads to another drive.
                file = copied_course(old, folder) or value["file"]
                value = value | {"nearby": Path(os.path.relpath(file, folder.resolve())).as_posix()}
        store.put_setting(name, value, moment.isoformat(timespec="microseconds"))


def copied_course(old: OldTerm, folder: Path) -> Path | None:
    """The course's file in or beside the folder, if the two were copied or moved together."""
    if not (remembered := old.notes.get("course", {}).get("file")):
        return None
    original, name, folder = Path(remembered), PureWindowsPath(remembered).name, folder.resolve()
    if any(skipped.file.rpartition("/")[2] == name for arrival in old.arrivals for skipped, _ in arrival.skipped):
        return None  # A student could have put it there.
    for file, first_folder in ((folder / name, original.parent), (folder.parent / name, original.parent / folder.name)):
        is_copy = not original.is_file() or (first_folder / STORE).is_file()
        if file.is_file() and file != original and is_copy:
            return file
    return None
