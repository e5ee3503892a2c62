"""What a leak does to the results on the data in the student's file."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.engine.calls import Own
from grader.engine.costs import Figure
from grader.engine.exhibits import number, numbers
from grader.engine.session import WorkerSession
from grader.workshops.in_the_field.exhibit import BOXES, CANDIDATES, DESIGNS, NOISE, a_model, given, share_wrong

_WINNER = "fifteen"


def of_rounds(session: WorkerSession) -> Iterator[Figure]:
    yield _on_boxes(session, session.value("cross_predict", **BOXES, folds=(DESIGNS - 1) % 5, model=Own("nearest")))


def of_new_groups(session: WorkerSession) -> Iterator[Figure]:
    yield _on_boxes(session, session.value("predict_new_groups", **BOXES, groups=DESIGNS, k=5, model=Own("nearest")))


def on_noise(function: str, session: WorkerSession) -> Iterator[Figure]:
    yield Figure("noise", share_wrong(session.value(function, **NOISE)))


def of_choice(session: WorkerSession) -> Iterator[Figure]:
    yield Figure("winner", a_model(session.value("choose_model", **CANDIDATES)), _WINNER)


def of_final_exam(session: WorkerSession) -> Iterator[Figure]:
    winner, error = session.value("final_exam", **CANDIDATES, X_test=Own("TEST_X"), y_test=Own("TEST_Y"))
    yield Figure("test_error", number(error))
    yield Figure("winner", a_model(winner), _WINNER)


def _on_boxes(session: WorkerSession, predicted: Any) -> Figure:
    misses = np.array(numbers(predicted, len(DESIGNS))) - given(session, "BOX_Y")
    return Figure("boxes", float(np.mean(misses**2)))
