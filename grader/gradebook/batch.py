"""What `beskat grade` does: collect, mark what is new, store it, and bring the views up to date."""

import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from grader.course.suites import check_workshop
from grader.engine.results import Result, Skipped
from grader.engine.texts import Unusable
from grader.gradebook.folder import Gradebook
from grader.gradebook.marker import mark_files
from grader.gradebook.records import Arrival, ClassList, File, file_id
from grader.gradebook.seen import recognise
from grader.gradebook.update import Update, update
from grader.intake.collect import Candidate, Collection, collect
from grader.intake.senders import Sender, download_of, is_moodles
from grader.marking.cache import course_key
from grader.marking.submission import unreadable


@dataclass
class Run:
    update: Update
    files: list[File]  # all that were handed in this time, whether new or not
    results: list[Result]  # of those
    skipped: list[Skipped]
    fresh: int  # files marked now, not taken from an earlier run


def grade(book: Gradebook, source: Path, class_name: str = "", class_list: ClassList | None = None,
          is_late: bool = False, jobs: int | None = None) -> Run:
    store, courses = book.store, book.courses
    for name in courses.current.workshops:
        check_workshop(courses.current, name)
    with tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as scratch:
        spool = Path(scratch)
        collection = collect(source, courses.usable, spool, book.folder, class_name)
        skipped = [entry for entry, _ in collection.skipped]
        if not collection.work:
            raise Unusable("teacher.intake.nothing", source=source, skipped=skipped[:20])
        moves = recognise(store, collection, source.resolve())
        files = [_file(candidate, is_late) for candidate in collection.work]
        fresh = mark_files(book, spool, files, jobs)
        for file, candidate in zip(files, collection.work, strict=True):
            if reason := candidate.entry.refusal:
                _keep_refusal(book, file, reason)
        with store.transaction():
            if class_list:
                store.add_class_list(class_list)
            for move in moves:
                store.add_decision(move)
            files = _add(book, files, collection, source.resolve(), spool)
    results = [replace(store.result(file), file=file.path) for file in files]
    return Run(update(book), files, results, skipped, fresh)


def _file(candidate: Candidate, is_late: bool) -> File:
    entry, sender = candidate.entry, candidate.sender
    digest, download = candidate.digest or f"refused-{entry.refusal}", download_of(entry.path)
    is_late = is_late or bool(download and download.is_late)
    return File(file_id(digest, sender, entry.path), candidate.workshop, digest, entry.path, sender, is_late, 0)


def _keep_refusal(book: Gradebook, file: File, reason: str) -> None:
    course = book.courses.by_workshop[file.workshop]
    key, known = course_key(course, file.workshop), book.store.marked().get(file.result_key)
    if not known or known.course != key:
        book.store.put_result(file.result_key, unreadable(file.workshop, course, reason), key, "")


def _add(book: Gradebook, files: list[File], collection: Collection, source: Path, spool: Path) -> list[File]:
    """A second run on the same files adds nothing."""
    store, stored = book.store, book.store.files()
    assignments = _assignments(book, files, stored)

    def placed(sender: Sender) -> Sender:
        return (
            sender._replace(assignment=assignments[sender.name, sender.number]) if sender.system == "moodle" else sender
        )

    arrival = Arrival(str(source), source.name, sorted(map(placed, collection.senders)),
                      [(entry, placed(sender)) for entry, sender in collection.skipped])
    known = {(file.id, file.workshop) for file in stored}
    new = [file for file in files if (file.id, file.workshop) not in known]
    if new or [arrival] != [other for other in store.arrivals() if other.source == arrival.source][-1:]:
        number = store.add_arrival(arrival)
        for file in new:
            copy = spool / file.digest
            store.add_file(replace(file, sender=placed(file.sender), arrival=number),
                           copy.read_bytes() if copy.exists() else None)
    return files


def _assignments(book: Gradebook, files: list[File], stored: list[File]) -> dict[tuple[str, str], str]:
    """The workshop of the assignment that each of Moodle's numbers belongs to.

    A whole handout brings earlier workshops along, so it is the last one that much of its download has new work on.
    """
    downloads: dict[str, list[File]] = defaultdict(list)
    for file in (file for file in files if file.sender.system == "moodle"):
        downloads["/".join(takewhile(lambda part: not is_moodles(part), file.path.split("/")))].append(file)
    if not downloads:
        return defaultdict(str)
    marked, order, seen = book.store.marked(), list(book.courses.by_workshop), {file.digest for file in stored}

    def main_workshop(files: list[File]) -> str:
        touched = [file for file in files if not marked[file.result_key].outcome.is_untouched]
        counts = Counter(file.workshop for file in [f for f in touched if f.digest not in seen] or touched or files)
        return max((name for name in counts if 2 * counts[name] >= max(counts.values())), key=order.index)

    found: dict[tuple[str, str], str] = defaultdict(lambda: main_workshop(files))  # for those with nothing to mark
    for download in downloads.values():
        main, own = main_workshop(download), defaultdict(list)
        for file in download:
            own[file.sender.name, file.sender.number].append(file)
        for who, theirs in own.items():
            is_other = all(file.workshop != main for file in theirs) and any(file.digest not in seen for file in theirs)
            found[who] = main_workshop(theirs) if is_other else main
    for sender in (file.sender for file in stored if file.sender.system == "moodle"):
        found[sender.name, sender.number] = sender.assignment
    return found
