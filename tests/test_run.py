"""`run.py` on a Mac, whose own tools bring Python 3.9."""

import importlib.util
import os
import shutil
import subprocess
import sys

import pytest

from grader.course.config import SHIPPED


@pytest.fixture
def run(tmp_path, monkeypatch):
    """`run.py` in a folder of its own. Its `calls` are the programs that it would have started."""
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(SHIPPED / name, tmp_path)
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    module.calls = []
    monkeypatch.setattr(subprocess, "call", lambda command, **options: module.calls.append(command) or 0)
    return module


def test_an_old_python_is_told_so_and_leaves_nothing_behind(run, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="needs Python 3.11 or newer"):
        patch.setattr(sys, "version_info", (3, 9, 6))
        run.main(["demo"])
    assert not (run.ROOT / ".venv").exists() and not run.calls


@pytest.mark.skipif(os.name != "posix", reason="the old Python is a shell script")
@pytest.mark.slow
def test_a_venv_of_an_old_python_is_made_anew_and_a_good_one_is_kept(run):
    run.TOOLS.mkdir(parents=True)
    old_python = f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 9, 6); $3"\n'
    (run.TOOLS / "python").write_text(old_python)
    (run.TOOLS / "python").chmod(0o755)
    (left_over := run.ROOT / ".venv" / "left-over").touch()
    run.main(["demo"])
    assert run.venv_works() and not left_over.exists()
    run.main(["demo"])
    assert ["install" if "pip" in call else call[-1] for call in run.calls] == ["install", "demo", "demo"]


def test_a_failed_install_is_a_sentence_and_is_tried_again(run, monkeypatch):
    (run.ROOT / ".venv").mkdir()
    monkeypatch.setattr(run, "venv_works", lambda: True)
    monkeypatch.setattr(subprocess, "call", lambda command, **options: 1)
    with pytest.raises(SystemExit, match="The install failed"):
        run.main(["demo"])
    assert not list((run.ROOT / ".venv").iterdir())
