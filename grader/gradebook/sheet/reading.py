"""Takes the teacher's marks from `written.xlsx`, and from any copy of it that a sync tool has left beside it."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.engine.texts import Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.sheet.editions import SHEET, SHEET_BACKUPS, term_sign
from grader.gradebook.store.copies import copies_beside, keep_copy
from grader.gradebook.store.records import fingerprint


@dataclass
class Reading:
    version: str = ""  # a fingerprint of the sheet as it was read
    has_news: bool = False  # The sheet itself held entries that were not yet stored.
    problem: Unusable | None = None  # It holds up nothing but the report.
    from_copies: dict[str, int] = field(default_factory=dict)  # how many entries each copy beside it brought


def take_marks(book: Gradebook) -> Reading:
    """The sound rows of a faulty sheet are stored all the same."""
    path, reading, known = book.folder / SHEET, Reading(), book.store.known_files("read").get(SHEET, set())
    for copy in [*copies_beside(path), path]:
        try:
            version = fingerprint(copy.read_bytes()) if copy.exists() else ""
            if version and version not in known:
                count = _take(book, copy, is_copy=copy != path)
                if copy == path:
                    reading.has_news = bool(count)
                elif count:
                    reading.from_copies[copy.name] = count
        except (Unusable, OSError) as problem:
            if isinstance(problem, OSError):
                problem = Unusable("teacher.file_problem", file=copy, why=problem.strerror)
            if copy == path or problem.key == "report.refused.marks":  # Any other file may not be a copy at all.
                reading.problem = problem
        else:
            reading.version = version
    return reading


def _sitting(path: Path) -> str:
    """Excel and LibreOffice each make a lock file on opening a sheet, and remove it on closing."""
    locks = [path.with_name(name) for name in (f"~${path.name}", f".~lock.{path.name}#")]
    return " ".join(str(lock.stat().st_mtime_ns) for lock in locks if lock.exists())


def _take(book: Gradebook, path: Path, is_copy: bool) -> int:
    """Returns how many entries were new."""
    # openpyxl is slow to import, and `beskat grade` needs it only once the sheet has changed.
    from grader.gradebook.sheet.rows import editions_of, lines_of
    from grader.gradebook.sheet.typed import Typed
    from grader.gradebook.sheet.workbook import Sheet

    sheet, store, term = Sheet(path, book.texts), book.store, book.term()
    editions, typed = editions_of(sheet, store), Typed(term, _sitting(path))
    lines = lines_of(sheet, editions, term)
    if is_copy:
        sign = term_sign(store)
        lines = [line for line in lines if line.rows[0].tab.edition.startswith(sign)]
    decisions = [decision for line in lines if (decision := typed.decision_in(line))]
    if any(line.has_entry for line in lines):
        keep_copy(path, book.folder / SHEET_BACKUPS)
    with store.transaction():
        for decision in decisions:
            store.add(decision)
        if not typed.faults and not any(line.is_stray for line in lines):  # A stray's student may yet come.
            store.add_known_file("read", SHEET, fingerprint(sheet.original))
    if typed.faults:
        problems = sorted(typed.faults, key=lambda fault: (fault["tab"], fault["row"]))
        raise Unusable("report.refused.marks", file=path, problems=problems)
    return len(decisions)
