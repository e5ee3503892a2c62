"""Fills a new store from a folder that has only `results.json`, as release 0.1.0 left it."""

import hashlib
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.files import write_atomically, zip_bytes
from grader.gradebook.backups import BACKUPS
from grader.gradebook.store import UPGRADED, Store
from grader.gradebook.store.courses import Asked, Courses
from grader.gradebook.store.records import Arrival, Decision, File, file_id, fingerprint
from grader.gradebook.views.results_file import RESULTS, read_marks
from grader.gradebook.written import SHEET, Shown, row_key
from grader.intake.naming import Namer
from grader.intake.senders import Sender, download_of
from grader.marking.cache import course_key

_KEPT = (RESULTS, SHEET, "grades.xlsx", "grades.csv", "moodle.csv", "canvas.csv")


def upgrade(folder: Path, store: Store, asked: Asked) -> list[str]:
    """Returns what the teacher should be told."""
    marks = read_marks(folder)
    backup = folder / BACKUPS / time.strftime("before-upgrade-%Y-%m-%d.zip")
    write_atomically(
        backup, zip_bytes({name: (folder / name).read_bytes() for name in _KEPT if (folder / name).is_file()})
    )
    courses = Courses(replace(asked, language=marks.language), store)
    course, namer, texts = courses.current, Namer(courses.current), Texts(asked.language or marks.language)
    batches: dict[str, list[Result]] = defaultdict(list)
    for result in marks.submissions:
        batches[result.batch].append(result)
    senders = {(result.student, result.workshop): _sender(result, namer) for result in marks.submissions}
    known = {student: sender for (student, _), sender in senders.items()}
    store.add_arrival(Arrival("", "", [Sender(name) for name in marks.students if name not in known],
                              [(entry, known.get(entry.student, Sender(entry.student))) for entry in marks.skipped]))
    rows: dict[str, Shown] = {}
    pages, assignments = {}, dict[str, str]()
    for batch, results in batches.items():
        arrival = store.add_arrival(Arrival("", batch))
        # The workshop of a Moodle number is the last that was worked on under it.
        assignments |= {senders[r.student, r.workshop].number: r.workshop for r in results if r.score}
        for result in results:
            sender = senders[result.student, result.workshop]
            if sender.system == "moodle":
                sender = sender._replace(assignment=assignments.get(sender.number, result.workshop))
            digest = result.digest if result.digest.isalnum() else fingerprint([result.student, result.workshop])
            file = File(
                file_id(digest, sender, result.file), result.workshop, digest, result.file, sender, False, arrival
            )
            store.add_file(file, _copy(folder, digest))
            rows |= _take_marks(result, file, store)
            key = course_key(course, result.workshop) if result.workshop in course.workshops else ""
            store.put_result(file.result_key, result, key, UPGRADED)
            pages[f"{file.id} {file.workshop}"] = result.page
    store.put_note("sheet rows", rows)
    store.put_note("old pages", pages)
    courses.remember({result.workshop for result in marks.submissions})
    others = sorted({result.workshop for result in marks.submissions if not _has_its_points(result, courses)})
    return [
        texts("teacher.store.upgraded", backup=backup),
        *[texts("teacher.store.other_course", workshops=others)] * bool(others),
    ]


def _sender(result: Result, namer: Namer) -> Sender:
    """The name stays. The path gives back the class, and Moodle's or Canvas's number."""
    folders = [result.batch, *result.file.split("/")[:-1]]
    classes = (namer.class_in(name) for name in reversed(folders) if name != result.student)
    class_name = next(filter(None, classes), "")
    if download := download_of(result.file):
        return download.sender._replace(class_name=class_name)
    for name in folders:
        if result.student.endswith(ending := f" ({name.removesuffix('.zip')})"):  # a namesake
            return Sender(result.student.removesuffix(ending), class_name or ending[2:-1])
    return Sender(result.student, class_name)


def _copy(folder: Path, digest: str) -> bytes | None:
    path = folder / ".beskat" / "files" / digest
    content = path.read_bytes() if path.is_file() else None
    return content if content is not None and hashlib.sha256(content).hexdigest() == digest else None


def _take_marks(result: Result, file: File, store: Store) -> dict[str, Shown]:
    """Moves the teacher's marks from the result into decisions, and returns the rows that the sheet had for them."""
    rows = {}
    for written in result.written:
        decision = Decision(
            "answer",
            [file.id],
            [],
            result.workshop,
            written.question,
            written.score,
            written.max_score,
            written.comment,
            "?" if written.changed else written.answer,
        )
        if written.score is not None or written.comment:
            store.add_decision(decision)
        rows[row_key(result.student, f"{result.workshop}::{written.question}")] = Shown.of(decision)
        written.score, written.comment, written.changed = None, "", False
    return rows


def _has_its_points(result: Result, courses: Courses) -> bool:
    workshop = courses.current.workshops.get(result.workshop)
    return bool(workshop and sum(workshop.points.values()) == result.max_score and {
        name: question.points for name, question in workshop.written.items()
    } == {written.question: written.max_score for written in result.written})
