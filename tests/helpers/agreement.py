"""Holds a page's cards, pictures and journal to the same numbers, as the student reads them and runs them."""

import html
import re
from dataclasses import dataclass

import pytest

from grader.student.page import pictures
from tests.helpers.plain_run import assert_plain_run_agrees
from tests.helpers.programs import course, faults

_FIGURE = re.compile(r'<figure[^>]* data-picture="(\w+)"(?: data-function="(\w+)")?>(.*?)</figure>', re.DOTALL)


@dataclass
class Figure:
    kind: str
    function: str
    source: str

    @property
    def text(self):
        return words(self.source)

    @property
    def numbers(self):
        """Those in its sentences and its labels, but not the lesson's."""
        own = words(re.sub(".*lesson.*", "", self.source))
        return [float(found) for found in re.findall(r"\d+\.\d+|\d+(?=%)", own)]


def words(source):
    return " ".join(html.unescape(re.sub(r"<style>.*?</style>|<[^>]+>", " ", source, flags=re.DOTALL)).split())


def drawn(result, step=None, language="en"):
    return pictures(result, course().workshops[result.workshop], language, step)


def figures(result, step=None, kind=None, function=None):
    found = [Figure(*parts) for parts in _FIGURE.findall(drawn(result, step))]
    return [each for each in found if kind in (None, each.kind) and function in (None, each.function)]


def journal(result):
    """Each function's flat and sloped error; None for a dash."""
    rows = re.findall(r'<tr data-function="(\w+)">.*?</th>(.*?)</tr>', drawn(result), re.DOTALL)
    cells = {function: re.findall(r"<td>(?:<strong[^>]*>(.*?)<)?", row) for function, row in rows}
    return {function: [float(cell) if cell else None for cell in row] for function, row in cells.items()}


def assert_agreement(result):
    assert result.exhibit and "could not draw" not in drawn(result)
    at_fault = {function for step in result.steps if step.faults for function in step.functions}
    has_leak = any(fault.kind == "leak" for fault in faults(result))
    for figure in figures(result):
        caption = words(figure.source.partition("<br>")[0])
        assert figure.function not in (name for step in result.steps for name in step.todo)
        assert figure.function in at_fault or not re.search("needs work|looked at", caption)
        assert has_leak or "looked at the target" not in figure.text
    if not at_fault and result.score == result.max_score:
        assert "data-missing" not in drawn(result)
    for bars in figures(result, kind="bars"):
        if bars.function in journal(result):
            assert journal(result)[bars.function][1] == bars.numbers[-1]
    for step in result.steps:
        for finding in step.findings:
            _card_agrees(finding, result, step)
    assert_plain_run_agrees(result)


def _card_agrees(finding, result, step):
    cost = finding.facts.get("cost") or {}
    if finding.code == "flattered_boxes":
        shown = [figure.numbers[-1] for figure in figures(result, kind="boxes")]
        assert shown == [round(finding.facts[way], 1) for way in ("lots", "own")]
    if cost:
        assert cost["hides"] == ("hides there" in finding.message)
        assert _as_told(cost) in finding.message
    if cost.get("name") == "splits":  # a split's overlap is priced on whichever call shows it, and drawn on the card's
        assert "in their own training set" in words(drawn(result, step.step))
    for experiment in figures(result, kind="experiment", function=finding.function):
        predictions = [float(cm) for cm in re.findall(r"predicts (-?[\d.]+) cm", experiment.text)]
        if finding.facts.get("moved"):
            assert abs(predictions[1] - predictions[0]) == pytest.approx(finding.facts["moved"], abs=0.011)
        else:
            assert "ringed" in experiment.text or len(set(predictions)) == 2


def _as_told(cost):
    if cost["hides"] or cost["name"] == "winner":
        return cost["honest"] if cost["hides"] else cost["value"]
    if cost["name"] == "noise":
        return f"{cost['value']:.0%}"
    places = {"splits": 3, "mean_3": 3, "s1": 2, "s2": 2, "s3": 2, "exam_best": 2, "lead_clear": 2}
    digits = places.get(cost["name"], 1)
    return f"{cost['value']:.{digits}f}"
