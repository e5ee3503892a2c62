"""The live board. It repeats what the students' browsers say, so nothing on it is a mark."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from grader.classroom.cards import Card
from grader.classroom.drafts import Drafts
from grader.classroom.room import Presence
from grader.classroom.store import Classroom, HandIn, Seat
from grader.classroom.work import Work
from grader.engine.guesses import guesses_in
from grader.engine.texts import Texts
from grader.gradebook.people.person import Person

STUCK_AFTER = 10  # minutes with no further step right
_GONE_AFTER = 90  # seconds of silence; a browser lets a hidden tab speak only once a minute
_LONGEST_LINE = 200

Word = Annotated[str, Field(pattern=r"^\w{1,60}$")]


class Fault(BaseModel):
    kind: Word
    code: Word
    line: str  # its text, or nothing if the fault is a whole function's
    can_drag: bool


class StepState(BaseModel):
    state: Word
    faults: list[Fault] = Field([], max_length=50)


class Check(BaseModel):
    """A browser's last check, and the code that it was of."""

    code: str = ""
    steps: list[StepState] = []

    @classmethod
    def of(cls, work: Work) -> "Check":
        try:
            return cls.model_validate((work.model_extra or {}).get("checked", {}))
        except ValidationError:  # One browser's nonsense must not cost the teacher the board.
            return cls()


@dataclass
class Row:
    person: Person
    card: Card | None
    presence: Presence | None = None
    partner: Person | None = None
    stuck_for: int = 0  # minutes, once they are `STUCK_AFTER`
    check: Check = field(default_factory=Check)
    guesses: dict[str, str] = field(default_factory=dict)
    hand_in: HandIn | None = None
    has_newer_draft: bool = False


@dataclass
class Shared:
    """One fault, and everyone whose last check showed it."""

    step: int
    kind: str
    code: str
    title: str
    board: str
    line: str  # the one that most of them wrote
    people: list[Person]
    can_drag: bool


def here_now(present: dict[str, Presence], now: float) -> dict[str, Presence]:
    return {pupil: presence for pupil, presence in present.items() if now - presence.seen < _GONE_AFTER}


def busiest(present: dict[str, Presence], workshops: list[str]) -> str:
    counts = Counter(presence.place.workshop for presence in present.values())
    return max(workshops, key=counts.__getitem__)


def rows_of(classroom: Classroom, cards: dict[Person, Card | None], present: dict[str, Presence], workshop: str,
            now: float) -> list[Row]:
    rows = [Row(person, card) for person, card in cards.items()]
    people = {card.pupil: person for person, card in cards.items() if card}
    for row in rows:
        if not row.card:
            continue
        seat: Seat = (row.card.pupil,)
        if presence := present.get(row.card.pupil):
            row.presence, seat = presence, presence.seat
            row.partner = next((people.get(pupil) for pupil in seat if pupil != row.card.pupil), None)
        row.hand_in = next(reversed(classroom.hand_ins(row.card.pupil, workshop)), None)
        if draft := Drafts(classroom, seat, workshop).shown:
            work = classroom.work(draft)
            row.check, row.guesses = Check.of(work), guesses_in(work.as_file().decode())
            row.has_newer_draft = bool(draft.typed) and not (row.hand_in and row.hand_in.digest == draft.digest)
        row.stuck_for = _stuck_for(row, workshop, now)
    return rows


def shared_faults(rows: list[Row], texts: Texts) -> list[Shared]:
    """The commonest first. The words are the catalogue's, so a fault that it does not know is left out."""
    cases: dict[tuple[int, str, str], list[tuple[Row, Fault]]] = defaultdict(list)
    for row in rows:
        for number, step in enumerate(row.check.steps, 1):
            for fault in step.faults:
                cases[number, fault.kind, fault.code].append((row, fault))
    found = [
        Shared(step, kind, code, title, texts.about(code, "board"), _commonest_line(own),
               list(dict.fromkeys(row.person for row, _ in own)), any(fault.can_drag for _, fault in own))
        for (step, kind, code), own in cases.items() if (title := texts.about(code, "title"))
    ]
    return sorted(found, key=lambda shared: (-len(shared.people), shared.kind != "leak", shared.step))


def leak_to_show(rows: list[Row], step: int, code: str) -> dict[str, Any] | None:
    """For the page, from a student who wrote the commonest line. It has no name, and no written answer."""
    cases = [(row, fault) for row in rows for state in row.check.steps[step - 1:step] for fault in state.faults
             if fault.code == code and fault.can_drag]
    line = _commonest_line(cases)
    return next(({"step": step, "source": row.check.code} for row, fault in cases if _bare(fault.line) == line), None)


def _commonest_line(cases: list[tuple[Row, Fault]]) -> str:
    lines = Counter(_bare(fault.line) for _, fault in cases)
    return max(lines, key=lambda line: (bool(line), lines[line]), default="")


def _bare(line: str) -> str:
    """A comment may name its writer."""
    return line.partition("#")[0].strip()[:_LONGEST_LINE]


def _stuck_for(row: Row, workshop: str, now: float) -> int:
    if not row.presence or row.presence.place.workshop != workshop or not isinstance(row.presence.place.page, int):
        return 0
    step, minutes = row.presence.place.page, int(now - row.presence.since) // 60
    is_right = any(state.state == "done" for state in row.check.steps[step - 1:step])
    return minutes if minutes >= STUCK_AFTER and not is_right else 0
