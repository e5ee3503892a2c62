"""Made-up students' guesses in the browser page, in Chromium."""

import copy

import pytest
from playwright.sync_api import expect

from grader.engine.reading import read_work
from grader.handout.stubs import stub_file
from grader.web.page import web_page
from tests.helpers.accessibility import violations
from tests.helpers.programs import course
from tests.helpers.studies import WORKSHOP, course_of_studies
from tests.helpers.web_page import Visitor, built, without_python
from tests.web.test_stamps import FILL_STORE, OLD_STORE

pytestmark = pytest.mark.slow


def test_first_guesses_go_with_the_file_and_come_back_to_their_owner(page, tmp_path):
    def carried():
        visitor.go("one_split", 1)
        return read_work(visitor.download(tmp_path).read_bytes())

    def change_to(*details):
        visitor.saved()
        visitor.sign_out()
        visitor.sign_in(*details)

    def open_file(text):
        visitor.choose_file(text.encode())
        page.locator("dialog").wait_for(state="detached")

    def fourth_screen():
        page.evaluate("location.hash = '#/one_split/lesson'")
        page.locator(".lesson-progress button").nth(3).click()
        return page.locator(".lesson-option:visible")

    (file := tmp_path / "beskat.html").write_text(built("en"), encoding="utf-8")
    visitor = Visitor(page, file).sign_in("Ayşe Işık")
    options = fourth_screen()
    options.nth(2).click()
    options.nth(0).click()
    visitor.go("one_split", "finish")
    page.locator("#afterwards .option").nth(0).click()
    page.locator("#afterwards .option").nth(1).click(force=True)
    expect(page.locator("#afterwards")).to_contain_text("The answer is B.")
    assert not violations(page)
    work = carried()
    assert (work.guesses, work.source) == ({"lesson_4": "C", "afterwards": "A"}, stub_file(course(), "one_split"))

    content = (tmp_path / "Ayşe Işık_one_split.py").read_text(encoding="utf-8")
    change_to("Can Er")
    open_file(content)
    assert carried().guesses == {}
    change_to("Naz Öz")
    open_file(content.replace("Ayşe Işık", "Naz Öz"))
    assert carried() == work
    expect(fourth_screen().nth(2)).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("language", "no", "yes"), [("en", "no D", "yes"), ("tr", "hayır D", "evet")])
def test_a_verdict_fills_in_the_studys_line(page, tmp_path, language, no, yes):
    cases = course_of_studies(tmp_path, language)
    (file := tmp_path / "beskat.html").write_text(without_python(web_page(cases, [WORKSHOP])), encoding="utf-8")
    visitor, panel = Visitor(page, file).sign_in("Ayşe Işık"), page.locator(".study")
    visitor.go(WORKSHOP, 1)
    panel.get_by_role("radio").nth(1).check()
    expect(panel.get_by_role("button")).to_be_disabled()
    panel.locator("[value=D]").check()
    assert not violations(page)
    panel.get_by_role("button").click()
    expect(visitor.editor).to_contain_text(f"trimmed: {no}")
    page.locator("#code > .row button").first.click()  # It starts the step again.
    work = read_work(visitor.download(tmp_path).read_bytes())
    assert work.source.replace(f"trimmed: {no}", "trimmed:") == stub_file(cases, WORKSHOP)

    visitor.go(WORKSHOP, 2)
    visitor.write("def honest(height):\n    return 0")
    panel.get_by_role("radio").nth(0).check()
    panel.get_by_role("button").click()
    assert read_work(visitor.download(tmp_path).read_bytes()).guesses == {"trimmed": no, "honest": yes}


def test_guesses_that_release_91d99d4_stored_go_with_the_file(page, tmp_path):
    store = copy.deepcopy(OLD_STORE)
    (work,) = (value for key, value in store if key == ["work", "ayse isik", "five_folds"])
    work["lesson"]["answers"][1] = {"guess": 2, "revealed": True}
    (file := tmp_path / "beskat.html").write_text(without_python(built("en")), encoding="utf-8")
    visitor = Visitor(page, file)
    page.locator("#name").wait_for()
    page.evaluate(FILL_STORE, store)
    visitor.sign_in("Ayşe Işık", "1042").page.get_by_role("button", name="Continue as Ayşe Işık").click()
    visitor.go("five_folds", 1)
    carried = read_work(visitor.download(tmp_path).read_bytes())
    assert (carried.guesses, carried.source) == ({"lesson_2": "C"}, "\n".join(cell["text"] for cell in work["cells"]))
