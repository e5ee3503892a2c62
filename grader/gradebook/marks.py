"""Puts the work that counts and the teacher's marks together."""

import re
import unicodedata

from grader.engine.results import Result
from grader.gradebook.records import fingerprint
from grader.gradebook.store import Store
from grader.gradebook.term import Standing, Term
from grader.gradebook.totals import Mark, add_up, score_blanks

_OLD_CELL = 16_000  # characters of an answer, in a sheet that release 0.1.0 wrote


def mark_of(standing: Standing, term: Term, store: Store) -> Mark:
    file, given = standing.counted, standing.marks
    result = store.result(file)
    result.student, result.file, result.batch = standing.person.label, file.path, term.arrivals[file.arrival].batch
    result.digest, result.late_penalty = file.digest, standing.penalty
    for written in result.written:
        if (source := standing.answers.get(written.question, file)) is not file:
            written.answer = next(w.answer for w in store.result(source).written if w.question == written.question)
        if decision := given.get(written.question):
            written.score, written.comment = decision.scaled(written.max_score), decision.comment
            written.changed = written.score is not None and not any(
                same_answer(decision.seen, shown) for shown in (written.answer, written.answer[:_OLD_CELL])
            )
    score_blanks(result)
    decided = [step for step in result.steps if str(step.step) in given]
    for step in decided:
        step.score, step.comment = given[str(step.step)].scaled(step.max_score) or 0, given[str(step.step)].comment
    rechecks = [step.step for step in decided if given[str(step.step)].seen != code_of(result)]
    add_up(result, decided)
    partners = [person for person in term.owners[file.id] if person is not standing.person]
    return Mark(standing.person, result, rechecks, partners=partners)


def code_of(result: Result) -> str:
    return fingerprint(result.source or result.digest)


def same_answer(one: str, other: str) -> bool:
    """Spacing is no change, nor is what a spreadsheet does to text that looks like one of its escapes."""
    return one == other or _words(one) == _words(other)


def _words(answer: str) -> list[str]:
    from grader.tables.writing import storable, unescaped  # here, because openpyxl is slow to import

    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), unescaped(answer))
    return unicodedata.normalize("NFC", storable(text)).split()
