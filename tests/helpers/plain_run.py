"""Runs a program as its student would, with no grader, and holds each figure that a result quotes to that run."""

import contextlib
import io
import random
import warnings
from unittest.mock import patch

import numpy as np
from pytest import approx

from grader.course.shipped import solution

WATER = np.array([100, 140, 90, 120, 150, 110, 130, 80, 160, 120], dtype=float)
HEIGHT = np.array([14, 17, 8, 14, 15, 16, 26, 14, 17, 16], dtype=float)
FOLDS = np.arange(10) % 5
HALVES = {"odd": [0, 2, 4, 6, 8], "even": [1, 3, 5, 7, 9]}


class Program:
    """A file's names. Each call gets copies of its arrays, and the global random generators start from seed 0."""

    def __init__(self, names):
        self.names = names

    def __getattr__(self, name):
        def call(*args):
            random.seed(0)
            np.random.seed(0)
            # A beginner's `random.seed = seed` must not break the tests that follow.
            with patch.object(random, "seed", random.seed), patch.object(np.random, "seed", np.random.seed):
                answer = self.names[name](*(arg.copy() if isinstance(arg, np.ndarray) else arg for arg in args))
                return list(answer) if hasattr(answer, "__next__") else answer

        return call if callable(self.names[name]) else self.names[name]


def assert_plain_run_agrees(result):
    if any(finding.code == "syntax" for step in result.steps for finding in step.findings):
        return  # Python runs none of such a file.
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        names = {"__name__": "student"}
        exec(result.source, names)
        own, honest = Program(names), Program(vars(solution(result.workshop)))
        costs, pictures = COSTS[result.workshop], PICTURES[result.workshop]
        for step in result.steps:
            for finding in step.findings:
                if cost := finding.facts.get("cost"):
                    _cost_agrees(cost, costs(own, cost["function"], cost), costs(honest, cost["function"], cost))
        for picture in [*result.exhibit["pictures"], *result.exhibit.get("journal", [])]:
            if "missing" not in picture:
                for told, seen in pictures(own, picture):
                    assert told == approx(seen), (picture["kind"], picture["function"])


def _cost_agrees(cost, own, honest):
    """`own` and `honest` hold each figure by its name, and under "answers" all else that the function returned."""
    assert cost["value"] == approx(own[cost["name"]])
    if cost["hides"]:
        assert own.keys() == honest.keys() and all(own[name] == approx(honest[name], abs=0.01) for name in own)
    elif cost["honest"]:
        assert own[cost["name"]] != approx(honest[cost["name"]])


def _fitted_lines(train):
    rows = list(train)
    return (0.0, HEIGHT[rows].mean()), tuple(np.polyfit(WATER[rows], HEIGHT[rows], 1))


def _split_errors(code, function, half):
    exam = list(HALVES[half])
    if function == "exam_error":
        lines = solution("one_split").lines_for(set(range(10)) - set(exam))
        return [code.exam_error(line, WATER, HEIGHT, exam) for line in lines]
    if function == "try_split":
        return list(code.try_split(WATER, HEIGHT, exam, _fitted_lines))
    if function == "try_splits":
        even, odd = code.try_splits(WATER, HEIGHT, [list(HALVES["even"]), list(HALVES["odd"])], _fitted_lines)
        return list(odd if half == "odd" else even)
    odd, even = map(list, code.odd_and_even(10))
    exam, train = (odd, even) if half == "odd" else (even, odd)
    return [_error(line, exam) for line in _fitted_lines(train)]


def _error(line, rows):
    return np.mean((HEIGHT - np.polyval(line, WATER))[rows] ** 2)


def _one_split_costs(code, function, cost):
    errors = {half: _split_errors(code, function, half) for half in HALVES}
    return {f"{half}_{line}": errors[half][at] for half in HALVES for at, line in enumerate(("flat", "sloped"))}


def _one_split_pictures(code, picture):
    kind, function = picture["kind"], picture["function"]
    if kind == "halves" and picture["error"] is not None:
        yield picture["error"], _split_errors(code, function, "odd")[1]
    if kind == "split":
        counted = [row for row, role in enumerate(picture["roles"]) if role in "eb"]
        errors = _split_errors(code, function, picture["half"])
        for name, error, line in zip(("flat", "sloped"), errors, picture["lines"] or [None, None], strict=True):
            if picture[name] is not None:
                yield picture[name], error
            if line:
                yield _error(line, counted), error
    if kind == "spread":
        if function == "try_splits":
            results = code.try_splits(WATER, HEIGHT, code.all_exams(10, 5), code.names["lines_for"])
        else:
            results = code.try_pairings(code.all_pairings(picture["name"] == "pairings_with_rule"))
        yield picture["count"], len(results)
        for summary in picture["summaries"]:
            if "pair" in summary:
                yield summary["pair"], list(getattr(code, summary["function"])(results))


