"""The drag experiment on a study: one row of its own table gets another height, and every prediction is watched."""

import contextlib
import math
from dataclasses import asdict, dataclass
from functools import lru_cache
from importlib import import_module
from itertools import product
from typing import Any

import numpy as np

from grader.engine.calls import Call, Own, Stopped, Tool
from grader.engine.compare import close, numbers_in
from grader.engine.course import Tolerance
from grader.engine.results import StepResult
from grader.engine.session import WorkerSession
from grader.engine.texts import Texts
from grader.student.home import home_course
from grader.web.inside.dragging import TOP, Start, offer
from grader.workshops.shared.dragging import Drag

Predictions = list[float | None]  # None for a row that gets none

LOWEST = 1  # cm. A study may take a height's root or logarithm.
_SAME = Tolerance(0, 0.01)  # far above rounding noise, and the least that two decimals can show


@dataclass
class Study:
    """One study of the student's file, on its author's table."""

    session: WorkerSession
    function: str
    drag: Drag
    arguments: list[str]  # their names, in order
    columns: dict[str, list[float]]

    @property
    def heights(self) -> list[float]:
        return self.columns["y"]

    def exam_of(self, row: int) -> list[int]:
        """The rows whose predictions must not depend on this row's height."""
        if self.drag.exam == "days":
            return list(range(self.drag.first_predicted, row + 1))
        labels = self.columns[self.drag.exam]
        return [other for other, label in enumerate(labels) if label == labels[row]]

    def predict(self, row: int = 0, by: float = 0) -> Predictions | None:
        """With `row` taller by this much. None if the code's answer is not one prediction for each row."""
        args: dict[str, Any] = {
            name: Tool("case_argument", Own("case_file"), self.function, name) for name in self.arguments
        }
        for name in filter(None, ("y", self.drag.follower)):
            args[name] = np.array(self.columns[name], dtype=float)
            args[name][row] += by
        try:
            values = numbers_in(self.session.run([Call(self.function, args)])[0].value, gaps=True)
        except Stopped:
            return None
        if values is None or len(values) != len(self.heights):
            return None
        first = self.drag.first_predicted
        return [value if each >= first and math.isfinite(value) else None for each, value in enumerate(values)]


@dataclass
class Seen:
    effect: str  # names its sentence
    predictions: Predictions
    moved: list[int]
    leaked: list[int]  # those of `moved` that had to stand still


def offers(workshop: str, step: StepResult) -> list[dict[str, Any]]:
    """Code with a mistake that is no leak gets no offer, as predictions in the wrong order would look like a leak."""
    watched = [function for function in step.functions if function in _declared(workshop)]
    leaks = [finding for finding in step.findings if finding.kind == "leak" and finding.function in watched]
    if leaks:
        return [offer(leak.function, leak) for leak in leaks]
    return [offer(function) for function in watched] if step.status == "passed" else []


def begin(
    session: WorkerSession, workshop: str, function: str, suspect: int | None, kept: Start | None
) -> dict[str, Any]:
    texts, opened = Texts(home_course().language), _opened(session, workshop, function)
    if not opened:
        return {"refusal": texts("web.study.no_table")}
    study, before = opened
    drag, rows = study.drag, range(len(study.heights))
    start = kept if kept and kept.rows[0] in rows else _first_sight(study, before, suspect)
    words = f"web.study.exams.{drag.exam}"
    return {
        **asdict(start), "height": study.heights, "lowest": LOWEST, "before": before,
        "across": _across(study), "ticks": list(drag.axis.ticks), "axis": texts(f"web.study.axes.{drag.axis.name}"),
        "names": [texts(f"{words}.row", n=row + 1) for row in rows], "exams": [study.exam_of(row) for row in rows],
        "rule": texts(f"{words}.rule", first=drag.first_predicted),
        "follower": texts(f"web.study.followers.{drag.follower}.rule") if drag.follower else "",
    }


def move(session: WorkerSession, workshop: str, function: str, row: int, height: float) -> dict[str, Any]:
    texts, opened = Texts(home_course().language), _opened(session, workshop, function)
    if not opened:
        return {**asdict(Seen("", [], [], [])), "leaks": False, "sentence": texts("web.study.no_table")}
    study, before = opened
    by = max(height, LOWEST) - study.heights[row]
    seen = _watch(study, before, row, by)
    return {**asdict(seen), "leaks": bool(seen.leaked), "sentence": _sentence(study, before, seen, row, by, texts)}


