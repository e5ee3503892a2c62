"""How each function of `k_fold` is checked. Later steps are handed their splits, so any valid step 3 will do."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine import shapes
from grader.engine.calls import Tool
from grader.engine.tasks import Case, Overlap, Task
from grader.workshops.k_fold import costs, probes, seeds
from grader.workshops.k_fold.exhibit import exhibit
from grader.workshops.k_fold.tables import BEANS, TABLES, Table
from grader.workshops.shared.splits import refuse_overlap

__all__ = ["TABLES", "TASKS", "exhibit"]

NEAREST, BY_WIDTH = Tool("nearest"), Tool("by_width")


def as_lists(splits: list[Any]) -> list[tuple[list[int], list[int]]]:
    return [(train.tolist(), test.tolist()) for train, test in splits]


def hold_outs(table: Table) -> Iterator[Case]:
    yield Case({"n": len(table.y)}, table.lesson)
    if not table.lesson:
        yield Case({"n": len(table.y) + 1, "seed": len(table.parts)})


def shuffles(table: Table) -> Iterator[Case]:
    if not table.lesson:
        yield Case({**table.columns, "seed": len(table.y)})


def guesses(table: Table) -> Iterator[Case]:
    if table.lesson:
        yield Case({"predicted": [0, 1, 1, 0], "actual": [0, 1, 0, 0]}, True)
    else:
        for shift in (1, 3):
            yield Case({"predicted": np.sort(table.y)[shift:], "actual": table.y[:-shift]})


def single_splits(table: Table) -> Iterator[Case]:
    for number, (train, test) in enumerate(table.splits(), start=1):
        figure = f"s{number}" if table.lesson else None
        yield Case({**table.columns, "train": train, "test": test, "classify": NEAREST}, table.lesson, figure)
        if not table.lesson:
            some = train[: len(train) // 2].tolist()  # `train` need not be all the other rows
            yield Case({**table.columns, "train": some, "test": test.tolist(), "classify": BY_WIDTH})


def fold_counts(table: Table) -> Iterator[Case]:
    n, ks = len(table.y), [len(set(parts)) for parts in table.parts]
    for k in ks[:1] if table.lesson else [*ks, 4]:
        yield Case({"n": n, "k": k}, table.lesson)
    if not table.lesson:
        yield from (Case({"n": 2 * n + 3, "k": k, "seed": n}) for k in ks)


def whole_splits(table: Table) -> Iterator[Case]:
    for way in range(1 if table.lesson else len(table.parts)):
        yield Case({**table.columns, "splits": table.splits(way), "classify": NEAREST}, table.lesson)
    if not table.lesson:
        yield Case({**table.columns, "splits": as_lists(table.splits()), "classify": BY_WIDTH})


def starts(table: Table) -> Iterator[Case]:
    splits = as_lists(table.splits())
    for first in () if table.lesson else (1, len(splits) - 1, 0):
        yield Case({"splits": splits, "first": first})


def several_ks(table: Table) -> Iterator[Case]:
    stored = {len(splits): splits for splits in map(table.splits, range(2 if table.lesson else len(table.parts)))}
    make_splits = Tool("make_splits", len(table.y), stored)
    args = {**table.columns, "ks": list(stored), "make_splits": make_splits}
    for classify in [NEAREST] if table.lesson else [NEAREST, BY_WIDTH]:
        yield Case({**args, "classify": classify}, table.lesson)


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


def splits_in_order(value: Any, case: Case) -> list[tuple[Any, ...]]:
    pairs = map(shapes.pair, shapes.items(value))
    splits: list[Any] = [tuple(sorted(shapes.numbers(rows)) for rows in pair) for pair in pairs]
    given = case.args["splits"]
    try:
        refuse_overlap(splits, sum(map(len, given[0])))
    except Overlap as overlap:  # the side that stayed where it was is at fault
        overlap.exam_is_right = [train for train, _ in splits] == [sorted(train) for train, _ in given]
        raise
    return splits


THIRDS = BEANS.splits()

TASKS = [
    Task(
        "hold_out", hold_outs, seeds.valid_hold_out, by_properties=True, check=seeds.check_hold_out,
        cost=costs.of_splits("hold_out", {"n": 300}, {"n": 300, "seed": 1}, {"n": 299}),
    ),
    Task("shuffle_together", shuffles, seeds.shuffled_order, by_properties=True, check=seeds.check_shuffle),
    Task("accuracy", guesses, a_score),
    Task("split_score", single_splits, a_score, probe=probes.SPLIT_SCORE, cost=costs.of_split_score),
    Task(
        "k_fold_splits", fold_counts, seeds.valid_splits, by_properties=True, check=seeds.check_k_fold_splits,
        cost=costs.of_splits("k_fold_splits", {"n": 300, "k": 10}, {"n": 300, "k": 7, "seed": 1}),
    ),
    Task(
        "fold_scores", whole_splits, lambda value, case: shapes.numbers(value, len(case.args["splits"])),
        probe=probes.SPLITS, cost=costs.of_fold_scores,
    ),
    Task(
        "cv_score", whole_splits, a_score,
        probe=probes.SPLITS, cost=costs.of_score("cv_score", "mean_3", splits=THIRDS),
    ),
    Task("start_from", starts, splits_in_order, cost=costs.of_splits("start_from", {"splits": THIRDS, "first": 1})),
    Task(
        "leave_one_out", lambda table: [Case({"n": 4 if table.lesson else len(table.y)}, table.lesson)],
        seeds.valid_splits, by_properties=True, cost=costs.of_splits("leave_one_out", {"n": 300}),
    ),
    Task(
        "score_each_k", several_ks, lambda value, case: shapes.numbers(value, len(case.args["ks"])),
        probe=probes.EACH_K,
        cost=costs.of_score("score_each_k", "mean_3", ks=[3], make_splits=Tool("make_splits", 300, {3: THIRDS})),
    ),
    Task("pooled_score", scores_and_sizes, a_score),
    Task("always_majority", training_classes, lambda value, case: shapes.numbers(value, len(case.args["X_test"]))),
]
