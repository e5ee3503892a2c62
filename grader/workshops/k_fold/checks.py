"""How each function of `k_fold` is checked. Later steps are handed their splits, so any valid step 3 will do."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.tasks import Case, Task
from grader.workshops.k_fold import seeds
from grader.workshops.k_fold.exhibit import exhibit
from grader.workshops.k_fold.probes import LEVEL, probe
from grader.workshops.k_fold.tables import TABLES, Table

__all__ = ["TABLES", "TASKS", "exhibit"]

NEAREST = Tool("nearest")


def hold_outs(table: Table) -> Iterator[Case]:
    yield Case({"n": len(table.y)}, table.lesson)
    if not table.lesson:
        yield Case({"n": len(table.y) + 1, "seed": len(table.parts)})


def shuffles(table: Table) -> Iterator[Case]:
    if not table.lesson:
        yield Case({**table.columns, "seed": len(table.y)})


def guesses(table: Table) -> Iterator[Case]:
    if not table.lesson:
        for shift in (1, 3):
            yield Case({"predicted": np.sort(table.y)[shift:], "actual": table.y[:-shift]})


def single_splits(table: Table) -> Iterator[Case]:
    for number, (train, test) in enumerate(table.splits(), start=1):
        figure = f"s{number}" if table.lesson else None
        yield Case({**table.columns, "train": train, "test": test, "classify": NEAREST}, table.lesson, figure)


def fold_counts(table: Table) -> Iterator[Case]:
    n, ks = len(table.y), [len(set(parts)) for parts in table.parts]
    for k in ks[:1] if table.lesson else [*ks, 4]:
        yield Case({"n": n, "k": k}, table.lesson)
    if not table.lesson:
        yield from (Case({"n": 2 * n + 3, "k": k, "seed": n}) for k in ks)


def whole_splits(table: Table) -> Iterator[Case]:
    for way in range(1 if table.lesson else len(table.parts)):
        yield Case({**table.columns, "splits": table.splits(way), "classify": NEAREST}, table.lesson)


def starts(table: Table) -> Iterator[Case]:
    splits = [(train.tolist(), test.tolist()) for train, test in table.splits()]
    for first in () if table.lesson else (1, len(splits) - 1, 0):
        yield Case({"splits": splits, "first": first})


def several_ks(table: Table) -> Iterator[Case]:
    stored = {len(splits): splits for splits in map(table.splits, range(2 if table.lesson else len(table.parts)))}
    make_splits = Tool("make_splits", len(table.y), stored)
    yield Case({**table.columns, "ks": list(stored), "make_splits": make_splits, "classify": NEAREST}, table.lesson)


def scores_and_sizes(table: Table) -> Iterator[Case]:
    if table.lesson:
        yield Case({"scores": [0.69, 0.7, 0.75], "sizes": [200, 80, 20]}, True, "unequal_pooled")
    else:
        sizes = [len(test) for _, test in table.splits()]
        yield Case({"scores": [(size - 1 - fold % 2) / size for fold, size in enumerate(sizes)], "sizes": sizes})


def training_classes(table: Table) -> Iterator[Case]:
    if table.lesson:
        yield Case({"X_train": table.X[:100], "y_train": np.array([0] * 99 + [1]), "X_test": table.X[100:110]}, True)
        return
    for rows in (slice(3, None), slice(None, -3), slice(1, 6)):
        counts = sorted(np.unique(table.y[rows], return_counts=True)[1])
        if counts[-2:-1] != counts[-1:]:  # the task leaves a tie open
            yield Case({"X_train": table.X[rows], "y_train": table.y[rows], "X_test": table.X[-3:]})


def a_score(value: Any, case: Case) -> float:
    return shapes.number(value)


def splits_in_order(value: Any, case: Case) -> list[list[list[float]]]:
    return [[sorted(shapes.numbers(rows)) for rows in shapes.pair(split)] for split in shapes.items(value)]


def one_k(split: Any) -> dict[str, Any]:
    return {"ks": [3], "make_splits": Tool("make_splits", len(LEVEL.y), {3: [split]})}


TASKS = [
    Task("hold_out", hold_outs, seeds.valid_hold_out, by_properties=True, check=seeds.check_hold_out),
    Task("shuffle_together", shuffles, seeds.shuffled_order, by_properties=True, check=seeds.check_shuffle),
    Task("accuracy", guesses, a_score),
    Task(
        "split_score", single_splits, a_score,
        probe=probe("split_score", lambda split: {"train": split[0], "test": split[1]}),
    ),
    Task("k_fold_splits", fold_counts, seeds.valid_splits, by_properties=True, check=seeds.check_k_fold_splits),
    Task(
        "fold_scores", whole_splits, lambda value, case: shapes.numbers(value, len(case.args["splits"])),
        probe=probe("fold_scores", lambda split: {"splits": [split]}),
    ),
    Task("cv_score", whole_splits, a_score, probe=probe("cv_score", lambda split: {"splits": [split]})),
    Task("start_from", starts, splits_in_order),
    Task(
        "leave_one_out", lambda table: [Case({"n": 4 if table.lesson else len(table.y)}, table.lesson)],
        seeds.valid_splits, by_properties=True,
    ),
    Task(
        "score_each_k", several_ks, lambda value, case: shapes.numbers(value, len(case.args["ks"])),
        probe=probe("score_each_k", one_k),
    ),
    Task("pooled_score", scores_and_sizes, a_score),
    Task("always_majority", training_classes, lambda value, case: shapes.numbers(value, len(case.args["X_test"]))),
]
