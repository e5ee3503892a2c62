"""The WebAssembly sandbox under rules of Windows and macOS, each imitated on Linux."""

import os
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from grader.engine.course import Limits
from grader.engine.process import Spawned
from grader.engine.session import WorkerHandle
from grader.engine.work import Work
from grader.gradebook.views.results_file import read_marks
from grader.sandbox.launch import kernel_can, launcher
from grader.sandbox.webassembly import image
from grader.sandbox.webassembly.process import InDeno
from tests.helpers.confined import attempt
from tests.helpers.made_up_results import beskat
from tests.helpers.programs import EXAMPLES, read_example, solved

pytestmark = pytest.mark.skipif(not kernel_can(), reason="the imitations need Linux and libseccomp")

# Runs a command for which every fsync fails, as macOS's does on a pipe or the null device.
WITHOUT_FSYNC = """
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENODEV), "fsync")
rules.load()
os.execv(sys.argv[1], sys.argv[1:])
"""
# Runs `beskat` with a pool whose processes inherit nothing, as on Windows and macOS.
SPAWNING = "import multiprocessing; multiprocessing.set_start_method('spawn'); from grader.commands import main; main()"


@pytest.fixture(autouse=True)
def wasm(monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", "wasm")


def test_a_class_is_marked_by_spawned_processes_in_turkish_folders(tmp_path):
    leak = read_example(EXAMPLES / "five_folds" / "leak_whole_table_median.py")
    (work := tmp_path / "Sınıf, 9").mkdir()
    (work / "Ayşe_five_folds.py").write_text(solved(), encoding="utf-8")
    (work / "Çağrı_five_folds.py").write_text(leak.source, encoding="utf-8", newline="\r\n")
    (temporary := tmp_path / "Geçici ş").mkdir()
    (tmp_path / "var").symlink_to(temporary)  # On macOS the folder for temporary files lies behind a link.
    command = [sys.executable, "-c", SPAWNING, "grade", work, "--out", tmp_path / "notlar"]
    subprocess.run(command, env={**os.environ, "TMPDIR": str(tmp_path / "var")}, check=True)
    right, leaking = read_marks(tmp_path / "notlar").submissions
    (fault,) = (fault for step in leaking.steps for fault in step.faults)
    assert (right.score, fault.kind) == (20, "leak") and fault.line in leak.marked_lines
    assert not list(temporary.iterdir())


def test_no_stream_of_denos_is_synced(monkeypatch):
    command = InDeno.command
    monkeypatch.setattr(InDeno, "command", lambda self: [sys.executable, "-c", WITHOUT_FSYNC, *command(self)])
    (reply,) = attempt("for descriptor in (0, 1, 2):\n    os.close(descriptor)\nreturn 7")
    assert (reply.fault, reply.value) == (None, 7)


def test_pyodide_takes_none_of_its_branches_for_node_or_windows():
    (reply,) = attempt("import js, pyodide_js\nreturn [hasattr(js, 'process'), pyodide_js._api.runtimeEnv.IN_NODE]")
    assert reply.value == [False, False]


def test_long_messages_pass_through_pipes_as_small_as_windows_has():
    import fcntl

    with WorkerHandle(Work.from_python("def echo(text): return text"), launcher(), Limits()) as session:
        session.worker.load(session)
        process = session.worker._connection._process
        for pipe in (process.reader, process.writer):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 4096)
        text = "ş\r\n\x1a" * 50_000
        assert session.value("echo", text=text) == text


def test_ctrl_c_on_windows_does_not_reach_a_worker(monkeypatch):
    asked, popen = [], subprocess.Popen

    def windows_popen(*args, creationflags=0, **kwargs):
        asked.append(creationflags)
        return popen(*args, **kwargs)

    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "Popen", windows_popen)
    Spawned().close()
    assert asked == [0x200]


@pytest.mark.parametrize(("language", "words"), [("en", "network drive"), ("tr", "ağ sürücüsünde")])
def test_a_cache_on_a_windows_share_is_refused_with_the_way_out(language, words, monkeypatch):
    monkeypatch.setattr(image, "cache_folder", lambda: PureWindowsPath(r"\\okul\ogretmen\beskat"))
    said = beskat("runtime", "--lang", language, status=2)
    assert words in said and "BESKAT_CACHE" in said
