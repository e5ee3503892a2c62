"""A result as a screenful of text: one line a step, then the first thing to fix."""

import textwrap
from collections.abc import Iterator

from grader.engine.results import Finding, Result, StepResult
from grader.engine.texts import Texts
from grader.engine.wording import heading, place
from grader.student.home import is_finished
from grader.student.panels import panels_for

Line = tuple[str, str]  # the text, and its colour or ""

_WIDTH = 100
_PRINTED_LINES = 6
_MARKS = {
    "done": ("[x]", "green"), "needs_work": ("[!]", "red"), "waiting": ("[.]", "yellow"), "not_started": ("[ ]", ""),
    "half_done": ("[-]", "yellow"), "unmarked": ("[?]", "yellow"),
}


def state_of(step: StepResult) -> str:
    if step.status == "todo":
        return "not_started" if step.todo == step.functions else "half_done"
    return "waiting" if step.waiting_for else {"passed": "done", "failed": "needs_work"}.get(step.status, "unmarked")


def is_started(result: Result) -> bool:
    return any(state_of(step) != "not_started" for step in result.steps)


def leaks_first(result: Result) -> list[tuple[StepResult, Finding]]:
    """Every fault with its step. The course is about leaks, so no ordinary mistake may push one out of sight."""
    faults = [(step, finding) for step in result.steps for finding in step.faults]
    return sorted(faults, key=lambda fault: fault[1].kind != "leak")


def headline(result: Result, texts: Texts) -> Line:
    done = sum(step.status == "passed" for step in result.steps)
    progress = texts("student.progress", done=done, steps=len(result.steps))
    if result.is_practice:
        progress += f" ({texts('student.no_marks')})"
    return f"{texts('workshop.title')} ({result.workshop}): {progress}", "bold"


def screen(result: Result, texts: Texts) -> Iterator[Line]:
    yield headline(result, texts)
    titles = texts.each("workshop.steps")
    for step, title in zip(result.steps, titles, strict=True):
        mark, colour = _MARKS[state_of(step)]
        state = texts(f"student.state.{state_of(step)}", step=step.waiting_for)
        yield f"  {mark} {step.step}. {title:<{max(map(len, titles))}}  {state}", colour
    for note in result.notes[:1]:
        yield "", ""
        yield from _finding(f"{texts('student.heading.note')}: {place(note, texts)}", note, "yellow")
    yield from _next_thing(result, texts)


def explain(step: StepResult, finding: Finding, texts: Texts) -> Iterator[Line]:
    yield from _finding(heading(step.step, finding, texts), finding, "red" if finding in step.faults else "cyan")
    if finding.example:
        yield texts("student.we_tried"), ""
        yield from ((f"    {line}", "") for line in finding.example.split("\n"))


def _next_thing(result: Result, texts: Texts) -> Iterator[Line]:
    yield "", ""
    unfinished = [step for step in result.steps if step.status != "passed" and not step.waiting_for]
    if faults := leaks_first(result):
        step, fault = faults[0]
        yield from explain(step, fault, texts)
        yield from _printed(fault.printed or result.printed, texts)
        yield from prose(texts("student.ask_for_hint", step=step.step, workshop=result.workshop))
        return
    done = [step for step in result.steps if step.status == "passed"]
    for step in result.steps:
        for finding in step.findings:
            if not unfinished or step in done[-1:] or set(finding.facts.get("users", ())) & set(unfinished[0].todo):
                yield from explain(step, finding, texts)
                yield "", ""
    yield from _printed(result.printed + next((step.printed for step in reversed(done) if step.printed), ""), texts)
    if done:
        yield from _in_scikit_learn(done[-1], texts)
    unwritten = [written.question for written in result.written if not written.answer]
    if result.problem:
        yield from prose(texts("student.our_fault"))
    elif unfinished:
        facts = {"step": unfinished[0].step, "function": unfinished[0].todo[0], "workshop": result.workshop}
        key = "student.next" if is_started(result) else "student.welcome"
        yield from prose(texts(key, study=facts["function"] in unfinished[0].to_judge, **facts))
    else:
        key = "student.all_done" if is_finished(result) else "student.code_done"
        yield from prose(texts(key, has_pictures=texts.has_file("pictures.html")), "green")
        if texts.raw("workshop.farewell"):
            yield from prose(texts("workshop.farewell"))
        if unwritten:
            yield from prose(texts("student.still_to_write", questions=unwritten))


def _in_scikit_learn(step: StepResult, texts: Texts) -> Iterator[Line]:
    for panel in panels_for(step, texts):
        yield texts("student.scikit_learn.of_step", step=step.step), "cyan"
        yield from prose(panel.text)
        yield from ((f"    {line}", "") for line in panel.code.split("\n") if line)
        yield "", ""


def _finding(title: str, finding: Finding, colour: str) -> Iterator[Line]:
    yield title, colour
    if finding.quote:
        yield f"    {finding.quote}", "bold"
    yield from prose(finding.message)


def _printed(printed: str, texts: Texts) -> Iterator[Line]:
    if lines := printed.strip("\n").splitlines():
        yield texts("student.you_printed"), ""
        yield from ((f"    {line[:_WIDTH]}", "") for line in lines[:_PRINTED_LINES])
        if len(lines) > _PRINTED_LINES:
            yield "    ...", ""


def prose(text: str, colour: str = "") -> Iterator[Line]:
    for paragraph in text.split("\n"):
        indent = "     " if paragraph.startswith(" ") else ""
        lines = textwrap.wrap(paragraph, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
        yield from ((line, colour) for line in lines or [""])
