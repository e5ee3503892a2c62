"""The page with its Python, in Chromium from file:// with the network off. Starting it is costly, so they share it."""

import json
import re
from itertools import count

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from grader.commands import main
from grader.handout.project import project_script
from grader.handout.stubs import parts
from tests.helpers.accessibility import violations
from tests.helpers.own_course import beskat, write_guide
from tests.helpers.programs import EXAMPLES, at_home, course, read_attempt, read_example, solved
from tests.helpers.web_page import Visitor, built, differences, without_notes

pytestmark = pytest.mark.slow

NUMBERS = count(1)
SAMPLE = [  # benchmarks/web_examples.py has them all
    read_example(EXAMPLES / "five_folds_more" / "leak_clips_to_all_heights.py"),  # with `from numpy import *`
    read_example(EXAMPLES / "five_folds" / "mistake_predictions_in_fold_order.py"),
    *(read_attempt(EXAMPLES / "attempts" / f"{name}.py") for name in (
        "one_split-leak_remove_while_iter", "k_fold-leak_off1", "in_the_field-leak_overwrite_X",
    )),
]
PREDICT = """def cross_predict(water, height, folds, fit):
    predictions = np.zeros(len(water))
    for fold in set(folds):
        slope, intercept = fit({})
        predictions[folds == fold] = slope * water[folds == fold] + intercept
    return predictions"""
LEAKY, HONEST = PREDICT.format("water, height"), PREDICT.format("*training_set(water, height, folds, fold)")
AS_AN_OLDER_COURSE_SAVED_IT = """() => new Promise((resolve) => indexedDB.open("beskat").onsuccess = ({target}) => {
    const store = target.result.transaction("work", "readwrite").objectStore("work");
    const key = ["work", "ogrenci " + document.querySelector("#my-work").textContent.split(" ")[1], "five_folds"];
    store.get(key).onsuccess = ({target: {result: work}}) => {
        const cell = work.cells.find(({step}) => step === 2);
        Object.assign(cell, {step: 9, text: cell.text + "\\n    older = 1"});
        store.put({...work, layout: "older"}, key).onsuccess = () => resolve();
    };
})"""


@pytest.fixture(scope="module")
def shared(browser, tmp_path_factory):
    file = tmp_path_factory.mktemp("web") / "beskat.html"
    file.write_text(built("en", memory_mb=200), encoding="utf-8")
    with browser.new_context(offline=True, has_touch=True) as context:
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))
        yield Visitor(context.new_page(), file)
        assert not faults


@pytest.fixture
def visitor(shared):
    """Another student each time."""
    shared.page.set_viewport_size({"width": 1280, "height": 800})
    yield shared.sign_in(f"Öğrenci {next(NUMBERS)}")
    shared.page.keyboard.press("Escape")
    shared.sign_out()


def at_step_one(visitor, body):
    visitor.go("five_folds", 1)
    visitor.write(f"def make_folds(n, k=5):\n    {body}\n    return np.arange(n) % k")


def test_all_workshops_solved_here_get_full_marks(visitor, tmp_path):
    for name in course().with_marks:
        workshop, pieces = course().workshops[name], parts(course(), name)
        for step in [*range(1, len(workshop.steps) + 1), None]:
            visitor.go(name, step or "finish")
            own = [part for part in pieces if part.step == step]
            if step:
                visitor.write("\n\n".join(without_notes(part.solution) for part in own if part.kind == "function"))
            for part in (part for part in own if part.kind == "written"):
                visitor.page.locator(f"#answer-{part.name}").fill(f"Şöyle: {part.name}")
        expect(visitor.page.locator("#hand-in")).to_contain_text("Every step is right")
        expect(visitor.page.locator(".pictures svg").first).to_be_visible()
        visitor.download(tmp_path / "class")
    done = CliRunner().invoke(main, ["grade", str(tmp_path / "class"), "--out", str(tmp_path / "marks")])
    assert done.exit_code == 0, done.output
    marks = json.loads((tmp_path / "marks" / "results.json").read_bytes())["submissions"]
    assert {mark["workshop"] for mark in marks if mark["score"] == mark["max_score"]} == set(course().with_marks)
    assert {mark["student"] for mark in marks} == {visitor.page.locator("#my-work").inner_text()}
    assert all(each["answer"] == f"Şöyle: {each['question']}" for mark in marks for each in mark["written"])


