"""The made-up studies of `find_the_leak`."""

from functools import cache
from typing import Any

import numpy as np

from grader.course.shipped import solution
from grader.lesson.numbers.plain import plain

_CLASSES = 40


@cache
def best_of_many() -> dict[str, Any]:
    """The winner's claimed error and its error on new pots, as more useless models compete. Means of many classes."""
    ref, results = solution("find_the_leak"), []
    for seed in range(1, _CLASSES + 1):
        X, y, folds, models = ref.case_file("best_of_eight", seed).values()
        new = ref.case_file("best_of_eight", seed + 100)
        claimed = np.array([np.mean((y - ref.run_rounds(X, y, folds, model)) ** 2) for model in models])
        real = np.array([np.mean((new["y"] - model(X, y, new["X"])) ** 2) for model in models])
        winners = [claimed[:count].argmin() for count in range(1, len(models) + 1)]
        results.append([claimed[winners], real[winners]])
    training, exam = plain(np.mean(results, axis=0), 2)
    return {"levels": list(range(1, len(training) + 1)), "training": training, "exam": exam}


def figures() -> dict[str, str]:
    curve = best_of_many()
    return {
        "classes": str(_CLASSES),
        "claimed_alone": f"{curve['training'][0]:.2f}",
        "claimed_best": f"{curve['training'][-1]:.2f}",
        "real_best": f"{curve['exam'][-1]:.2f}",
    }
