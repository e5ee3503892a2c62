"""The drag experiment of `five_folds`: one exam pot gets another height, and the student's code runs again."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from itertools import product
from typing import Any

from grader.engine.calls import Call, Stopped, Tool
from grader.engine.compare import close, is_number, numbers_in
from grader.engine.course import Tolerance
from grader.engine.results import Finding, StepResult
from grader.engine.seats import NUDGE, read_seat
from grader.engine.session import WorkerSession
from grader.engine.texts import Texts
from grader.student.home import home_course
from grader.web.inside.drag_tools import noted_line
from grader.web.inside.dragging import TOP, Start, offer
from grader.workshops.five_folds.changes import LOPSIDED, ORDINARY, SPREAD
from grader.workshops.five_folds.observe import columns_in
from grader.workshops.five_folds.table import TEN_POTS, Table

_PROBED = [TEN_POTS, SPREAD, LOPSIDED]
TABLES = [*_PROBED, ORDINARY]

_SAME = Tolerance(0, 1e-3)
_LINE = Tool("noted_line")
_FAR_TOP = 200  # cm, of the picture. No bean is that tall, but a limit meant for water may be.


@dataclass
class Exam:
    """What the code did with one pot."""

    sat: bool | None = None  # None if the code's answer does not tell
    prediction: float | None = None
    line: list[float] | None = None
    trained: list[int] | None = None  # the rows behind that line
    answer: Any = None  # what the function returned, if that is one error or one word


def offers(step: StepResult) -> list[dict[str, Any]]:
    """The step's functions that leak, each with its line; in a step that is right, an honest one too."""
    watched = [function for function in step.functions if function in OBSERVERS]
    if not watched:
        return []

    def function_of(leak: Finding) -> str:
        return "better_line" if leak.code.startswith("leak_winner") else watched[0]  # its line may be a helper's

    leaks = [offer(function_of(each), each) for each in step.findings if each.kind in ("leak", "intended_leak")]
    honest = offer("cv_error" if leaks else watched[0])
    return [*leaks, honest] if step.status == "passed" else leaks


def begin(session: WorkerSession, function: str, suspect: int | None, kept: Start | None) -> dict[str, Any]:
    start = kept or first_sight(session, function, suspect)
    columns = {name: column.tolist() for name, column in TABLES[start.table].columns.items()}
    return {**asdict(start), **columns}


def move(session: WorkerSession, function: str, table: int, rows: list[int], height: float) -> dict[str, Any]:
    """The first of `rows` is dragged to `height`, and takes the others with it."""
    row, before = rows[0], _at_rest(session, function, table, rows[0])
    after = observe(session, function, dragged(table, rows, height), row)
    name, by = effect(before, after, row), height - float(TABLES[table].height[row])
    facts = {"pot": row + 1, "by": by, "before": before.prediction, "after": after.prediction}
    sentence = Texts(home_course().language)(f"web.drag.{name}", **facts)
    return {**asdict(after), "before": before.prediction, "leaks": is_leak(name), "sentence": sentence}


@lru_cache(1)
def _at_rest(session: WorkerSession, function: str, table: int, row: int) -> Exam:
    return observe(session, function, TABLES[table], row)


def effect(before: Exam, after: Exam, row: int) -> str:
    """Names the sentence for what the change did."""
    if after.sat is None:
        return "unreadable"
    if not after.sat:
        return "dropped" if before.sat else "absent"
    if before.sat is False:
        return "returned"
    if before.prediction is not None and not close(after.prediction, before.prediction, _SAME):
        return "follows" if row in (after.trained or []) else "moved"
    return "steered" if before.trained and after.trained and before.trained != after.trained else "still"


def is_leak(name: str) -> bool:
    return name not in ("still", "unreadable")


def first_sight(session: WorkerSession, function: str, suspect: int | None) -> Start:
    tables = [TABLES.index(ORDINARY)] if function == "better_line" else list(map(TABLES.index, _PROBED))
    at_rest = cache(lambda table, row: observe(session, function, TABLES[table], row))
    for start in () if suspect is None else _starts(tables, suspect):
        row, before = start.rows[0], at_rest(start.table, start.rows[0])
        if before.sat and start.towards is not None:
            after = observe(session, function, dragged(start.table, start.rows, start.towards), row)
            if is_leak(effect(before, after, row)):
                return start
    return Start(tables[0], [0])


def _starts(tables: list[int], suspect: int) -> Iterator[Start]:
    for table in tables:
        rows = sorted(range(len(TABLES[table].height)), key=lambda row: row != suspect)
        yield from (Start(table, [row], cm) for row in rows for cm in (TOP, 0))
        yield Start(table, [0], _FAR_TOP, _FAR_TOP)
    for table, fold, cm in product(tables, range(5), (TOP, 0)):  # one pot may be too few to move a median
        yield Start(table, TABLES[table].rows_of(fold), cm)


