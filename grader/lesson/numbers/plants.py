"""The irises and the carbon dioxide of `real_plants`."""

from functools import cache
from typing import Any

import numpy as np

from grader.course.shipped import solution
from grader.lesson.numbers.plain import plain

_LEVELS = range(1, 11)
_BEST = 5


def petals() -> dict[str, Any]:
    points = solution("real_plants").IRIS[:, 2:]
    return {"points": plain(points, 0), "across": [0, 20, 40, 60, 80], "up": [0, 10, 20, 30]}


def months() -> dict[str, Any]:
    co2 = solution("real_plants").CO2
    points = np.column_stack([1992 + (np.arange(len(co2)) + 0.5) / 12, co2])
    return {"points": plain(points, 2), "across": list(range(1992, 2003, 2)), "up": [350, 360, 370, 380]}


@cache
def curve() -> dict[str, Any]:
    ref = solution("real_plants")
    errors = [ref.two_errors(ref.IRIS_X, ref.IRIS_Y, ref.IRIS_FOLDS, ref.smooth(level)) for level in _LEVELS]
    training, exam = plain(np.transpose(errors), 2)
    return {"levels": list(_LEVELS), "training": training, "exam": exam}


@cache
def figures() -> dict[str, str]:
    ref = solution("real_plants")
    close, clear = (
        ref.lead_per_deal(ref.IRIS_X, ref.IRIS_Y, ref.IRIS_DEALS, ref.smooth(_BEST), ref.smooth(rival))
        for rival in (6, 10)
    )
    lots = ref.deal(0, len(ref.CO2))
    shuffled = [(np.flatnonzero(lots != fold), np.flatnonzero(lots == fold)) for fold in range(5)]
    return {
        "gaps": str(np.isnan(ref.IRIS_X).sum()),
        "first_flower": f"{ref.prepared_predict(ref.IRIS_X, ref.IRIS_Y, ref.IRIS_FOLDS, ref.smooth(_BEST))[0]:.2f}",
        "training_best": f"{curve()['training'][_BEST - 1]:.2f}",
        "exam_best": f"{curve()['exam'][_BEST - 1]:.2f}",
        "exam_prepared_first": f"{_error_when_prepared_first():.2f}",
        "training_wildest": f"{curve()['training'][-1]:.2f}",
        "exam_wildest": f"{curve()['exam'][-1]:.2f}",
        "forecast_shuffled": f"{ref.forecast_error(shuffled):.1f}",
        "forecast_forward": f"{ref.forecast_error(ref.forward_splits(len(ref.CO2), 5)):.1f}",
        "lead_close": f"{close.mean():.2f}",
        "wobble_close": f"{close.std():.2f}",
        "wins_close": str((close > 0).sum()),
        "lead_clear": f"{clear.mean():.2f}",
        "wobble_clear": f"{clear.std():.2f}",
    }


def _error_when_prepared_first() -> float:
    ref = solution("real_plants")
    filled = ref.fill_gaps(ref.IRIS_X, ref.IRIS_X)
    predicted = solution("in_the_field").cross_predict(
        ref.scale(filled, filled), ref.IRIS_Y, ref.IRIS_FOLDS, ref.smooth(_BEST)
    )
    return float(np.mean((ref.IRIS_Y - predicted) ** 2))
