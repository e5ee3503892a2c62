"""`beskat report`."""

from pathlib import Path

import click

from grader.classroom.copies import has_classroom, put_away
from grader.classroom.taking_in import take_in_class
from grader.commands._gradebook import class_option, gradebook, roster_option
from grader.commands._options import explain, speak, with_course
from grader.commands._telling import tell_changes, tell_list
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.folder import has_a_desk, is_nbgraders
from grader.gradebook.update import follow_course, update
from grader.intake.classes import class_title
from grader.reports.build import Report, add_class_list, write_report
from grader.reports.from_nbgrader import report_on_course


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@roster_option
@class_option
@with_course
def command(course: Course, folder: Path, roster: Path | None, class_name: str) -> None:
    """Write the class report, the gradebooks, and the files that go back to Moodle, Canvas or the class.

    DIR is the --out folder of `beskat grade`, or an nbgrader course.
    """
    if class_name and not roster:
        raise click.UsageError("--class says which class a --roster is of.")
    if is_nbgraders(folder):
        language = click.get_current_context().params["lang"]
        report = report_on_course(folder, course, roster, class_title(class_name), language)
        _tell(report, folder, speak(report.language))
        return
    with gradebook(folder, course) as (book, texts):
        if roster:
            add_class_list(book.store, folder, roster, class_title(class_name))
        follow_course(book)
        _take_in_what_a_desk_left(book, texts)
        updated = update(book)
        tell_changes([updated], texts)
        _tell(write_report(book, updated, texts), folder, texts)


def _take_in_what_a_desk_left(book: Gradebook, texts: Texts) -> None:
    """With no desk, no class is open, so the last drafts count too."""
    if not has_classroom(book.folder):
        return
    if not has_a_desk(book.folder):
        try:
            put_away(book.folder, book.courses.current)
        except Unusable as problem:  # The marks that there are can still be reported.
            click.echo(explain(problem, texts))
            return
    take_in_class(book)


def _tell(report: Report, folder: Path, texts: Texts) -> None:
    click.echo(texts("report.done", report=report, folder=folder))
    tell_list("teacher.held.all", report.held, texts)
    tell_list("teacher.doubt.all", report.doubts, texts)
    for notice in report.notices:
        click.echo(f"- {notice}")
