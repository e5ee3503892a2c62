"""Hints, from a nudge to nearly a recipe. Each request shows one more."""

from grader.engine.course import Workshop
from grader.engine.words import Words


def hints_for(workshop: Workshop, step: int, words: Words) -> dict[str, list[str]]:
    return {function: words.each(f"workshop.functions.{function}.hints") for function in workshop.steps[step - 1]}


def hint_text(workshop: Workshop, step: int, level: int, words: Words) -> tuple[str, bool]:
    """The step's hints up to `level`, and whether there are more."""
    if not 1 <= step <= len(workshop.steps):
        return words("student.no_such_step", workshop=workshop.name, steps=len(workshop.steps)), False
    hints = hints_for(workshop, step, words)
    lines = [f"{words('student.step', step=step)}: {words.each('workshop.steps')[step - 1]} ({workshop.name})"]
    for function, texts in hints.items():
        lines += ["", function, *(f"  {number}. {text}" for number, text in enumerate(texts[:level], start=1))]
    return "\n".join(lines), any(len(texts) > level for texts in hints.values())
