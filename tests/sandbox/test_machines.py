"""Teachers' machines: a full disk, Homebrew's links, a Python whose ctypes announces every call."""

import errno
import os
import shutil
import sys
import sysconfig
import tempfile
from types import SimpleNamespace

import pytest

from grader.sandbox import native
from tests.helpers.confined import attempt
from tests.helpers.programs import marked

RIGHT = "def make_folds(n, k=5):\n    {}\n    return [pot % k for pot in range(n)]\n"
NO_ROOM = {
    "a library gives up": "import matplotlib_like\n" + RIGHT.format("matplotlib_like.plot()"),
    "a write is lost": "open('k', 'w')\n" + RIGHT.format("int(open('k').read())"),
}


@pytest.fixture
def full_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))


@pytest.mark.parametrize("means", ["", "hooks"])
@pytest.mark.parametrize("source", NO_ROOM.values(), ids=NO_ROOM)
def test_a_full_disk_is_neither_blamed_on_the_student_nor_kept(source, means, full_disk, monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", means)
    result = marked(source, language="tr")
    assert (result.steps[0].status, result.steps[0].findings, result.notes) == ("unmarked", [], [])
    assert "disk dolu" in result.problem
    assert result.is_unmarked  # so the next run tries it again


def test_code_that_needs_no_disk_keeps_its_marks(full_disk):
    result = marked(RIGHT.format("pass"))
    assert (result.steps[0].status, result.problem) == ("passed", "")


def test_a_quota_is_a_full_disk():
    result = marked(f"raise OSError({errno.EDQUOT}, '')\n" + RIGHT.format("never_assigned"))
    assert (result.steps[0].status, result.notes) == ("unmarked", [])


def test_with_no_room_for_a_scratch_folder_nothing_is_marked(full_disk, monkeypatch, tmp_path):
    monkeypatch.setenv("BESKAT_SANDBOX", "hooks")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "cannot be made"))
    result = marked(RIGHT.format("pass"))
    assert {step.status for step in result.steps} == {"unmarked"} and "is full" in result.problem


@pytest.fixture
def hooks(monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", "hooks")
    monkeypatch.setattr(native, "_policy", native._policy.__wrapped__)


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_prefix_that_is_a_link_keeps_the_standard_library(hooks, monkeypatch, tmp_path):
    (link := tmp_path / "opt").symlink_to(sys.base_prefix)
    standard = link / os.path.relpath(sysconfig.get_path("stdlib"), sys.base_prefix)
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(standard))
    monkeypatch.setattr(sys, "base_prefix", str(link))
    assert attempt("import colorsys\nreturn colorsys.ONE_THIRD")[0].value == 1 / 3


def test_a_compiled_library_may_use_ctypes_as_it_loads(hooks):
    """Python 3.14 raises this event for scipy's import, with no frame but the import system's."""
    announce = "sys.audit, 'ctypes.call_function', 0, ()"
    loading, direct = attempt(
        f"import importlib\nimportlib._bootstrap._call_with_frames_removed({announce})\nreturn 1",
        "sys.audit('ctypes.call_function', 0, ())",
    )
    assert (loading.value, direct.fault.code) == (1, "blocked")
