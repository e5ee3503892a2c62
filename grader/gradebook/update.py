"""What every command ends with: the sheet's marks are taken in, and the views made to fit the store."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from grader.engine.texts import Unusable
from grader.gradebook.changes import Change
from grader.gradebook.folder import Gradebook
from grader.gradebook.marker import mark_files
from grader.gradebook.term import Term
from grader.gradebook.views import Views
from grader.gradebook.written import take_marks


@dataclass
class Update:
    term: Term
    views: Views
    changes: list[Change]
    sheet_problem: Unusable | None  # it holds up nothing but the report


def follow_course(book: Gradebook) -> None:
    """Marks again whatever a changed course bears on."""
    with tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as spool:
        mark_files(book, Path(spool))


def update(book: Gradebook) -> Update:
    problem = None
    try:
        take_marks(book)
    except Unusable as refusal:
        problem = refusal
    term = book.term()
    book.courses.remember({file.workshop for file in term.files})
    views = Views(book, term)
    return Update(term, views, views.write(), problem)
