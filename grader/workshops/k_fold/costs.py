"""What a leak does to the beans' score."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.engine.calls import Tool
from grader.engine.costs import Figure
from grader.engine.exhibits import number, numbers
from grader.engine.session import WorkerSession
from grader.workshops.k_fold.tables import BEANS
from grader.workshops.k_fold.tools import nearest

Cost = Callable[[WorkerSession], Iterator[Figure]]

_NEAREST = Tool("nearest")


def of_split_score(session: WorkerSession) -> Iterator[Figure]:
    for part, (train, test) in enumerate(BEANS.splits(), start=1):
        score = session.value("split_score", **BEANS.columns, train=train, test=test, classify=_NEAREST)
        yield Figure(f"s{part}", number(score), facts={"part": part})


def of_fold_scores(session: WorkerSession) -> Iterator[Figure]:
    scores = session.value("fold_scores", **BEANS.columns, splits=BEANS.splits(), classify=_NEAREST)
    for part, score in enumerate(numbers(scores, 3), start=1):
        yield Figure(f"s{part}", score, facts={"part": part})


def of_score(function: str, figure: str, **args: Any) -> Cost:
    """For a function that returns the mean score of the three parts, alone or in a list."""

    def cost(session: WorkerSession) -> Iterator[Figure]:
        score = session.value(function, **BEANS.columns, **args, classify=_NEAREST)
        yield Figure(figure, numbers(score if isinstance(score, list) else [score], 1)[0])

    return cost


def of_splits(function: str, *tries: dict[str, Any]) -> Cost:
    """Our own score for the student's splits, beside that of the same test sets when the other rows train."""

    def cost(session: WorkerSession) -> Iterator[Figure]:
        for args in tries:
            value = session.value(function, **args)
            splits = [value] if function == "hold_out" else value
            pairs = [[np.array(rows, dtype=int) for rows in split] for split in splits]
            if len(pairs) > len(BEANS.y) or not any(np.isin(test, train).any() for train, test in pairs):
                continue
            score = _score(pairs)
            mended = _score([[np.setdiff1d(range(args.get("n", len(BEANS.y))), test), test] for _, test in pairs])
            if round(score, 3) != round(mended, 3):
                given = ", ".join("THREE_PARTS" if name == "splits" else str(args[name]) for name in args)
                yield Figure("splits", score, facts={"mended": mended, "call": f"{function}({given})"})

    return cost


def _score(pairs: list[list[np.ndarray]]) -> float:
    X, y, classify = BEANS.X, BEANS.y, nearest([])
    return float(np.average([np.average(y[b] == classify(X[a], y[a], X[b])) for a, b in pairs if len(b)]))
