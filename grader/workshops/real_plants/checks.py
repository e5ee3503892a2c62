"""How each function of `real_plants` is checked."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.compare import is_number
from grader.engine.tasks import Case, Task, Wrong
from grader.workshops.real_plants import probes
from grader.workshops.real_plants.exhibit import (
    cost_of_errors,
    cost_of_leads,
    cost_of_predictions,
    cost_of_splits,
    exhibit,
)
from grader.workshops.real_plants.splits import even_classes, forward_pairs
from grader.workshops.real_plants.tables import TABLES, Table
from grader.workshops.shared.readers import a_number, one_per_row

__all__ = ["TABLES", "TASKS", "exhibit"]


def texts(table: Table) -> Iterator[Case]:
    yield Case({"text": table.text})


def with_gaps(table: Table) -> Iterator[Case]:
    yield Case({"X": table.X[table.exam], "X_train": table.X[~table.exam]})
    yield Case({"X": table.X, "X_train": table.X[~table.exam]})


def without_gaps(table: Table) -> Iterator[Case]:
    yield Case({"X": table.whole[table.exam], "X_train": table.whole[~table.exam]})


def rounds(table: Table) -> Iterator[Case]:
    """Some models are shifted, so that predictions which are held within the targets' range do not pass."""
    model = Tool("test_model", table.k / 2, 20 if table.k > 4 else 0)
    yield Case({"X": table.X, "y": table.y, "folds": table.folds, "model": model})


def curves(table: Table) -> Iterator[Case]:
    """The exam error is lowest at `best`. The two errors are nearest to each other at the lowest level."""
    levels = [table.k * step + table.seed % 2 for step in range(1, 6)]
    for best in (table.seed % 3 + 1, table.seed % 2 * 4):
        rows = [
            (level, 8 - 1.5 * step, 8.5 + abs(step - best) / 4 + step / 16) for step, level in enumerate(levels)
        ]
        turn = table.seed % 4
        columns = zip(*rows[turn:], *rows[:turn], strict=True)
        yield Case(dict(zip(("levels", "training", "exam"), map(list, columns), strict=True)))


def classes(table: Table) -> Iterator[Case]:
    yield Case({"y": table.classes, "k": table.k})


def guesses(table: Table) -> Iterator[Case]:
    y = table.classes
    predicted = np.where(np.arange(len(y)) % 3 == 0, y[0], np.where(np.arange(len(y)) % 4 == 1, np.roll(y, 1), y))
    for kind in np.unique(y).tolist():
        yield Case({"y": y, "predicted": predicted, "kind": kind})
    yield Case({"y": y, "predicted": np.full_like(y, y[0]), "kind": y[y != y[0]][0].item()})


def sizes(table: Table) -> Iterator[Case]:
    """The rows share out with and without a remainder, and may be only just enough."""
    for n in (len(table.y) + table.k, (table.k + 1) * (table.seed % 3 + 1)):
        yield Case({"n": n, "k": table.k})


def contests(table: Table) -> Iterator[Case]:
    deals = [np.roll(table.folds, 1), np.sort(table.folds), table.folds, np.arange(len(table.y)) % 2]
    first, second = Tool("test_model", table.k / 2), Tool("test_model", 1.25 + table.seed % 2)
    yield Case({"X": table.X, "y": table.y, "deals": deals[: 2 + table.seed % 3], "first": first, "second": second})


def leads(table: Table) -> Iterator[Case]:
    """Means of so many standard deviations. The last is so near to 2 that dividing by n - 1 changes the answer."""
    wobble = (table.y - table.y.mean()) / table.y.std()
    size = (0.1, 4, 1)[table.seed % 3]
    for times in (2.4, 1.8, -3, 0.4, 6)[table.seed % 2 :]:
        yield Case({"leads": np.round(size * (times + wobble), 2)})
    yield Case({"leads": np.round(4 * (2.02 + wobble), 2)})


def a_table(value: Any, case: Case) -> list[list[Any]]:
    """A gap is read as None, so that a slip's gaps are matched like any other value."""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        raise shapes.misshapen("not_a_table")
    cells = [cell for row in value for cell in row]
    if not all(map(is_number, cells)):
        raise shapes.misshapen("cells_not_numbers", text=any(isinstance(cell, str) for cell in cells))
    return [[None if math.isnan(cell) else cell for cell in row] for row in value]


def predictions(value: Any, case: Case) -> list[float]:
    predicted = one_per_row(value, case)
    if all(map(math.isnan, predicted)):
        raise Wrong("only_nan")
    return predicted


def two_numbers(value: Any, case: Case) -> list[float]:
    return [shapes.number(error) for error in shapes.pair(value)]


TASKS = [
    Task("read_table", texts, a_table),
    Task("fill_gaps", with_gaps, a_table, array_for=["prepared_predict", "two_errors"]),
    Task("scale", without_gaps, a_table, array_for=["prepared_predict", "two_errors"]),
    Task("prepared_predict", rounds, predictions, probe=probes.PREDICTIONS, cost=cost_of_predictions),
    Task("two_errors", rounds, two_numbers, probe=probes.ERRORS, cost=cost_of_errors),
    Task("pick_flexibility", curves, a_number),
    Task("stratified_folds", classes, even_classes, by_properties=True),
    Task("recall", guesses, a_number),
    Task("forward_splits", sizes, forward_pairs, by_properties=True, cost=cost_of_splits),
    Task(
        "lead_per_deal", contests, lambda value, case: shapes.numbers(value, len(case.args["deals"])),
        probe=probes.LEADS, cost=cost_of_leads,
    ),
    Task("more_than_luck", leads, lambda value, case: shapes.yes_or_no(value)),
]
