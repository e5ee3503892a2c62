"""A student's answers to one question as the text of one cell, and back."""

import re

from grader.engine.texts import LANGUAGES, Texts
from grader.gradebook.marks.weighing import Ask
from grader.marking.answers import answer_key
from grader.tables.writing import storable, unescaped

_HEADING = re.compile(r"^——— .* ———$", re.MULTILINE)


def question_cell(workshop: str, ask: Ask) -> str:
    key = f"{workshop}::{ask.question}"
    return key if ask.within_days is None else f"{key}::{ask.within_days}"


def answers_cell(ask: Ask, texts: Texts) -> str:
    """They share a cell, so that none can be overlooked. Each but the first stands under a heading."""
    lines = [] if ask.within_days is None else [_heading(texts("teacher.sheet.earlier_only", days=ask.within_days))]
    for at, answer in enumerate(ask.answers):
        is_late = answer in ask.late and len(ask.late) < len(ask.answers)
        if at or is_late:
            lines.append(_heading(texts("teacher.sheet.heading", is_other=bool(at), is_late=is_late)))
        lines.append(answer)
    return "\n".join(lines)


def answers_in(cell: str, ask: Ask | None) -> list[str]:
    """The answers that the teacher had in front of them, as the student wrote them."""
    if ask and any(is_same_text(cell, answers_cell(ask, Texts(language))) for language in LANGUAGES):
        return ask.answers
    pieces = [piece.strip() for piece in _HEADING.split(cell) if piece.strip()]
    known = ask.answers if ask else []
    return [next((answer for answer in known if is_same_text(piece, answer)), piece) for piece in pieces]


def earlier_cell(answers: list[str], texts: Texts) -> str:
    return f"\n{_heading(texts('teacher.sheet.heading', is_other=True, is_late=False))}\n".join(answers)


def is_same_text(one: str, other: str) -> bool:
    """Spacing is no change, nor is what a spreadsheet does to text that is too long or looks like its escapes."""
    return one == other or _as_stored(one) == _as_stored(other)


def _as_stored(text: str) -> str:
    text = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), unescaped(storable(text)))
    return answer_key(storable(text))


def _heading(words: str) -> str:
    return f"——— {words} ———"
