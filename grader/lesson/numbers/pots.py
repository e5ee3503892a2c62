"""The ten pots in the lesson's five folds."""

from functools import cache
from typing import Any

import numpy as np

from grader.course.shipped import solution
from grader.lesson.numbers.plain import plain


def table() -> dict[str, Any]:
    ref = solution("five_folds")
    return {"water": plain(ref.POT_WATER), "height": plain(ref.POT_HEIGHT), "folds": ref.make_folds(10).tolist()}


@cache
def rounds() -> dict[str, Any]:
    ref = solution("five_folds")
    water, height, folds = ref.POT_WATER, ref.POT_HEIGHT, ref.make_folds(10)
    turns = []
    for fold in range(5):
        others = np.flatnonzero(folds != fold)
        training = ref.training_set(water, height, folds, fold)
        turns.append({
            "median": plain(np.median(height[others])),
            "trimmed": others[~ref.keep_for_training(height[others])].tolist(),
            "flat": plain(ref.fit_flat(*training)),
            "sloped": plain(ref.fit_sloped(*training), 5),
        })
    return {**table(), "limit": 8, "rounds": turns, **rule_places()["inside"]}


@cache
def rule_places() -> dict[str, Any]:
    """The sloped line's square for each pot, None for one that sits no exam, and both lines' errors."""
    ref = solution("five_folds")
    whole = ref.POT_WATER, ref.POT_HEIGHT, ref.make_folds(10)
    places: dict[str, Any] = {"folds": table()["folds"]}
    for place, kept in (("inside", np.full(10, True)), ("before", ref.keep_for_training(ref.POT_HEIGHT))):
        water, height, folds = (column[kept] for column in whole)
        squares = iter(plain((height - ref.cross_predict(water, height, folds, ref.fit_sloped)) ** 2))
        places[place] = {
            "squares": [next(squares) if stays else None for stays in kept],
            "flat": plain(ref.cv_error(water, height, folds, ref.fit_flat)),
            "sloped": plain(ref.cv_error(water, height, folds, ref.fit_sloped)),
        }
    return places


@cache
def nudges() -> dict[str, Any]:
    """Fold A's round as its exam pots grow, with the median taken from the training pots, and from all ten."""
    ref = solution("five_folds")
    water, exam = ref.POT_WATER, ref.make_folds(10) == 0
    found = []
    for cm in range(11):
        height = ref.POT_HEIGHT + cm * exam
        honest = ~exam
        honest[~exam] = ref.keep_for_training(height[~exam])
        found.append({"height": plain(height)})
        for code, kept in (("honest", honest), ("leaky", ~exam & ref.keep_for_training(height))):
            line = ref.fit_sloped(water[kept], height[kept])
            predicted, trimmed = plain(np.polyval(line, water[0])), np.flatnonzero(~exam & ~kept).tolist()
            found[-1][code] = {"line": plain(line, 5), "predicted": predicted, "trimmed": trimmed}
    return {**table(), "nudges": found}


@cache
def figures() -> dict[str, str]:
    ref = solution("five_folds")
    height, inside, before = ref.POT_HEIGHT, rule_places()["inside"], rule_places()["before"]
    predicted = ref.cross_predict(ref.POT_WATER, height, ref.make_folds(10), ref.fit_sloped)
    return {
        "water_7": f"{ref.POT_WATER[6]:.0f}",
        "height_7": f"{height[6]:.0f}",
        "next_tallest": f"{np.sort(height)[-2]:.0f}",
        "limit": str(rounds()["limit"]),
        "median_a": f"{rounds()['rounds'][0]['median']:.1f}",
        "prediction_1": f"{predicted[0]:.1f}",
        "prediction_1_nudged": f"{nudges()['nudges'][-1]['leaky']['predicted']:.1f}",
        "prediction_7": f"{predicted[6]:.1f}",
        "square_7": f"{inside['squares'][6]:.1f}",
        "all_squares": f"{sum(inside['squares']):.1f}",
        "error_flat": f"{inside['flat']:.1f}",
        "error_sloped": f"{inside['sloped']:.1f}",
        "leaked_flat": f"{before['flat']:.0f}",
        "leaked_sloped": f"{before['sloped']:.1f}",
    }
