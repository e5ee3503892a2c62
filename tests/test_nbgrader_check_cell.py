"""The check cell in a real kernel, which has only what a student fetches."""

import html
import os

import pytest
from jupyter_client.manager import start_new_kernel
from notebooks import LEAKY_STEP_3, as_text, filled, named, pasted, untouched
from programs import at_home, course

from grader.engine.work import Work
from grader.nbcourse.create import check_files
from grader.student.notebook_cells import Cells

WRONG = "def make_folds(n, k=5):\n    return [1] * n"
RIGHT = named(filled(), "code_1")["source"]


class Notebook:
    def __init__(self, folder):
        self.path, self.saves = folder / "five_folds.ipynb", 0

    def save(self, cells):
        self.path.write_text(as_text(cells), encoding="utf-8")
        self.saves += 1
        os.utime(self.path, (self.saves, self.saves))


def run(client, source, cell_id=None, deleted=()):
    """What the cell displays. The request is JupyterLab's."""
    content = {"code": source, "silent": False, "store_history": True, "user_expressions": {}, "allow_stdin": False}
    request = client.session.msg("execute_request", content, metadata={"cellId": cell_id, "deletedCells": deleted})
    client.shell_channel.send(request)
    shown = {}
    while True:
        message = client.get_iopub_msg(timeout=60)
        if message["parent_header"].get("msg_id") == request["header"]["msg_id"]:
            assert message["msg_type"] != "error", message["content"]
            shown |= message["content"].get("data", {})
            if message["content"].get("execution_state") == "idle":
                return shown


def check(client, step, deleted=()):
    return run(client, named(untouched(), f"step_{step}")["source"], f"step_{step}", deleted)


def test_a_student_works_through_the_notebook(tmp_path):
    for name, content in check_files(course(), "five_folds").items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "grader.py").write_text("raise SystemExit")
    notebook = Notebook(tmp_path)
    notebook.save(untouched())
    environment = {**os.environ, "IPYTHONDIR": str(tmp_path / "ipython")}
    manager, client = start_new_kernel(cwd=str(tmp_path), env=environment)
    try:
        run(client, WRONG, "code_1")  # before the set-up cell, and not saved
        shown = check(client, 1)
        assert shown["text/plain"].startswith("Step 1: needs work")
        assert "remainder" in shown["text/html"] and "Save (Ctrl+S)" in shown["text/html"]
        assert "__pycache__" in run(client, "import grader; grader.__file__")["text/plain"]

        notebook.save(filled(code_3=LEAKY_STEP_3))  # edited and saved, but not run
        shown = check(client, 1)
        assert shown["text/plain"] == "Step 1: done" and "Save (Ctrl+S)" not in shown["text/html"]
        page = check(client, 3)["text/html"]
        leak = at_home(Work.from_cells(filled(code_3=LEAKY_STEP_3)).source).steps[2].faults[0]
        assert leak.kind == "leak" and leak.source in page and "<svg" in page
        assert leak.message[:60] in html.unescape(page)

        run(client, "def make_folds(n, k=5):\n    raise ValueError('<img src=x>')", "a new cell")
        page = check(client, 1)["text/html"]
        assert "&lt;img src=x&gt;" in page and "<img" not in page
        assert check(client, 1, deleted=["a new cell"])["text/plain"] == "Step 1: done"

        notebook.save([*filled(), pasted(filled(), "code_2")])
        assert "delete the copy" in check(client, 2)["text/html"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    notebook = Notebook(tmp_path)
    notebook.save(untouched())
    return notebook, Cells(tmp_path, "five_folds")


def first_step(cells):
    newest, unsaved = cells.newest()
    return named(newest, "code_1")["source"], unsaved


def test_each_cell_is_taken_as_last_run_or_saved(desk):
    notebook, cells = desk
    cells.ran("code_1", WRONG)
    assert first_step(cells) == (WRONG, True)
    notebook.save(filled())
    assert first_step(cells) == (RIGHT, False)
    cells.ran(None, WRONG)
    cells.ran(None, RIGHT)
    assert first_step(cells) == (RIGHT, False)


def test_a_copy_is_checked_rather_than_the_original(desk, monkeypatch):
    notebook, cells = desk
    copy = notebook.path.with_name("five_folds-Copy1.ipynb")
    copy.write_text(as_text(filled()), encoding="utf-8")
    notebook.path.with_name("broken.ipynb").write_text("{")
    assert cells.saved()[0] == notebook.path
    cells.ran("code_1", RIGHT)
    assert cells.saved()[0] == copy
    monkeypatch.setenv("JPY_SESSION_NAME", str(notebook.path))
    assert cells.saved()[0] == notebook.path