def _on_ten_pots(code, function, fit):
    return getattr(code, function)(WATER, HEIGHT, FOLDS, fit)


def _five_folds_costs(code, function, cost):
    if function == "better_line":
        return {"winner": code.better_line(WATER, HEIGHT, FOLDS)}
    found, prefix = {"answers": []}, cost["name"].split("_")[0]
    for degree, line in enumerate(("flat", "sloped")):
        if function == "training_set":
            rounds = [list(map(list, code.training_set(WATER, HEIGHT, FOLDS, fold))) for fold in range(5)]
            found["answers"] = [value for pots in rounds for pot in sorted(zip(*pots, strict=True)) for value in pot]
            error = np.mean([_error(np.polyfit(*rounds[fold], degree), fold == FOLDS) for fold in range(5)])
        elif function == "cross_predict":
            predicted = list(_on_ten_pots(code, function, code.names[f"fit_{line}"]))
            found["answers"] += predicted
            error = np.mean((HEIGHT - predicted) ** 2)
        else:
            error = _on_ten_pots(code, function, code.names[f"fit_{line}"])
        found[f"{prefix}_{line}"] = error
    return found


def _lines_fitted(code, function, line):
    lines = []

    def fit(water, height):
        lines.append(code.names[f"fit_{line}"](water, height))
        return lines[-1]

    if function == "training_set":
        return [fit(*code.training_set(WATER, HEIGHT, FOLDS, fold)) for fold in range(5)]
    _on_ten_pots(code, function, fit)
    return lines


def _five_folds_pictures(code, picture):
    kind, function = picture["kind"], picture["function"]
    if kind in ("flat", "sloped"):  # the journal
        yield picture["error"], _on_ten_pots(code, function, code.names[f"fit_{kind}"])
    if kind == "bars":
        answer = _on_ten_pots(code, function, code.names["fit_sloped"])
        if function == "cross_predict":
            answer = np.nanmean((HEIGHT - np.array(answer, dtype=float)) ** 2)
        yield picture["error"], answer
    if kind == "grid" and function == "training_set":
        for fold, roles in enumerate(picture["rounds"]):
            trained = sorted(water for water, role in zip(WATER, roles, strict=True) if role in "tb")
            yield trained, sorted(next(iter(code.training_set(WATER, HEIGHT, FOLDS, fold))))
    if kind == "lines":
        for line in ("flat", "sloped"):
            fitted = np.array([list(each) for each in _lines_fitted(code, function, line)], dtype=float)
            for drawn in filter(None, picture[line]):
                yield drawn, list(fitted[np.abs(fitted - drawn).sum(axis=1).argmin()])


def _on_beans(code, function, *args):
    return getattr(code, function)(code.BEAN_X, code.BEAN_Y, *args, code.names["nearest"])


def _scores_of_thirds(code, function):
    parts = list(code.THREE_PARTS)
    if function == "split_score":
        return [_on_beans(code, function, train, test) for train, test in parts]
    if function == "score_each_k":
        return list(_on_beans(code, function, [3], lambda n, k, seed=None: parts))
    return list(np.ravel(_on_beans(code, function, parts)))


def _k_fold_costs(code, function, cost):
    if cost["name"] == "splits":
        answer = eval(cost["call"], code.names)
        splits = [list(map(list, split)) for split in ([answer] if function == "hold_out" else answer)]
        return {"splits": _on_beans(Program(vars(solution("k_fold"))), "cv_score", splits)}
    scores = _scores_of_thirds(code, function)
    return dict(zip(["mean_3"] if len(scores) == 1 else ["s1", "s2", "s3"], scores, strict=True))


def _rows(roles, letters):
    return [row for row, role in enumerate(roles) if role in letters]


