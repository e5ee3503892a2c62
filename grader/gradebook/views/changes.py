"""Whose marks a command changed, from what, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from grader.gradebook.marks.totals import Mark
from grader.gradebook.people.person import Verdict


@dataclass(frozen=True)
class Grounds:
    """All that a mark and its page are made from. Each field's name is a reason that we can give for a change."""

    file: str = ""
    answers: str = ""
    marking: str = ""
    penalty: str = ""
    decisions: str = ""
    looks: str = ""


@dataclass(frozen=True)
class Figures:
    code: float
    code_out_of: float
    mark: float | None
    is_final: bool

    @classmethod
    def of(cls, mark: Mark) -> "Figures | None":
        total, result = mark.total, mark.result
        return None if mark.is_untouched else cls(result.score, result.max_score, total.percent, total.final)


@dataclass
class Shown:
    """What we last showed for one student and workshop."""

    student: str
    workshop: str
    grounds: Grounds
    path: str  # of the file that counts
    page: str
    figures: Figures | None = None
    answers: int = 0  # how many different written answers there are
    page_stamp: str = ""

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Shown":
        figures = Figures(**data["figures"]) if data["figures"] else None
        return replace(cls(**data), grounds=Grounds(**data["grounds"]), figures=figures)


@dataclass
class Change:
    student: str
    workshop: str
    before: Figures | None
    after: Figures | None
    why: str
    path: str = ""
    other: str = ""  # under which name the work stood, or now stands

    @property
    def is_lower(self) -> bool:
        before, after = (figures.mark if figures else None for figures in (self.before, self.after))
        return before is not None and (after is None or after < before)


def changes_between(old: list[Shown], new: list[Shown], verdicts: Mapping[str, Verdict]) -> list[Change]:
    earlier = {(shown.student, shown.workshop): shown for shown in old}
    pairs = [(earlier.pop((shown.student, shown.workshop), None), shown) for shown in new]
    moved = {(shown.grounds.file, shown.workshop): shown for shown in earlier.values()}
    changes = []
    for before, now in pairs:
        if not before and (before := moved.pop((now.grounds.file, now.workshop), None)):
            del earlier[before.student, before.workshop]
            if now.figures:
                changes.append(Change(now.student, now.workshop, before.figures, now.figures, "moved",
                                      other=before.student))
        elif not before:
            if now.figures:
                changes.append(Change(now.student, now.workshop, None, now.figures, "file", now.path))
        elif before.figures != now.figures:
            changes.append(Change(now.student, now.workshop, before.figures, now.figures, _why(before, now), now.path))
        elif now.figures and not now.figures.is_final and now.answers > before.answers:
            changes.append(Change(now.student, now.workshop, before.figures, now.figures, "answers"))
    for gone in (shown for shown in earlier.values() if shown.figures):
        owners = [person.label for person in verdicts.get(gone.grounds.file, Verdict()).owners]
        why = "passed" if owners and gone.student not in owners else "gone"
        changes.append(Change(gone.student, gone.workshop, gone.figures, None, why, gone.path, ", ".join(owners)))
    return changes


def _why(before: Shown, now: Shown) -> str:
    names = (each.name for each in fields(Grounds))
    return next((name for name in names if getattr(before.grounds, name) != getattr(now.grounds, name)), "looks")
