"""Opens a folder of marks: locks it, upgrades it, and brings in whatever other copies of its store hold."""

import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from grader.engine.texts import Texts, Unusable
from grader.gradebook import migrations
from grader.gradebook.book import OWN, Gradebook
from grader.gradebook.store.copies import back_up, copies_beside, daily_copies
from grader.gradebook.store.courses import Asked, Courses
from grader.gradebook.store.database import STORE, VERSION, Store, new_store, open_store, version_of
from grader.gradebook.store.records import fingerprint
from grader.gradebook.views.results_file import RESULTS

_WAIT = 3  # seconds, for another command
_WAIT_FOR_THE_DESK = 120  # It writes the report now and then, which the teacher cannot see.


class Busy(Unusable):
    """Another program has the folder."""


@dataclass
class Meeting:
    """What came of looking at the other copies of a store."""

    taken_in: list[Path] = field(default_factory=list)
    gains: dict[str, int] = field(default_factory=dict)  # how many records each brought, by its name
    unreadable: list[str] = field(default_factory=list)
    unrelated: list[str] = field(default_factory=list)  # They may be another term's, so they are left alone.


def holds_marks(folder: Path) -> bool:
    return (folder / STORE).exists() or (folder / RESULTS).exists() or bool(daily_copies(folder / STORE))


def is_nbgraders(folder: Path) -> bool:
    return (folder / "nbgrader_config.py").is_file() and not holds_marks(folder)


@contextmanager
def opened(folder: Path, asked: Asked, create: bool = False, wait: float | None = None) -> Iterator[Gradebook]:
    """`wait` is in seconds, and -1 is for as long as it takes."""
    if not create and not holds_marks(folder):
        raise Unusable("teacher.results.missing", folder=folder)
    with _locked(folder, wait), kept_store(folder / STORE, asked, writing(folder)) as (store, meeting, notices):
        courses = Courses(asked, store, folder)
        texts = Texts(courses.current.language)
        if meeting.gains:
            notices.append(texts("teacher.store.brought_back", copies=meeting.gains, count=sum(meeting.gains.values())))
        for why, names in (("unreadable", meeting.unreadable), ("unrelated", meeting.unrelated)):
            if names:
                notices.append(texts(f"teacher.store.{why}_copies", copies=names))
        yield Gradebook(folder, store, courses, notices)


def writing(folder: Path) -> FileLock:
    """The desk stores a decision while a command has the folder, but not while that command copies the store."""
    return FileLock(folder / OWN / "writing")


def desk_lock(folder: Path) -> FileLock:
    """A desk holds it for as long as it is open."""
    return FileLock(folder / OWN / "desk", timeout=0)


@contextmanager
def kept_store(
    path: Path, asked: Asked, undisturbed: AbstractContextManager[object] | None = None
) -> Iterator[tuple[Store, Meeting, list[str]]]:
    """The store in today's format, with what the teacher should hear of an upgrade. It is backed up afterwards."""

    def keep_a_copy() -> None:
        with undisturbed or nullcontext():
            back_up(path, backups)

    with explaining(path):
        notices = _made_current(path, asked)
        with open_store(path) as store:
            meeting = _meet(store, path)
            backups = [copy for copy in daily_copies(path) if copy in meeting.taken_in]
            try:
                yield store, meeting, notices
            except Unusable:  # A refusal may come after marks were stored.
                keep_a_copy()
                raise
        keep_a_copy()


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns the store's failures into messages."""
    try:
        yield
    except sqlite3.OperationalError as error:
        key = "teacher.disk_full" if error.sqlite_errorcode == sqlite3.SQLITE_FULL else "teacher.file_problem"
        raise Unusable(key, file=path, why=str(error)) from error
    except (sqlite3.DatabaseError, zlib.error) as error:
        raise _damaged(path) from error


def _made_current(path: Path, asked: Asked) -> list[str]:
    if path.exists():
        version = version_of(path)
        if version > VERSION:
            raise Unusable("teacher.results.newer", file=path)
        return migrations.upgrade_store(path, asked) if version < VERSION else []
    if daily_copies(path):
        raise _damaged(path)
    with new_store(path) as store:
        return migrations.upgrade_results(path.parent, store, asked) if (path.parent / RESULTS).exists() else []


def _meet(store: Store, path: Path) -> Meeting:
    meeting, beside = Meeting(), copies_beside(path)
    for copy in [*daily_copies(path), *beside]:
        try:
            gain = _take_in(store, copy, if_related=copy in beside)
        except (sqlite3.DatabaseError, zlib.error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise
            if copy in beside:
                meeting.unreadable.append(copy.name)
            continue
        if gain is None:
            meeting.unrelated.append(copy.name)
        else:
            meeting.taken_in.append(copy)
        if gain:
            meeting.gains[copy.name] = gain
    return meeting


def _take_in(store: Store, copy: Path, if_related: bool) -> int | None:
    version = version_of(copy, checked=False)
    if version > VERSION:
        raise Unusable("teacher.results.newer", file=copy)
    if version == VERSION:
        return store.take_in(copy, if_related)
    content = fingerprint(copy.read_bytes())
    if content in store.known_files("read").get(STORE, ()):
        return 0
    with tempfile.TemporaryDirectory(prefix="beskat-") as scratch:
        migrations.convert_store(copy, Path(scratch, STORE))
        gain = store.take_in(Path(scratch, STORE), if_related)
    if gain is not None:
        store.add_known_file("read", STORE, content)
    return gain


def _damaged(path: Path) -> Unusable:
    return Unusable("teacher.store.damaged", file=path, backup=next(reversed(daily_copies(path)), None))


@contextmanager
def _locked(folder: Path, wait: float | None) -> Iterator[None]:
    (folder / OWN).mkdir(parents=True, exist_ok=True)
    if wait is None:
        wait = _WAIT_FOR_THE_DESK if has_a_desk(folder) else _WAIT
    try:
        lock = FileLock(folder / OWN / "lock").acquire(timeout=wait)
    except Timeout:
        raise Busy("teacher.intake.busy", folder=folder) from None
    with lock:
        yield


def has_a_desk(folder: Path) -> bool:
    lock = desk_lock(folder)
    if not Path(lock.lock_file).exists():
        return False
    try:
        with lock:
            return False
    except Timeout:
        return True
