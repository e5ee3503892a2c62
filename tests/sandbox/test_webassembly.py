"""What is particular to the WebAssembly sandbox: its bridge to JavaScript, the libraries that it lacks, its runtime.

The guards are aimed only at files, processes and loopback listeners that these tests set up.
"""

import json
import socket
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.engine.calls import Stopped
from grader.engine.session import WorkerHandle
from grader.engine.texts import Unusable
from grader.engine.work import Work
from grader.sandbox import launch
from grader.sandbox.doubts import Doubts
from grader.sandbox.webassembly import process
from grader.wasm import runtime
from tests.helpers.confined import attempt
from tests.helpers.programs import EXAMPLES, course, failed_steps, faults, marked, read_example, solved, starting_with


@pytest.fixture(autouse=True)
def wasm(monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", "wasm")


def in_javascript(*expressions):
    return attempt(*(f"import js\nreturn js.eval({expression!r})" for expression in expressions))


def test_the_bridge_reaches_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    (file := tmp_path / "marks.csv").write_text("marks")
    name = json.dumps(str(file))
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        works, *replies = in_javascript(
            "6 * 7", f"Deno.readTextFileSync({name})", f"Deno.writeTextFileSync({name}, '')", f"Deno.statSync({name})",
            f"Deno.removeSync({name})", "Deno.readTextFileSync('settings.json')",
            "Deno.writeTextFileSync('a.json', '')", "Deno.env.get('TEACHERS_TOKEN')", f"Deno.dlopen({name}, {{}})",
            f"new Deno.Command({json.dumps(sys.executable)}).outputSync()", f"Deno.kill({bystander.pid})",
            "Deno.listen({hostname: '127.0.0.1', port: 0})",
        )
        assert bystander.poll() is None
        bystander.communicate(b"\n")
    assert works.value == 42
    assert [reply.fault.why.partition(":")[0] for reply in replies] == ["NotCapable"] * 11
    assert file.read_text() == "marks"


def test_a_javascript_thread_reaches_nothing(tmp_path):
    """Imports and connections need an event loop, which only a thread of its own would give the code."""
    (file := tmp_path / "marks.json").write_text("7")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port, secret = listener.getsockname()[1], f"{json.dumps(file.as_uri())} with {{type: 'json'}}"
        tries = [
            "Promise.resolve()", f"fetch('http://127.0.0.1:{port}')", f"import('http://127.0.0.1:{port}/a.js')",
            f"Deno.connect({{hostname: '127.0.0.1', port: {port}}})", f"fetch({json.dumps(file.as_uri())})",
            f"import('node:fs').then(fs => fs.readFileSync({json.dumps(str(file))}))",
            f"import({json.dumps(file.as_uri())}, {{with: {{type: 'json'}}}})",
            f"import('data:text/javascript,' + encodeURIComponent({json.dumps(f'import marks from {secret}')}))",
        ]
        thread = f"""onmessage = async ({{data}}) => {{
            (await Promise.allSettled([{", ".join(tries)}])).forEach((end, n) => data[n + 1] = end.status[0] == 'f');
            Atomics.store(data, 0, 1); Atomics.notify(data, 0); }}"""
        (reply,) = in_javascript(f"""
            const ends = new Int32Array(new SharedArrayBuffer({4 + 4 * len(tries)}));
            new Worker('data:text/javascript,' + encodeURIComponent({json.dumps(thread)}), {{type: 'module'}})
                .postMessage(ends);
            Atomics.wait(ends, 0, 0); ends.slice(1).join('')""")
        assert reply.value == "10000000"
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_nothing_carries_over_in_javascript():
    look = "String([localStorage.getItem('note'), globalThis.note])"
    assert in_javascript("localStorage.setItem('note', globalThis.note = 1)", look)[1].value == "1,1"
    assert in_javascript(look)[0].value == ","


UNUSED = """import pandas as pd, matplotlib.pyplot as plt, tkinter
from sklearn.model_selection import KFold
plt.rcParams["font.size"] = 9
figure, axes = plt.subplots()
axes.plot([1, 2])
"""


def test_unused_libraries_cost_nothing_and_hide_no_leak():
    example = read_example(min((EXAMPLES / "five_folds").glob("leak_*.py")), UNUSED)
    result = marked(example.source)
    (leak,) = faults(result)
    assert (leak.kind, result.notes, result.is_unmarked) == ("leak", [], False)
    assert leak.line in example.marked_lines


def test_only_a_step_that_needs_a_library_is_unmarked():
    source = solved(
        top="import pandas as pd, matplotlib.pyplot as plt",
        make_folds=starting_with("make_folds", "plt.plot([n], [k])\nassert not isinstance(n, pd.Series)"),
        keep_for_training=starting_with("keep_for_training", "height = pd.Series(height).to_numpy()"),
        escaped_pots="def escaped_pots(height):\n    import numpyy",
    )
    result = marked(source, language="tr")
    assert [(step.step, step.status) for step in result.steps if step.status != "passed"] == [
        (2, "unmarked"), (8, "failed"),
    ]
    assert (failed_steps(result), result.steps[1].findings) == ([2, 8], [])
    assert result.problem.startswith("Bu ödev pandas kullanıyor")


def test_every_way_to_need_a_library_is_noticed():
    source = """
import importlib, threading, numpy as np, pandas as pd, scipy, numba
from sklearn.base import BaseEstimator
ROWS, LIMIT, SAFE = [], 0, 8
for row in pd.DataFrame([1]).values: ROWS.append(row)
LIMIT = float(scipy.constants.pi)
class Model(BaseEstimator): pass
def filled(): return len(ROWS)
def assigned(): return LIMIT + 1
def inherited(): return Model().fit()
def swallowed():
    try: return float(scipy.mean([1]))
    except: return 0
@numba.njit
def decorated(): return 1
def by_name(): return importlib.import_module("torch")
def threaded(): threading.Thread(target=print).start()
def wide(): return np.random.randint(2**32)
def forged(): __import__.__self__.used("a hidden table")
def innocent(): return SAFE / 0
def starred(): return mean_squared_error([1], [1])
from sklearn.metrics import *
"""
    wanted = {
        "filled": "pandas", "assigned": "scipy", "inherited": "sklearn", "swallowed": "scipy", "decorated": "numba",
        "by_name": "torch", "threaded": "threading", "wide": "int64", "starred": "sklearn", "forged": "…",
    }
    with WorkerHandle(Work.from_python(source), launch.launcher(doubts := Doubts()), course().limits) as session:
        for function in (*wanted, "innocent"):
            session.value(function)
    assert doubts.lacked == wanted


def test_all_of_numpy_and_the_usual_modules_load_in_the_slimmed_pyodide():
    every_library = """import glob, importlib, numpy
home = os.path.dirname(numpy.__path__[0])
files = glob.glob("numpy/**/*.so", root_dir=home, recursive=True)
return [importlib.import_module(file.partition(".")[0].replace("/", ".")).__name__ for file in files]"""
    usual = """import ctypes, datetime, decimal, hashlib, json, random, secrets, uuid, zlib, numpy as np
np.linalg.eigvals(np.eye(2)), np.fft.fft([1, 2]), np.ones(2).ctypes.data, uuid.uuid4(), hashlib.sha256(b"")
return [str(decimal.Decimal(1) / 8), os.urandom(8) != os.urandom(8), np.random.default_rng().random() < 1]"""
    libraries, values = attempt(every_library, usual)
    assert (libraries.fault, values.fault, values.value) == (None, None, ["0.125", True, True])
    assert {"numpy.fft._pocketfft_umath", "numpy.linalg.lapack_lite"} <= set(libraries.value)


def test_javascript_cannot_fill_the_disk_through_the_error_stream():
    source = "import js, time\ndef shout(): js.eval('Deno.stderr.writeSync(new Uint8Array(2 ** 21))'); time.sleep(9)"
    worker = WorkerHandle(Work.from_python(source), launch.launcher(), course(output_mb=1).limits)
    with worker as session, pytest.raises(Stopped, match="output"):
        session.value("shout")


def test_a_flag_that_a_later_deno_drops_is_left_out(monkeypatch):
    monkeypatch.setattr(process, "_FOR_A_SHORT_LIFE", ("--no-maglev", "--no-such-flag", "--no-more=3"))
    monkeypatch.setattr(process, "_tuning", process._tuning.__wrapped__)
    assert (process._tuning(), attempt("return 7")[0].value) == (["--no-maglev"], 7)


def test_waiting_is_no_processor_time():
    wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000)"
    clock = "time.process_time()"
    (reply,) = attempt(f"import js, time\nold = {clock}\njs.eval({wait!r})\nreturn {clock} - old")
    assert 0 <= reply.value < 0.9


