"""The check in a real kernel, which has only what a student fetches."""

import html
import os

import pytest
from jupyter_client.manager import start_new_kernel

from grader.engine.work import Work
from grader.nbcourse.create import check_files
from grader.student.notebook_cells import Cells
from tests.helpers.notebooks import LEAKY_STEP_3, as_text, bare, filled, named, pasted, untouched
from tests.helpers.programs import at_home, course

WRONG = "def make_folds(n, k=5):\n    return [1] * n"
RIGHT = named(filled(), "code_1")["source"]


class Notebook:
    def __init__(self, folder):
        self.path, self.saves = folder / "five_folds.ipynb", 0

    def save(self, cells):
        self.path.write_text(as_text(cells), encoding="utf-8")
        self.saves += 1
        os.utime(self.path, (self.saves, self.saves))


def run(client, source, cell_id=None):
    """What the cell displays. The request is JupyterLab's."""
    content = {"code": source, "silent": False, "store_history": True, "user_expressions": {}, "allow_stdin": False}
    request = client.session.msg("execute_request", content, metadata={"cellId": cell_id})
    client.shell_channel.send(request)
    shown = {}
    while True:
        message = client.get_iopub_msg(timeout=60)
        if message["parent_header"].get("msg_id") == request["header"]["msg_id"]:
            assert message["content"].get("ename") in (None, "SyntaxError"), message["content"]
            data = message["content"].get("data", {})
            if message["msg_type"] != "update_display_data" and data.get("text/plain"):
                shown |= data
            if message["content"].get("execution_state") == "idle":
                return shown


def test_a_student_works_through_the_notebook(tmp_path):
    for name, content in check_files(course(), "five_folds").items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "grader.py").write_text("raise SystemExit")
    notebook, right = Notebook(tmp_path), {cell["id"]: cell["source"] for cell in filled()}
    notebook.save(filled())
    environment = {**os.environ, "IPYTHONDIR": str(tmp_path / "ipython")}
    manager, client = start_new_kernel(cwd=str(tmp_path), env=environment)
    try:
        shown = run(client, f"%run check 1\n{WRONG}\nPOT_WATER", "code_1")  # before the set-up cell, and not saved
        assert shown["text/plain"].startswith("Step 1: needs work")
        assert "remainder" in run(client, right["step_1"], "step_1")["text/html"]
        assert "__pycache__" in run(client, "import grader; grader.__file__")["text/plain"]
        assert run(client, "%run check 1", "apart")["text/plain"].startswith("Step 1 is checked when you run the cell")
        shown = run(client, right["code_3"], "code_3")  # Step 2's cell was saved, but not run.
        assert shown["text/plain"] == "Step 3: done" and "run or saved: <code>keep_for_training<" in shown["text/html"]

        assert run(client, right["code_2"], "code_2")["text/plain"] == "Step 2: done"
        page = run(client, LEAKY_STEP_3, "code_3")["text/html"]  # typed over its check line
        leak = at_home(Work.from_cells(filled(code_3=LEAKY_STEP_3)).source).steps[2].faults[0]
        assert leak.kind == "leak" and leak.source in page and "<svg" in page
        assert "training_set, line 2 of its cell" in page and leak.message[:60] in html.unescape(page)

        page = run(client, "def make_folds(n, k=5):\n    raise ValueError('<img src=x>')", "code_1")["text/html"]
        assert "&lt;img src=x&gt;" in page and "<img" not in page

        run(client, RIGHT, "code_1")
        shown = run(client, f"%run check 1\n{WRONG}", "copy")
        assert shown["text/plain"].startswith("Step 1: not checked yet\nAnother cell has code for this step too")
        run(client, WRONG, "copy")
        shown = run(client, RIGHT, "code_1")
        assert shown["text/plain"] == "Step 1: done" and "Only this cell is checked and marked" in shown["text/html"]
        typed_over = [run(client, code, cell) for code, cell in [(WRONG, "code_1"), (RIGHT, "copy"), (WRONG, "code_1")]]
        assert "Step 1: done" not in typed_over[-1]["text/plain"]
        run(client, RIGHT, "code_1")
        broken = run(client, "%run check 1\ndef make_folds(n, k=5)\n    return 1", "copy")
        assert "Step 1: done" not in broken["text/plain"]

        notebook.save([*filled(), pasted(filled(), "step_2")])
        assert "delete the copy" in run(client, right["code_2"], "code_2")["text/html"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    notebook = Notebook(tmp_path)
    notebook.save(untouched())
    return notebook, Cells(tmp_path, "five_folds")


def cells_above_step_2(cells):
    """The student's code from the set-up cell down, after step 2's cell has been run."""
    cells.ran("code_2", "def keep_for_training(height):\n    return make_folds(len(height))", "page")
    screen = cells.screen()
    return [code.source for code in screen.cells[1 : screen.cells.index(screen.current)] if code.id != "step_1"]


def test_a_cell_counts_as_it_was_last_run_or_saved(desk):
    notebook, cells = desk
    cells.ran("code_1", RIGHT, "page")
    assert cells_above_step_2(cells) == [RIGHT]
    notebook.save(filled(code_1=WRONG))
    assert cells_above_step_2(cells) == [WRONG]
    cells.ran("code_1", RIGHT, "the page before a reload")
    assert cells_above_step_2(cells) == [WRONG]


def test_in_an_editor_without_cell_ids_the_last_run_counts(desk):
    notebook, cells = desk
    notebook.save(filled())
    cells.ran("", RIGHT, "page")
    cells.ran("", WRONG, "page")
    assert cells_above_step_2(cells) == [WRONG]


def test_a_cell_of_a_notebook_that_is_saved_without_ids_is_not_seen_twice(desk):
    notebook, cells = desk
    notebook.save(bare(filled()))
    cells.ran("made up by the editor", WRONG, "page")
    assert [code.source for code in cells.screen().cells if "def make_folds" in code.source] == [WRONG]


def test_a_new_cell_goes_above_the_cells_that_were_run_after_it(desk):
    _, cells = desk
    for cell, source in [("code_1", WRONG), ("new", "K = 5"), ("newer", "N = 2 * K"), ("code_1", RIGHT)]:
        cells.ran(cell, source, "page")
    assert cells_above_step_2(cells) == ["K = 5", "N = 2 * K", RIGHT]
    cells.deleted("new", "page")
    assert cells_above_step_2(cells) == ["N = 2 * K", RIGHT]


def test_a_copy_is_checked_rather_than_the_original(desk, monkeypatch):
    notebook, cells = desk
    copy = notebook.path.with_name("five_folds-Copy1.ipynb")
    copy.write_text(as_text(filled()), encoding="utf-8")
    notebook.path.with_name("broken.ipynb").write_text("{")
    assert cells.saved()[0] == notebook.path
    cells.ran("code_1", RIGHT, "page")
    assert cells.saved()[0] == copy
    monkeypatch.setenv("JPY_SESSION_NAME", str(notebook.path))
    assert cells.saved()[0] == notebook.path
