"""What the student's own code gives on the real measurements: the facts behind the pictures, and a leak's cost."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine.calls import Call, Own, Tool
from grader.engine.compare import numbers_in
from grader.engine.costs import Figure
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
from grader.engine.session import WorkerSession
from grader.workshops.real_plants.tables import CO2, IRIS
from grader.workshops.shared.splits import Pairs

_LEVELS = list(range(1, 11))
_BEST, _RIVALS = 5, (6, 10)
_FLOWERS = {"X": Own("IRIS_X"), "y": Own("IRIS_Y")}
_IN_FOLDS = {**_FLOWERS, "folds": Own("IRIS_FOLDS")}
_SPECIES = ("setosa", "versicolor", "virginica")
_RARE_ROWS = range(95, 100)
_MOST_PAIRS = 12


def exhibit(session: PictureSession) -> Facts:
    return {"pictures": session.draw(_PICTURES)}


def cost_of_predictions(session: WorkerSession) -> Iterator[Figure]:
    predicted = session.value("prepared_predict", **_IN_FOLDS, model=_smooth(_BEST))
    yield Figure("exam_best", _error(numbers(predicted, len(IRIS))))


def cost_of_errors(session: WorkerSession) -> Iterator[Figure]:
    yield Figure("exam_best", numbers(session.value("two_errors", **_IN_FOLDS, model=_smooth(_BEST)), 2)[1])


def cost_of_leads(session: WorkerSession) -> Iterator[Figure]:
    yield Figure("lead_clear", float(np.mean(numbers(session.value("lead_per_deal", **_contest(10))))))


def cost_of_splits(session: WorkerSession) -> Iterator[Figure]:
    """Beside it stands the error of the same tests trained on earlier months alone, if each has an earlier month."""
    pairs = _pairs(session.value("forward_splits", n=len(CO2), k=5))
    if all(train and test for train, test in pairs):
        honest = [(list(range(test[0])), test) for _, test in pairs]
        mended = _forecast_error(honest) if all(train for train, _ in honest) else None
        yield Figure("forecast", _forecast_error(pairs), facts={"mended": mended})


def _smooth(flexibility: int) -> Tool:
    return Tool("smooth", Own("smooth"), flexibility)


def _contest(rival: int) -> dict[str, Any]:
    return {**_FLOWERS, "deals": Own("IRIS_DEALS"), "first": _smooth(_BEST), "second": _smooth(rival)}


def _error(predicted: list[float]) -> float:
    return float(np.mean((IRIS[:, 3] - predicted) ** 2))


def _pairs(value: Any) -> Pairs:
    pairs = [[sorted(positions(rows, len(CO2))) for rows in lists(pair, 2)] for pair in lists(value)]
    return [(train, test) for train, test in pairs]


def _forecast_error(pairs: Pairs) -> float:
    """We work it out ourselves, since the file's given code may have been changed."""
    copied = [(month, train[np.abs(np.array(train) - month).argmin()]) for train, test in pairs for month in test]
    return float(np.mean([(CO2[month] - CO2[known]) ** 2 for month, known in copied]))


def _columns(value: Any) -> list[list[float]]:
    rows = [numbers(row, 3) for row in lists(value, len(IRIS))]
    return np.round(rows, 2).T.tolist()


def _gaps(session: PictureSession, function: str) -> Facts:
    rows = [numbers_in(row) for row in lists(session.answer(function, text=Own("IRIS_TEXT")))]
    if len(rows) > 2 * len(IRIS) or not all(row and len(row) == 3 for row in rows):
        raise CannotDraw("shape")
    return {"rows": len(rows), "gaps": np.argwhere(np.isnan(np.array(rows, dtype=float))).tolist()}


def _filled(session: PictureSession, function: str) -> Facts:
    sepals, _, petals = _columns(session.answer(function, X=Own("IRIS_X"), X_train=Own("IRIS_X")))
    is_changed = (IRIS[:, [0, 2]] != np.transpose([sepals, petals])).any(axis=1)
    return {"sepals": sepals, "petals": petals, "changed": is_changed.tolist()}


def _scaled(session: PictureSession, function: str) -> Facts:
    return {"columns": _columns(session.answer(function, X=IRIS[:, :3], X_train=IRIS[:, :3]))}


def _predictions(session: PictureSession, function: str) -> Facts:
    predicted = numbers(session.answer(function, **_IN_FOLDS, model=_smooth(_BEST)), len(IRIS))
    return {"real": IRIS[:, 3].tolist(), "predicted": np.round(predicted, 2).tolist(), "error": _error(predicted)}


def _both_errors(session: PictureSession) -> Facts:
    calls = [Call("two_errors", {**_IN_FOLDS, "model": _smooth(level)}) for level in _LEVELS]
    training, exam = zip(*(numbers(reply.value, 2, low=0) for reply in session.replies(calls)), strict=True)
    return {"levels": _LEVELS, "training": list(training), "exam": list(exam)}


def _curve(session: PictureSession, function: str) -> Facts:
    curve = session.once(_both_errors)
    picked = number(session.answer(function, **curve)) if function == "pick_flexibility" else None
    return {**curve, "picked": picked}


def _rare(session: PictureSession, function: str) -> Facts:
    """Each fold's number of rare flowers: as dealt by lot, and as the student deals them."""
    dealt = {"lots": session.answer("deal", seed=0, rows=100), "own": session.answer(function, y=Own("RARE_Y"), k=5)}
    counts = {}
    for name, answer in dealt.items():
        labels = numbers(answer, 100)
        if len(set(labels)) > _MOST_PAIRS:
            raise CannotDraw("shape")
        counts[name] = [sum(labels[row] == fold for row in _RARE_ROWS) for fold in sorted(set(labels))]
    return counts


def _recalls(session: PictureSession, function: str) -> Facts:
    rare = {"y": Own("RARE_Y"), "predicted": Own("RARE_GUESSES")}
    return {"recalls": {kind: number(session.answer(function, **rare, kind=kind), 0, 1) for kind in _SPECIES}}


def _forward(session: PictureSession, function: str) -> Facts:
    pairs = _pairs(session.answer(function, n=len(CO2), k=5))
    if len(pairs) > _MOST_PAIRS:
        raise CannotDraw("shape")
    error = _forecast_error(pairs) if all(train and test for train, test in pairs) else None
    return {"rounds": [roles(len(CO2), train, test) for train, test in pairs], "error": error}


def _leads_over(session: PictureSession, rival: int) -> list[float]:
    return numbers(session.answer("lead_per_deal", **_contest(rival)), 20)


def _leads(session: PictureSession, function: str) -> Facts:
    contests = []
    for rival in _RIVALS:
        leads, verdict = session.once(_leads_over, rival), None
        if function == "more_than_luck" and (verdict := session.answer(function, leads=np.array(leads))) not in (0, 1):
            raise CannotDraw("shape")
        contests.append({"rival": rival, "leads": leads, "verdict": verdict})
    return {"contests": contests}


_PICTURES = [
    Picture("gaps", "read_table", _gaps),
    Picture("filled", "fill_gaps", _filled),
    Picture("scaled", "scale", _scaled),
    Picture("predictions", "prepared_predict", _predictions),
    Picture("curve", "two_errors", _curve, early=True),
    Picture("curve", "pick_flexibility", _curve, ["two_errors"]),
    Picture("rare", "stratified_folds", _rare),
    Picture("recalls", "recall", _recalls),
    Picture("forward", "forward_splits", _forward),
    Picture("leads", "lead_per_deal", _leads, early=True),
    Picture("leads", "more_than_luck", _leads, ["lead_per_deal"]),
]