@pytest.mark.parametrize("example", SAMPLE, ids=lambda example: example.name)
def test_an_opened_file_is_checked_at_once_as_pytest_would(visitor, example):
    result = at_home(example.source, example.workshop)
    visitor.open_file(example.source)
    fault = next(step.faults[0] for step in result.steps if step.faults)
    assert visitor.marked_lines() == [fault.quote] * bool(fault.quote)
    assert differences(visitor, result) == []


def test_a_file_replaces_work_only_if_it_is_work_and_the_old_is_kept(visitor):
    page = visitor.page
    at_step_one(visitor, "mine = 1")
    for content, says in ((b"\0\xff" * 50, "not a Python file"), (b"#" * 11 * 2**20, "larger than 10 MB")):
        visitor.choose_file(content)
        expect(page.locator("#file-status")).to_contain_text(says)
        page.keyboard.press("Escape")
    visitor.open_file("def make_folds(n, k=5):\n    return 'and nothing else'")
    visitor.go("five_folds", 2)
    expect(visitor.editor).to_contain_text("NotImplementedError")
    visitor.go("five_folds", 1)
    visitor.restore("before it was replaced")
    expect(visitor.editor).to_contain_text("mine = 1")


def test_work_saved_before_the_teacher_changed_the_steps_is_sorted_again(visitor):
    at_step_one(visitor, "mine = 1")
    visitor.saved()
    visitor.page.evaluate(AS_AN_OLDER_COURSE_SAVED_IT)
    visitor.go("five_folds", 2)
    visitor.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(visitor.editor).to_contain_text("older = 1")
    visitor.go("five_folds", 1)
    expect(visitor.editor).to_contain_text("mine = 1")


def test_a_step_can_be_done_by_keyboard_alone(visitor):
    page, keys = visitor.page, visitor.page.keyboard

    def tab_to(selector):
        for _ in range(30):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            keys.press("Escape")
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    for link in ('[href="#/five_folds/lesson"]', 'main [href="#/five_folds/1"]'):
        page.locator(link).wait_for()
        tab_to(link)
        keys.press("Enter")
    visitor.editor.wait_for()
    tab_to("#code .cm-content")
    keys.press("Control+End")
    keys.press("Shift+Home")
    keys.type("print('dealing', n)\nreturn [i % k for i in range(n)]")
    expect(visitor.result_of(lambda: keys.press("Shift+Enter"))).to_contain_text("dealing 10")
    expect(visitor.result_of(lambda: keys.press("Control+Enter"))).to_contain_text("Step 1: done")
    keys.type(" * 2")
    expect(page.locator("#result")).to_contain_text("You have changed the code")
    assert visitor.states()[0] == "unchecked"


def test_a_snippet_can_be_changed_and_run(visitor):
    visitor.go("five_folds", 3)
    snippet = visitor.page.locator(".snippet").first
    promised = snippet.locator(".expected").inner_text()
    snippet.get_by_role("button", name="Run").click()
    expect(snippet.locator(".printed")).to_have_text(promised)
    visitor.write("print(6 * 7)", snippet.locator(".cm-content"))
    snippet.get_by_role("button", name="Run").click()
    expect(snippet.locator(".printed")).to_have_text("42")
    visitor.write("print(6 * 8)", snippet.locator(".cm-content"))
    expect(snippet.locator(".stale .printed")).to_have_text("42")


@pytest.mark.parametrize(("line", "says"), [
    ("while n: k += 1", "still running after 5 seconds"),
    ("table = np.ones((20000, 10000))", "more than 200 MB"),
    ("table = [0] * 10**10", "more than 200 MB"),
    ("import pandas", "This page has numpy"),
    ("n = int(input())", "waits for someone to type"),
])
def test_a_runaway_gets_a_sentence_and_its_line_and_the_page_goes_on(visitor, line, says):
    at_step_one(visitor, line)
    expect(visitor.check()).to_contain_text(says)
    assert visitor.marked_lines() == [line]
    at_step_one(visitor, "")
    expect(visitor.check()).to_contain_text("Step 1: done")


def test_one_endless_call_ends_python_and_the_other_steps_are_still_judged(visitor):
    visitor.open_file(solved(make_folds="def make_folds(n, k=5):\n    import time\n    time.sleep(10**6)"))
    assert visitor.states() == ["needs_work", *["done"] * 8]
    assert re.match("Step 1 needs work: make_folds.* still running after", visitor.findings()[0])


