"""The workshop `one_split`: its stored data, the lesson's figures, and how students' code is judged."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from grader.course.shipped import solution
from grader.engine.compare import matches_figure
from grader.engine.texts import Texts
from grader.student.page import pictures
from grader.workshops.one_split import tables
from tests.helpers import course_data
from tests.helpers.programs import at_home, course, failed_steps, faults, for_teacher, marked, solved

ONE = solution("one_split")
POTS = ONE.POT_WATER, ONE.POT_HEIGHT
WORKSHOP = course().workshops["one_split"]
exact = cache(course_data.exact_errors)


def pairings(pots=tuple(range(10))):
    if not pots:
        return [[]]
    return [[(pots[0], b), *rest] for b in pots[1:] for rest in pairings(tuple(p for p in pots[1:] if p != b))]


def test_the_stored_data_is_what_five_folds_works_out():
    assert course_data.stored_lines() == ONE.STORED_LINES
    assert course_data.stored_pairs() == ONE.STORED_PAIRS
    assert np.array_equal(POTS, list(tables.TEN_POTS.columns.values()))
    assert np.array_equal(POTS, [solution("five_folds").POT_WATER, solution("five_folds").POT_HEIGHT])
    assert all(ONE.lines_for(train) == lines for train, lines in tables.TEN_POTS.lines.items())
    assert np.allclose(tables.LESSON_ROUNDS, [exact((pot, pot + 5), True) for pot in range(5)], atol=5e-4)


def test_the_solution_gives_every_printed_figure():
    found = {}
    for half, exam in zip(("odd", "even"), ONE.odd_and_even(10), strict=True):
        found[f"{half}_flat"], found[f"{half}_sloped"] = ONE.try_split(*POTS, exam, ONE.lines_for)
    splits = ONE.try_splits(*POTS, ONE.all_exams(10, 5), ONE.lines_for)
    found["split_wins_flat"], found["split_wins_sloped"] = ONE.count_wins(splits)
    found["split_best"], found["split_worst"] = ONE.best_and_worst(splits)
    ruled, plain = (ONE.try_pairings(ONE.all_pairings(rule)) for rule in (True, False))
    found["pairing_best"], found["pairing_worst"] = ONE.best_and_worst(ruled)
    found |= {"splits": len(splits), "pairings": len(ruled), "pairing_wins": ONE.count_wins(ruled)[1]}
    found["pairing_wins_no_rule"] = ONE.count_wins(plain)[1]
    assert found.keys() == WORKSHOP.figures.keys()
    assert [name for name, printed in WORKSHOP.figures.items() if not matches_figure(found[name], printed)] == []


@pytest.mark.parametrize(("exams", "rule", "flat", "sloped"), [
    ([(0, 2, 4, 6, 8)], False, "34.3600", "28.7022"),
    ([(1, 3, 5, 7, 9)], False, "1.8000", "2.6549"),
    ([(pot, pot + 5) for pot in range(5)], False, "24.1438", "21.4214"),
    ([(pot,) for pot in range(10)], True, "20.7194", "17.9525"),
], ids=["odd", "even", "five folds, no rule", "leave one out"])
def test_the_exact_errors(exams, rule, flat, sloped):
    errors = np.mean([exact(exam, rule) for exam in exams], axis=0)
    assert errors == pytest.approx([float(flat), float(sloped)], abs=5.01e-5)


@pytest.mark.parametrize(("five_folds", "rule", "wins", "ties", "best", "worst"), [
    (False, False, 159, 0, "0.9410", "163.32"), (False, True, 200, 1, "1.4581", "62.52"),
    (True, False, 709, 0, "17.0934", "28.2114"), (True, True, 943, 0, "16.2043", "20.6880"),
])
def test_every_way_to_split_like_for_like(five_folds, rule, wins, ties, best, worst):
    ways = pairings() if five_folds else [[exam] for exam in combinations(range(10), 5)]
    flat, sloped = np.array([np.mean([exact(exam, rule) for exam in way], axis=0) for way in ways]).T
    assert len(ways) == (945 if five_folds else 252)
    assert (np.sum(sloped < flat - 1e-9), np.sum(abs(sloped - flat) <= 1e-9)) == (wins, ties)
    assert matches_figure(sloped.min(), best) and matches_figure(sloped.max(), worst)


PLAIN_PYTHON = """
def odd_and_even(n):
    return {i for i in range(n) if (i + 1) % 2}, range(1, n, 2)

def exam_error(line, water, height, exam):
    total = 0
    for i in exam:
        total += (line[0] * water[i] + line[1] - height[i]) ** 2
    return total / len(exam)

def try_split(water, height, exam, lines_for):
    lines = lines_for(set(range(len(height))) - set(exam))
    return [exam_error(line, water, height, exam) for line in lines]

def all_exams(n, size):
    if size == 0:
        return [[]]
    return [[last] + rest for last in range(n) for rest in all_exams(last, size - 1)]

