"""The generated data of `in_the_field`, and the figures that its reference gives."""

import hashlib
import re
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsRegressor

from grader.course.references import Reference, solutions_file
from grader.course.shipped import module_at
from grader.engine.compare import matches_figure
from grader.engine.texts import Texts
from grader.handout.stubs import stub_file
from grader.workshops.in_the_field import tools
from grader.workshops.in_the_field.tables import TABLES
from tests.helpers.programs import course

WORKSHOP = course().workshops["in_the_field"]
ALL_TABLES = TABLES + module_at(solutions_file(course(), "hidden/in_the_field.py")).TABLES


@pytest.fixture(scope="module")
def ref():
    return module_at(solutions_file(course(), "in_the_field.py"))


def box_error(ref, folds, model):
    return ref.exam_error(ref.BOX_Y, ref.cross_predict(ref.BOX_X, ref.BOX_Y, folds, model))


def checksum(*arrays):
    return hashlib.sha256(b"".join(np.asarray(array, "<f8").tobytes() for array in arrays)).hexdigest()[:16]


def test_generated_data_is_the_same_everywhere(ref):
    given = [ref.BOX_X, ref.BOX_Y, ref.BOX_LOTS, ref.TEST_X, ref.TEST_Y, ref.APRIL_Y, ref.JUNE_Y]
    assert checksum(*given, ref.chance(1000, 50, 5000)) == "350a6facccd86d14"
    tables = [part for t in ALL_TABLES for part in (t.X, t.y, t.wide, t.labels, t.y_test)]
    assert checksum(*tables) == "2481251865d2942c"


def test_the_printed_figures(ref):
    april, june = ref.june_demo()
    winner, test_error = ref.final_exam(ref.BOX_X, ref.BOX_Y, ref.BOX_DESIGN, ref.MODELS, ref.TEST_X, ref.TEST_Y)
    values = {
        "first_box": ref.cross_predict(ref.BOX_X, ref.BOX_Y, ref.BOX_LOTS, ref.nearest)[0],
        "boxes_by_lot": box_error(ref, ref.BOX_LOTS, ref.nearest),
        "boxes_by_design": box_error(ref, ref.group_folds(ref.BOX_DESIGN, 5), ref.nearest),
        "noise_before": np.mean(ref.noise_errors(ref.leaky_predict)),
        "noise_inside": np.mean(ref.noise_errors(ref.honest_predict)),
        "chosen_error": box_error(ref, ref.BOX_DESIGN, ref.MODELS[winner]),
        "test_error": test_error,
        "june_error": june,
    }
    assert {name: v for name, v in values.items() if not matches_figure(v, WORKSHOP.figures[name])} == {}
    assert winner == "fifteen"
    assert max(april) < float(WORKSHOP.figures["april_worst"])


def test_selection_on_noise_gives_the_textbooks_figures(ref):
    """The Elements of Statistical Learning, 7.10.2: fifty simulations, and the ranges that repeats of it give."""
    assert 0.028 <= np.mean(ref.noise_errors(ref.leaky_predict, 50)) <= 0.041
    assert 0.49 <= np.mean(ref.noise_errors(ref.honest_predict, 50)) <= 0.55


def test_the_selector_takes_the_hundred_highest_signed_correlations(ref):
    X, y = ref.chance(5, 50, 400), np.repeat([0.0, 1.0], 25)
    assert list(ref.best_columns(X, y)) == list(np.argsort(-np.corrcoef(y, X.T)[0, 1:])[:100])


@pytest.mark.parametrize(("name", "count"), [("one", 1), ("fifteen", 15)])
def test_predictions_agree_with_scikit_learn(ref, name, count):
    splits = [(np.flatnonzero(fold != ref.BOX_LOTS), np.flatnonzero(fold == ref.BOX_LOTS)) for fold in range(5)]
    theirs = cross_val_predict(KNeighborsRegressor(count), ref.BOX_X, ref.BOX_Y, cv=splits)
    assert ref.cross_predict(ref.BOX_X, ref.BOX_Y, ref.BOX_LOTS, ref.MODELS[name]) == pytest.approx(theirs)


def test_random_folds_flatter_whichever_valid_folds_a_student_makes(ref):
    rng, flattered = np.random.default_rng(0), box_error(ref, ref.BOX_LOTS, ref.nearest)
    for _ in range(100):
        fold_of = rng.permutation([*range(5), *rng.integers(5, size=7)])
        assert box_error(ref, fold_of[ref.BOX_DESIGN - 1], ref.nearest) > 3 * flattered
    assert ref.choose_model(ref.BOX_X, ref.BOX_Y, ref.BOX_LOTS, ref.MODELS) == "one"


def test_cross_validation_estimates_the_average_error_and_not_one_models(ref):
    estimated, real = ref.average_demo()
    assert np.mean(estimated) == pytest.approx(np.mean(real), rel=0.1)
    assert abs(np.corrcoef(estimated, real)[0, 1]) < 0.2
    assert max(estimated) > 2 * min(estimated)


@pytest.mark.parametrize("table", [table for table in ALL_TABLES if table.folds.size])
def test_no_choice_is_a_close_call_and_the_test_set_would_choose_otherwise(ref, table):
    models = {name: tools.test_model([], *tool.args) for name, tool in table.models.items()}
    squares = {name: (table.y - ref.cross_predict(table.X, table.y, table.folds, m)) ** 2 for name, m in models.items()}
    winner, second, *_ = sorted(models, key=lambda name: squares[name].mean())
    assert squares[second].mean() > 1.05 * squares[winner].mean()
    by_fold = {name: np.mean([s[table.folds == f].mean() for f in set(table.folds)]) for name, s in squares.items()}
    on_test = {name: ref.exam_error(table.y_test, m(table.X, table.y, table.X_test)) for name, m in models.items()}
    assert min(by_fold, key=by_fold.get) == winner != min(on_test, key=on_test.get)


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_opening_picture_is_a_standalone_plot_of_the_boxes(language):
    svg = ET.fromstring(Texts(language, WORKSHOP).render("opening.html").strip())
    assert svg.find("{*}title").text
    loads = [30 + (215 - float(dot.get("cy"))) / 8 for dot in svg.findall("{*}circle")]
    assert loads == pytest.approx(Reference(course(), "in_the_field").names["BOX_Y"], abs=0.06)


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_workshop_ends_by_pointing_to_audit(language):
    for ending in (stub_file(course(language), "in_the_field"), Texts(language, WORKSHOP)("workshop.farewell")):
        assert re.search(r"beskat audit \w+\.ipynb( --lang tr)?$", ending)
