"""An audit's answer, for a terminal, a notebook, a script and an `assert`."""

import textwrap
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from grader.engine.results import Finding
from grader.engine.texts import Texts
from grader.engine.wording import place

Verdict = Literal["clean", "leak", "undecided"]

EXIT_STATUS = {"clean": 0, "leak": 1, "undecided": 2}
COLOURS = {"clean": "green", "leak": "red", "undecided": "yellow", "note": "cyan"}
_NOTES = {"inputs_seen", "optimistic"}
_IN_THE_FOLDS = ("split_groups", "mixed_times")
_WIDTH = 100


def verdict_of(findings: list[Finding]) -> Verdict:
    kinds = {finding.kind for finding in findings} - _NOTES
    return "leak" if "leak" in kinds else "undecided" if kinds else "clean"


@dataclass(repr=False)
class Audit:
    """True only when clean."""

    function: str
    findings: list[Finding]
    language: str = "en"
    notes: list[str] = field(default_factory=list)  # about the table
    tried: str = ""
    runs: int = 0

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)

    @property
    def headline(self) -> str:
        key = self.findings[0].code if self.findings and self.findings[0].code in _IN_THE_FOLDS else self.verdict
        return Texts(self.language)(f"audit.verdict.{key}", function=self.function)

    def heading(self, finding: Finding) -> str:
        where = [finding.facts.get("file"), place(finding, Texts(self.language))] if finding.line else []
        return ": ".join(filter(None, [finding.title, ", ".join(filter(None, where))]))

    def tone(self, finding: Finding) -> str:
        return "note" if finding.kind in _NOTES else verdict_of([finding])

    def summary(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The lines between the headline and the findings."""
        yield from ()

    def to_data(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "findings": [asdict(finding) for finding in self.findings]}

    def lines(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Each line for a terminal, with its style."""
        yield self.headline, {"fg": COLOURS[self.verdict], "bold": True}
        yield from self.summary()
        for finding in self.findings:
            yield "", {}
            yield self.heading(finding), {"fg": COLOURS[self.tone(finding)]}
            if finding.source:
                yield f"    {finding.source}", {"bold": True}
            yield from wrapped(finding.message)
        yield "", {}
        yield from wrapped("\n".join([self.tried, *self.notes]))

    def __bool__(self) -> bool:
        return self.verdict == "clean"

    def __str__(self) -> str:
        return "\n".join(line for line, _ in self.lines()).rstrip()

    def __repr__(self) -> str:
        """One line, which is all that pytest shows of a failed `assert`."""
        first = [f"{self.heading(found)}{found.source and ': '}{found.source}" for found in self.findings[:1]]
        return f"<{' | '.join([Texts(self.language)(f'audit.word.{self.verdict}'), *first])}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return Texts(self.language).render("audit.html", audit=self)


def wrapped(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    for paragraph in text.split("\n"):
        yield from ((line, {}) for line in textwrap.wrap(paragraph, _WIDTH, break_on_hyphens=False))