def dragged(table: int, rows: list[int], height: float) -> Table:
    changed = TABLES[table].taller(rows, height - TABLES[table].height[rows[0]])
    return replace(changed, height=changed.height.clip(0))


def observe(session: WorkerSession, function: str, table: Table, row: int) -> Exam:
    with contextlib.suppress(Stopped):
        return OBSERVERS[function](session, function, table, row)
    return Exam()


def _from_training_set(session: WorkerSession, function: str, table: Table, row: int) -> Exam:
    pots = columns_in(session.value(function, **table.columns, fold=int(table.folds[row]))) or []
    if len({water for water, _ in pots}) < 2 or not all(math.isfinite(water + height) for water, height in pots):
        return Exam()
    log: list[Any] = []
    noted_line(log)(*zip(*pots, strict=True))
    return _under(log[0], table, row)


def _from_predictions(session: WorkerSession, function: str, table: Table, row: int) -> Exam:
    (reply,) = session.run([Call(function, {**table.columns, "fit": _LINE})])
    predictions = numbers_in(reply.value, gaps=True)
    if predictions is None:
        return Exam()
    if len(predictions) == len(table.height):
        return _given(predictions[row], reply.log, table, row) if math.isfinite(predictions[row]) else Exam(False)
    # Pots are missing, so positions tell nothing. This one is there if some line gives one of the predictions for it.
    exams = (_given(prediction, reply.log, table, row) for prediction in predictions)
    return next((exam for exam in exams if exam.line), Exam(False))


def _from_error(session: WorkerSession, function: str, table: Table, row: int) -> Exam:
    """A pot may stand exactly on a rule's limit, so it is nudged to one side at a time."""
    for side in (NUDGE, -NUDGE):
        calls = [Call(function, {**table.taller([row], side * n).columns, "fit": _LINE}) for n in range(4)]
        replies = session.run(calls)
        errors = numbers_in([reply.value for reply in replies])
        if not errors or not all(map(math.isfinite, errors)):
            break
        is_parabola = close(errors[3] + 3 * errors[1], errors[0] + 3 * errors[2])
        below, above = (errors[0], errors[2]) if side > 0 else (errors[2], errors[0])
        seat = read_seat([errors[1], above, below], table.height[row] + side) if is_parabola else None
        if seat:
            exam = _given(float(seat.prediction), replies[0].log, table, row) if seat.weight else Exam(False)
            return replace(exam, answer=errors[0])
    return Exam()


def _from_winner(session: WorkerSession, function: str, table: Table, row: int) -> Exam:
    """Of two flat lines, the one nearer to the examined pots' mean wins. That tells whether this pot is among them."""

    def call(flat: Tool, sloped: Tool) -> Call:
        return Call(function, table.columns, swaps={"fit_flat": flat, "fit_sloped": sloped})

    with_it = float(table.height.mean())
    without = float(table.height.sum() - table.height[row]) / (len(table.height) - 1)
    near, far = Tool("level", with_it), Tool("level", without)
    plain, noted, *duels = session.run(
        [Call(function, table.columns), call(far, _LINE), call(near, far), call(far, near)]
    )
    answer = plain.value if plain.value in ("flat", "sloped") else None
    if [duel.value for duel in duels] == ["sloped", "flat"] and not close(with_it, without):
        return Exam(False, answer=answer)
    exams = [_under(note, table, row) for note in _notes(noted.log)]
    rounds = {frozenset(table.folds.tolist()) - set(table.folds[exam.trained].tolist()): exam for exam in exams}
    own = rounds.get(frozenset()) or rounds.get(frozenset([table.folds[row]])) or Exam()
    return replace(own, answer=answer)


OBSERVERS: dict[str, Callable[[WorkerSession, str, Table, int], Exam]] = {
    "training_set": _from_training_set, "cross_predict": _from_predictions, "cv_error": _from_error,
    "better_line": _from_winner, "leaky_cv_error": _from_error, "water_rule_cv_error": _from_error,
}


def _given(prediction: float, log: Any, table: Table, row: int) -> Exam:
    """With the line that gives this prediction, if the code fitted one that does."""
    exams = (_under(note, table, row) for note in _notes(log))
    return next((exam for exam in exams if close(exam.prediction, prediction, _SAME)), Exam(True, prediction))


def _notes(log: Any) -> list[Any]:
    return [note for note in log or [] if all(is_number(part) and math.isfinite(part) for part in note[2])]


def _under(note: Any, table: Table, row: int) -> Exam:
    water, height, (slope, intercept) = note
    return Exam(True, float(slope * table.water[row] + intercept), [slope, intercept], table.find(water, height))
