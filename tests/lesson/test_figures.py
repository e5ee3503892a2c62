"""Every figure in the lesson, whether computed, typed or put into words, is held to the references and course.yml."""

import re

import numpy as np
import pytest

from grader.course.shipped import solution
from grader.lesson.numbers import beans, field, plants, pots, splits, studies
from tests.helpers.programs import course

STORIES = {
    "one_split": splits, "five_folds": pots, "k_fold": beans, "in_the_field": field, "real_plants": plants,
    "find_the_leak": studies,
}
NOT_IN_COURSE = {
    "one_split": {"pairing_best_no_rule": "17.1", "pairing_worst_no_rule": "28.2"},
    "five_folds": {
        "water_7": "130", "height_7": "26", "next_tallest": "17", "limit": "8", "square_7": "119.7",
        "all_squares": "174.9", "prediction_1_nudged": "14.6",
    },
    "k_fold": {
        "in_order": "0.67", "drawn_worst": "0.74", "drawn_best": "0.83",
        "unequal_size_1": "200", "unequal_size_2": "80", "unequal_size_3": "20",
        "unequal_score_1": "0.690", "unequal_score_2": "0.700", "unequal_score_3": "0.750",
    },
    "in_the_field": {"classes": "40", "mean_estimated": "2.8", "mean_real": "2.6"},
    "real_plants": {},
    "find_the_leak": {"classes": "40", "claimed_alone": "26.47", "claimed_best": "17.84", "real_best": "26.10"},
}
# Besides single digits: the set-ups and rounded answers that the tests below check, wrong options, and Stone's year.
TYPED = {
    "one_split": {"10", "100", "20", "40", "60", "150"},
    "five_folds": {"170"},
    "k_fold": {"300", "100", "10", "66", "33", "0.10", "0.01", "0.50"},
    "in_the_field": {"50", "5000", "100", "25", "1974"},
    "real_plants": {"150", "1936", "95", "96", "100", "1958", "10"},
    "find_the_leak": {"99"},
}


@pytest.mark.parametrize("name", STORIES)
def test_computed_figures_are_the_courses(name):
    known = course().workshops[name].figures | NOT_IN_COURSE[name]
    figures = STORIES[name].figures()
    assert figures == {key: known[key] for key in figures}


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("name", STORIES)
def test_no_result_is_typed_into_a_screen(name, language):
    written = (course().workshops[name].folder / f"lesson.{language}.yml").read_text(encoding="utf-8")
    prose = re.sub(r"\{\{.*?\}\}", "", written.partition("\nafterwards:")[0])
    typed = re.findall(r"\d+[.,]\d+|\d\d+", prose)
    assert {each.replace(",", "" if language == "en" else ".") for each in typed} == TYPED[name]


def test_the_set_ups_are_the_references():
    five, k_fold, in_the_field = map(solution, ("five_folds", "k_fold", "in_the_field"))
    assert five.keep_for_training.__defaults__ == (pots.rounds()["limit"],)
    assert five.water_rule_cv_error.__defaults__ == (170,)
    assert [len(part) for part in k_fold.hold_out(len(k_fold.BEAN_Y))] == [200, 100]
    assert np.bincount(k_fold.RARE_Y).tolist() == [99, 1]
    assert in_the_field.BOX_DESIGN.tolist() == np.repeat(range(1, 13), 5).tolist()
    assert (len(in_the_field.TEST_Y), len(in_the_field.MODELS), len(in_the_field.APRIL_Y)) == (40, 4, 30)
    seen = []
    in_the_field.noise_errors(lambda X, y, folds, select, model: seen.append((*X.shape, len(select(X, y)))) or y, 1)
    assert seen == [(50, 5000, 100)]


def test_what_the_pots_screens_say_in_words():
    split, pot = ({key: float(value) for key, value in story.figures().items()} for story in (splits, pots))
    assert split["even_flat"] < split["odd_flat"] / 10 and split["even_sloped"] < split["odd_sloped"] / 10
    assert split["split_worst"] > 150
    width = split["pairing_worst_no_rule"] - split["pairing_best_no_rule"]
    assert width < (split["split_worst"] - split["split_best"]) / 10
    assert pot["square_7"] / pot["all_squares"] == pytest.approx(2 / 3, abs=0.03)
    assert pot["leaked_sloped"] / pot["error_sloped"] == pytest.approx(1 / 3, abs=0.03)
    inside, before = (pots.rule_places()[place]["squares"] for place in ("inside", "before"))
    assert before == [*inside[:6], None, *inside[7:]]


def test_the_whole_tables_median_hides_until_the_exam_pots_grow():
    five = solution("five_folds")
    water, height, folds = five.POT_WATER, five.POT_HEIGHT, five.make_folds(10)
    kept = five.keep_for_training(height)
    lines = [np.polyfit(water[kept & (folds != fold)], height[kept & (folds != fold)], 1) for fold in folds]
    predicted = [np.polyval(line, ml) for line, ml in zip(lines, water, strict=True)]
    assert f"{np.mean((height - predicted) ** 2):.1f}" == pots.figures()["error_sloped"]
    nudges = pots.nudges()["nudges"]
    assert {nudge["honest"]["predicted"] for nudge in nudges} == {12.797}
    assert (nudges[0]["leaky"]["trimmed"], nudges[-1]["leaky"]["trimmed"]) == ([6], [2, 6])


def test_what_the_beans_and_boxes_screens_say_in_words():
    assert np.ptp([draw["score"] for draw in beans.hold_outs()["draws"][1:6]]) == pytest.approx(0.10, abs=0.02)
    spreads = [np.ptp(choice["scores"]) for choice in beans.each_k()["choices"]]
    assert spreads == sorted(spreads)
    lots, design = field.deals()["lots"], field.deals()["design"]
    assert round(design["error"] / lots[0]["error"]) == 7
    assert all(lot["error"] < design["error"] / 4 and len(set(lot["folds"])) == 5 for lot in lots)
    assert abs(np.corrcoef(np.transpose(field.classes()["classes"]))[0, 1]) < 0.1


def test_every_exam_of_the_swap_agrees_with_numpy():
    water, height = (np.array(pots.table()[column]) for column in ("water", "height"))
    exams = splits.every_exam()["exams"]
    assert len(exams) == 967
    for name, (_, _, _, flat, sloped) in exams.items():
        exam = np.isin(range(10), list(map(int, name)))
        for degree, error in enumerate((flat, sloped)):
            predicted = np.polyval(np.polyfit(water[~exam], height[~exam], degree), water[exam])
            assert error == pytest.approx(np.mean((height[exam] - predicted) ** 2), abs=1e-4)
