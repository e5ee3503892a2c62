"""Reads (train, test) pairs of row positions."""

from collections.abc import Iterable
from typing import Any

from grader.engine.compare import is_number
from grader.engine.shapes import misshapen
from grader.engine.tasks import Overlap, Wrong, shared_rows

Rows = list[int]
Pairs = list[tuple[Rows, Rows]]

MOST_SHOWN = 8


def is_pair(value: Any) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(
        isinstance(rows, list) and not any(isinstance(row, list) for row in rows) for rows in value
    )


def read_positions(pairs: list[Any], n: int, numbered: bool = False) -> Pairs:
    every = [row for pair in pairs for rows in pair for row in rows]
    if kinds := set(map(type, every)) - {int}:
        if bool in kinds:
            raise misshapen("masks_for_positions")
        if not all(is_number(row) and float(row).is_integer() for row in every):
            raise misshapen("not_positions")
    splits = [(sorted(map(int, train)), sorted(map(int, test))) for train, test in pairs]
    refuse_overlap(splits, n, numbered)
    used = set(map(int, every))
    if n in used and used <= set(range(1, n + 1)):
        raise Wrong("rows_from_one", near=True, n=n)
    if outside := used - set(range(n)):
        raise Wrong("no_such_rows", n=n, **listed(outside))
    return splits


def refuse_overlap(pairs: Pairs, n: int, numbered: bool = True) -> None:
    """This comes before any other fault, because it is a leak."""
    for fold, (train, test) in enumerate(pairs, start=1):
        if both := shared_rows(train, test, n):
            raise Overlap("exam_in_training", train, test, n, fold=fold if numbered else None, **listed(both))


def listed(rows: Iterable[int]) -> dict[str, Any]:
    """The first few, and how many there are, for the text `parts.rows`."""
    ordered = sorted(rows)
    return {"rows": ordered[:MOST_SHOWN], "count": len(ordered)}
