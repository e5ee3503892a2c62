"""Readers for fold labels, and for the rounds that were run with them."""

import math
from typing import Any

from grader.engine import shapes
from grader.engine.compare import is_number
from grader.engine.tasks import Wrong


def one_label_a_row(value: Any, rows: int) -> list[Any]:
    if any(isinstance(item, list) for item in shapes.items(value)):
        raise shapes.misshapen("lists_for_labels")
    for row, label in enumerate(shapes.items(value, rows)):
        if not (isinstance(label, str | bool) or (is_number(label) and math.isfinite(label))):
            raise shapes.misshapen("row_without_fold", row=row)
    return value


def inspected_rounds(value: Any, groups: list[Any], k: int | None = None, noun: str = "") -> list[float]:
    """Reads the `inspector` model's predictions, which are reports. Without `k`, any count of rounds is right."""
    reports = shapes.numbers(value, len(groups))
    if unexamined := [row for row, report in enumerate(reports) if not 0 < abs(report) < math.inf]:
        raise Wrong("rows_unexamined", rows=unexamined[:5])
    if max(reports) < 0:
        raise Wrong("targets_apart")
    rows = [int(abs(report)) % 1000 for report in reports]
    if sorted(rows) != list(range(1, len(groups) + 1)):
        raise Wrong("not_the_models_predictions")
    for row, report in zip(rows, reports, strict=True):
        if siblings := int(abs(report)) // 1000:
            raise Wrong("siblings_in_training", noun=noun, group=groups[row - 1], row=row - 1, siblings=siblings)
    if rows != sorted(rows):
        raise Wrong("predictions_out_of_order")
    if min(reports) < 0:
        raise Wrong("targets_apart")
    left_out = [round(report % 1 * 100) for report in reports]
    if not all(left_out):
        raise Wrong("whole_numbers")
    # Each row of a fold of m rows adds 1/m, so each fold adds 1.
    rounds = sum(1 / size for size in left_out)
    if k and not math.isclose(rounds, k):
        raise Wrong("not_k_rounds", k=k, rounds=round(rounds) if math.isclose(rounds, round(rounds)) else None)
    return reports
