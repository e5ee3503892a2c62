"""What the student's own code gives on the data in their file: the facts behind the remarks and the pictures.

The data is the file's given code, which a student may have changed or removed. Then there is less to show.
"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from grader.engine.calls import Call, Own, Tool
from grader.engine.costs import OwnCode
from grader.engine.exhibits import CannotDraw, Facts, Picture, PictureSession, lists, number, numbers
from grader.engine.leaks import run_probe
from grader.engine.results import Finding
from grader.engine.session import WorkerSession
from grader.workshops.in_the_field.probes import INTENDED_LEAK
from grader.workshops.in_the_field.tables import TABLES

DESIGNS = TABLES[0].groups
BOXES = {"X": Own("BOX_X"), "y": Own("BOX_Y")}
CANDIDATES = {**BOXES, "folds": DESIGNS, "models": Own("MODELS")}
_MODELS = ("one", "five", "fifteen", "fifty")
_INSPECTOR = Tool("inspector", Own("BOX_X"), Own("BOX_Y"), DESIGNS)
_LABELS = np.repeat([0.0, 1.0], 25)
# What the given `noise_errors` passes for its first table. Making one takes longer than marking a step.
NOISE = {
    "X": Tool("first_noise", Own("chance")), "y": _LABELS, "folds": Tool("result_of", Own("folds_by_lot"), 0, 50),
    "select": Own("best_columns"), "model": Own("nearest"),
}
_MOST_POINTS = 500

_WAYS: dict[str, dict[str, Any]] = {  # to examine the boxes
    "lots": {"folds": Own("BOX_LOTS")}, "designs": {"folds": (DESIGNS - 1) % 5}, "own": {"groups": DESIGNS, "k": 5},
}


def exhibit(session: PictureSession) -> Facts:
    return {"pictures": session.draw(_PICTURES)}


def flattered_boxes(session: WorkerSession) -> Finding | None:
    session = OwnCode.of(session, "predict_new_groups")
    lots, own = (
        _box_error(session, session.value(function, **BOXES, **_WAYS[way], model=Own("nearest")))
        for function, way in (("cross_predict", "lots"), ("predict_new_groups", "own"))
    )
    return Finding("inputs_seen", "flattered_boxes", facts={"lots": lots, "own": own})


def intended_leak(session: WorkerSession) -> Finding:
    leak = run_probe(INTENDED_LEAK, "leaky_predict", session)
    return replace(leak or Finding("leak", ""), kind="intended_leak", code="intended_leak")


def share_wrong(predicted: Any) -> float:
    """We count the wrong answers on the noise ourselves, so that a slip in `exam_error` cannot hide them."""
    answers = np.array(numbers(predicted, len(_LABELS)))
    if not np.isin(answers, _LABELS).all():
        raise CannotDraw("not_labels")
    return float(np.mean(answers != _LABELS))


def given(session: WorkerSession, name: str, flat: bool = False) -> Any:
    """A value from the file's given code. Only functions can be called, so one is lent for this call."""
    lent = Call("given_value", {}, swaps={"given_value": Tool("constant", Own(name), flat)})
    return session.run([lent])[0].value


def _folds(session: PictureSession, function: str) -> Facts:
    """Each box's fold, counted from 0: as drawn by lot, and as the student deals them."""
    lots, own = _given_numbers(session, "BOX_LOTS"), session.answer(function, groups=DESIGNS, k=5)
    if not (isinstance(own, list) and len(own) == len(lots) and all(isinstance(x, str | int | float) for x in own)):
        raise CannotDraw("shape")
    names = {"lots": list(map(str, lots)), "own": list(map(str, own))}
    return {name: np.unique(labels, return_inverse=True)[1].tolist() for name, labels in names.items()}