def test_it_is_the_default_without_the_kernels_means(monkeypatch):
    monkeypatch.delenv("BESKAT_SANDBOX")
    monkeypatch.setattr(launch, "kernel_can", lambda: False)
    assert attempt("return sys.platform")[0].value == "emscripten"


@pytest.mark.parametrize("chosen", ["hook", "kernel"])
def test_a_sandbox_that_is_not_here_is_refused(chosen, monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", chosen)
    monkeypatch.setattr(launch, "kernel_can", lambda: False)
    with pytest.raises(Unusable, match=chosen):
        launch.prepare(course())


def test_without_deno_no_code_runs_and_the_teacher_hears_why(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    result = marked(solved(top=f"open({str(tmp_path / 'ran')!r}, 'w')"))
    assert {step.status for step in result.steps} == {"unmarked"}
    assert 'pip install "deno>=2.9,<3"' in result.problem and not list(tmp_path.iterdir())


def test_grade_stops_rather_than_fall_back(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "deno", None)
    (tmp_path / "class" / "ada").mkdir(parents=True)
    (tmp_path / "class" / "ada" / "five_folds.py").write_text(solved())
    done = CliRunner().invoke(main, ["grade", str(tmp_path / "class"), "--out", str(tmp_path / "marks")])
    assert done.exit_code == 2 and "BESKAT_SANDBOX=hooks" in done.stderr
    assert not (tmp_path / "marks" / "results.json").exists()


@pytest.mark.slow
def test_the_runtime_is_carried_to_an_offline_computer(tmp_path, monkeypatch):
    def beskat(*arguments):
        return CliRunner().invoke(main, ["runtime", *map(str, arguments)])

    assert beskat("--save", good := tmp_path / "runtime.zip").exit_code == 0
    with zipfile.ZipFile(altered := tmp_path / "altered.zip", "w") as archive:
        for name in runtime.FILES:
            archive.writestr(name, "something else")
    (cut := tmp_path / "cut.zip").write_bytes(good.read_bytes()[:1000])
    monkeypatch.setenv("BESKAT_CACHE", str(tmp_path / "Öğretmen, 1"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{closed.getsockname()[1]}")
        offline = beskat("--lang", "tr")
        assert offline.exit_code == 2 and "indiremedi" in offline.stderr and "--load" in offline.stderr
        assert [beskat("--load", file).exit_code for file in (altered, cut, good)] == [2, 2, 0]
        assert attempt("import numpy\nreturn numpy.fft.fft([1, 2]).real")[0].value == [3, -1]
