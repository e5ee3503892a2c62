"""Hand-ins become attempts among the marks. They take the road of an export that says who sent each file, and when."""

import hashlib
import tempfile
from collections.abc import Container
from pathlib import Path

from grader.classroom.store import STORE, Classroom, HandIn, open_classroom
from grader.files import write_atomically
from grader.gradebook.book import Gradebook
from grader.gradebook.folder import explaining
from grader.gradebook.marker import mark_files
from grader.gradebook.marks.term import Term
from grader.gradebook.store.records import files_in
from grader.intake.records import Arrival, Entry, Submission, Who


def not_taken_in(classroom: Classroom, known: Container[str], workshops: Container[str]) -> list[HandIn]:
    """`known` are the ids of the files among the marks."""
    return [each for each in classroom.all_hand_ins() if each.id not in known and each.workshop in workshops]


def take_in_class(book: Gradebook) -> None:
    """Marks the hand-ins that the marks lack."""
    with tempfile.TemporaryDirectory(prefix="beskat-", ignore_cleanup_errors=True) as scratch:
        spool = Path(scratch)
        arrivals = _collect(book, spool)
        if not (files := files_in(arrivals)):
            return
        mark_files(book, spool, files)
        with book.store.transaction():
            for file in files:
                book.store.add_content(file.digest, (spool / file.digest).read_bytes())
            for arrival in arrivals:
                book.store.add(arrival)


def _collect(book: Gradebook, spool: Path) -> list[Arrival]:
    term, arrivals = book.term(), []
    with explaining(book.folder / STORE), open_classroom(book.folder) as classroom:
        cards = classroom.cards()
        for batch in _batches(not_taken_in(classroom, term.files_by_id, term.with_marks)):
            arrival = Arrival(f"/{book.texts('classroom.batch')}")
            for hand_in in batch:
                content = classroom.content(hand_in)
                digest = hashlib.sha256(content).hexdigest()
                write_atomically(spool / digest, content)
                senders = [_as_listed_today(cards[pupil].who, term) for pupil in hand_in.authors]
                path = f"{hand_in.id}/{hand_in.workshop}.py"
                entry = Entry(path, hand_in.id, digest, [hand_in.workshop], class_name=senders[0].class_name)
                arrival.entries.append(entry)
                arrival.submissions[hand_in.id] = Submission(senders, hand_in.moment)
            arrivals.append(arrival)
    return arrivals


def _as_listed_today(who: Who, term: Term) -> Who:
    person = term.people.person_of(who)
    return person.who if person else who


def _batches(hand_ins: list[HandIn]) -> list[list[HandIn]]:
    """A student's later hand-in goes into a later batch, since `counts: latest` goes by the batch."""
    batches: list[list[HandIn]] = []
    next_free: dict[tuple[str, str], int] = {}
    for hand_in in hand_ins:
        keys = [(pupil, hand_in.workshop) for pupil in hand_in.authors]
        place = max(next_free.get(key, 0) for key in keys)
        if place == len(batches):
            batches.append([])
        batches[place].append(hand_in)
        next_free |= dict.fromkeys(keys, place + 1)
    return batches
