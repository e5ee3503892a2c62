"""The same in scikit-learn: a few lines that a student sees once a step passes. They are shown and never run here."""

from dataclasses import dataclass

from grader.engine.results import StepResult
from grader.engine.texts import LANGUAGES, Texts


@dataclass(frozen=True)
class Panel:
    text: str
    code: str


def panels_for(step: StepResult, texts: Texts) -> list[Panel]:
    if step.status != "passed":
        return []
    panels = []
    for function in step.functions:
        if entry := texts.raw(f"scikit_learn.{function}"):
            # A teacher's own workshop may come in one language only.
            text = next((entry[language] for language in (texts.language, *LANGUAGES) if language in entry), "")
            panels.append(Panel(texts.fill(text), entry["code"].strip()))
    return panels
