"""How each function of `in_the_field` is checked."""

from collections.abc import Callable, Iterator
from typing import Any

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.compare import is_number
from grader.engine.tasks import Case, Task
from grader.workshops.in_the_field.choices import probe_choice, probe_final_exam
from grader.workshops.in_the_field.exhibit import cost_on_noise, exhibit, flattered_boxes, intended_leak
from grader.workshops.in_the_field.grouping import group_labels, inspected_rounds
from grader.workshops.in_the_field.probes import probe
from grader.workshops.in_the_field.table import GroupCase, Table
from grader.workshops.in_the_field.tables import TABLES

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
    return {"X": table.X, "y": table.y, "folds": table.folds, "model": Tool("test_model")}


def misses(table: Table) -> dict[str, Any]:
    return {"y": table.y, "predicted": table.X[:, 0] / 8 + 12}


def selection(table: Table) -> dict[str, Any]:
    tools = {"select": Tool("test_select"), "model": Tool("test_votes")}
    return {"X": table.wide, "y": table.labels, "folds": table.folds, **tools}


def candidates(table: Table) -> dict[str, Any]:
    return {"X": table.X, "y": table.y, "folds": table.folds, "models": table.models}


def with_test_set(table: Table) -> dict[str, Any]:
    return {**candidates(table), "X_test": table.X_test, "y_test": table.y_test}


def one_per_row(value: Any, case: Case) -> list[float]:
    return shapes.numbers(value, len(case.args["y"]))


def a_name(value: Any, case: Case) -> str:
    if not isinstance(value, str) or value not in case.args["models"]:
        raise shapes.misshapen("not_a_models_name", names=[f'"{name}"' for name in case.args["models"]])
    return value


def name_and_error(value: Any, case: Case) -> list[Any]:
    if not isinstance(value, list) or len(value) != 2 or is_number(value[0]):
        raise shapes.misshapen("not_name_and_error")
    return [a_name(value[0], case), shapes.number(value[1])]


TASKS = [
    Task("group_folds", groups, group_labels, by_properties=True),
    Task("cross_predict", with_folds(rounds), one_per_row, probe=probe("cross_predict")),
    Task("exam_error", with_folds(misses), lambda value, case: shapes.number(value)),
    Task(
        "predict_new_groups", grouped_rounds, inspected_rounds, by_properties=True,
        probe=probe("predict_new_groups"), remark=flattered_boxes,
    ),
    Task(
        "leaky_predict", with_folds(selection), one_per_row, remark=intended_leak,
        # Selecting on every row is this step's point. Training on the exam is not.
        probe=probe("leaky_predict", ignore=("leak_selection", "leak_selection_once", "leak_prediction")),
    ),
    Task("honest_predict", with_folds(selection), one_per_row, probe=probe("honest_predict"), cost=cost_on_noise),
    Task("choose_model", with_folds(candidates), a_name, probe=probe_choice),
    Task("final_exam", with_folds(with_test_set), name_and_error, probe=probe_final_exam),
]
