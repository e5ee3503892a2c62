"""A screen's words and picture agree after any presses, reloads and Backs, in the handout and in the browser page."""

import json
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grader import lesson
from grader.lesson.numbers import SHOWS
from grader.lesson.source import read_lesson
from tests.helpers.programs import course
from tests.helpers.web_page import Visitor, built, without_python

pytestmark = pytest.mark.slow

HOSTS = ["handout", "browser page"]
PHONE = {"width": 390, "height": 720}
# The figures of each activity's explanation, which its picture must show whenever the explanation is there.
# The scores of `hold_out` are dots without numbers.
QUOTED = {
    "swap": ["1.8", "2.7"], "splits": ["159", "93"], "pairings": ["945"], "rounds": ["119.7", "17.5"], "rule": ["6.1"],
    "nudge": ["12.8", "14.6"], "hold_out": [], "change_k": ["300", "0.777"], "deal": ["32.1"],
    "curve": ["5.89", "7.52", "0.09"],
}
SEEN = """screen => ({
    words: screen.innerText,
    labels: screen.querySelector("fieldset").innerHTML.replace(/<.*?>/g, " "),
    picture: screen.querySelector("fieldset").innerHTML.replace(/(\\.\\d{3})\\d+/g, "$1"),
    inputs: [...screen.querySelectorAll("input")].map(input => [input.value, input.checked]),
})"""
PRESS = """(screen, [which, value]) => {
    const controls = [...screen.querySelectorAll("button, input")]
        .filter(control => control.checkVisibility() && control.matches(":enabled:not([aria-disabled=true])"));
    const control = controls[Math.floor(which * controls.length)];
    if (control.type !== "range") return control.click();
    control.value = Math.floor(value * (Number(control.max) + 1));
    control.dispatchEvent(new Event("input"));
}"""


class Reader:
    """A student in one of the two places that show a lesson."""

    def __init__(self, page, folder, host):
        self.page, self.file, self.visitor = page, folder / "lesson.html", None
        self.screen = page.locator(".lesson-screen:visible")
        page.emulate_media(reduced_motion="reduce")
        if host == "browser page":
            self.file.write_text(without_python(built("en")), encoding="utf-8")
            self.visitor = Visitor(page, self.file).sign_in("Ayşe Işık")

    def open(self, name):
        if self.visitor:
            self.visitor.go(name, "lesson")
        else:
            file = self.file.with_stem(name)
            file.write_text(lesson.for_handout(course(), name), encoding="utf-8")
            self.page.goto(file.as_uri())

    def turn_to(self, index):
        self.page.locator(".lesson-progress button").nth(index).click()

    def press(self, name):
        self.page.locator("beskat-lesson").get_by_role("button", name=name).click()

    def reload(self):
        if self.visitor:
            self.visitor.saved()
        self.page.reload()

    def activities(self):
        """Turns to each activity of the course, and yields its name."""
        for name in course().workshops:
            self.open(name)
            for index, screen in enumerate(read_lesson(course(), name).screens):
                if screen.show and SHOWS[screen.show].hands_on:
                    self.turn_to(index)
                    yield screen.show

    def is_explained(self):
        return self.screen.locator(".lesson-explanation").is_visible()


@pytest.mark.parametrize("host", HOSTS)
def test_random_presses_and_reloads_keep_words_and_picture_together(page, tmp_path, host):
    reader, chance, explained = Reader(page, tmp_path, host), random.Random(host), set()
    for show in reader.activities():
        reload_after = chance.randrange(5, 30)
        for press in range(30):
            reader.screen.evaluate(PRESS, [chance.random(), chance.random()])
            seen = reader.screen.evaluate(SEEN)
            assert not re.search(r"undefined|NaN|\{|(?<![\d.,])\b1 (splits|boxes|beans|pots|rounds)", seen["words"])
            if reader.is_explained():
                explained.add(show)
                assert set(QUOTED[show]) <= set(re.findall(r"\d+(?:\.\d+)?", seen["labels"])), show
            if press == reload_after:
                reader.reload()
                assert reader.screen.evaluate(SEEN) == seen, show
    assert explained == set(QUOTED)


def test_the_swaps_explanation_stands_only_beside_the_even_pots(page, tmp_path):
    reader = Reader(page, tmp_path, "handout")
    reader.open("one_split")
    reader.turn_to(3)
    reader.press("Berk")
    for pot in range(1, 11):
        assert not reader.is_explained()
        reader.press(f"Pot {pot},")
    assert reader.is_explained() and reader.screen.inner_text().count("1.8 against 2.7") == 2
    reader.press("Pot 7,")
    assert "2.7" not in reader.screen.inner_text() and "You guessed right" in reader.screen.inner_text()
    reader.press("Show the answer again")
    assert reader.screen.inner_text().count("1.8 against 2.7") == 2


def test_the_shortcut_deals_before_it_trims(page, tmp_path):
    reader = Reader(page, tmp_path, "handout")
    reader.open("five_folds")
    reader.turn_to(3)
    reader.press("It rises")
    reader.press("Move the rule")
    steps = reader.screen.get_by_role("listitem").all_inner_texts()
    assert steps[:3] == ["Deal the pots into folds", "Trim the whole table, once", "Put one fold aside"]
    assert "".join(re.findall(r"\b[A-E]\b", reader.screen.evaluate(SEEN)["labels"])) == "ABCDEABCDE"


@pytest.mark.parametrize("host", HOSTS)
def test_back_goes_to_the_screen_before_and_takes_back_no_answer(page, tmp_path, host):
    reader = Reader(page, tmp_path, host)
    place = reader.screen.locator(".lesson-kicker").first
    reader.open("five_folds")
    reader.press("Next")
    reader.press("Nothing at all")
    reader.turn_to(5)
    reader.reload()
    for move, number in ((page.go_back, 2), (page.go_back, 1), (reader.reload, 1), (page.go_forward, 2)):
        move()
        expect(place).to_have_text(f"Lesson · {number} of 9")
    assert reader.is_explained()
    reader.turn_to(8)
    reader.press("Start coding")
    page.go_back()
    expect(place).to_have_text("Lesson · 9 of 9")
    for _ in range(3):
        page.go_back()
    expect(reader.screen).to_have_count(0)


@pytest.mark.parametrize("host", HOSTS)
def test_an_explanation_opens_in_view_on_a_phone(page, tmp_path, host):
    page.set_viewport_size(PHONE)
    reader = Reader(page, tmp_path, host)
    why = reader.screen.locator(".lesson-why")
    reader.open("five_folds")
    for index, presses in ((1, ["Trims it again"]), (3, ["It rises", "Move the rule"]), (5, ["Both", "the answer"])):
        reader.turn_to(index)
        for name in presses:
            reader.press(name)
        box = why.bounding_box()
        assert reader.is_explained() and 0 <= box["y"] <= PHONE["height"] - box["height"]


def test_an_answer_that_release_91d99d4_saved_opens_beside_its_picture(page, tmp_path):
    store = json.loads((Path(__file__).parent.parent / "web" / "saved_by_91d99d4.json").read_bytes())
    (saved,) = (value["lesson"] for key, value in store if key == ["work", "ayse isik", "five_folds"])
    saved["screen"], saved["answers"][3] = 3, {"guess": 2, "revealed": True}
    reader = Reader(page, tmp_path, "handout")
    reader.open("five_folds")
    page.evaluate("saved => history.replaceState(saved, '')", saved)
    reader.reload()
    assert reader.is_explained() and reader.screen.locator(".lesson-tiles b").all_inner_texts() == ["9", "6.1"]
