"""The steps of an upgrade, in their order, and what the teacher is told of it."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from grader.engine.texts import Texts
from grader.gradebook.book import Gradebook
from grader.gradebook.marks.term import Term
from grader.gradebook.migrations.convert import Converter, just_after
from grader.gradebook.migrations.format1 import OldTerm, read_store
from grader.gradebook.migrations.old_files import back_up_files, retire_files
from grader.gradebook.migrations.owners import Owners
from grader.gradebook.migrations.results_only import has_its_points, read_results
from grader.gradebook.migrations.settings import copied_course, keep_settings
from grader.gradebook.migrations.written import confirm_marks, take_unread
from grader.gradebook.store.copies import BACKUPS, copy_store
from grader.gradebook.store.courses import Asked, Courses
from grader.gradebook.store.database import Store, new_store
from grader.gradebook.store.records import fingerprint
from grader.gradebook.views.results_file import read_marks


def from_copy(path: Path, new: Path) -> None:
    with new_store(new) as store:
        old = read_store(path, store)
        Converter(old, store).convert()
        keep_settings(old, store)


def from_store(path: Path, asked: Asked) -> list[str]:
    """The old store stays in its place until the new one is whole. Its copy has no date, so it is never pruned."""
    folder = path.parent
    backup = folder / BACKUPS / f"{path.stem}-before-upgrade-{fingerprint(path.read_bytes())[:8]}{path.suffix}"
    copy_store(path, backup)
    with new_store(path) as store:
        old = read_store(backup, store)
        keep_settings(old, store, folder)
        notices = _carry_over(old, folder, store, asked)
        texts = Texts(Courses(asked, store, folder).current.language)
    if not asked.file and (course := copied_course(old, folder)):
        notices.append(texts("upgrade.copied_course", file=course))
    if first := next((decision.number for decision in old.decisions if decision.kind == "class"), None):
        notices.append(texts("upgrade.renumbered", number=first))
    return [texts("upgrade.store", backup=backup), *notices]


def from_results(folder: Path, store: Store, asked: Asked) -> list[str]:
    marks = read_marks(folder)
    backup, texts = back_up_files(folder), Texts(asked.language or marks.language)
    courses = Courses(replace(asked, language=marks.language), store, folder)
    old = read_results(folder, marks, courses.current, store)
    keep_settings(old, store, folder)
    courses.remember({result.workshop for result in marks.submissions})
    notices = [texts("upgrade.results", backup=backup), *_carry_over(old, folder, store, asked)]
    if others := {result.workshop for result in marks.submissions if not has_its_points(result, courses.current)}:
        notices.append(texts("upgrade.other_course", workshops=sorted(others)))
    return notices


def _carry_over(old: OldTerm, folder: Path, store: Store, asked: Asked) -> list[str]:
    """Converts the rows, and adds the decisions that it takes for the folder to show what it showed."""
    converter = Converter(old, store)
    converter.convert()
    book = Gradebook(folder, store, Courses(asked, store, folder))
    owners, texts = Owners(book, old, converter.looks.senders), book.texts
    owners.keep()
    take_unread(book, old)
    waiting, term = confirm_marks(book), book.term()
    # These students stay even if a class list that comes later lacks them.
    unlisted = [file_id for file_id, verdict in term.people.verdicts.items()
                if verdict.owners and not any(owner.lines for owner in verdict.owners)]
    store.put_setting("kept names", {"files": unlisted}, just_after(term.arrivals[-1].time) if term.arrivals else "")
    notices = []
    if owners.kept:
        names = dict.fromkeys(decision.who[0].name or decision.who[0].number for decision in owners.kept)
        notices.append(texts("upgrade.kept", names=list(names)))
    notices += _changes_of_owner(owners.unsure(), term, texts)
    if names_shared := owners.shared():
        notices.append(texts("upgrade.shared", names=names_shared))
    if waiting:
        notices.append(texts("upgrade.hidden", count=waiting))
    if any(standing.counts_latest and len(standing.attempts) > 1 for standing in term.standings.values()):
        notices.append(texts("upgrade.latest"))
    if stuck := retire_files(folder, store, {file.workshop for file in term.files}):
        notices.append(texts("upgrade.stuck", names=stuck))
    return notices


def _changes_of_owner(old_names: dict[str, str], term: Term, texts: Texts) -> list[str]:
    """One notice for the files that are now held, and one for those that went to somebody else."""
    held = {file.id for file in term.held}
    lines = defaultdict(list)
    for file in {file.id: file for file in term.files if file.id in old_names}.values():
        if owners := [person.label for person in term.verdict(file).owners]:
            lines["upgrade.moved"].append(f"{file.path} ({old_names[file.id]} → {', '.join(owners)})")
        elif file.id in held:
            lines["upgrade.held"].append(file.path)
    return [texts(key, files=files) for key, files in lines.items()]
