"""A check or a run as the page shows it. The words are the engine's own."""

from typing import Any

from grader.engine.course import Workshop
from grader.engine.results import Finding, Result, StepResult
from grader.engine.texts import Texts
from grader.engine.wording import heading, place, word_finding
from grader.student.home import home_course
from grader.student.page import pictures
from grader.student.panels import panels_for
from grader.student.terminal import state_of
from grader.web.inside.experiment import offers
from grader.web.inside.running import Ran


def checked(result: Result, workshop: Workshop, number: int | None) -> dict[str, Any]:
    """Every step's state, with the feedback on step `number`, or else with all the pictures."""
    texts = Texts(home_course().language, workshop)
    step = result.steps[number - 1] if number else None
    html = texts.render(
        "web/checked.html", step=step, notes=result.notes[:3], heading=heading, place=place,
        panels=panels_for(step, texts) if step else [],
        printed=result.printed + (step.printed if step and not step.faults else ""),
    )
    return {
        "states": [_state(result.workshop, each, texts) for each in result.steps],
        "html": html.strip(),
        "pictures": pictures(result, workshop, texts.language, number),
        "marks": _marks([*(step.findings if step else []), *result.notes[:3]]),
        "experiments": offers(result.workshop, step) if step else [],
    }


def ran(run: Ran, workshop: Workshop) -> dict[str, Any]:
    texts = Texts(home_course().language, workshop)
    faults = list({fault.line: fault for fault in run.faults}.values())[:3]
    for fault in faults:
        word_finding(fault, run.work, texts)

    def where(fault: Finding) -> str:
        box_line = (fault.line or 0) - run.lines_before_box
        return texts("web.box_line", line=box_line) if run.lines_before_box and box_line > 0 else place(fault, texts)

    html = texts.render("web/ran.html", run=run, faults=faults, where=where)
    return {"html": html.strip(), "marks": _marks(faults)}


def _state(workshop: str, step: StepResult, texts: Texts) -> dict[str, Any]:
    """Its faults are for an open class's board."""
    state, leaks = state_of(step), any(finding.kind == "leak" for finding in step.findings)
    can_drag = leaks and any(offer["leak"] for offer in offers(workshop, step))
    faults = [
        {"kind": each.kind, "code": each.code, "line": each.quote, "can_drag": can_drag and each.kind == "leak"}
        for each in step.faults
    ]
    label = texts(f"student.state.{state}", step=step.waiting_for)
    return {"state": state, "label": label, "leaks": leaks, "faults": faults}


def _marks(findings: list[Finding]) -> list[dict[str, Any]]:
    return [
        {"line": finding.line, "kind": "remark" if finding.is_remark else "fault"}
        for finding in findings if finding.line and finding.quote
    ]
