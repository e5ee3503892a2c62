"""The facts behind the pictures, from the student's own code and own splits on the 300 beans."""

from typing import Any

import numpy as np

from grader.engine.calls import Call, Tool
from grader.engine.exhibits import (
    CannotDraw,
    Facts,
    Picture,
    PictureSession,
    lists,
    number,
    numbers,
    positions,
    roles,
)
from grader.workshops.k_fold.tables import BEANS, Split

_N = len(BEANS.y)
_NEAREST, _SPY = Tool("nearest"), Tool("spy")
_THIRDS = BEANS.splits()
_ROW_OF = {tuple(bean): row for row, bean in enumerate(BEANS.X.tolist())}
_MOST_ROUNDS = 15

_SMALL = {"k_fold_splits": [{"n": 10, "k": 3}, {"n": 10, "k": 3, "seed": 1}], "leave_one_out": [{"n": 6}]}
_SCORED: dict[str, list[dict[str, Any]]] = {  # the arguments of the calls that score the beans' thirds
    "split_score": [{"train": train, "test": test} for train, test in _THIRDS],
    "fold_scores": [{"splits": _THIRDS}],
    "cv_score": [{"splits": _THIRDS}],
    "score_each_k": [{"ks": [3], "make_splits": Tool("make_splits", _N, {3: _THIRDS})}],
}


def exhibit(session: PictureSession) -> Facts:
    return {"pictures": session.draw(_PICTURES)}


def _hold_outs(session: PictureSession, function: str) -> Facts | None:
    if session.failed_on(function):
        return None
    found = []
    for seed in (None, 1, 2):
        [split] = _splits([session.answer(function, n=_N, seed=seed)], _N)
        can_score = session.is_right("split_score") and all(map(len, split))
        score = _score(session, "split_score", train=split[0], test=split[1]) if can_score else None
        found.append({"seed": seed, "roles": roles(_N, *split), "score": score})
    return {"splits": found}


def _grids(session: PictureSession, function: str) -> Facts | None:
    """A few rows; or the very call that the message names, since a slip may show only for some sizes."""
    failed, grids = session.failed_on(function), []
    for args in [failed] if failed else _SMALL.get(function, []):
        value = session.answer(function, **args)
        splits = _splits([value] if function == "hold_out" else value, args["n"])
        call = f"{function}({', '.join(map(str, args.values()))})"
        grids.append({"call": call, "rounds": [roles(args["n"], *split) for split in splits]})
    return {"grids": grids} if grids else None


def _rounds(session: PictureSession, function: str) -> Facts:
    """The rows that the classifier was really given. Code that is right gives it those of its splits."""
    is_right = session.is_right(function)
    classify = _NEAREST if is_right else _SPY
    calls = [Call(function, {**BEANS.columns, **args, "classify": classify}) for args in _SCORED[function]]
    replies = session.replies(calls)
    is_list = function in ("fold_scores", "score_each_k")
    scores = numbers(replies[0].value if is_list else [reply.value for reply in replies], low=0, high=1)
    log = [note for reply in replies for note in reply.log or []]
    rounds = _THIRDS if is_right else _seen(log, session.leaks(function))
    # The mean of right scores would give `cv_score` away.
    with_mean = is_list and len(scores) > 1 and (session.fault(function) or session.is_right("cv_score"))
    return {
        "rounds": [roles(_N, *split) for split in rounds],
        "scores": scores[:_MOST_ROUNDS], "mean": float(np.mean(scores)) if with_mean else None,
    }


def _seen(log: Any, leaks: bool) -> list[Any]:
    """Each call of the spy is a round, but code may also ask about a round's beans one by one, or about all."""
    rounds: list[tuple[list[int], list[int]]] = []
    for note in lists(log) if log else []:
        train, test = ([_ROW_OF.get(tuple(numbers(bean)[:2]), -1) for bean in beans] for beans in lists(note[:2], 2))
        if -1 in train + test:
            raise CannotDraw("not_rows")
        if len(test) == _N and not leaks:  # The probes found that no training row is scored.
            test = sorted(set(test) - set(train))
        if len(test) == 1 and rounds and rounds[-1][0] == train:
            rounds[-1][1].extend(test)
        else:
            rounds.append((train, test))
    return rounds[:_MOST_ROUNDS]


