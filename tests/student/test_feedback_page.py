"""The student's page in a browser: on a phone, on paper, and to a screen reader."""

import re
from dataclasses import replace
from functools import cache

import pytest

from grader.engine.results import Finding, Result, StepResult
from grader.student.listing import listing
from grader.student.page import feedback_page, pictures
from grader.worker.source.given import FENCE
from tests.helpers.accessibility import violations
from tests.helpers.programs import course, marked, solved
from tests.helpers.sampling import sampled

LEAKS = {
    "one_split": ("if row not in exam]", "if row != exam[0]]"),
    "five_folds": ("fit(*training_set(water, height, folds, fold))", "fit(water, height)"),
    "k_fold": ("classify(X[train], y[train],", "classify(X, y,"),
    "in_the_field": ("select(X[~exam], y[~exam])", "select(X, y)"),
    "real_plants": ("ready[~exam], y[~exam]", "ready, y"),
}
SMALLEST_CHART_TEXT = """Math.min(...[...document.querySelectorAll("svg text")].map(
    text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d))"""
CUT_OFF = """[...document.querySelectorAll("svg text")].filter(text => {
    const own = text.getBoundingClientRect(), frame = text.ownerSVGElement.getBoundingClientRect();
    return own.left < frame.left - 2 || own.right > frame.right + 2;
}).map(text => text.textContent)"""


@cache
def leaking(name, language):
    return replace(marked(solved(name).replace(*LEAKS[name]), name, language), student="Deniz")


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("name", sampled(LEAKS, every=4))
def test_a_phone_opens_at_the_leak_and_the_page_prints_on_two_sheets(page, name, language):
    page.set_viewport_size({"width": 390, "height": 720})
    page.set_content(feedback_page(leaking(name, language), course().workshops[name], language))
    line = page.locator(".card.fault pre.blamed").bounding_box()
    assert line["y"] + line["height"] < 360
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.evaluate(SMALLEST_CHART_TEXT) >= 12 and page.evaluate(CUT_OFF) == []
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 2


@pytest.mark.parametrize("name", sampled(LEAKS, every=4))
def test_the_page_and_each_steps_pictures_are_accessible(page, name):
    result, workshop = leaking(name, "en"), course().workshops[name]
    by_step = "".join(pictures(result, workshop, "en", step.step) for step in result.steps)
    whole = feedback_page(replace(result, source=result.source[:200]), workshop, "en")
    page.set_content(whole.replace("</main>", f"{by_step}</main>"))
    assert violations(page) == {}


def test_work_with_nothing_to_fix_opens_with_the_next_step():
    result = marked("def make_folds(n, k=5):\n    return [pot % k for pot in range(n)]\n")
    page = feedback_page(result, course().workshops["five_folds"], "en")
    assert page.index("Next: step 2. Write <code>keep_for_training</code>") < page.index("<table")


def listed(source, line, cells=()):
    step = StepResult(1, ["f"], "failed", 0, 1, [Finding("error", "exception", line=line)])
    html = listing(Result("", "", 0, 1, [step], source=source, cells=list(cells)))
    return [(int(start), re.findall("<li.*?>(.*)</li>", items)) for start, items in re.findall(
        r'start="(\d+)">(.*?)</ol>', html, re.DOTALL
    )]


def test_a_notebooks_lines_are_numbered_within_their_cells_and_stay_text():
    assert listed("a\n\nb < c\nd\n", 4, [1, 3]) == [(1, ["a", ""]), (1, ["b &lt; c", "d"])]


def test_given_code_is_listed_only_if_a_card_points_into_it():
    source = f"a\n{FENCE}\ngiven\n{FENCE}\nb\n"
    assert listed(source, 1) == [(1, ["a"]), (5, ["b"])]
    assert listed(source, 3) == [(1, source.split("\n")[:5])]
