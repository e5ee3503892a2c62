"""The long jobs. Each calls what its command calls, and returns plain data for the page that shows its end."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.taking_in import take_in_class
from grader.engine.course import Course
from grader.engine.texts import Texts
from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.folder import opened
from grader.gradebook.grade import Told, grade
from grader.gradebook.store.courses import Asked
from grader.gradebook.update import follow_course, update
from grader.gradebook.views import telling
from grader.handout.demo import write_class
from grader.handout.folder import handout_files, write_zip
from grader.marking.jobs import Progress
from grader.poster.poster import poster
from grader.poster.study import Study
from grader.poster.worksheet import worksheet
from grader.reports.build import write_report
from grader.web.page import web_page


@dataclass
class TakenIn:
    count: int
    leaks: int
    first_marks: int
    changed: list[str]
    not_marked: list[str]
    passed_over: list[str]
    remarks: list[str]


@dataclass
class Reported:
    stamp: str  # of the term that it is of
    files: list[str]
    notices: list[str]
    news: list[str]  # what has changed without the teacher's doing


@dataclass
class Made:
    files: list[Path]


@contextmanager
def _book(folder: Path, progress: Progress) -> Iterator[Gradebook]:
    with opened(folder, Asked.remembered(), wait=-1) as book:
        book.progress = progress
        yield book


def take_in(folder: Path, texts: Texts, progress: Progress, upload: Path, source: Path, told: Told) -> TakenIn:
    """The `upload` holds the `source`, and is deleted. The store keeps each file's bytes."""
    try:
        with _book(folder, progress) as book:
            update(book)  # What the desk has decided so far is no news of this batch.
            run = grade(book, source, told)
            term, changes = run.update.term, run.update.changes
            remarks = [*book.notices, *telling.missing_modules(run.results, run.skipped, texts)]
            if key := telling.remark_on_lateness(term, run.ids, told.is_late, bool(told.handed_in)):
                remarks.append(texts(f"teacher.grade.{key}"))
            return TakenIn(
                len(run.results), telling.count_leaks(run.results), sum(not each.before for each in changes),
                telling.change_lines([each for each in changes if each.before], texts),
                telling.not_marked(run.results, run.skipped, texts), telling.passed_over(term, run.ids, texts), remarks,
            )
    finally:
        shutil.rmtree(upload, ignore_errors=True)


def class_work(folder: Path, texts: Texts, progress: Progress) -> None:
    with _book(folder, progress) as book:
        take_in_class(book)
        update(book)


def made_up_class(folder: Path, texts: Texts, progress: Progress) -> None:
    with _book(folder, progress) as book:
        write_class(folder / "made-up-class", book.courses.current)
        grade(book, folder / "made-up-class")


def report(folder: Path, texts: Texts, progress: Progress) -> Reported:
    with _book(folder, progress) as book:
        follow_course(book)
        updated = update(book)
        written = write_report(book, updated, texts)
        marked_again = telling.change_lines([each for each in updated.changes if each.why == "marking"], texts)
        return Reported(updated.term.stamp, written.files, written.notices, book.notices + marked_again)


def page(folder: Path, texts: Texts, progress: Progress, out: Path, course: Course, names: list[str]) -> Made:
    write_atomically(out / "beskat.html", web_page(course, names))
    return Made([out / "beskat.html"])


def handout(folder: Path, texts: Texts, progress: Progress, out: Path, course: Course, names: list[str]) -> Made:
    write_zip(out / "beskat.zip", handout_files(course, names))
    return Made([out / "beskat.zip"])


def paper_worksheet(folder: Path, texts: Texts, progress: Progress, out: Path, study: Study, limit: float) -> Made:
    paths = {is_key: out / texts("desk.hand_out.worksheet.file", is_key=is_key) for is_key in (False, True)}
    for is_key, path in paths.items():
        write_atomically(path, worksheet(study, texts, limit, key=is_key))
    return Made(list(paths.values()))


def class_poster(folder: Path, texts: Texts, progress: Progress, out: Path, study: Study, title: str, by: str) -> Made:
    write_atomically(out / "poster.html", poster(study, texts, title or None, by or None))
    return Made([out / "poster.html"])