def _boxes(way: str, session: PictureSession, function: str) -> Facts:
    """The error, and which boxes were examined by a model that had seen their design."""
    calls = [Call(function, {**BOXES, **_WAYS[way], "model": model}) for model in (Own("nearest"), _INSPECTOR)]
    predicted, reports = (reply.value for reply in session.replies(calls))
    error, reports = _box_error(session, predicted), [int(abs(report)) for report in numbers(reports, len(DESIGNS))]
    if sorted(report % 1000 for report in reports) != list(range(1, len(DESIGNS) + 1)):
        return {"way": way, "error": error, "seen": None}  # it did not return the model's predictions
    return {"way": way, "error": error, "seen": [report >= 1000 for report in sorted(reports, key=lambda r: r % 1000)]}


def _box_error(session: WorkerSession, predicted: Any) -> float:
    column = np.array(numbers(predicted, len(DESIGNS)))
    return number(session.value("exam_error", y=Own("BOX_Y"), predicted=column), low=0)


def _noise(session: PictureSession, function: str) -> Facts:
    return {"share": share_wrong(session.answer(function, **NOISE))}


def _choice(session: PictureSession, function: str) -> Facts:
    winner = a_model(session.answer(function, **CANDIDATES))
    return {"errors": {name: session.once(_estimate, name) for name in _MODELS}, "winner": winner}


def _final(session: PictureSession, function: str) -> Facts:
    answer = session.answer(function, **CANDIDATES, X_test=Own("TEST_X"), y_test=Own("TEST_Y"))
    winner, error = answer if isinstance(answer, list) and len(answer) == 2 else (None, None)
    return {"winner": winner, "estimate": session.once(_estimate, a_model(winner)), "error": number(error, low=0)}


def _estimate(session: PictureSession, name: str) -> float:
    model = Tool("entry", Own("MODELS"), name)
    return _box_error(session, session.answer("cross_predict", **BOXES, folds=DESIGNS, model=model))


def a_model(name: Any) -> str:
    if name not in _MODELS:
        raise CannotDraw("shape")
    return name


def _june(session: PictureSession, function: str) -> Facts:
    answer = _demonstration(session, "june_demo")
    if not isinstance(answer, list) or len(answer) != 2:
        raise CannotDraw("given")
    pots = {
        month.lower(): _points([_given_numbers(session, f"{month}_{column}") for column in "XY"])
        for month in ("APRIL", "JUNE")
    }
    folds = numbers(answer[0], low=0)
    return {**pots, "count": len(folds), "worst": max(folds), "balcony": number(answer[1], low=0)}


def _average(session: PictureSession, function: str) -> Facts:
    return {"classes": _points(_demonstration(session, "average_demo"))}


def _demonstration(session: PictureSession, name: str) -> Any:
    """A demonstration teaches nothing through a wrong step 2."""
    if wrong := [function for function in _STEP_2 if not session.is_right(function)]:
        raise CannotDraw("demonstration", other=wrong[0])
    return session.answer(name)


def _given_numbers(session: PictureSession, name: str) -> list[float]:
    try:
        return numbers(given(session, name, flat=True))
    except CannotDraw:
        raise CannotDraw("given") from None


def _points(columns: Any) -> list[list[float]]:
    xs, ys = lists(columns, 2)
    return [[round(x, 3), round(y, 3)] for x, y in zip(numbers(xs), numbers(ys, len(xs)), strict=True)][:_MOST_POINTS]


_STEP_2 = ["cross_predict", "exam_error"]
_PICTURES = [
    Picture("folds", "group_folds", _folds),
    Picture("boxes", "cross_predict", partial(_boxes, "lots"), _STEP_2[1:], steps=[2, 3]),
    Picture("boxes", "cross_predict", partial(_boxes, "designs"), _STEP_2[1:], if_faulty=True),
    Picture("boxes", "predict_new_groups", partial(_boxes, "own"), _STEP_2[1:]),
    Picture("noise", "leaky_predict", _noise, steps=[4, 5]),
    Picture("noise", "honest_predict", _noise),
    Picture("choice", "choose_model", _choice, _STEP_2, steps=[6, 7]),
    Picture("final", "final_exam", _final, _STEP_2),
    Picture("june", "cross_predict", _june, _STEP_2, steps=[7]),
    Picture("average", "cross_predict", _average, _STEP_2, steps=[7]),
]
