"""Finds the line that chose a set of training rows. No target flows through it, so forcing cannot find it."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from grader.worker.messages import FindChoice
from grader.worker.source.outline import statements
from grader.worker.source.pieces import Piece
from grader.worker.tracing.instrument import Site
from grader.worker.tracing.recorder import Moment, Recording


class _Holder(NamedTuple):
    """A statement that gave the training rows, and the variables that held them."""

    site: Site
    names: set[str]
    moment: Moment


def line_of_choice(request: FindChoice, recording: Recording, sites: list[Site], pieces: list[Piece]) -> int | None:
    """The last statement to work out those rows, or the `if` that let them in one by one."""
    if request.by_labels:
        return _line_of_labels(request, recording, sites)
    holders = list(_holders(request, recording, sites, pieces))
    if not holders:
        return None
    is_a_choice = len(set(request.train)) < request.size and set(request.train) != set(request.exam)
    if is_a_choice and any(holder.site.bound for holder in holders):
        # A variable was given these very rows, so the line that adds their split to a list chose nothing.
        holders = [holder for holder in holders if not _adds_a_split(holder)] or holders
    site, names, moment = holders[-1]
    if len(set(request.train)) < request.size:
        # A later filter that let all these rows through chose nothing, so take the variable's first holder.
        site, names, moment = next(holder for holder in holders if names & holder.names)
    elif site.bound:
        # Every row trains, so blame the later line that was meant to take the exam's rows out, if there is one.
        later = (other for other in sites if other.line > site.line and not other.bound)
        site = next((other for other in later if names.intersection(other.touched)), site)
        runs = (each for (_, number), moments in recording.items() if sites[number] is site for each in moments)
        if any(map(_removes, runs)):  # That line did its job, so the training rows came from another variable.
            return None
    if site.guard and not _removes(moment):
        return site.guard
    return site.line


def _line_of_labels(request: FindChoice, recording: Recording, sites: list[Site]) -> int | None:
    """The first statement that gave labels in which one fold is exactly the rows that did not train."""
    exam = set(range(request.size)) - set(request.train)
    for (_, number), moments in recording.items():
        site = sites[number]
        values = (held for moment in moments for _, held in _values(site, moment))
        if not (site.parameter or site.is_loop) and any(_has_fold(held, exam, request.size) for held in values):
            return site.line
    return None


def _has_fold(value: Any, exam: set[int], size: int) -> bool:
    labels = value.tolist() if isinstance(value, np.ndarray) else value
    if not (exam and isinstance(labels, list) and len(labels) == size and all(map(np.isscalar, labels))):
        return False
    return {row for row, label in enumerate(labels) if label == labels[min(exam)]} == exam


def _adds_a_split(holder: _Holder) -> bool:
    changed = (holder.moment.objects[name].thaw() for name in holder.names & holder.moment.changed.keys())
    return any(map(_ends_in_a_split, changed))


def _ends_in_a_split(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and np.iterable(value[-1])


def _removes(moment: Moment) -> bool:
    return any(moment.objects[name].size() < was.size() for name, was in moment.changed.items())


def _holders(request: FindChoice, recording: Recording, sites: list[Site], pieces: list[Piece]) -> Iterator[_Holder]:
    train = set(request.train)
    # A list of all the rows, or of the exam's, may be right for another use. Then the line that trains on it is wrong.
    is_every_row = len(train) == request.size
    for (_, number), moments in recording.items():
        site = sites[number]
        if site.parameter or site.is_loop:
            continue
        holding = [
            {name for name, held in _values(site, moment) if train in _row_sets(held, request.size)}
            for moment in moments
        ]
        # A line that gives every row in some rounds only is choosing rows, and is no list of them all.
        is_ambiguous = train == set(request.exam) or (is_every_row and all(holding))
        for moment, names in zip(moments, holding, strict=True):
            if names and not (is_ambiguous and all(_has_other_use(name, site.line, pieces) for name in names)):
                yield _Holder(site, names, moment)
                break


def _values(site: Site, moment: Moment) -> Iterator[tuple[str, Any]]:
    """What the statement gave, and what it changed in place."""
    value = moment.value.thaw()
    if not site.wraps:
        if site.bound:
            yield from zip(site.bound, value or (), strict=False)
        else:
            yield "", value
    for name in moment.changed:
        changed = moment.objects[name].thaw()
        # Appending a whole split to a list chooses no rows, but appending a single row does.
        if not (site.wraps and _ends_in_a_split(changed)):
            yield name, changed


def _row_sets(value: Any, size: int, depth: int = 0) -> Iterator[set[int]]:
    """The sets of rows in a value, as positions, slices or masks."""
    if isinstance(value, np.ndarray):
        items = value.tolist()
    elif type(value) is slice:
        items = range(size)[value]
    else:
        items = value
    if not isinstance(items, list | tuple | set | range) or len(items) > 10 * size:
        return
    if len(items) == size and all(isinstance(item, bool | np.bool_) for item in items):
        yield {row for row, item in enumerate(items) if item}
    elif all(isinstance(item, int | np.integer) for item in items):
        yield {item % size if item < 0 else item for item in items}
    elif depth < 2:
        for item in items:
            yield from _row_sets(item, size, depth + 1)


def _has_other_use(name: str, line: int, pieces: list[Piece]) -> bool:
    """Whether two statements of its function read this variable, or it says where predictions go."""
    nodes = [piece.node for piece in pieces if piece.node.lineno <= line <= (piece.node.end_lineno or 0)]
    readers = 0
    for statement in (inner for node in nodes for inner in statements(node)):
        targets = [target for target in getattr(statement, "targets", []) if isinstance(target, ast.Subscript)]
        if any(_reads(target.slice, name) for target in targets):
            return True
        if isinstance(statement, ast.Assign | ast.Return) and statement.value and _reads(statement.value, name):
            readers += 1
    return readers > 1


def _reads(expression: ast.expr, name: str) -> bool:
    return any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(expression))