def _k_fold_pictures(code, picture):
    kind, function = picture["kind"], picture["function"]
    if kind == "hold_outs":
        for split in picture["splits"]:
            train, test = map(list, code.hold_out(300, split["seed"]))
            yield _rows(split["roles"], "eb"), sorted(set(test))
            if split["score"] is not None:
                yield split["score"], _on_beans(code, "split_score", train, test)
    if kind == "rounds":
        yield picture["scores"], _scores_of_thirds(code, function)
    if kind == "turned":
        yield picture["after"], _on_beans(code, "cv_score", code.start_from(list(code.THREE_PARTS), 1))
    if kind == "ks":
        means = _on_beans(code, function, [3, 10], code.names["k_fold_splits"])
        yield [each["mean"] for each in picture["ks"]], list(means)
    if kind == "unequal":
        scores = list(_on_beans(code, "fold_scores", code.UNEQUAL_PARTS))
        yield [*picture["scores"], picture["pooled"]], [*scores, code.pooled_score(scores, [200, 80, 20])]
    if kind == "guesses":
        X, y, tests = code.RARE_X, code.RARE_Y, [np.arange(100) // 10 == fold for fold in range(10)]
        guesses = np.concatenate([code.always_majority(X[~test], y[~test], X[test]) for test in tests])
        yield picture["missed"], list(np.flatnonzero(guesses != y))


def _on_boxes(code, function, way):
    ways = {"lots": [code.BOX_LOTS], "designs": [(code.BOX_DESIGN - 1) % 5], "own": [code.BOX_DESIGN, 5]}
    return getattr(code, function)(code.BOX_X, code.BOX_Y, *ways[way], code.names["nearest"])


def _choice(code, function):
    test_set = [code.TEST_X, code.TEST_Y] if function == "final_exam" else []
    return getattr(code, function)(code.BOX_X, code.BOX_Y, code.BOX_DESIGN, code.MODELS, *test_set)


def _share_wrong(code, function):
    """For answers of 0 and 1, the right error is the share that is wrong."""
    return solution("in_the_field").noise_errors(code.names[function], 1)[0]


def _in_the_field_costs(code, function, cost):
    if function == "choose_model":
        return {"winner": _choice(code, function)}
    if function == "final_exam":
        return dict(zip(("winner", "test_error"), _choice(code, function), strict=True))
    if cost["name"] == "noise":
        return {"noise": _share_wrong(code, function)}
    predicted = _on_boxes(code, function, "designs" if function == "cross_predict" else "own")
    return {"boxes": np.mean((code.BOX_Y - predicted) ** 2)}


def _in_the_field_pictures(code, picture):
    kind, function = picture["kind"], picture["function"]
    if kind == "boxes":
        yield picture["error"], code.exam_error(code.BOX_Y, _on_boxes(code, function, picture["way"]))
    if kind == "noise":
        yield picture["share"], _share_wrong(code, function)
    if kind == "choice":
        yield picture["winner"], _choice(code, function)
        for name, error in picture["errors"].items():
            predicted = code.cross_predict(code.BOX_X, code.BOX_Y, code.BOX_DESIGN, code.MODELS[name])
            yield error, code.exam_error(code.BOX_Y, predicted)
    if kind == "final":
        yield from zip((picture["winner"], picture["error"]), _choice(code, function), strict=True)
    if kind == "june":
        april, june = code.june_demo()
        yield [picture["worst"], picture["balcony"]], [max(april), june]


def _on_irises(code, function, level=5):
    return getattr(code, function)(code.IRIS_X, code.IRIS_Y, code.IRIS_FOLDS, code.smooth(level))


def _leads(code, rival):
    return list(code.lead_per_deal(code.IRIS_X, code.IRIS_Y, code.IRIS_DEALS, code.smooth(5), code.smooth(rival)))


def _real_plants_costs(code, function, cost):
    if function == "forward_splits":
        return {"forecast": code.forecast_error(code.forward_splits(120, 5))}
    if function == "lead_per_deal":
        return {"lead_clear": np.mean(_leads(code, 10))}
    answer = _on_irises(code, function)
    return {"exam_best": answer[1] if function == "two_errors" else np.mean((code.IRIS_Y - answer) ** 2)}


def _real_plants_pictures(code, picture):
    kind, function = picture["kind"], picture["function"]
    if kind == "gaps":
        yield len(picture["gaps"]), np.isnan(code.read_table(code.IRIS_TEXT)).sum()
    if kind == "predictions":
        yield picture["error"], np.mean((code.IRIS_Y - _on_irises(code, function)) ** 2)
    if kind == "curve":
        for level, *errors in zip(picture["levels"], picture["training"], picture["exam"], strict=True):
            yield errors, list(_on_irises(code, "two_errors", level))
    if kind == "rare":
        folds = list(code.stratified_folds(code.RARE_Y, 5))
        yield picture["own"], [folds[95:].count(fold) for fold in sorted(set(folds))]
    if kind == "recalls":
        for species, share in picture["recalls"].items():
            yield share, code.recall(code.RARE_Y, code.RARE_GUESSES, species)
    if kind == "forward" and picture["error"] is not None:
        yield picture["error"], code.forecast_error(code.forward_splits(120, 5))
    if kind == "leads":
        for contest in picture["contests"]:
            yield contest["leads"], _leads(code, contest["rival"])


def _find_the_leak_costs(code, function, cost):
    return {"claimed": code.try_study(code.names[function])[0]}


def _find_the_leak_pictures(code, picture):
    if picture["kind"] == "errors":
        yield [picture["claimed"], picture["real"]], list(code.try_study(code.names[picture["function"]]))


COSTS = {
    "one_split": _one_split_costs, "five_folds": _five_folds_costs,
    "k_fold": _k_fold_costs, "in_the_field": _in_the_field_costs,
    "real_plants": _real_plants_costs, "find_the_leak": _find_the_leak_costs,
}
PICTURES = {
    "one_split": _one_split_pictures, "five_folds": _five_folds_pictures,
    "k_fold": _k_fold_pictures, "in_the_field": _in_the_field_pictures,
    "real_plants": _real_plants_pictures, "find_the_leak": _find_the_leak_pictures,
}
