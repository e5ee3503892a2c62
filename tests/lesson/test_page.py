"""The handout's lesson pages in Chromium, from file:// with the network off."""

from functools import cache

import pytest
from playwright.sync_api import expect

from grader import lesson
from grader.lesson.source import read_lesson
from tests.helpers.accessibility import violations
from tests.helpers.programs import course

PHONE = {"width": 320, "height": 640}


@cache
def built(name, language):
    return lesson.for_handout(course(language), name)


@pytest.fixture
def opened(page, tmp_path):
    def open_lesson(name, show=None, language="en", motion="reduce", page=page):
        """Returns the screen with that activity."""
        (tmp_path / "lesson.html").write_text(built(name, language), encoding="utf-8")
        page.emulate_media(reduced_motion=motion)
        page.goto((tmp_path / "lesson.html").as_uri())
        if show:
            shows = [screen.show for screen in read_lesson(course(), name).screens]
            page.locator(".lesson-progress button").nth(shows.index(show)).click()
        return page.locator(".lesson-screen:visible")

    return open_lesson


def press(screen, name, times=1):
    for _ in range(times):
        screen.get_by_role("button", name=name, exact=True).press("Enter")


def said(screen):
    return screen.get_by_role("status").inner_text()


def big_numbers(screen):
    return screen.locator(".lesson-tiles b, .lesson-meter b").all_inner_texts()


def test_a_guess_unlocks_the_pots_and_the_flip_reveals_the_answer(opened):
    screen = opened("one_split", "swap")
    expect(screen.get_by_role("button", name="Swap the shelves")).to_be_disabled()
    press(screen, "Elçin, by much more")
    assert said(screen) == "Elçin wins, 28.7 against 34.4."
    expect(screen.locator(".lesson-why")).to_be_hidden()
    press(screen, "Swap the shelves")
    assert said(screen) == "Berk wins, 1.8 against 2.7."
    expect(screen.get_by_text("Not this time.")).to_be_visible()
    screen.locator("[data-right]").press("Enter")  # too late
    expect(screen.get_by_text("You guessed right.")).to_be_hidden()


@pytest.mark.slow
def test_an_exam_may_be_too_small_or_too_large(opened):
    screen = opened("one_split", "swap")
    press(screen, "Berk")
    for pot in (1, 3, 5, 7, 9):
        screen.get_by_role("button", name=f"Pot {pot},").press("Space")
    assert "exam is empty" in said(screen) and big_numbers(screen) == ["–", "–"]
    press(screen, "Swap the shelves")
    assert "at least three pots" in said(screen)


@pytest.mark.slow
def test_the_splits_and_the_pairings_pile_up(opened):
    screen = opened("one_split", "splits", "tr")
    screen.locator(".lesson-option").last.click()
    press(screen, "Birini dene", 3)
    assert big_numbers(screen)[0] == "3"
    press(screen, "Hepsini dene")
    assert big_numbers(screen) == ["252", "93", "159"] and "0,9 ile 163,3" in said(screen)
    expect(screen.get_by_text("Doğru bildin.")).to_be_visible()
    screen = opened("one_split", "pairings")
    screen.locator(".lesson-option").first.click()
    press(screen, "Try them all")
    assert big_numbers(screen) == ["945", "236", "709"]
    screen.get_by_role("checkbox").press("Space")
    assert big_numbers(screen) == ["945", "2", "943"] and "16.2 to 20.7" in said(screen)


@pytest.mark.slow
def test_the_mean_waits_for_all_five_rounds(opened):
    screen = opened("five_folds", "rounds")
    press(screen, "About two thirds")
    press(screen, "First round")
    assert said(screen).endswith("median is 15.5, and pot 7 is trimmed.")
    press(screen, "Next round", 3)
    press(screen, "B")
    assert said(screen) == "Fold B: pots 2 and 7 sit the exam. The others' median is 14.5, and none is trimmed."
    press(screen, "E")
    assert said(screen).endswith("The mean of all ten squares is 17.5.")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.slow
def test_the_error_falls_when_the_rule_moves(opened, page, motion):
    screen = opened("five_folds", "rule", motion=motion)
    press(screen, "It rises")
    assert big_numbers(screen) == ["10", "17.5"]
    moving = screen.locator(".strong:is(button)").evaluate("lever => (lever.click(), document.getAnimations().length)")
    assert bool(moving) == (motion != "reduce")
    expect(screen.locator(".lesson-why")).to_be_visible(timeout=60_000)
    assert big_numbers(screen) == ["9", "6.1"]