def _watch(study: Study, before: Predictions, row: int, by: float) -> Seen:
    if not by:
        return Seen("at_rest", before, [], [])
    after = study.predict(row, by)
    if after is None:
        return Seen("unreadable", [], [], [])
    moved = [each for each in range(len(before)) if not close(after[each], before[each], _SAME)]
    exam = study.exam_of(row)
    leaked = [each for each in moved if each in exam]
    if not leaked:
        return Seen("still" if exam else "no_exam", after, moved, [])
    # Code that draws lots moves its predictions by itself, so both runs must give the same again.
    if not close([study.predict(), study.predict(row, by)], [before, after], _SAME):
        return Seen("unsteady", [], [], [])
    return Seen("leaked", after, moved, leaked)


def _first_sight(study: Study, before: Predictions, suspect: int | None) -> Start:
    """The feedback's rows belong to another table, so a `suspect` only says that there is a leak to look for."""
    count = len(study.heights)
    # From the middle on, as a day there has both earlier and later ones.
    rows = [*range(count // 2, count), *range(count // 2)]
    for height, row in product((TOP, LOWEST), rows) if suspect is not None else ():
        seen = _watch(study, before, row, height - study.heights[row])
        if seen.leaked:
            return Start(0, [row], height)
        if seen.effect in ("unreadable", "unsteady"):
            break
    return Start(0, [rows[0]])


def _sentence(study: Study, before: Predictions, seen: Seen, row: int, by: float, texts: Texts) -> str:
    exam, follower = study.drag.exam, study.drag.follower

    def name(each: int) -> str:
        return texts(f"web.study.exams.{exam}.row", n=each + 1)

    parts = [texts("web.study.height", row=name(row), by=by, height=study.heights[row])]
    if follower and by:
        parts.append(texts(f"web.study.followers.{follower}.moved", length=study.columns[follower][row] + by))
    if seen.leaked:
        shown = row if row in seen.leaked else seen.leaked[-1]
        old, new = before[shown], seen.predictions[shown]
        effect = "leaked" if old is not None and new is not None else "came_or_went"
        parts.append(texts(f"web.study.{effect}", row=name(shown), before=old, after=new))
        parts.append(texts(f"web.study.exams.{exam}.why", more=len(seen.leaked) - 1))
    else:
        parts.append(texts(f"web.study.{seen.effect}", others=len(seen.moved)))
    return " ".join(parts)


def _across(study: Study) -> list[float]:
    """Each row's place on the x axis."""
    values = study.columns[study.drag.axis.argument]
    if not study.drag.axis.is_label:
        return values
    places = []
    for row, label in enumerate(values):
        earlier, count = values[:row].count(label), values.count(label)
        places.append(label + (earlier - (count - 1) / 2) / (count + 0.5))
    return places


def _declared(workshop: str) -> dict[str, Drag]:
    if not (home_course().workshops[workshop].folder / "dragging.py").is_file():
        return {}
    return import_module(f"grader.workshops.{workshop}.dragging").STUDIES


@lru_cache(1)
def _opened(session: WorkerSession, workshop: str, function: str) -> tuple[Study, Predictions] | None:
    """The study, and its predictions at the real heights. None if the given code has been changed too much."""
    drag, table = _declared(workshop)[function], None
    with contextlib.suppress(Stopped):
        table = session.value("case_file", name=function)
    if not isinstance(table, dict):
        return None
    needed = {"y", drag.axis.argument, drag.follower, drag.exam} - {None, "days"}
    columns = {name: _column(table.get(name)) for name in filter(None, needed)}
    if not columns["y"] or len(set(map(len, columns.values()))) > 1:
        return None
    study = Study(session, function, drag, list(table), columns)
    before = study.predict()
    return (study, before) if before else None


def _column(value: Any) -> list[float]:
    """A list of numbers, or a table's first column. Anything else is empty."""
    if isinstance(value, list):
        value = [item[0] if isinstance(item, list) and item else item for item in value]
    numbers = numbers_in(value) or []
    return numbers if all(map(math.isfinite, numbers)) else []
