"""The drag experiment as the page asks for it. `pots.py` runs it in `five_folds`, and `studies.py` on a study."""

from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.engine.connection import Connect
from grader.engine.results import StepResult
from grader.engine.session import WorkerSession
from grader.engine.work import Work
from grader.student.home import home_course
from grader.web.inside import studies
from grader.web.inside.dragging import Start
from grader.web.inside.running import open_work


def offers(workshop: str, step: StepResult) -> list[dict[str, Any]]:
    return _pots().offers(step) if workshop == "five_folds" else studies.offers(workshop, step)


def begin(
    workshop: str, source: str, function: str, suspect: int | None, earlier: dict[str, Any] | None, connect: Connect
) -> dict[str, Any]:
    """A leak begins with a row whose dragging shows it, if possible the `suspect` of the feedback.

    Honest code begins where the `earlier` experiment did.
    """
    session, kept = _session(workshop, source, connect), Start(**earlier) if earlier and suspect is None else None
    if workshop == "five_folds":
        return _pots().begin(session, function, suspect, kept)
    return studies.begin(session, workshop, function, suspect, kept)


def move(
    workshop: str, source: str, function: str, table: int, rows: list[int], height: float, connect: Connect
) -> dict[str, Any]:
    session = _session(workshop, source, connect)
    if workshop == "five_folds":
        return _pots().move(session, function, table, rows, height)
    return studies.move(session, workshop, function, rows[0], height)


def _pots() -> ModuleType:
    return import_module("grader.web.inside.pots")  # It needs the files of `five_folds`, which a page may not have.


@lru_cache(1)  # the file stays loaded from move to move
def _session(workshop: str, source: str, connect: Connect) -> WorkerSession:
    tools = Path(__file__).with_name("drag_tools.py").read_text(encoding="utf-8")
    return WorkerSession(open_work(Work(source), home_course().workshops[workshop], connect, tools))
