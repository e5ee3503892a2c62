"""The marks for written answers: those that were typed and not yet read, and which answers the teacher had seen."""

from dataclasses import replace

from grader.engine.texts import Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.marks.weighing import Ask
from grader.gradebook.migrations.convert import just_after
from grader.gradebook.migrations.format1 import OldTerm
from grader.gradebook.sheet.cells import is_same_text
from grader.gradebook.sheet.editions import SHEET, SHEET_BACKUPS, row_key
from grader.gradebook.sheet.rows import Line, editions_of, lines_of
from grader.gradebook.sheet.typed import Typed
from grader.gradebook.sheet.workbook import Sheet
from grader.gradebook.store.copies import keep_copy
from grader.gradebook.store.records import Decision, fingerprint

_LONGEST_CELL = 16_000  # characters of an answer, in a sheet that release 0.1.0 wrote


def entry_of(points: float | None, out_of: float, comment: str, seen: str) -> str:
    """The fingerprint by which format 1 knew whether a row had changed."""
    if points is None and not comment:
        return ""
    share = round(points / out_of, 4) if points and out_of else 0
    return fingerprint(repr([float(share), points is None, comment, seen.split()]))


def take_unread(book: Gradebook, old: OldTerm) -> None:
    """Only the old store can tell a mark that was changed back from one in an old copy, which must not count."""
    path, store = book.folder / SHEET, book.store
    try:
        sheet = Sheet(path, book.texts)
    except (Unusable, OSError):
        return  # The command's own reading of it says what is wrong.
    version = fingerprint(sheet.original)
    is_old = sheet.original is not None and not any(tab.edition for tab in sheet.tabs)
    if not (is_old and old.arrivals) or version in old.notes.get("sheet", {}).get("versions", []):
        return
    term = book.term()
    typed, lines = Typed(term), lines_of(sheet, editions_of(sheet, store), term)
    for tab in sheet.tabs:
        tab.edition = version  # As an edition of its own, it holds nothing that was taken before.
    # They are dated with the old store, since another copy of it may have read them, and changed them since.
    last = max([*(arrival.time for arrival in term.arrivals), *(decision.time for decision in term.decisions)])
    for line in lines:
        if not _was_read(line, old) and (decision := typed.decision_in(line)):
            store.add(replace(decision, edition="", replaces=_replaced(line), id=fingerprint([version, decision]),
                              time=just_after(last)))
    if any(line.has_entry for line in lines):
        keep_copy(path, book.folder / SHEET_BACKUPS)
    if not typed.faults and not any(line.is_stray for line in lines):
        store.add_known_file("read", SHEET, version)


def confirm_marks(book: Gradebook) -> int:
    """Keeps a mark final if the teacher had seen every answer, one at a time. Returns how many marks must wait."""
    term, waiting = book.term(), 0
    for standing in term.standings.values():
        asks = term.weigh(standing).asks if standing.marks else []
        for ask in (ask for ask in asks if ask.within_days is None):
            if not (ask.given and ask.is_changed and any(_saw(ask.given, answer) for answer in ask.answers)):
                continue
            if all(_is_covered(answer, ask, standing.marks) for answer in ask.answers):
                mark = replace(ask.given, seen=ask.answers, replaces=ask.given.id, time=just_after(ask.given.time))
                book.store.add(replace(mark, id=fingerprint([ask.given.id, ask.answers])))
            else:
                waiting += 1
    return waiting


def _was_read(line: Line, old: OldTerm) -> bool:
    row = line.rows[0]
    shown = old.sheet_rows.get(row_key(row.text("student"), line.question))
    seen = row.answer("earlier" if row.is_flagged else "answer")
    entry = entry_of(row.mark(), row.tab.most or 0, row.text("comment"), seen)
    is_plain = len(line.rows) == 1 and (row.mark() is not None or not row.text("mark"))
    return bool(shown and is_plain and shown.entry == entry)


def _replaced(line: Line) -> str:
    marks = line.standing.marks if line.standing else []
    return next((mark.id for mark in reversed(marks) if f"{mark.workshop}::{mark.question}" == line.question), "")


def _is_covered(answer: str, ask: Ask, marks: list[Decision]) -> bool:
    """An answer that had a higher mark may have been the finished one, and the one after it a draft."""
    earned = [mark.scaled(ask.out_of) for mark in marks if mark.question == ask.question and _saw(mark, answer)]
    standing = ask.given.scaled(ask.out_of) if ask.given else None
    return bool(earned) and earned[-1] is not None and standing is not None and earned[-1] <= standing


def _saw(mark: Decision, answer: str) -> bool:
    return any(is_same_text(seen, shown) for seen in mark.seen for shown in (answer, answer[:_LONGEST_CELL]))
