"""Finds the line that chose a set of training rows. No target flows through it, so forcing cannot."""

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.worker.messages import FindChoice
from grader.worker.source.outline import statements
from grader.worker.source.pieces import Piece
from grader.worker.tracing.instrument import Site
from grader.worker.tracing.recorder import Moment, Recording


def line_of_choice(request: FindChoice, recording: Recording, sites: list[Site], pieces: list[Piece]) -> int | None:
    """The last statement to work out those rows, or the `if` that let them in one by one."""
    holders = list(_holders(request, recording, sites, pieces))
    if not holders:
        return None
    site, names, moment = holders[-1]
    if len(set(request.train)) < request.size:  # a later filter that let them all through chose nothing
        site, names, moment = next(holder for holder in holders if names & holder[1])
    elif site.bound:  # a later line was meant to take the exam's rows out
        later = (other for other in sites if other.line > site.line and not other.bound)
        site = next((other for other in later if names.intersection(other.touched)), site)
    removes = any(moment.objects[name].size() < was.size() for name, was in moment.changed.items())
    return site.line if removes else site.guard or site.line


def _holders(
    request: FindChoice, recording: Recording, sites: list[Site], pieces: list[Piece]
) -> Iterator[tuple[Site, set[str], Moment]]:
    train = set(request.train)
    # All the rows, or the exam's, are right for other uses. Then the fault is in the line that trains on them.
    is_ambiguous = train == set(request.exam) or len(train) == request.size
    for (_, number), moments in recording.items():
        site = sites[number]
        for moment in () if site.parameter or site.is_loop else moments:
            names = {name for name, held in _values(site, moment) if train in _row_sets(held, request.size)}
            if names and not (is_ambiguous and all(_has_other_use(name, site.line, pieces) for name in names)):
                yield site, names, moment
                break


def _values(site: Site, moment: Moment) -> Iterator[tuple[str, Any]]:
    """What the statement gave, and what it changed in place."""
    value = moment.value.thaw()
    if not site.wraps:
        yield from zip(site.bound, value or (), strict=False) if site.bound else [("", value)]
    for name in moment.changed:
        changed = moment.objects[name].thaw()
        # A list of splits only takes in the rows that it is given; a list of rows is made by what is appended.
        if not (site.wraps and isinstance(changed, list) and changed and np.iterable(changed[-1])):
            yield name, changed


def _row_sets(value: Any, size: int, depth: int = 0) -> Iterator[set[int]]:
    """The sets of rows in a value, as positions, slices or masks."""
    items = value.tolist() if isinstance(value, np.ndarray) else range(size)[value] if type(value) is slice else value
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
        if isinstance(statement, ast.Assign | ast.Return) and statement.value:
            readers += _reads(statement.value, name)
    return readers > 1


def _reads(expression: ast.expr, name: str) -> bool:
    return any(isinstance(part, ast.Name) and part.id == name for part in ast.walk(expression))