def test_only_the_leaky_prediction_follows_the_exam_pots(opened):
    screen = opened("five_folds", "nudge")
    press(screen, "Both")
    assert big_numbers(screen) == ["12.8", "12.8"]
    screen.get_by_role("slider").press("End")
    assert big_numbers(screen) == ["12.8", "14.6"]


@pytest.mark.slow
def test_changing_k_and_drawing_test_sets(opened):
    screen = opened("k_fold", "change_k")
    press(screen, "They all rise")
    assert big_numbers(screen) == ["3", "200", "0.727"]
    screen.get_by_role("slider").press("End")
    assert big_numbers(screen) == ["300", "299", "0.777"]
    screen = opened("k_fold", "hold_out")
    press(screen, "About 0.10")
    press(screen, "Draw a random test set", 5)
    assert "0.83" in said(screen) and screen.locator("rect.test").count() == 100
    expect(screen.locator(".lesson-why")).to_be_visible()


@pytest.mark.slow
def test_dealing_the_boxes_by_touch(opened, browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, offline=True) as phone:
        screen = opened("in_the_field", "deal", page=phone.new_page())
        screen.get_by_role("button", name="About the same").tap()
        assert big_numbers(screen) == ["4.5", "?", "?"] and said(screen).endswith("training: 13.")
        screen.get_by_role("button", name="Deal by design").tap()
        assert big_numbers(screen) == ["4.5", "?", "32.1"] and said(screen).endswith("training: 0.")


def test_the_keyboard_alone_reaches_the_snippets_and_a_reload_keeps_the_place(opened, page):
    screen = opened("k_fold")
    press(page, "Next")
    expect(screen.get_by_role("heading")).to_be_focused()
    for key in ("Tab", "Enter", "Tab", "Tab", "Tab", "Enter"):  # the first option, then "Show the answer"
        page.keyboard.press(key)
    page.reload()
    expect(screen.get_by_role("heading")).to_have_text("Hold a third back")
    expect(screen.get_by_text("Not this time.")).to_be_visible()
    press(page, "Next", 5)
    press(page, "Start coding")
    expect(page.get_by_role("heading", name="Step 1: Hold out a third")).to_be_visible()
    expect(page.locator("beskat-lesson")).to_be_hidden()


def test_a_host_page_saves_restores_and_resets_the_state(page):
    html = lesson.for_page(course(), "five_folds").html
    page.set_content(f"<style>{lesson.styles()}</style><script>{lesson.scripts()}</script>{html}")
    page.evaluate("addEventListener('lesson-change', event => window.saved = JSON.stringify(event.detail))")
    press(page, "Next")
    press(page, "Nothing at all")
    element, verdict = page.locator("beskat-lesson"), page.locator(".if-right:visible")
    for state, heading, verdicts in (
        ("null", "Every pot gets its turn", 0),
        ("JSON.parse(saved)", "A rule for unusual pots", 1),
        ("{screen: 99, answers: [{guess: 0}, {guess: 9, revealed: true}]}", "Every pot gets its turn", 0),
    ):
        element.evaluate(f"lesson => {{ lesson.state = {state} }}")
        assert (page.get_by_role("heading").inner_text(), verdict.count()) == (heading, verdicts)


@pytest.mark.parametrize("name", course().workshops)
@pytest.mark.slow
def test_every_screen_passes_axe_and_fits_a_phone(opened, page, name):
    for language, size, revealed in (("en", {"width": 1200, "height": 800}, False), ("tr", PHONE, True)):
        page.set_viewport_size(size)
        opened(name, language=language)
        if revealed:
            page.locator(".lesson-option:first-of-type, .lesson-reveal").evaluate_all("a => a.forEach(b => b.click())")
        page.eval_on_selector_all(".lesson-screen", "all => all.forEach(screen => screen.hidden = false)")
        page.eval_on_selector("#python", "snippets => snippets.style.display = 'block'")
        assert not violations(page)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        assert not any(text in page.inner_text("#lesson") for text in ("undefined", "NaN", "{"))


def test_the_handout_shows_the_lines_that_carry_the_first_guesses(opened, page):
    options = opened("one_split", "swap").locator(".lesson-option")
    options.nth(2).click()
    options.nth(0).click()
    page.locator(".lesson-next").click()
    page.reload()
    page.get_by_role("link", name="Python for each step").click()
    assert "# guess lesson_2: \n# guess lesson_4: C\n" in page.inner_text("#guesses pre")
    assert page.inner_text("#afterwards pre") == "# guess afterwards: "
    assert "odd plant" not in page.inner_text("#afterwards")
