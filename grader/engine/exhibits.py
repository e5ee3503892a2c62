"""The facts behind a workshop's pictures. Each shows one function of the student's, and only their own code runs."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

import numpy as np

from grader.engine.calls import Call, Stopped
from grader.engine.compare import close, numbers_in
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.engine.verdicts import Verdict
from grader.worker.messages import Reply

Facts = dict[str, Any]
T = TypeVar("T")

_LARGEST = 1e9  # No number beyond this is drawn.


class CannotDraw(Exception):
    """`reason` names the text under `pictures.missing`, and `facts` fill it in."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.facts = {"reason": reason, **facts}


@dataclass(frozen=True)
class Picture:
    kind: str  # names the macro that draws it
    function: str
    facts: Callable[["PictureSession", str], Facts | None]  # None if there is nothing to show; raises CannotDraw
    needs: Sequence[str] = ()  # the other steps' functions that it calls or passes
    steps: Sequence[int] = ()  # the steps whose checks show it; by default, its function's step
    if_faulty: bool = False  # it is worth showing only to explain a fault
    early: bool = False  # on the whole page a later picture of its kind takes its place, unless that hides a fault


@dataclass(frozen=True, eq=False)
class PictureSession(WorkerSession):
    """What `exhibit(session)` gets. No reference stands in, so no picture can give a step away."""

    verdicts: Mapping[str, Verdict] = field(default_factory=dict)  # in the order of the steps
    stopped: set[str] = field(default_factory=set)  # functions that have passed a limit, and would again
    _known: dict[tuple[Any, ...], Any] = field(default_factory=dict)

    def draw(self, pictures: Iterable[Picture]) -> list[Facts]:
        """The facts of each picture whose function is written, or the reason why it is `missing`."""
        wanted = [picture for picture in pictures if self.is_written(picture.function)]
        tried = ((each, self._facts(each)) for each in wanted if not each.if_faulty or self.fault(each.function))
        drawn = [(picture, facts) for picture, facts in tried if facts]
        return [
            {**self._heading(picture), "on_page": not self._is_replaced(picture, facts, drawn[place:]), **facts}
            for place, (picture, facts) in enumerate(drawn, start=1)
        ]

    def is_written(self, function: str) -> bool:
        return self.verdicts[function].status != "todo"

    def is_right(self, *functions: str) -> bool:
        """Whether these functions, and all that they use, passed."""
        return not self._faulty_in(functions)

    def leaks(self, function: str) -> bool:
        """Whether this function, or one that it uses, looked at the target."""
        return any(self.verdicts[name].is_leak for name in self._faulty_in([function]))

    def fault(self, function: str) -> Finding | None:
        diagnosis = self.verdicts[function].diagnosis
        return diagnosis.finding if diagnosis else None

    def failed_on(self, function: str) -> dict[str, Any] | None:
        """The arguments of the call in the function's message. A picture's usual ones may not show the fault."""
        diagnosis = self.verdicts[function].diagnosis
        return diagnosis.call.args if diagnosis and diagnosis.call else None

    def replies(self, calls: Sequence[Call]) -> list[Reply]:
        replies = self.run(calls)
        if any(reply.changed is not None for reply in replies):  # It may have changed one of the file's own tables.
            self.reload_next_time()
        if any(reply.fault for reply in replies):
            raise CannotDraw("error")
        return replies

    def answer(self, function: str, /, **args: Any) -> Any:
        return self.replies([Call(function, args)])[0].value

    def once(self, work: Callable[..., T], *args: Hashable) -> T:
        """Runs `work(self, *args)` once and remembers the outcome, since several pictures may ask for it."""
        if (key := (work, *args)) not in self._known:
            try:
                self._known[key] = work(self, *args)
            except CannotDraw as cannot:
                self._known[key] = cannot
        if isinstance(self._known[key], CannotDraw):
            raise self._known[key]
        return self._known[key]

    def _faulty_in(self, functions: Iterable[str]) -> list[str]:
        if not self.faulty:
            return []
        used = {name for function in functions for name in (function, *self.outline.reach(function))}
        return [name for name in self.verdicts if name in used & self.faulty]

    def _heading(self, picture: Picture) -> Facts:
        faulty = self._faulty_in([picture.function, *picture.needs])
        culprit = faulty[0] if faulty else None
        leak = bool(culprit and self.verdicts[culprit].is_leak)
        named = {"kind": picture.kind, "function": picture.function, "steps": picture.steps}
        return {**named, "culprit": culprit, "at_fault": culprit == picture.function, "leak": leak}

    def _facts(self, picture: Picture) -> Facts | None:
        faulty = self._faulty_in([picture.function, *picture.needs])
        try:
            self._check_can_run(picture.function, faulty)
            return picture.facts(self, picture.function)
        except CannotDraw as cannot:
            return {"missing": cannot.facts}
        except Stopped:  # Right code may be too slow for a picture's larger data.
            self.stopped.update(faulty or [picture.function])
            return {"missing": {"reason": "limit"}}

    def _is_replaced(self, picture: Picture, facts: Facts, later: list[tuple[Picture, Facts]]) -> bool:
        alike = (theirs for other, theirs in later if other.kind == picture.kind and "missing" not in theirs)
        return picture.early and any(not self.fault(picture.function) or close(facts, theirs) for theirs in alike)

    def _check_can_run(self, function: str, faulty: list[str]) -> None:
        """A message measures one fault with the others mended, so a picture of two at once would contradict it."""
        if unwritten := [name for name in faulty if not self.is_written(name)]:
            raise CannotDraw("write_first", other=unwritten[0])
        if len(faulty) > 1:
            raise CannotDraw("mend_first", other=next(name for name in faulty if name != function))
        if self.stopped & {function, *faulty} or any(self.verdicts[name].is_costly for name in faulty):
            raise CannotDraw("limit")
        if any(fault.code == "unrepeatable" for name in faulty if (fault := self.fault(name))):
            raise CannotDraw("unrepeatable")


