"""All the different answers that a student gave to a question. Their order is only a hint, so none is left out."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grader.engine.results import Result

_LAST = re.compile(r"(?<![^\W\d_])(son|final)(?![^\W\d_])", re.IGNORECASE)
_COPY_NUMBER = re.compile(r"(?:\(|[ _-]v?)(\d\d?)\)?\.\w+$", re.IGNORECASE)


class Draft(NamedTuple):
    result: Result
    path: str
    arrival: int = 0  # Files that came together share this number, and later ones have a higher one.
    saved: str = ""  # when, if its stamp says so

    def answer(self, question: str) -> str:
        return next((written.answer for written in self.result.written if written.question == question), "")


def different_answers(drafts: Sequence[Draft], question: str) -> list[str]:
    """The likeliest last one first."""
    drafts = [draft for draft in drafts if draft.answer(question)]
    keys = {answer_key(draft.answer(question)) for draft in drafts}
    are_stamped = all(draft.saved for draft in drafts)

    def lateness(draft: Draft) -> tuple[object, ...]:
        key, name = answer_key(draft.answer(question)), draft.path.rpartition("/")[2]
        is_finished = not any(other != key and other.startswith(key) for other in keys)
        copy = _COPY_NUMBER.search(name)
        return (
            draft.saved if are_stamped else "",
            draft.result.score, sum(bool(written.answer) for written in draft.result.written), is_finished,
            bool(_LAST.search(name)), int(copy[1]) if copy else 0, draft.arrival, len(key), key,
        )

    found: dict[str, str] = {}
    for draft in sorted(drafts, key=lateness, reverse=True):
        found.setdefault(answer_key(draft.answer(question)), draft.answer(question))
    return list(found.values())


def first_guesses(drafts: Iterable[Draft]) -> dict[str, str]:
    """For each question, the guess in the earliest file that has one."""
    guesses: dict[str, str] = {}
    for draft in sorted(drafts, key=lambda draft: (draft.arrival, draft.saved)):
        guesses = draft.result.guesses | guesses
    return guesses


def answer_key(answer: str) -> str:
    """Spacing is no change."""
    return " ".join(unicodedata.normalize("NFC", answer).split())


def answer_keys(answers: Iterable[str]) -> set[str]:
    return set(map(answer_key, answers))
