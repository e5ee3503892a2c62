"""Finds the student's work in a notebook, whatever has happened to its cells, and puts the notebook right.

A cell is known by its nbgrader label, else by its Jupyter id, else by what it says. The student's own cells, and the
order of all code, are kept. The lesson's reading matter is left out.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from grader.engine.cells import GIVEN, LESSON, SET_UP, functions_of
from grader.engine.texts import LANGUAGES, Texts
from grader.engine.work import Unreadable, Work
from grader.handout.notebook import Cell, given_code, marks_of

_NOT_CODE = re.compile(r"^(?:#|%run check).*$", re.MULTILINE)
_MOST_CELLS = 2000  # beyond that it is marked as it is


@dataclass(eq=False)
class Entry:
    """One cell of the mended notebook."""

    kind: str
    text: str
    number: int = 0  # its place in the student's notebook; 0 if we put it back
    label: str = ""
    id: str = ""
    editable: bool = True
    role: Cell | None = None  # the released cell that it is; None for the student's own


@dataclass
class Mended:
    entries: list[Entry]
    work: Work
    repairs: dict[str, list[str]] = field(default_factory=dict)  # each kind of damage, and the cells that had it


def mend(text: str, released: list[Cell]) -> Mended:
    try:
        cells = json.loads(text)["cells"]
        as_it_is = Work.from_cells(cells)
        entries = [_entry(number, cell) for number, cell in enumerate(cells, start=1)]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable("not_a_notebook") from error
    released = [role for role in released if not role.get("id", "").startswith(LESSON)]
    entries = [entry for entry in entries if entry.kind == "code" or not entry.id.startswith(LESSON)]
    mender = _Mender(entries[:_MOST_CELLS], released)
    is_ours = len(entries) <= _MOST_CELLS and any(mender.claims(role) for role in released)
    mender.run()
    work = _work(mender.entries, given_code(released)) if is_ours else as_it_is
    work.guesses_as_read = as_it_is.guesses  # A cell that holds only a guess is no part of the code.
    return Mended(mender.entries, work, mender.repairs)


def is_blank(answer: str, stub: str = "") -> bool:
    return answer.strip() in ("", stub.strip(), *(Texts(language)("student.answer_here") for language in LANGUAGES))


def _entry(number: int, cell: dict[str, Any]) -> Entry:
    metadata = cell.get("metadata") or {}
    label = (metadata.get("nbgrader") or {}).get("grade_id")
    text = Work.from_python("".join(cell.get("source") or "")).source
    kind = "code" if cell.get("cell_type") == "code" else "markdown"
    return Entry(kind, text, number, str(label or ""), str(cell.get("id") or ""), metadata.get("editable") is not False)


def _work(entries: list[Entry], given: str) -> Work:
    """Findings count cells as the student's notebook does, not as the mended one."""

    def counts(entry: Entry) -> bool:
        marks = marks_of(entry.role) if entry.role else {}
        has_code = entry.kind == "code" and bool(_without_comments(entry.text))
        return marks.get("grade_id") == SET_UP or bool(entry.number and (marks.get("solution") or has_code))

    kept = [entry for entry in entries if counts(entry)]
    # The set-up cell of an older notebook holds all of the given code.
    holder = next((entry for entry in kept if entry.kind == "code" and _holds(entry.text, given)), None)
    if holder:
        holder.id = GIVEN
    else:
        kept.insert(0, Entry("code", given, id=GIVEN))
    work = Work.from_cells([
        {"cell_type": entry.kind, "source": entry.text, "id": entry.id, "metadata": {}, **_as_released(entry)}
        for entry in kept
    ])
    work.cells = {line: kept[position - 1].number for line, position in work.cells.items()}
    return work


def _holds(text: str, given: str) -> bool:
    return bool(functions_of(given)) and functions_of(given) <= functions_of(text)


def _as_released(entry: Entry) -> Cell:
    return {"id": entry.role.get("id"), "metadata": entry.role["metadata"]} if entry.role else {}


def _without_comments(text: str) -> list[str]:
    return _NOT_CODE.sub("", text).split()