def numbers(value: Any, count: int | None = None, low: float = -_LARGEST, high: float = _LARGEST) -> list[float]:
    """`value` as a list of numbers that can be drawn."""
    found = numbers_in(value)
    if not found or (count and len(found) != count):
        raise CannotDraw("shape")
    for item in found:
        if not abs(item) <= _LARGEST:
            raise CannotDraw("not_finite")
        if not low <= item <= high:
            raise CannotDraw("negative" if high == _LARGEST else "range", value=item, low=low, high=high)
    return found


def number(value: Any, low: float = -_LARGEST, high: float = _LARGEST) -> float:
    return numbers([value], 1, low, high)[0]


def lists(value: Any, count: int | None = None) -> list[list[Any]]:
    """`value` as a list of lists."""
    if not (value and isinstance(value, list) and all(isinstance(item, list) for item in value)):
        raise CannotDraw("shape")
    if count and len(value) != count:
        raise CannotDraw("shape")
    return value


def positions(value: Any, size: int) -> set[int]:
    """`value` as rows of a table of this size."""
    found = numbers_in(value)
    if found is None or not set(found) <= set(range(size)):
        raise CannotDraw("positions")
    return set(map(int, found))


def roles(size: int, train: Iterable[int] | None, exam: Iterable[int], escaped: Iterable[int] = ()) -> str:
    """A letter for each row: it `t`rains, sits the `e`xam, does `b`oth, is left `o`ut, or escaped its exam (`x`).

    If the training rows could not be seen, the other rows are blank.
    """
    letters = dict.fromkeys(escaped, "x")
    if train is not None:
        letters |= dict.fromkeys(train, "t")
    letters |= {row: "b" if letters.get(row) == "t" else "e" for row in exam}
    otherwise = " " if train is None else "o"
    return "".join(letters.get(row, otherwise) for row in range(size))


def rows_averaged(squares: np.ndarray, mean: float, tolerance: float) -> list[int] | None:
    """Finds which of a few squares were averaged to give this mean. If several sets fit, it takes the largest."""
    choices = _choices(len(squares))
    fitting = choices[np.abs(choices @ squares / choices.sum(axis=1) - mean) <= tolerance * abs(mean)]
    return np.flatnonzero(max(fitting, key=np.sum)).tolist() if len(fitting) else None


@cache
def _choices(size: int) -> np.ndarray:
    """Every way to choose at least one of `size` items, as rows of 0s and 1s."""
    return (np.arange(1, 2**size)[:, None] >> np.arange(size) & 1).astype(float)
