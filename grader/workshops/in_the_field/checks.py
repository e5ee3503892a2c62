"""How each function of `in_the_field` is checked."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.compare import is_number
from grader.engine.tasks import Case, Task
from grader.workshops.in_the_field import choices, costs, probes
from grader.workshops.in_the_field.exhibit import exhibit, flattered_boxes, intended_leak
from grader.workshops.in_the_field.grouping import group_labels, rounds_by_group
from grader.workshops.in_the_field.table import GroupCase, Table
from grader.workshops.in_the_field.tables import TABLES
from grader.workshops.shared.readers import a_number, one_per_row

__all__ = ["TABLES", "TASKS", "exhibit"]


def groups(table: Table) -> Iterator[Case]:
    yield GroupCase({"groups": table.groups, "k": table.k}, noun=table.noun)


def grouped_rounds(table: Table) -> Iterator[Case]:
    inspector = Tool("inspector", table.X, table.y, table.groups)
    args = {"X": table.X, "y": table.y, "groups": table.groups, "k": table.k, "model": inspector}
    yield GroupCase(args, noun=table.noun)


def with_folds(args: Callable[[Table], dict[str, Any]]) -> Callable[[Table], list[Case]]:
    return lambda table: [Case(args(table))] if table.folds.size else []


def rounds(table: Table) -> dict[str, Any]:
    return {"X": table.X, "y": table.y, "folds": table.folds, "model": Tool("test_model", 4 + table.k)}


def misses(table: Table) -> dict[str, Any]:
    return {"y": table.y, "predicted": table.X[:, 0] / 8 + 12}


def selection(table: Table) -> dict[str, Any]:
    tools = {"select": Tool("test_select", 2 + table.k % 2), "model": Tool("test_votes", 10 * table.k)}
    return {"X": table.wide, "y": table.labels, "folds": table.folds, **tools}


def candidates(table: Table) -> dict[str, Any]:
    return {"X": table.X, "y": table.y, "folds": table.folds, "models": table.models}


def with_test_set(table: Table) -> dict[str, Any]:
    return {**candidates(table), "X_test": table.X_test, "y_test": table.y_test}


def with_one_big_miss(args: Callable[[Table], dict[str, Any]]) -> Callable[[Table], list[Case]]:
    """Also candidates that only squared misses rank rightly: one is mostly nearer, the other never far off."""

    def cases(table: Table) -> list[Case]:
        y = table.y + 90 * (np.arange(len(table.y)) == 1)
        levels = {"mostly_near": Tool("level", float(np.median(y))), "never_far": Tool("level", float(y.mean()))}
        return [Case(args(table)), *[Case({**args(table), "y": y, "models": levels})] * (table.k == 3)]

    return lambda table: cases(table) if table.folds.size else []


def a_name(value: Any, case: Case) -> str:
    if not isinstance(value, str) or value not in case.args["models"]:
        raise shapes.misshapen("not_a_models_name", names=[f'"{name}"' for name in case.args["models"]])
    return value


def name_and_error(value: Any, case: Case) -> list[Any]:
    if not isinstance(value, list) or len(value) != 2 or is_number(value[0]):
        raise shapes.misshapen("not_name_and_error")
    return [a_name(value[0], case), shapes.number(value[1])]


TASKS = [
    Task("group_folds", groups, group_labels, by_properties=True, array_for=["predict_new_groups"]),
    Task(
        "cross_predict", with_folds(rounds), one_per_row, array_for=["choose_model"],
        probe=probes.ROUNDS, cost=costs.of_rounds,
    ),
    Task("exam_error", with_folds(misses), a_number),
    Task(
        "predict_new_groups", grouped_rounds, rounds_by_group, by_properties=True,
        probe=probes.NEW_GROUPS, cost=costs.of_new_groups, remark=flattered_boxes,
    ),
    Task(
        "leaky_predict", with_folds(selection), one_per_row, remark=intended_leak,
        probe=probes.LEAKY_SELECTION, cost=partial(costs.on_noise, "leaky_predict"),
    ),
    Task(
        "honest_predict", with_folds(selection), one_per_row,
        probe=probes.SELECTION, cost=partial(costs.on_noise, "honest_predict"),
    ),
    Task("choose_model", with_one_big_miss(candidates), a_name, probe=choices.CHOICE, cost=costs.of_choice),
    Task(
        "final_exam", with_one_big_miss(with_test_set), name_and_error,
        probe=choices.FINAL_EXAM, cost=costs.of_final_exam,
    ),
]
