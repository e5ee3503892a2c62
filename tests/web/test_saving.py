"""No lost work, in Chromium from file://. None of it may wait for Python, so here Python never finishes loading."""

import ast
import contextlib
import inspect
import shutil

import pytest
from playwright.sync_api import Error, expect

from grader.engine.reading import read_work
from grader.handout.stubs import stub_file
from tests.helpers.accessibility import violations
from tests.helpers.programs import course
from tests.helpers.web_page import Visitor, built, without_python

CODE = "def make_folds(n, k=5):\n    return 'şimdilik'"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("web") / "Beş Kat #1.html"
    path.write_text(without_python(built("en")), encoding="utf-8")
    return path


def at_step(page, file, step=1, name="Ayşe Işık"):
    visitor = Visitor(page, file).sign_in(name)
    if page.locator(".choices").count():
        page.get_by_role("button", name=f"Continue as {name}").click()
    visitor.go("five_folds", step)
    return visitor


@pytest.mark.slow
def test_the_lesson_works_before_python_and_keeps_its_place(page, file):
    visitor = at_step(page, file, "lesson")
    page.locator(".lesson-next:visible").click()
    second = page.locator("beskat-lesson h2:visible").inner_text()
    visitor.saved()
    page.reload()
    expect(page.locator("beskat-lesson h2:visible")).to_have_text(second)
    expect(page.locator("#python")).to_have_text("Python is starting…")


def test_work_survives_a_reload_and_downloads_as_the_ordinary_file(page, file, tmp_path):
    visitor = at_step(page, file, name="Ayşe 10/B")
    assert read_work(visitor.download(tmp_path).read_bytes()).source == stub_file(course(), "five_folds")
    visitor.write(CODE)
    visitor.go("five_folds", 8)
    answer = 'Pot 7 "escaped" \\n C:\\new """ and\n  so """" on"'
    page.locator("textarea").fill(answer)
    visitor.saved()
    page.reload()
    expect(page.locator("textarea")).to_have_value(answer)
    download = visitor.download(tmp_path)
    assert download.name == "Ayşe 10-B_five_folds.py" and CODE in (source := download.read_text(encoding="utf-8"))
    (function,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == "gap_explanation")
    assert inspect.cleandoc(function.body[-1].value.value).strip() == answer


@pytest.mark.slow
def test_work_survives_a_crash_of_the_whole_browser(browser, file, tmp_path):
    def launch():
        return browser.browser_type.launch_persistent_context(tmp_path, executable_path=shutil.which("chromium"))

    context = launch()
    visitor = at_step(context.pages[0], file)
    visitor.write(CODE)
    visitor.saved()
    with contextlib.suppress(Error), context.expect_event("close"):
        context.new_cdp_session(visitor.page).send("Browser.crash")
    with launch() as context:
        expect(at_step(context.pages[0], file).editor).to_contain_text("şimdilik")


@pytest.mark.slow
def test_a_second_tab_shows_what_the_first_types(page, file):
    first, second = at_step(page, file), at_step(page.context.new_page(), file)
    first.write(CODE)
    expect(second.editor).to_contain_text("şimdilik")
    second.write("# from the second")
    expect(first.editor).to_have_text("# from the second")
    first.sign_out()
    expect(second.page.locator("#name")).to_be_visible()


@pytest.mark.slow
def test_tabs_that_hear_nothing_of_each_other_lose_nothing(page, file, tmp_path):
    page.context.add_init_script("""
        BroadcastChannel.prototype.postMessage = () => {};
        addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation());
    """)
    first, second = at_step(page, file), at_step(page.context.new_page(), file, step=2)
    for visitor, code in ((first, "# one"), (second, "# two"), (first, "# one, more")):
        visitor.write(code)
        visitor.saved()
    second.go("five_folds", 1)
    second.write("# one, otherwise")
    second.saved()
    assert {"# one, otherwise", "# two"} <= set(second.download(tmp_path).read_text(encoding="utf-8").split("\n"))
    second.restore("from another tab")
    expect(second.editor).to_have_text("# one, more")


def test_the_next_student_neither_sees_nor_overwrites_it(page, file):
    visitor = at_step(page, file)
    visitor.write(CODE)
    visitor.sign_out()
    expect(page.locator("body")).not_to_contain_text("Ayşe", use_inner_text=True)
    visitor.sign_in("ayse  ISIK")  # a namesake
    page.get_by_role("button", name="I am someone else").click()
    expect(page.locator("form")).to_contain_text("tells you apart")
    visitor.sign_in("Ayşe Işık 2")
    page.get_by_role("button", name="I am someone else").click()
    visitor.go("five_folds", 1)
    expect(visitor.editor).to_contain_text("NotImplementedError")
    visitor.write("# the other's")
    visitor.sign_out()
    visitor.sign_in("Ayşe")
    page.get_by_role("button", name="Continue as Ayşe Işık last").click()
    visitor.go("five_folds", 1)
    expect(visitor.editor).to_contain_text("şimdilik")


