"""The students' pages: a folder for each class, and each page under its student's name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from grader.engine.course import Course
from grader.engine.results import Result
from grader.files import safe_name, write_atomically
from grader.gradebook.marks.totals import Mark
from grader.gradebook.people.person import Person
from grader.gradebook.store.records import fingerprint
from grader.marking.pool import default_jobs, process_pool
from grader.student.page import feedback_page
from grader.tables.names import plain

_WORTH_A_POOL = 200  # Compiling the templates takes a new process as long as drawing this many pages.
_BEFORE_THE_POOL = 20  # These are drawn first, so that forked processes inherit the compiled templates.


def page_stems(people: Iterable[Person], root: str) -> dict[Person, str]:
    """Different even where the file system ignores case and accents."""
    stems = {person: "/".join([root, *map(safe_name, filter(None, [person.class_name, person.name]))])
             for person in people}
    taken = Counter(map(plain, stems.values()))
    return {person: stem if taken[plain(stem)] == 1 else f"{stem} ({fingerprint(person.label)[:6]})"
            for person, stem in stems.items()}


def write_pages(folder: Path, marks: list[Mark], course: Course) -> None:
    """Of the workshops that `course` has, each to its result's `page`."""
    pages = [
        (folder, replace(mark.result, student=mark.person.name), mark.total.points is not None, course)
        for mark in marks if mark.result.workshop in course.workshops
    ]
    drawn_here = len(pages) if len(pages) < _WORTH_A_POOL else _BEFORE_THE_POOL
    for page in pages[:drawn_here]:
        _write(*page)
    if rest := pages[drawn_here:]:
        with process_pool(default_jobs()) as pool:
            list(pool.map(_write, *zip(*rest, strict=True), chunksize=8))


def _write(folder: Path, result: Result, is_marked: bool, course: Course) -> None:
    page = feedback_page(result, course.workshops[result.workshop], course.language, is_marked)
    write_atomically(folder / result.page, page)
