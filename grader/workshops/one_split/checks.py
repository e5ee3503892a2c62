"""How each function of `one_split` is checked."""

import math
from collections.abc import Iterator
from typing import Any

from grader.engine import shapes
from grader.engine.tasks import Case, Overlap, Task, shared_rows
from grader.workshops.one_split import costs
from grader.workshops.one_split.exhibit import exhibit
from grader.workshops.one_split.probes import EXAM_ERROR, TRY_SPLIT, TRY_SPLITS
from grader.workshops.one_split.tables import LESSON_ROUNDS, TABLES, Table
from grader.workshops.shared.readers import a_number

__all__ = ["TABLES", "TASKS", "exhibit"]


def single_exams(table: Table) -> Iterator[Case]:
    if table.lesson:
        for half, exam, (flat, sloped) in zip(("odd", "even"), table.exams, table.lines.values(), strict=True):
            for name, line in (("sloped", sloped), ("flat", flat)):
                yield Case({"line": line, **table.columns, "exam": exam}, True, f"{half}_{name}")
    else:
        for exam in table.exams:
            yield Case({"line": (0.015 * len(exam), 9.25 + exam[0]), **table.columns, "exam": exam})


def single_splits(table: Table) -> Iterator[Case]:
    for exam in table.exams:
        yield Case({**table.columns, "exam": exam, "lines_for": table.lines_for}, table.lesson)


def many_splits(table: Table) -> Iterator[Case]:
    yield Case({**table.columns, "exams": table.exams, "lines_for": table.lines_for}, table.lesson)


def exam_sizes(table: Table) -> Iterator[Case]:
    """Small enough to read in feedback."""
    n, size = (4, 2) if table.lesson else (min(len(table.water), 8), len(table.exams[-1]) - 1)
    yield Case({"n": n, "size": size})


def results(table: Table) -> Iterator[Case]:
    yield Case({"results": table.results}, table.lesson)


def pairings(table: Table) -> Iterator[Case]:
    rounds = table.results
    several = [LESSON_ROUNDS] if table.lesson else [rounds[1:], rounds[:-1], [rounds[0], *rounds[2:]]]
    yield Case({"pairings": several}, table.lesson)


def two_numbers(value: Any, case: Case) -> list[float]:
    return [shapes.number(part) for part in shapes.pair(value)]


def two_halves(value: Any, case: Case) -> list[list[float]]:
    odd, even = (sorted(shapes.numbers(half)) for half in shapes.pair(value))
    if both := shared_rows(odd, even, case.args["n"]):
        wrong_half = odd if any(row % 2 for row in odd) else even
        rows = [int(row) for row in wrong_half if math.isfinite(row)]
        raise Overlap("halves_overlap", rows, [], case.args["n"], positions=both[:8])
    return [odd, even]


def exams_in_any_order(value: Any, case: Case) -> list[list[float]]:
    if not all(isinstance(exam, list) for exam in shapes.items(value)):
        raise shapes.misshapen("not_exams")
    return sorted(sorted(shapes.numbers(exam)) for exam in value)


def one_result_each(value: Any, case: Case) -> list[list[float]]:
    if not all(isinstance(result, list) and len(result) == 2 for result in shapes.items(value)):
        raise shapes.misshapen("not_results")
    wanted = len(case.args.get("exams") or case.args["pairings"])
    return [two_numbers(result, case) for result in shapes.items(value, wanted)]


TASKS = [
    Task("odd_and_even", lambda table: [Case({"n": len(table.water)}, table.lesson)], two_halves, cost=costs.of_halves),
    Task(
        "exam_error", single_exams, a_number,
        probe=EXAM_ERROR, cost=costs.of_exam_error,
    ),
    Task("try_split", single_splits, two_numbers, probe=TRY_SPLIT, cost=costs.of_try_split),
    Task("all_exams", exam_sizes, exams_in_any_order),
    Task("try_splits", many_splits, one_result_each, probe=TRY_SPLITS, cost=costs.of_try_splits),
    Task("count_wins", results, two_numbers),
    Task("best_and_worst", results, two_numbers),
    Task("try_pairings", pairings, one_result_each),
]