@pytest.mark.slow
def test_a_page_that_was_left_open_hides_the_work(page, file):
    page.clock.install()
    visitor = at_step(page, file)
    visitor.write(CODE)
    visitor.saved()
    page.clock.fast_forward("11:00")
    expect(page.locator("h1")).to_have_text("Are you still Ayşe Işık?")
    page.reload()
    expect(page.locator("h1")).to_have_text("Are you still Ayşe Işık?")
    assert not visitor.editor.count()
    page.get_by_role("button", name="Continue as").click()
    expect(visitor.editor).to_contain_text("şimdilik")


@pytest.mark.slow
def test_after_the_idle_lock_the_next_student_finds_no_page_dialog_or_banner(page, file):
    page.clock.install()
    visitor = at_step(page, file)
    visitor.write(CODE)
    page.get_by_role("button", name="Start this step again").click()
    page.locator("#my-work").click()
    expect(page.locator(".banner")).to_contain_text("The step is as new")
    page.clock.fast_forward("11:00")
    page.get_by_role("button", name="I am someone else").click()
    visitor.sign_in("Can Er")
    expect(page.locator(".workshops")).to_be_visible()
    assert page.locator("dialog, .banner").count() == 0


@pytest.mark.slow
def test_leaving_asks_first_unless_the_work_is_downloaded(page, file, tmp_path):
    def is_asked():
        visitor.saved()
        return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    visitor, state = at_step(page, file), page.locator("#saving small")
    assert not is_asked() and not state.count()
    visitor.write(CODE)
    expect(state).to_have_text("not downloaded")
    with page.expect_event("dialog") as asking:
        page.close(run_before_unload=True)
    asking.value.dismiss()
    expect(page.locator(".banner")).to_contain_text("not downloaded: Five folds")
    visitor.download(tmp_path)
    visitor.saved()
    page.reload()
    expect(state).to_have_text("downloaded")
    assert not is_asked()
    visitor.go("five_folds", 8)
    page.locator("textarea").fill("Pot 7.")
    assert is_asked()
    page.locator("#my-work").click()
    expect(page.locator("#sign-out")).to_have_text("Sign out without downloading")


@pytest.mark.slow
def test_a_browser_that_stores_nothing_says_so_before_any_typing(page, file, tmp_path):
    page.add_init_script("""for (const name of ["indexedDB", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError"); }});""")
    Visitor(page, file)
    expect(page.locator(".banner")).to_contain_text("cannot save your work")
    visitor = at_step(page, file)
    visitor.write(CODE)
    assert CODE in visitor.download(tmp_path).read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_full_disk_is_told_at_once_and_made_up_for_later(page, file):
    visitor = at_step(page, file)
    visitor.write("# before")
    visitor.saved()
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        window.isFull = true;
        IDBObjectStore.prototype.put = function (...values) {
            if (isFull) throw new DOMException("full", "QuotaExceededError");
            return put.apply(this, values);
        };
    }""")
    visitor.write(CODE)
    expect(page.locator(".banner")).to_contain_text("cannot save your work")
    page.evaluate("isFull = false")
    page.get_by_role("button", name="Show a hint").click()
    visitor.saved()
    page.reload()
    expect(visitor.editor).to_contain_text("şimdilik")


@pytest.mark.slow
def test_starting_a_step_again_can_be_undone(page, file):
    visitor = at_step(page, file)
    visitor.write(CODE)
    page.get_by_role("button", name="Start this step again").click()
    expect(visitor.editor).to_contain_text("NotImplementedError")
    visitor.restore("before it was replaced")
    expect(visitor.editor).to_contain_text("şimdilik")


@pytest.mark.slow
def test_a_browser_that_cannot_run_python_says_so_and_still_saves(page, file):
    page.add_init_script("delete window.Worker")
    visitor = at_step(page, file)
    visitor.write(CODE)
    expect(visitor.check()).to_contain_text("Python could not start")
    visitor.saved()


@pytest.mark.slow
def test_the_turkish_page_fits_a_phone_and_passes_axe(page, tmp_path):
    (file := tmp_path / "tr.html").write_text(without_python(built("tr")), encoding="utf-8")
    page.set_viewport_size({"width": 360, "height": 700})
    visitor = Visitor(page, file)
    views = [
        page.locator("#name").wait_for, lambda: visitor.sign_in("Ayşe Nur Karaosmanoğlu Işık"),
        lambda: visitor.go("k_fold", "lesson"), lambda: visitor.go("five_folds", 3),
        lambda: visitor.go("in_the_field", "finish"), page.locator("#my-work").click,
    ]
    for show in views:
        show()
        assert (violations(page), page.evaluate("document.documentElement.scrollWidth")) == ({}, 360)