class _Mender:
    def __init__(self, entries: list[Entry], released: list[Cell]) -> None:
        ids = {role.get("id") for role in released}
        self.entries = [entry for entry in entries if entry.text.strip() or entry.label or entry.id in ids]
        self.released = released
        self.repairs: dict[str, list[str]] = {}

    def claims(self, role: Cell) -> list[Entry]:
        name = marks_of(role).get("grade_id")

        def is_it(entry: Entry) -> bool:
            if entry.label:
                return entry.label == name
            if entry.id == role.get("id"):
                return True
            if not name and role["source"]:  # the lesson's text, perhaps with an answer typed under it
                return entry.text.startswith(role["source"]) or _share_a_heading(entry, role)
            return entry.text.strip() == role["source"].strip() and not _is_answer(role)  # all answers start alike

        return [entry for entry in self.entries if not entry.role and is_it(entry)]

    def run(self) -> None:
        for role in self.released:
            claims = self.claims(role)
            if len(claims) > 1:
                self._note("duplicated", role)
            if not marks_of(role).get("solution"):
                self._fixed(role, claims)
            elif _is_answer(role):
                self._answer(role, claims)
            else:
                self._code(role, claims)
        for role in self.released:
            if _is_answer(role):
                self._search_answer(role)
            elif marks_of(role).get("solution"):
                self._search_code(role)
        self._restore()

    def _fixed(self, role: Cell, claims: list[Entry]) -> None:
        """A cell of the lesson. If the student has typed in it, what they made of it becomes a cell of their own."""
        for entry in claims:
            if entry.kind == "code":
                typed_in = _without_comments(entry.text) != _without_comments(role["source"])
                # A locked set-up cell that differs was released with other given code. It counts either way.
                typed_in = typed_in and (entry.editable or marks_of(role).get("grade_id") != SET_UP)
            else:
                typed_in = entry.editable and entry.text.strip() != role["source"].strip()
            if self._holder(role):
                if not typed_in:
                    self.entries.remove(entry)
            elif typed_in:
                self.entries.insert(self.entries.index(entry), Entry(role["cell_type"], role["source"], role=role))
                self._note("edited", role)
                entry.text = _typed_under(entry.text, role["source"]) if entry.kind != "code" else entry.text
            else:
                entry.text = entry.text if entry.kind == "code" else role["source"]
                self._assign(entry, role)

    def _code(self, role: Cell, claims: list[Entry]) -> None:
        """Every copy stays code, so the last definition counts, as it does in the notebook."""
        code = [entry for entry in claims if entry.kind == "code"]
        if code or self._definers(role):  # a text cell beside real code is a spare copy, not a slip of the M key
            claims = code
        if claims:
            worked = [entry for entry in claims if entry.text.strip() != role["source"].strip()]
            self._assign((worked or claims)[-1], role)

    def _answer(self, role: Cell, claims: list[Entry]) -> None:
        claims = [entry for entry in claims if entry.kind != "code"] or claims
        if claims:
            self._gather(role, claims)

    def _search_code(self, role: Cell) -> None:
        if not self._holder(role) and (free := [entry for entry in self._definers(role) if not entry.role]):
            self._assign(free[-1], role)

    def _search_answer(self, role: Cell) -> None:
        """With no answer in its own cell, the text cells that the student has under the question are the answer."""
        holder = self._holder(role)
        question = self._holder(self.released[self.released.index(role) - 1])
        if (holder and not is_blank(holder.text, role["source"])) or not (start := question or holder):
            return
        found = [holder] if holder else []
        for entry in self.entries[self.entries.index(start) + 1 :]:
            if entry.role and entry is not holder:
                break
            found += [entry] * (entry.kind != "code" and not entry.role)
        if found and found != [holder]:
            self._gather(role, found)
            self._note("unlabelled", role)

    def _gather(self, role: Cell, cells: list[Entry]) -> None:
        texts = dict.fromkeys(entry.text.strip() for entry in cells if not is_blank(entry.text, role["source"]))
        self._assign(cells[0], role)
        cells[0].text = "\n\n".join(texts) or role["source"]
        self.entries = [entry for entry in self.entries if entry not in cells[1:]]

    def _restore(self) -> None:
        position = 0
        for role in self.released:
            if holder := self._holder(role):
                position = self.entries.index(holder) + 1
                continue
            self.entries.insert(position, Entry(role["cell_type"], role["source"], role=role))
            position += 1
            held_work = marks_of(role).get("solution") and not any(entry.number for entry in self._definers(role))
            self._note("lost" if held_work else "deleted", role)

    def _assign(self, entry: Entry, role: Cell) -> None:
        if entry.kind != role["cell_type"]:
            self._note("retyped", role)
        if not entry.label:
            self._note("unlabelled", role)
        entry.role, entry.kind = role, role["cell_type"]

    def _holder(self, role: Cell) -> Entry | None:
        return next((entry for entry in self.entries if entry.role is role), None)

    def _definers(self, role: Cell) -> list[Entry]:
        names = functions_of(role["source"])
        code = (entry for entry in self.entries if entry.kind == "code")
        return [entry for entry in code if names & functions_of(entry.text)]

    def _note(self, damage: str, role: Cell) -> None:
        """The lesson's text cells come back without a word."""
        if (name := marks_of(role).get("grade_id")) and name not in self.repairs.setdefault(damage, []):
            self.repairs[damage].append(name)


def _share_a_heading(entry: Entry, role: Cell) -> bool:
    """The wording under it may have changed since the student fetched the notebook."""
    heading = role["source"].partition("\n")[0]
    return entry.kind == role["cell_type"] != "code" and heading[:1] == "#" and entry.text.startswith(f"{heading}\n")


def _typed_under(text: str, released: str) -> str:
    """Our text is known by its last line too, in case the lines above were worded otherwise."""
    ours = released if text.startswith(released) else released.strip().rpartition("\n")[2]
    return text[text.index(ours) + len(ours) :] if ours in text else text


def _is_answer(role: Cell) -> bool:
    return role["cell_type"] != "code" and bool(marks_of(role).get("solution"))
