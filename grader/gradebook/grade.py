"""What `beskat grade` does: collect, mark what is new, store it, and bring the views up to date."""

import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from grader.course.suites import check_workshop
from grader.engine.results import Result, Skipped
from grader.engine.texts import Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.marker import mark_files
from grader.gradebook.people.resolver import People
from grader.gradebook.store.identity import identify, is_news
from grader.gradebook.store.records import File, files_in
from grader.gradebook.update import Update, update
from grader.intake.collect import Collection, collect
from grader.intake.records import ClassList
from grader.marking.attempts import MOST_ATTEMPTS
from grader.marking.cache import course_key
from grader.marking.submission import unreadable


@dataclass(frozen=True)
class Told:
    """What the teacher says about a batch."""

    class_name: str = ""
    class_list: ClassList | None = None
    is_late: bool = False
    handed_in: datetime | None = None
    place: str = ""  # to remember it by, if it lies in a temporary folder


@dataclass
class Run:
    update: Update
    files: list[File]  # all that were handed in this time, whether new or not
    results: list[Result]  # of those
    skipped: list[Skipped]
    fresh: int  # files marked now, not taken from an earlier run

    @property
    def ids(self) -> set[str]:
        return {file.id for file in self.files}


def grade(book: Gradebook, source: Path, told: Told | None = None, jobs: int | None = None) -> Run:
    store, courses, told = book.store, book.courses, told or Told()
    for name in courses.current.workshops:
        check_workshop(courses.current, name)
    with tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as scratch:
        spool, earlier = Path(scratch), store.arrivals()
        collection = collect(source, courses.usable, spool, book.folder)
        arrival = collection.arrival
        arrival.is_late, arrival.handed_in = told.is_late, told.handed_in
        arrival.source = told.place or arrival.source
        identify(arrival, told.class_name, earlier)
        _choose_attempts(book, collection, told.class_list)
        skipped = [Skipped(entry.path, entry.reason, entry.message) for entry in arrival.entries if entry.message]
        if not (files := files_in([arrival])):
            if collection.for_no_marks and not skipped:
                raise Unusable("teacher.intake.no_marks", source=source)
            raise Unusable("teacher.intake.nothing", source=source, skipped=skipped[:20])
        fresh = mark_files(book, spool, files, jobs)
        with store.transaction():
            _keep(book, files, spool)
            if is_news(arrival, earlier):
                store.add(arrival)
            if told.class_list:
                store.add_class_list(told.class_list)
    results = [replace(store.result(file), file=file.path) for file in files]
    updated = update(book)
    if updated.sheet.has_news and not updated.sheet.problem:
        _show_taken_marks(book, updated)
    return Run(updated, files, results, skipped, fresh)


def _show_taken_marks(book: Gradebook, updated: Update) -> None:
    """The sheet gets a new edition, without which a mark that we have just taken could not be withdrawn in it."""
    from grader.gradebook.sheet.writing import show_answers  # openpyxl is slow to import.

    weighed = list(map(updated.views.weigh, updated.views.standings))
    show_answers(book, updated.term, weighed, updated.sheet.version, book.texts)


def _choose_attempts(book: Gradebook, collection: Collection, class_list: ClassList | None) -> None:
    """Says of each file that is no attempt why it is none. Two of the reasons depend on whose it is."""
    arrival, course = collection.arrival, book.courses.usable
    lists = [*book.store.class_lists(), class_list] if class_list else book.store.class_lists()
    # A student's only file, empty or unreadable, is an attempt at the workshop that everyone else handed in.
    sound, workshops = arrival.work, {workshop for entry in arrival.entries for workshop in entry.workshops}
    garbled = collection.garbled if len(workshops) == 1 else []
    for entry in garbled:
        entry.workshops = list(workshops)
    verdicts = People([arrival], lists, [], course.workshops).verdicts
    senders = {file_id: tuple(verdict.owners or verdict.names) for file_id, verdict in verdicts.items()}
    with_work = {senders[entry.id] for entry in sound}
    for entry in garbled:
        if not senders[entry.id] or senders[entry.id] in with_work:
            entry.workshops = []
    counts: Counter[object] = Counter()
    for entry in arrival.entries:
        if entry.workshops and senders[entry.id]:
            counts[senders[entry.id], entry.workshops[0]] += 1
            if counts[senders[entry.id], entry.workshops[0]] > MOST_ATTEMPTS:
                entry.workshops, entry.reason = [], "too_many"
        if not entry.workshops and not entry.path.endswith("/"):
            entry.reason = entry.reason or "no_workshop"
            entry.message = book.texts(f"teacher.skipped.{entry.reason}", limits=course.limits, most=MOST_ATTEMPTS)


def _keep(book: Gradebook, files: list[File], spool: Path) -> None:
    """Stores each file's bytes or, if they were refused, a result that says why."""
    store, marked = book.store, book.store.marked()
    for file in files:
        if not file.entry.reason:
            store.add_content(file.digest, (spool / file.digest).read_bytes())
            continue
        course = book.courses.by_workshop[file.workshop]
        key, known = course_key(course, file.workshop), marked.get(file.result_key)
        if not known or known.course != key:
            store.put_result(file.result_key, unreadable(file.workshop, course, file.entry.reason), key, "")
