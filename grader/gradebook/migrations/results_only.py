"""Reads a folder that has only `results.json`, as release 0.1.0 left it, into the rows of format 1."""

import hashlib
import time
from pathlib import Path

from grader.engine.course import Course
from grader.engine.results import Result
from grader.gradebook.migrations.format1 import OldArrival, OldDecision, OldFile, OldRow, OldTerm, Sender
from grader.gradebook.migrations.written import entry_of
from grader.gradebook.people.exports import uploads_in
from grader.gradebook.people.names import Namer
from grader.gradebook.sheet.editions import row_key
from grader.gradebook.store.database import KEEP_RESULT, Store
from grader.gradebook.store.records import File, fingerprint
from grader.gradebook.views.results_file import RESULTS, Marks
from grader.intake.records import Arrival, Entry
from grader.intake.workshops import WorkshopNames
from grader.marking.cache import course_key


def read_results(folder: Path, marks: Marks, course: Course, store: Store) -> OldTerm:
    """The files' bytes and results go straight into the `store`."""
    minute = time.strftime("%Y-%m-%d %H:%M", time.localtime((folder / RESULTS).stat().st_mtime))
    term, namer = OldTerm([OldArrival(1, minute, "", "")]), Namer(WorkshopNames(course.workshops))
    known, pages = {}, {}
    for batch in dict.fromkeys(result.batch for result in marks.submissions):
        term.arrivals.append(arrival := OldArrival(len(term.arrivals) + 1, minute, "", batch))
        results = [result for result in marks.submissions if result.batch == batch]
        files: dict[str, OldFile] = {}
        for result, sender in zip(results, _senders(batch, results, namer), strict=True):
            digest = result.digest if result.digest.isalnum() else fingerprint([result.student, result.workshop])
            file_id = fingerprint([digest, sender[:4], ""])[:10]
            file = files.setdefault(file_id, OldFile(file_id, digest, result.file, sender))
            file.workshops.append(result.workshop)
            _take_marks(result, file, arrival, term)
            _keep(result, file, folder, course, store)
            known[result.student], pages[f"{file_id} {result.workshop}"] = sender, result.page
        arrival.files = list(files.values())
    term.arrivals[0].senders = [Sender(name) for name in marks.students if name not in known]
    term.arrivals[0].skipped = [(entry, known.get(entry.student, Sender(entry.student))) for entry in marks.skipped]
    term.notes["old pages"] = pages
    return term


def has_its_points(result: Result, course: Course) -> bool:
    workshop = course.workshops.get(result.workshop)
    if not workshop or sum(workshop.points.values()) != result.max_score:
        return False
    points = {name: question.points for name, question in workshop.written.items()}
    return points == {written.question: written.max_score for written in result.written}


def _senders(batch: str, results: list[Result], namer: Namer) -> list[Sender]:
    """The name stays. The path gives back the class, and Moodle's or Canvas's number."""
    uploads = uploads_in(Arrival(batch, [Entry(result.file) for result in results]))
    senders = []
    for result in results:
        folders = [batch, *result.file.split("/")[:-1]]
        classes = (namer.class_of(name) for name in reversed(folders) if name != result.student)
        class_name = next(filter(None, classes), "")
        tags = [name.removesuffix(".zip") for name in folders]
        if upload := uploads.get(result.file):
            who = upload.senders[0]
            senders.append(Sender(who.name, class_name, who.system, who.account))
        elif tag := next((tag for tag in tags if result.student.endswith(f" ({tag})")), ""):  # It is a namesake's.
            senders.append(Sender(result.student.removesuffix(f" ({tag})"), class_name or tag))
        else:
            senders.append(Sender(result.student, class_name))
    return senders


def _take_marks(result: Result, file: OldFile, arrival: OldArrival, term: OldTerm) -> None:
    """Moves the teacher's marks out of the result, into decisions."""
    for written in result.written:
        seen = "?" if written.changed else written.answer  # Only the sheet still has the earlier answer.
        if written.score is not None or written.comment:
            term.decisions.append(OldDecision(
                len(term.decisions) + 1, arrival.time, arrival.number, "answer", [file.id], [], result.workshop,
                written.question, written.score, written.max_score, written.comment, seen,
            ))
        key = row_key(result.student, f"{result.workshop}::{written.question}")
        term.sheet_rows[key] = OldRow(file.id, [], entry_of(written.score, written.max_score, written.comment, seen))
        written.score, written.comment, written.changed = None, "", False


def _keep(result: Result, file: OldFile, folder: Path, course: Course, store: Store) -> None:
    copy = folder / ".beskat" / "files" / file.digest
    if copy.is_file() and hashlib.sha256(content := copy.read_bytes()).hexdigest() == file.digest:
        store.add_content(file.digest, content)
    key = File(Entry(file.path, digest=file.digest), Arrival(""), result.workshop).result_key
    settings = course_key(course, result.workshop) if result.workshop in course.workshops else ""
    store.put_result(key, result, settings, KEEP_RESULT)
