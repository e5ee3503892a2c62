"""One step's feedback, as its cell shows it, as Validate prints it, and as the formgrader shows it."""

import hashlib
import textwrap
from dataclasses import dataclass
from typing import Any

from grader.engine.cells import role_of
from grader.engine.results import Result, StepResult
from grader.engine.texts import Texts
from grader.engine.wording import heading, place
from grader.student import terminal
from grader.student.notebook_cells import Code
from grader.student.panels import panels_for

Output = dict[str, str]  # by media type

_WIDTH = 82  # Validate cuts longer lines short


@dataclass
class Judged:
    """The code that a result is for."""

    cells: list[Code]  # Findings count these from 1.
    current: Code
    used: dict[Code, list[str]]  # the cells that the step uses, each with the names that it takes from there


def checked(
    result: Result, step: StepResult, texts: Texts, judged: Judged, pictures: str, reminders: list[str]
) -> Output:
    blamed = {finding.cell for finding in step.findings if finding.cell and finding.quote}
    number_of = {code: number for number, code in enumerate(judged.cells, start=1)}
    with_blame = [judged.cells[number - 1] for number, _ in sorted(blamed)]
    own = [code for code in judged.used if role_of(code.id, code.source) != "given"]
    others = [code for code in dict.fromkeys([*own, *with_blame]) if code is not judged.current]

    def listing(code: Code) -> list[tuple[str, bool]]:
        return [(line, (number_of[code], at) in blamed) for at, line in enumerate(code.source.split("\n"), start=1)]

    here = number_of[judged.current]
    notes = [note for note in result.notes if note.cell and note.cell[0] == here and step.status != "passed"]
    page = _html(
        step, texts, notes=notes[:1], advice=_advice(result, step, texts), pictures=pictures, reminders=reminders,
        listing=listing(judged.current) if step.todo != step.functions else [],
        printed="" if step.faults else step.printed, panels=panels_for(step, texts),
        others=[(_tag(code.id), _tag(code.source), listing(code)) for code in others],
        other_names=list(dict.fromkeys(name for code in others for name in judged.used.get(code, []) if name != "*")),
    )
    return {"text/html": page, "text/plain": step_text(result, step, texts)}


def cell_marker(code: Code) -> Output:
    """It shows nothing. By it, the styles of a result that uses this cell see if the cell still holds that code."""
    marker = f'<span hidden class="beskat-cell-{_tag(code.id)} beskat-code-{_tag(code.source)}"></span>'
    return {"text/html": marker, "text/plain": ""}


def _tag(text: str) -> str:
    return hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()[:10]


def not_checked(number: int, why: str, texts: Texts) -> Output:
    verdict = f"{texts('student.step', step=number)}: {texts('notebook.not_checked')}"
    return {"text/html": _html(None, texts, verdict=verdict, advice=why), "text/plain": f"{verdict}\n{why}"}


def hints(by_function: dict[str, list[str]], advice: str, texts: Texts) -> Output:
    plain = [advice, *(f"{function}: {own[0]}" for function, own in by_function.items() if own)]
    return {"text/html": _html(None, texts, hints=by_function, advice=advice), "text/plain": "\n".join(plain).strip()}


def marked_html(result: Result, step: StepResult, texts: Texts) -> str:
    """Trouble outside the functions is told to the teacher once."""
    return _html(step, texts, notes=result.notes if step.step == 1 else [])


def step_text(result: Result, step: StepResult, texts: Texts) -> str:
    lines = [_verdict(step, texts)]
    for finding in step.findings:
        lines += [heading(step.step, finding, texts), f"    {finding.quote}", *finding.message.split("\n")]
        if finding.example:
            lines += [texts("student.we_tried"), *(f"    {line}" for line in finding.example.split("\n"))]
    return _narrow([*lines, *_advice(result, step, texts).split("\n")])


def blank_questions(result: Result, texts: Texts) -> str:
    titles = [texts(f"workshop.written.{written.question}.title") for written in result.written if not written.answer]
    return _narrow([texts("notebook.not_answered", title=title) for title in titles])


def _narrow(lines: list[str]) -> str:
    return "\n".join(textwrap.fill(line, _WIDTH, break_on_hyphens=False) for line in lines if line.strip())


def _html(step: StepResult | None, texts: Texts, **facts: Any) -> str:
    blank = dict.fromkeys(("verdict", "state", "notes", "printed", "advice", "pictures", "reminders", "panels"), "")
    about = {"verdict": _verdict(step, texts), "state": terminal.state_of(step)} if step else {}
    facts = {**blank, "listing": [], "others": [], "hints": {}, **about, **facts}
    return texts.render("student/check.html", step=step, heading=heading, place=place, **facts).strip()


def _verdict(step: StepResult, texts: Texts) -> str:
    state = texts(f"student.state.{terminal.state_of(step)}", step=step.waiting_for)
    return f"{texts('student.step', step=step.step)}: {state}"


def _advice(result: Result, step: StepResult, texts: Texts) -> str:
    if step.status == "unmarked":
        return texts("student.our_fault")
    if step.waiting_for:
        return texts("notebook.waiting", step=step.waiting_for)
    if step.to_judge:
        return texts("notebook.judge", step=step.step, functions=[f"`{name}`" for name in step.to_judge])
    if step.todo:
        return texts("notebook.write", step=step.step, functions=[f"`{name}`" for name in step.todo])
    if step.step == len(result.steps) and all(other.status == "passed" for other in result.steps):
        farewell = texts("workshop.farewell") if texts.raw("workshop.farewell") else ""
        return f"{texts('student.code_done')}\n{farewell}".strip()
    return ""
