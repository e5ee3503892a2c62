"""Judges folds by their properties, so that any valid ones pass, and says what is wrong with broken ones."""

import math
from itertools import combinations, pairwise
from typing import Any

from grader.engine import shapes
from grader.engine.compare import is_number
from grader.engine.tasks import Case, Wrong
from grader.worker.wire import text


def group_labels(value: Any, case: Case) -> list[Any]:
    """One label a row, no group in two folds, exactly k folds. Which labels are used is no matter."""
    groups, k = case.args["groups"].tolist(), case.args["k"]
    labels = _one_label_a_row(value, groups)
    facts = {"noun": getattr(case, "noun", ""), "k": k, "used": len(set(labels))}
    for first, second in combinations(range(len(groups)), 2):
        if groups[first] == groups[second] and labels[first] != labels[second]:
            raise Wrong(
                _why_split(groups, labels, k), group=groups[first], rows=[first, second],
                labels=[_shown(labels[first]), _shown(labels[second])], **facts,
            )
    if facts["used"] < k:
        raise Wrong("empty_fold", empty=_unused(labels, k), groups=len(set(groups)), **facts)
    if facts["used"] > k:
        raise Wrong("fold_for_each_group" if facts["used"] == len(set(groups)) else "too_many_folds", **facts)
    return labels


def inspected_rounds(value: Any, case: Case) -> list[float]:
    """Reads the reports that the `inspector` model gave as its predictions."""
    groups, k = case.args["groups"].tolist(), case.args["k"]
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
            noun = getattr(case, "noun", "")
            raise Wrong("siblings_in_training", noun=noun, group=groups[row - 1], row=row - 1, siblings=siblings)
    if rows != sorted(rows):
        raise Wrong("predictions_out_of_order")
    if min(reports) < 0:
        raise Wrong("targets_apart")
    left_out = [round(report % 1 * 100) for report in reports]
    if not all(left_out):
        raise Wrong("whole_numbers")
    # Each row of a fold of m rows adds 1/m, so each fold adds 1.
    if not math.isclose(rounds := sum(1 / size for size in left_out), k):
        raise Wrong("not_k_rounds", k=k, rounds=round(rounds) if math.isclose(rounds, round(rounds)) else None)
    return reports


def _one_label_a_row(value: Any, groups: list[Any]) -> list[Any]:
    is_mapping = isinstance(value, dict) and "$" not in value
    if not is_mapping and any(isinstance(item, list) for item in shapes.items(value)):
        raise shapes.misshapen("lists_for_labels")
    if is_mapping or len(value) == len(set(groups)) != len(groups):
        raise shapes.misshapen("label_for_each_group", rows=len(groups))
    for row, label in enumerate(shapes.items(value, len(groups))):
        if not (isinstance(label, str | bool) or (is_number(label) and math.isfinite(label))):
            raise shapes.misshapen("row_without_fold", row=row)
    return value


def _why_split(groups: list[Any], labels: list[Any], k: int) -> str:
    if len(set(labels[:k])) == k and labels[k:] == labels[:-k]:
        return "rows_dealt_in_turn"
    if all((a == b) == (one == other) for (a, one), (b, other) in pairwise(zip(groups, labels, strict=True))):
        return "groups_not_adjacent"
    return "group_on_both_sides"


def _unused(labels: list[Any], k: int) -> list[int]:
    """The empty folds, if the labels count from 0 or from 1."""
    for folds in (set(range(k)), set(range(1, k + 1))):
        if folds.issuperset(labels):
            return sorted(folds.difference(labels))
    return []


def _shown(label: Any) -> str:
    return f"{label:g}" if isinstance(label, float) else text(label, 20)