def test_dragging_with_the_mouse_lights_the_guilty_line(visitor):
    example, page = read_attempt(EXAMPLES / "attempts_blind" / "five_folds-leak_fit_gets_table.py"), visitor.page
    visitor.open_file(example.source)
    assert "At its real height" in visitor.effect() and visitor.marked_lines("lit") == []
    page.get_by_role("slider").hover()
    box = page.get_by_role("slider").bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] - 80, steps=5)
    page.mouse.up()
    assert "The prediction follows the pot" in visitor.effect()
    expect(page.locator(".cm-line.lit")).to_have_text(example.source.split("\n")[example.marked_lines[0] - 1])
    assert violations(page) == {}


def test_a_mended_leak_cannot_be_dragged_with_the_old_code_and_then_keeps_its_pot(visitor):
    page = visitor.page
    visitor.open_file(solved(cross_predict=LEAKY))
    expect(page.locator("#experiment")).to_contain_text("not the test described above")
    page.locator("#experiment select").select_option(label="4")
    assert "Pot 4 helped to train" in visitor.drag_by_keys("PageUp")
    visitor.write(HONEST)
    visitor.run()
    expect(page.locator(".stale .card")).to_contain_text("looked at the target")
    assert (page.get_by_role("slider").count(), visitor.marked_lines(), violations(page)) == (0, [], {})
    visitor.result_of(page.get_by_role("button", name="Check again").click)
    assert "Pot 4 is 10 cm taller, and its prediction stands still" in visitor.drag_by_keys("PageUp")


def test_a_study_can_be_dragged_once_it_is_guessed_and_again_once_it_is_mended(visitor):
    page = visitor.page
    visitor.go("find_the_leak", 5)
    visitor.check()
    assert page.locator("#experiment").count() == 0
    (diary,) = (part for part in parts(course(), "find_the_leak") if part.name == "diary")
    guessed = f"{diary.study.code}\n    # guess diary: yes"
    visitor.write(guessed)
    visitor.check()
    assert "Day 16: the plant has its real height" in visitor.effect()
    assert "The prediction for day 15 had to stand still" in visitor.drag_by_keys("PageUp")
    expect(page.locator(".cm-line.lit")).to_contain_text("day != today")
    assert (page.locator(".forecast.leaked").count(), violations(page)) == (1, {})
    assert "its real height" in visitor.drag_by_keys("PageDown")
    visitor.drag_by_keys("Home")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "1")
    visitor.write(guessed.replace("!=", "<"))
    visitor.check()
    assert "have not moved; 2 of the others did" in visitor.drag_by_keys("PageUp")
    assert (page.locator(".forecast.still .diamond").count(), visitor.marked_lines("lit")) == (11, [])


def test_no_tick_outlives_a_change_anywhere_and_the_true_ones_come_back(visitor):
    page, card = visitor.page, visitor.page.locator(".workshops li", has_text="Five folds")
    visitor.open_file(solved())
    page.locator(".rest summary").click()
    imports = page.locator(".rest .cm-line", has_text="import numpy as np")
    imports.click()
    page.keyboard.press("End")
    page.keyboard.type("y")
    assert visitor.states() == ["unchecked"] * 9
    expect(page.locator(".stale .pictures")).to_be_visible()
    expect(page.locator("#hand-in")).to_contain_text("Step 1: code changed since the check")
    page.locator(".brand").click()
    expect(card).to_contain_text(re.compile("[0-8] of 9 steps done"))
    visitor.go("five_folds", 4)
    imports.click()  # The drawer opens by itself, since the line is marked.
    page.keyboard.press("End")
    page.keyboard.press("Backspace")
    visitor.write("# thinking")
    visitor.go("five_folds", 3)
    expect(page.locator("#verdict")).to_contain_text("Step 3: done")
    assert visitor.states()[:4] == ["done", "done", "done", "not_started"]


def test_a_leak_after_an_ordinary_mistake_is_on_a_phones_first_screen(visitor):
    page, leak = visitor.page, visitor.page.locator(".leak-list", has_text="Step 5")
    page.set_viewport_size({"width": 390, "height": 720})
    visitor.open_file(solved(make_folds="def make_folds(n, k=5):\n    return [0] * n", cross_predict=LEAKY))
    expect(leak).to_be_in_viewport(ratio=1)
    visitor.check()
    expect(leak).to_be_in_viewport(ratio=1)
    expect(page.locator("#verdict")).to_be_in_viewport(ratio=1)
    visitor.go("five_folds", "finish")
    expect(leak).to_be_in_viewport(ratio=1)
    leak.get_by_role("link").click()
    expect(page.locator("#verdict")).to_contain_text("Step 5")
    visitor.check()
    expect(page.locator(".card h3", has_text="looked at the target")).to_be_in_viewport(ratio=1)