def try_splits(water, height, exams, lines_for):
    for exam in exams:
        yield try_split(water, height, exam, lines_for)

def count_wins(results):
    return [len([r for r in results if r[0] < r[1]]), len([r for r in results if r[0] > r[1]])]

def best_and_worst(results):
    errors = sorted(r[1] for r in results)
    return errors[0], errors[-1]

def try_pairings(pairings):
    return [tuple(sum(column) / len(rounds) for column in zip(*rounds)) for rounds in pairings]
"""


def test_plain_python_passes_without_the_given_code():
    assert marked(PLAIN_PYTHON, "one_split").score == 10


LEAKS = {
    "lines from the exam": ("try_split", "leak_trained_on", """def try_split(water, height, exam, lines_for):
    train = [i for i in range(len(water)) if i not in exam]
    flat, sloped = lines_for(exam)  # here
    errors = exam_error(flat, water, height, exam), exam_error(sloped, water, height, exam)
    return errors"""),
    "lines from every pot, within a longer line": ("try_splits", "leak_trained_on", """def try_splits(w, h, exams, f):
    results = []
    for exam in exams:
        results.append([exam_error(line, w, h, exam) for line in f(range(len(w)))])  # here
    return results"""),
    "flat line from all heights": ("try_split", "leak_prediction", """def try_split(water, height, exam, lines_for):
    _, sloped = lines_for([i for i in range(len(water)) if i not in exam])
    flat = (0, height.mean())  # here
    return exam_error(flat, water, height, exam), exam_error(sloped, water, height, exam)"""),
    "scored on the training pots": ("try_split", "leak_scored_on_training", """def try_split(w, h, exam, lines_for):
    train = [i for i in range(len(w)) if i not in exam]
    lines = lines_for(train)
    errors = [exam_error(line, w, h, train) for line in lines]  # here
    return errors"""),
    "flat line from all heights, for each exam": ("try_splits", "leak_prediction", """def try_splits(w, h, exams, f):
    flat = (0, h.mean())  # here
    return [(exam_error(flat, w, h, exam), try_split(w, h, exam, f)[1]) for exam in exams]"""),
    "tall pots skip the exam": ("exam_error", "leak_escaped", """def exam_error(line, water, height, exam):
    squares = []
    for i in exam:
        if height[i] < 25:  # here
            squares.append((height[i] - line[0] * water[i] - line[1]) ** 2)
    return sum(squares) / len(squares)"""),
    "hard pots are trimmed": ("try_split", "leak_escaped", """def try_split(water, height, exam, lines_for):
    flat, sloped = lines_for([i for i in range(len(water)) if i not in exam])
    easy = [i for i in exam if abs(height[i] - flat[1]) <= 8]  # here
    return exam_error(flat, water, height, easy), exam_error(sloped, water, height, easy)"""),
}


@pytest.mark.parametrize(("function", "code", "source"), LEAKS.values(), ids=LEAKS)
def test_a_leak_is_found_on_its_line_and_fails_one_step(function, code, source):
    result = marked(solved("one_split", **{function: source}), "one_split")
    [finding] = faults(result)
    assert (finding.kind, finding.code, finding.function) == ("leak", code, function)
    assert finding.source.endswith("# here") and len(failed_steps(result)) == 1


def test_passing_the_training_pots_to_an_exam_error_that_skips_them_is_no_leak():
    source = solved("one_split").replace("list(exam)", "[row for row in range(len(water)) if row not in exam]")
    for line in ("flat", "sloped"):
        source = source.replace(f"{line}, water, height, exam)", f"{line}, water, height, train)")
    (finding,) = faults(for_teacher(source, "one_split"))
    assert (finding.function, finding.kind) == ("exam_error", "mistake")


@pytest.mark.parametrize("summary", [
    "np.mean(misses) ** 2 + 1", "np.mean(misses**2) ** 0.5 + 1", "np.max(misses**2)", "np.min(misses**2)",
    "np.mean(np.abs(misses) ** 3)", "np.median(np.abs(misses))", "np.sum(misses**2) / 7",
])
def test_an_unknown_way_to_sum_up_the_misses_is_no_leak(summary):
    source = solved("one_split").replace("np.mean(misses**2)", summary)
    (finding,) = faults(at_home(source, "one_split"))
    assert finding.kind in ("mistake", "wrong_value")


@pytest.mark.parametrize(("language", "spread"), [("en", "16.2 to 20.7"), ("tr", "16,2 ile 20,7")])
def test_the_pictures_show_the_students_own_spreads(language, spread):
    result = marked(solved("one_split"), "one_split", language)
    wins = [picture["summaries"][0]["pair"] for picture in result.exhibit["pictures"] if picture["kind"] == "spread"]
    assert wins == [[93, 159], [236, 709], [2, 943]]
    assert spread in pictures(result, WORKSHOP, language)
    assert spread not in pictures(result, WORKSHOP, language, step=5)
    assert Texts(language, WORKSHOP).render("opening.html").count("<g ") == 10
