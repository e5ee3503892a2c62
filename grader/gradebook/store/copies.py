"""Dated copies of the store, and of any file that the teacher typed into before we replace it."""

import hashlib
import shutil
import time
from contextlib import suppress
from pathlib import Path

from grader.files import replacing, write_atomically
from grader.gradebook.store.records import fingerprint

BACKUPS = "backups"
_DAYS_KEPT = 7


def daily_copies(store: Path) -> list[Path]:
    """The oldest first."""
    found = (store.parent / BACKUPS).glob(f"{store.stem}-????-??-??*{store.suffix}")
    return sorted(found, key=lambda path: (_day_of(path, store), path.stat().st_mtime))


def copies_beside(path: Path) -> list[Path]:
    """Sync tools and file managers add to a copy's name: `marks (conflicted copy).sqlite`, `written-LAPTOP.xlsx`."""
    return sorted(other for other in path.parent.glob(f"*{path.stem}*{path.suffix}")
                  if other != path and not other.name.startswith((".", "~")) and other.is_file())


def back_up(store: Path, taken_in: list[Path]) -> None:
    """Keeps one copy for each of the last days of use. Only a copy whose records are `taken_in` is ever removed.

    Each is named by its content, so that an older folder, copied over this one, cannot replace it.
    """
    if any(_header(copy) == _header(store) for copy in taken_in[-1:]):
        return
    with store.open("rb") as file:
        name = f"{store.stem}-{time.strftime('%Y-%m-%d')}-{hashlib.file_digest(file, 'sha256').hexdigest()[:8]}"
    newest = store.parent / BACKUPS / f"{name}{store.suffix}"
    copy_store(store, newest)
    by_day = {_day_of(copy, store): copy for copy in [*taken_in, newest]}
    kept = {newest, *(by_day[day] for day in sorted(by_day)[-_DAYS_KEPT:])}
    for old in set(taken_in) - kept:
        with suppress(OSError):  # One that a scanner holds open goes next time.
            old.unlink()


def copy_store(store: Path, copy: Path) -> None:
    with replacing(copy) as draft:
        shutil.copyfile(store, draft)


def keep_copy(path: Path, folder: Path) -> Path:
    """Named by when it was saved and by its content, so that each version is kept once."""
    content, saved = path.read_bytes(), time.strftime("%Y-%m-%d_%H.%M.%S", time.localtime(path.stat().st_mtime))
    copy = folder / f"{path.stem}-{saved}-{fingerprint(content)[:4]}{path.suffix}"
    if not copy.exists():
        write_atomically(copy, content)
    return copy


def _day_of(copy: Path, store: Path) -> str:
    return copy.name.removeprefix(f"{store.stem}-")[:10]


def _header(store: Path) -> bytes:
    """SQLite's header counts the transactions."""
    with store.open("rb") as file:
        return file.read(100)
