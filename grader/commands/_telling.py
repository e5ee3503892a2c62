"""What a command says about the marks. It is short enough to read, and the report has the rest."""

import click

from grader.engine.texts import Texts
from grader.gradebook.book import Gradebook
from grader.gradebook.update import Update
from grader.gradebook.views import loose_ends
from grader.gradebook.views.changes import Change
from grader.quoting import quoted_folder

MOST_LISTED = 8


def tell_list(title: str, lines: list[str], texts: Texts) -> None:
    if lines:
        click.echo(texts(title, count=len(lines)))
        for line in lines[:MOST_LISTED]:
            click.echo(f"  {line}")
    if len(lines) > MOST_LISTED:
        click.echo(f"  {texts('teacher.changes.more', count=len(lines) - MOST_LISTED)}")


def tell_changes(updates: list[Update], texts: Texts) -> None:
    """A first mark is only counted, and so are many that the teacher's own entries finished. Any other is named."""
    for name, count in (pair for update in updates for pair in update.sheet.from_copies.items()):
        click.echo(texts("teacher.sheet.from_copy", copy=name, count=count))
    changes = [change for update in updates for change in update.changes]
    typed = [change for change in changes if change.why == "decisions" and change.before and not change.before.is_final]
    counted = typed if len(typed) > MOST_LISTED else []
    named = [change for change in changes if change.before and change not in counted]
    if named:
        click.secho(texts("teacher.changes.title"), bold=True)
    for change in sorted(named, key=lambda change: not change.is_lower):
        click.secho(f"{'!' if change.is_lower else ' '} {_line(change, texts)}", bold=change.is_lower)
    if counted:
        click.echo(texts("teacher.changes.typed", count=len(counted)))
    if first := [change.after for change in changes if not change.before and change.after]:
        click.echo(texts("teacher.changes.first", count=len(first), waiting=sum(not each.is_final for each in first)))
    if not changes:
        click.echo(texts("teacher.changes.none"))
    if stuck := sorted({name for update in updates for name in update.stuck}):
        click.echo(texts("teacher.changes.stuck", names=stuck), err=True)


def tell_waiting(book: Gradebook, update: Update, files: set[str], texts: Texts) -> None:
    """Of the attempts that do not count, it names those that bear on the command's `files` and score otherwise."""
    term, folder = update.term, quoted_folder(book.folder)
    others = []
    for standing in term.standings.values():
        for file, entry in loose_ends.not_counting(term, standing, texts):
            counted = term.counted(standing)
            if files & {file.id, counted.file.id} and term.outcome(file).score != counted.outcome.score:
                others.append(f"{entry.student}, {entry.file}: {entry.message}")
    tell_list("teacher.grade.not_counting", others, texts)
    held = loose_ends.unassigned(term, folder, texts)
    tell_list("teacher.held.all", [f"{entry.file}: {entry.message}" for entry in held], texts)
    working = list(dict.fromkeys(person for person, _ in term.standings))
    tell_list("teacher.doubt.all", loose_ends.doubts(working, folder, texts), texts)
    if failed := update.views.unsearched:
        click.echo(texts("report.notice.unsearched", value=failed), err=True)
    if (problem := update.sheet.problem) is not None:
        click.echo(texts(problem.key, **problem.facts), err=True)


def _line(change: Change, texts: Texts) -> str:
    before, after = (texts("teacher.changes.figures", f=figures) for figures in (change.before, change.after))
    why = texts(f"teacher.changes.why.{change.why}", change=change)
    return texts("teacher.changes.line", change=change, why=why, before=before, after=after)
