"""Whatever a student does in a real JupyterLab, "done" never appears under wrong code.

It is one test, because a server, a page and a kernel take long to start.
"""

import pytest

from grader.nbcourse.create import check_files
from tests.helpers.jupyterlab_student import Student, jupyterlab
from tests.helpers.notebooks import as_text, filled, untouched
from tests.helpers.programs import course

NAME = "one_split"
RIGHT = {cell["id"]: cell["source"] for cell in filled(workshop=NAME)}
DRAFT = "def odd_and_even(n):\n    return [0], [1]"
WRONG = f"%run check 1\n\n{DRAFT}"
WITH_HELPER = "%run check 1\n\ndef odd_and_even(n):\n    return every_other(0, n), every_other(1, n)"
HELPER = "def every_other(start, n):\n    return list(range(start, n, 2))"
WRONG_HELPER = "def every_other(start, n):\n    return list(range(start, m, 2))"
DONE, NEEDS_WORK, NOT_CHECKED = "✓ Step 1: done", "✗ Step 1: needs work", "Step 1: not checked yet"


@pytest.mark.slow
def test_the_check_judges_the_code_on_the_screen(browser, tmp_path):
    desk = tmp_path / "desk"
    desk.mkdir()
    for name, content in {**check_files(course(), NAME), f"{NAME}.ipynb": as_text(untouched(NAME)).encode()}.items():
        (desk / name).write_bytes(content)
    with jupyterlab(desk, tmp_path / "home") as address, browser.new_context() as context:
        student = Student(context.new_page(), address(f"{NAME}.ipynb"))
        start(student)
        reload_after_breaking_checked_code(student)
        helper = add_a_helper(student)
        change_the_helper(student, helper)
        reload_from_disk(student, helper)
        restart_after_breaking_saved_code(student, helper)
        reload_after_mending_saved_code(student, helper)
        cut_and_paste(student, helper)
        try_drafts(student)
        finish(student)


def start(student):
    assert "Ready" in student.run("set_up")
    assert "Step 1: not started" in student.run("code_1")
    assert "A hint for odd_and_even" in student.run("step_1")
    shown = student.run("code_1", RIGHT["code_1"] + "\nlen(all_pairings(True))")
    assert DONE in shown and "945" in shown and "Save (Ctrl+S)" in shown
    student.type("code_1", WRONG)
    assert student.output("code_1").inner_text().strip().endswith("Run it again to check it.")
    assert DONE not in student.output("code_1").inner_text()


def reload_after_breaking_checked_code(student):
    assert "last check" not in student.run("code_1", RIGHT["code_1"])
    student.type("code_1", WRONG)
    student.save()
    student.reload()
    shown = student.output("code_1").inner_text()
    assert student.source("code_1") == WRONG and "done" not in shown and "✓" not in shown
    assert "last check: the code below was right" in shown and "np.arange(0, n, 2)" in shown


def add_a_helper(student):
    """In cells that are not saved."""
    student.command("notebook:insert-cell-above", "code_1")
    helper = student.command("notebook:insert-cell-above", "code_1")
    student.run(helper, WRONG_HELPER)
    assert "every_other, line 2 of its cell" in student.run("code_1", WITH_HELPER)
    assert student.output("code_1").query_selector("li.blamed").text_content() == WRONG_HELPER.split("\n")[1]
    student.run(helper, HELPER)
    assert DONE in student.run("code_1")
    return helper


def seen(student, cell="code_1"):
    student.page.evaluate("() => new Promise(requestAnimationFrame)")
    return student.output(cell).inner_text()


def change_the_helper(student, helper):
    student.type(helper, WRONG_HELPER)
    assert seen(student).strip().startswith("Another cell that this step uses") and DONE not in seen(student)
    assert "last run or saved: every_other" in student.output("code_1").text_content()
    assert DONE not in student.run("code_1")
    student.run(helper)
    assert NOT_CHECKED in seen(student) and "has changed since its last check" in seen(student)
    assert NEEDS_WORK in student.run("code_1")
    student.run(helper, HELPER)
    assert NOT_CHECKED in seen(student)
    assert DONE in student.run("code_1")
    student.run(helper)
    student.run("play", "range = 0\nevery_other = 1")
    assert DONE in seen(student) and DONE in student.run("code_1")
    student.run("play", "del range")
    student.type("play", RIGHT["play"])


def reload_from_disk(student, helper):
    """The file has wrong code, under an output that is the same as the one on the screen."""
    for cell, right, wrong in [("code_1", WITH_HELPER, WRONG), (helper, HELPER, WRONG_HELPER)]:
        assert DONE in student.run("code_1", WITH_HELPER)
        student.run(cell, wrong)
        student.save()
        student.run(cell, right)
        assert DONE in student.run("code_1")
        student.reload_from_disk()
        assert student.source(cell) == wrong and DONE not in seen(student)
        assert DONE not in student.run("code_1")
    student.run(helper, HELPER)
    assert DONE in student.run("code_1")


def restart_after_breaking_saved_code(student, helper):
    student.save()
    student.run(helper, WRONG_HELPER)
    assert NEEDS_WORK in student.run("code_1", WRONG)
    student.restart()
    assert NEEDS_WORK in student.run("code_1")
    student.save()
    assert NEEDS_WORK in student.run("code_1", WITH_HELPER)


def reload_after_mending_saved_code(student, helper):
    student.type("code_1", WRONG)
    student.save()
    student.run(helper, HELPER)
    assert DONE in student.run("code_1", WITH_HELPER)
    student.reload()
    assert (student.source("code_1"), student.source(helper)) == (WRONG, WRONG_HELPER)
    assert NEEDS_WORK in student.run("code_1")
    assert NEEDS_WORK in student.run("code_1", WITH_HELPER)


def cut_and_paste(student, helper):
    student.run(helper, HELPER)
    student.command("notebook:cut-cell", helper)
    helper = student.command("notebook:paste-cell-below", "step_1")
    shown = student.run("code_1")
    assert NOT_CHECKED in shown and "not defined" not in shown
    student.run(helper)
    assert DONE in student.run("code_1")
    student.command("notebook:delete-cell", helper)
    assert NOT_CHECKED in student.run("code_1")


def try_drafts(student):
    above = student.command("notebook:insert-cell-above", "code_1")
    student.run(above, DRAFT)
    assert DONE in student.run("code_1", RIGHT["code_1"])
    below = student.command("notebook:insert-cell-below", "step_1")
    student.run(below, RIGHT["code_1"].removeprefix("%run check 1"))
    student.save()
    assert NEEDS_WORK in student.run("code_1", WRONG)
    student.run(below, DRAFT)
    student.run("code_1", RIGHT["code_1"])


def finish(student):
    for step in range(2, 7):
        assert f"✓ Step {step}: done" in (shown := student.run(f"code_{step}", RIGHT[f"code_{step}"]))
    assert "Your code is right in every step" in shown
    assert "splits: 252" in student.run("play")
    assert "pytest" not in student.page.inner_text("body")
