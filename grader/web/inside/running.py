"""Run: what the code prints and returns, with no verdict."""

import contextlib
import textwrap
from dataclasses import dataclass, field

from grader.engine.calls import Stopped
from grader.engine.connection import Connect
from grader.engine.course import Workshop
from grader.engine.diagnosis import broken_finding, fault_finding
from grader.engine.examples import show_call
from grader.engine.results import Finding
from grader.engine.session import TopLevel, WorkerHandle, WorkerSession
from grader.engine.tasks import tools_source
from grader.engine.work import Work
from grader.student.home import home_course, home_suite

# An import always starts a new piece of a file, so no line of the box can be read as part of the code above it.
_BEFORE_BOX = "import builtins"


@dataclass
class Sample:
    """One call of a step's function."""

    function: str
    call: str = ""  # with its answer; empty if the function is not written yet
    printed: str = ""


@dataclass
class Ran:
    work: Work  # the file and the box
    lines_before_box: int
    printed: str
    faults: list[Finding]
    samples: list[Sample] = field(default_factory=list)


def open_work(
    work: Work, workshop: Workshop, connect: Connect, more_tools: str = "", top_level: TopLevel | None = None
) -> WorkerHandle:
    contract, tools = workshop.contract, f"{tools_source(workshop.folder)}\n{more_tools}"
    return WorkerHandle(work, connect, home_course().limits, contract, tools, top_level)


def run(source: str, box: str, workshop: Workshop, functions: list[str], connect: Connect) -> Ran:
    """Runs the file and then the box. Each of `functions` is called on its first case, as the file alone has it."""
    before_box = f"{source}\n{_BEFORE_BOX}\n" if source else ""
    work = Work.from_python(before_box + textwrap.dedent(box))
    with open_work(work, workshop, connect) as session:
        with contextlib.suppress(Stopped):  # the statements that were stopped are listed below
            session.worker.load(session)
        top_level = session.worker.top_level
        broken = list(map(broken_finding, session.outline.broken))
        ran = Ran(work, before_box.count("\n"), top_level.printed, broken)
        for line, fault in [*((at[0], fault) for at, fault in top_level.stopped), *(top_level.raised or [])]:
            finding = fault_finding(fault, session, None)
            finding.line = finding.line or line
            ran.faults.append(finding)
    # The file's statements that had to be stopped are not waited for a second time.
    stopped = [(at, fault) for at, fault in top_level.stopped if at[0] <= ran.lines_before_box]
    with open_work(Work.from_python(source), workshop, connect, top_level=TopLevel(stopped)) as session:
        for function in functions:
            _sample(function, workshop, session, ran)
    return ran


def _sample(function: str, workshop: Workshop, session: WorkerSession, ran: Ran) -> None:
    if session.outline.is_todo(function):
        return ran.samples.append(Sample(function))
    if session.outline.definitions[function].broken:
        return None
    call = home_suite(workshop.name).public[function].calls[0]
    try:
        (reply,) = session.run([call])
        sample, fault = Sample(function, show_call(call, reply), reply.printed), reply.fault
    except Stopped as stop:
        sample, fault = Sample(function, show_call(call), stop.printed), stop.fault
    if fault:
        finding = fault_finding(fault, session, None)
        finding.line = finding.line or session.outline.definitions[function].line
        ran.faults.append(finding)
    return ran.samples.append(sample)