def _turned(session: PictureSession, function: str) -> Facts:
    splits = _splits(session.answer(function, splits=_THIRDS, first=1), _N)
    before, after = (_score(session, "cv_score", splits=each) for each in (_THIRDS, splits))
    return {"rounds": [roles(_N, *split) for split in splits], "before": before, "after": after}


def _ks(session: PictureSession, function: str) -> Facts:
    made = {k: _splits(session.answer("k_fold_splits", n=_N, k=k), _N) for k in (3, 10)}
    args = {**BEANS.columns, "ks": list(made), "make_splits": Tool("make_splits", _N, made), "classify": _NEAREST}
    means = numbers(session.answer(function, **args), len(made), 0, 1)
    has_dots = session.is_right(function, "fold_scores")  # else they need not be the scores behind its means
    return {"ks": [
        {"k": k, "mean": mean, "scores": _scores(session, made[k]) if has_dots else []}
        for k, mean in zip(made, means, strict=True)
    ]}


def _unequal(session: PictureSession, function: str) -> Facts:
    splits = BEANS.splits(2)
    scores, sizes = _scores(session, splits), [len(test) for _, test in splits]
    pooled = number(session.answer(function, scores=scores, sizes=sizes), 0, 1)
    return {"sizes": sizes, "scores": scores, "mean": float(np.mean(scores)), "pooled": pooled}


def _guesses(session: PictureSession, function: str) -> Facts:
    """Ten rounds on a hundred beans, of which the last is the rare one."""
    X, y, folds = BEANS.X[:100], np.array([0] * 99 + [1]), np.arange(100) // 10
    tests = [folds == fold for fold in range(10)]
    calls = [Call(function, {"X_train": X[~test], "y_train": y[~test], "X_test": X[test]}) for test in tests]
    guesses = [guess for reply in session.replies(calls) for guess in numbers(reply.value, 10)]
    return {"missed": np.flatnonzero(y != guesses).tolist()}


def _splits(value: Any, n: int) -> list[Split]:
    if len(lists(value)) > _MOST_ROUNDS:
        raise CannotDraw("shape")
    for pair in value:
        for rows in lists(pair, 2):
            positions(rows, n)
    return [(np.array(train, int), np.array(test, int)) for train, test in value]  # with any repeats that they have


def _scores(session: PictureSession, splits: list[Split]) -> list[float]:
    # As a tuple, because the worker copies each list to see whether it was changed, and these are long.
    scores = session.answer("fold_scores", **BEANS.columns, splits=tuple(splits), classify=_NEAREST)
    return numbers(scores, len(splits), 0, 1)


def _score(session: PictureSession, function: str, **args: Any) -> float:
    return number(session.answer(function, **BEANS.columns, **args, classify=_NEAREST), 0, 1)


_PICTURES = [
    Picture("hold_outs", "hold_out", _hold_outs, steps=[1, 2]),
    Picture("grids", "hold_out", _grids, if_faulty=True),
    Picture("rounds", "split_score", _rounds, if_faulty=True),
    Picture("grids", "k_fold_splits", _grids),
    Picture("rounds", "fold_scores", _rounds, steps=[4, 5]),
    Picture("rounds", "cv_score", _rounds, if_faulty=True),
    Picture("turned", "start_from", _turned, ["cv_score"]),
    Picture("grids", "leave_one_out", _grids),
    Picture("rounds", "score_each_k", _rounds, if_faulty=True),
    Picture("ks", "score_each_k", _ks, ["k_fold_splits"]),
    Picture("unequal", "pooled_score", _unequal, ["fold_scores"]),
    Picture("guesses", "always_majority", _guesses),
]
