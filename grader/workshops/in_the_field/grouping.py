"""Judges folds by their properties, so that any valid ones pass, and says what is wrong with broken ones."""

from itertools import combinations, pairwise
from typing import Any

from grader.engine import shapes
from grader.engine.tasks import Case, Wrong
from grader.worker.wire import text
from grader.workshops.shared.rounds import inspected_rounds, one_label_a_row


def group_labels(value: Any, case: Case) -> list[Any]:
    """One label a row, no group in two folds, exactly k folds. Which labels are used is no matter."""
    groups, k = case.args["groups"].tolist(), case.args["k"]
    if _is_a_label_a_group(value, groups):
        raise shapes.misshapen("label_for_each_group", rows=len(groups))
    labels = one_label_a_row(value, len(groups))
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


def rounds_by_group(value: Any, case: Case) -> list[float]:
    return inspected_rounds(value, case.args["groups"].tolist(), case.args["k"], getattr(case, "noun", ""))


def _is_a_label_a_group(value: Any, groups: list[Any]) -> bool:
    if isinstance(value, dict) and "$" not in value:
        return True
    is_flat = not any(isinstance(item, list) for item in shapes.items(value))
    return is_flat and len(value) == len(set(groups)) != len(groups)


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
