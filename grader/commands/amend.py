"""`beskat amend`."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from grader.commands._gradebook import class_option, gradebook
from grader.commands._options import with_course
from grader.commands._telling import tell_changes, tell_waiting
from grader.course.dates import local_moment
from grader.engine.course import Course
from grader.engine.texts import Unusable
from grader.gradebook.amend import Amender
from grader.gradebook.folder import is_nbgraders
from grader.gradebook.store.records import Decision
from grader.gradebook.update import follow_course, update
from grader.gradebook.views.history import decision_text, history
from grader.intake.classes import class_title
from grader.quoting import quoted_folder
from grader.reports.build import REPORT, write_report


@click.group()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Have the last word on the marks in DIR. Every decision is kept, and can be undone.

    STUDENT is a name as the results show it, or a school number. FILE is a path, or an id from `history`.
    """
    click.get_current_context().obj = folder


def _folder() -> Path:
    folder: Path = click.get_current_context().obj
    if is_nbgraders(folder):
        raise Unusable("teacher.amend.nbgrader", folder=folder)
    return folder


def _decides(decide: Callable[..., Decision | None]) -> Callable[..., None]:
    """Stores the decision, if it changes anything, and brings the folder up to date."""

    @with_course
    @functools.wraps(decide)
    def run(course: Course, **options: Any) -> None:
        with gradebook(_folder(), course) as (book, texts):
            follow_course(book)
            before = update(book)  # marks typed into the sheet came first
            if decision := decide(Amender(book, before.term), **options):
                book.store.add(decision)
            after = update(book)
            if decision:
                click.echo(decision_text(after.term.decisions[-1], after.term, texts))
            for who in decision.who if decision and decision.kind == "assign" else ():
                if not before.term.people.person_of(who) and after.term.people.person_of(who):
                    click.echo(texts("teacher.amend.new_student", student=who.name))
            tell_changes([before, after], texts)
            if (book.folder / REPORT).exists() and not after.sheet.problem:
                write_report(book, after, texts)
            tell_waiting(book, after, set(decision.files if decision else ()), texts)
            if decision and decision.kind != "undo":
                number = after.term.decisions[-1].number
                click.echo(texts("teacher.amend.undo", folder=quoted_folder(book.folder), number=number))

    return run


def _points(context: click.Context, parameter: click.Parameter, text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise click.BadParameter("give a number, such as 1.5 or 1,5.") from None


@command.command()
@click.argument("student")
@click.argument("workshop")
@click.option("--step", required=True, type=int, metavar="N")
@click.option("--points", required=True, callback=_points, metavar="P")
@click.option("--comment", default="", help="The student sees it.")
@_decides
def mark(amender: Amender, student: str, workshop: str, step: int, points: float, comment: str) -> Decision | None:
    """Give a step your own points."""
    return amender.mark(student, workshop, step, points, comment)


@command.command()
@click.argument("file")
@click.argument("students", metavar="STUDENT...", nargs=-1, required=True)
@class_option
@_decides
def assign(amender: Amender, file: str, students: tuple[str, ...], class_name: str) -> Decision | None:
    """Say whose a file is. Name both students of a pair."""
    return amender.assign(file, students, class_title(class_name))


@command.command()
@click.argument("student")
@click.argument("other", metavar="STUDENT")
@_decides
def same(amender: Amender, student: str, other: str) -> Decision | None:
    """Say that two names are one person."""
    return amender.same(student, other)


@command.command()
@click.argument("student")
@click.argument("other", metavar="STUDENT")
@_decides
def apart(amender: Amender, student: str, other: str) -> Decision | None:
    """Say that two names that look alike are two people."""
    return amender.apart(student, other)


@command.command()
@click.argument("file")
@click.option("--name", default="", help="Default: the name on the file.")
@class_option
@_decides
def part(amender: Amender, file: str, name: str, class_name: str) -> Decision | None:
    """Say that a file is from a namesake, not from the student who has it."""
    return amender.part(file, name, class_title(class_name))


@command.command()
@click.argument("file")
@_decides
def withdraw(amender: Amender, file: str) -> Decision | None:
    """Stop a file from counting."""
    return amender.withdraw(file)


@command.command()
@click.argument("student")
@click.argument("workshop")
@_decides
def excuse(amender: Amender, student: str, workshop: str) -> Decision | None:
    """Lift the late penalty from the work handed in so far."""
    return amender.excuse(student, workshop)


@command.command()
@click.argument("student")
@click.argument("workshop")
@click.option("--days", type=click.IntRange(1, 1000), metavar="N", help="Counted from the due date.")
@click.option("--until", metavar="DATE", help="The student's own due date, such as 2027-03-08 or 08.03.2027 17:00.")
@_decides
def extend(amender: Amender, student: str, workshop: str, days: int | None, until: str | None) -> Decision | None:
    """Give a student more time, before or after the work comes."""
    if bool(days) == bool(until):
        raise Unusable("teacher.amend.days_or_until")
    return amender.extend(student, workshop, days or 0, local_moment(until) if until else None)


@command.command()
@click.argument("file")
@click.option("--days", type=click.IntRange(1, 1000), metavar="N", help="How many days late. Default: 1.")
@_decides
def late(amender: Amender, file: str, days: int | None) -> Decision | None:
    """Say that a file came late."""
    return amender.late(file, days)


@command.command()
@click.argument("number", type=int)
@_decides
def undo(amender: Amender, number: int) -> Decision | None:
    """Take back the decision with this number in the history."""
    return amender.undo(number)


@command.command("history")
@click.argument("student", required=False)
@with_course
def show_history(course: Course, student: str | None) -> None:
    """Show a student's files and your decisions, or without a name all your decisions."""
    with gradebook(_folder(), course) as (book, texts):
        amender = Amender(book, book.term())
        lines = history(amender.term, amender.person(student) if student else None, texts)
        click.echo("\n".join(lines) or texts("teacher.history.empty"))
