"""Whatever keeps a worker from starting, the teacher is told why, and the command does not succeed."""

import os
import shutil
import sys

import pytest

from grader.marking import pool
from grader.sandbox import native
from grader.sandbox.launch import kernel_can
from grader.sandbox.webassembly import process
from grader.sandbox.webassembly.process import InDeno
from grader.wasm import deno
from tests.helpers.made_up_results import beskat

pytestmark = pytest.mark.skipif(not kernel_can(), reason="the patches reach only forked processes")


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    """What `grade` says. `runtime` must refuse for the same reason."""

    def refused(means, *options, by_runtime=True, students=("ada", "can", "ece")):
        monkeypatch.setenv("BESKAT_SANDBOX", means)
        monkeypatch.setattr(native._ForkServer, "idle", {})
        (folder := tmp_path / "work").mkdir()
        for name in students:
            (folder / f"{name}_one_split.py").write_text(f"import numpy  # {name}\n")
        said = beskat("grade", folder, "--out", tmp_path / "marks", *options, status=2)
        assert not (tmp_path / "marks" / "results.json").exists()
        assert not by_runtime or beskat("runtime", *options, status=2).splitlines()[-3:] == said.splitlines()[-3:]
        return said

    return refused


def test_deno_ends_with_an_error(refusal, monkeypatch):
    failing = [deno.executable(), "eval", "(function deep(n) { n ? deep(n - 1) : Deno.openSync('no such device') })(9)"]
    monkeypatch.setattr(InDeno, "command", lambda self: failing)
    said = refusal("wasm")
    assert "Nothing was marked" in said and "no such device" in said


def test_deno_ends_in_silence_and_with_success(refusal, monkeypatch):
    monkeypatch.setattr(InDeno, "command", lambda self: [sys.executable, "-c", "pass"])
    said = refusal("wasm", "--lang", "tr")
    assert "Hiçbir ödev puanlanmadı" in said and "exit status 0" in said


def test_the_system_will_not_run_deno(refusal, monkeypatch, tmp_path):
    (blocked := tmp_path / "deno.exe").write_text("")
    monkeypatch.setattr(InDeno, "command", lambda self: [str(blocked)])
    assert "Permission denied" in refusal("wasm")


def test_the_snapshot_is_damaged(refusal, monkeypatch, tmp_path):
    damaged = shutil.copytree(process.image(), tmp_path / "image", ignore=shutil.ignore_patterns("memory.bin"))
    (damaged / "memory.bin").write_bytes(bytes(1000))
    monkeypatch.setattr(process, "image", lambda: damaged)
    assert f"{damaged} is damaged. Delete that folder" in refusal("wasm")


def test_the_fork_server_fails(refusal, monkeypatch):
    monkeypatch.setattr(native, "_FORK_SERVER", "import a_library_that_is_gone")
    assert "a_library_that_is_gone" in refusal("kernel")


def test_a_worker_cannot_confine_itself(refusal, monkeypatch):
    monkeypatch.setattr(native, "_HOOKED", native._HOOKED.replace("hooks.install", "hooks.missing"))
    said = refusal("hooks")
    assert "no attribute 'missing'" in said and "you can instead" not in said


@pytest.mark.parametrize("students", [["ada"], ["ada", "can", "ece"]])
def test_the_pool_cannot_start(students, refusal, monkeypatch):
    monkeypatch.setattr(pool, "_join", lambda *arguments: os._exit(1))
    assert "ended as soon as it was started" in refusal("kernel", by_runtime=False, students=students)