def test_earlier_versions_differ_and_restore_says_what_it_changes_and_can_be_undone(visitor):
    page, rows = visitor.page, visitor.page.locator(".versions summary")
    for body in ("pass", "k = 2"):
        at_step_one(visitor, body)
        visitor.check()
    visitor.go("five_folds", 8)
    page.locator("textarea").fill("Pot 7 escaped.")
    page.locator("#my-work").click()
    expect(rows).to_contain_text([re.compile("0 of 9 .* in: Your answer.*k = 2"), re.compile("1 of 9 .* in: Step 1, ")])
    rows.last.click()
    expect(page.locator(".versions [open] del")).to_have_text(["− k = 2", "− Pot 7 escaped."])
    assert violations(page) == {}
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("textarea")).to_have_value("")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("textarea")).to_have_value("Pot 7 escaped.")


def test_stop_on_another_step_ends_the_running_code_and_what_waits_behind_it(visitor):
    page = visitor.page
    visitor.go("five_folds", 1)
    visitor.write("import time\ntime.sleep(10**6)")
    page.locator("#run").click()
    visitor.go("five_folds", 2)
    page.locator("#run").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#result")).to_contain_text("Stopped.")
    page.reload()
    page.locator("#run").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#result")).to_contain_text("Stopped.")
    visitor.wait_for_python()
    assert page.locator(".waiting-note *").count() == 0


def test_step_seven_on_a_phone_by_touch(visitor):
    page = visitor.page
    page.set_viewport_size({"width": 360, "height": 700})
    visitor.open_file(solved())
    page.locator(".rail a", has_text="7").tap()
    handle, screen = page.get_by_role("slider"), page.context.new_cdp_session(page)
    handle.scroll_into_view_if_needed()
    box = handle.bounding_box()
    for kind, rise in (("touchStart", 0), ("touchMove", 40), ("touchMove", 90), ("touchEnd", None)):
        points = [] if rise is None else [{"x": box["x"] + 20, "y": box["y"] + 20 - rise}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator("#effect")).to_contain_text("Pot 1 has dropped out of the exam")
    expect(page.locator(".guilty.lit")).to_contain_text("keep_for_training")
    assert (violations(page), page.evaluate("document.documentElement.scrollWidth")) == ({}, 360)
    page.get_by_role("button", name="cv_error", exact=True).tap()
    assert "stands still at 12.8 cm" in visitor.drag_by_keys("PageUp", "PageUp", "ArrowUp")
    assert visitor.marked_lines("lit") == []


def test_a_teachers_own_workshop_runs_in_the_page_and_can_be_stopped(page, tmp_path):
    write_guide(tmp_path)
    beskat(tmp_path, "web", "--workshop", "spread")
    visitor = Visitor(page, tmp_path / "beskat.html").sign_in("Can")
    expect(page.locator(".workshops .cover .logo")).to_be_visible()
    visitor.go("spread", 1)
    for answer, says in (("height[-1] - height[0]", "not sorted"), ("max(height) - min(height)", "Step 1: done")):
        visitor.editor.press("Control+End")
        page.keyboard.press("Shift+Home")
        page.keyboard.insert_text(f"return {answer}")
        expect(visitor.check()).to_contain_text(says)
    visitor.write("import time\ntime.sleep(10**6)")
    page.locator("#run").click()
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#result")).to_contain_text("Stopped. Your work is as you left it.")


def test_the_warm_up_asks_for_no_download_and_the_project_is_on_the_home_page(visitor):
    page = visitor.page
    visitor.go("warm_up", 1)
    visitor.write("def after_a_week(height):\n    return height + 3")
    expect(visitor.check()).to_contain_text("Step 1: done")
    visitor.go("warm_up", "finish")
    expect(page.locator("#hand-in, .download-state")).to_have_count(0)
    page.get_by_role("link", name="Workshops →").click()
    expect(page.locator(".workshops .eyebrow").first).to_have_text("Optional, no marks")
    expect(page.locator(".workshops .eyebrow").nth(1)).to_have_text("Workshop 1")
    with page.expect_download() as coming:
        page.get_by_role("link", name="my_project.py").click()
    assert coming.value.path().read_text(encoding="utf-8") == project_script("en")


def test_a_step_that_passes_shows_the_same_in_scikit_learn(visitor):
    at_step_one(visitor, "return 1")
    expect(visitor.check()).not_to_contain_text("scikit-learn")
    at_step_one(visitor, "pass")
    expect(visitor.check()).to_contain_text("import PredefinedSplit")
