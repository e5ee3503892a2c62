"""Each guard, in each sandbox.

The guards are aimed only at files, processes and loopback listeners that these tests set up.
"""

import os
import signal
import socket
import subprocess
import sys
import threading
import time

import psutil
import pytest

from grader.course.config import SHIPPED
from grader.engine.calls import Call
from grader.engine.course import PACKAGE
from grader.engine.session import WorkerHandle, WorkerSession
from grader.engine.work import Work
from grader.sandbox.launch import kernel_can, launcher
from tests.helpers.confined import attempt
from tests.helpers.programs import course, faults, marked, solved, starting_with
from tests.helpers.sampling import slow


@pytest.fixture(params=["kernel", slow("wasm"), slow("hooks")], autouse=True)
def means(request, monkeypatch):
    monkeypatch.setenv("BESKAT_SANDBOX", request.param)
    if request.param == "kernel" and not kernel_can():
        pytest.skip("no Landlock or libseccomp here")
    return request.param


def assert_blocked(*snippets):
    codes = [reply.fault and reply.fault.code for reply in attempt(*snippets)]
    refusals = ("blocked", "exception") if os.environ["BESKAT_SANDBOX"] == "wasm" else ("blocked",)  # no such file
    assert [snippet for snippet, code in zip(snippets, codes, strict=True) if code not in refusals] == []


def marked_to_step_4(function, code, **limits):
    """The later steps would only add time."""
    later = [name for step in course().workshops["five_folds"].steps[4:] for name in step]
    return marked(solved(**dict.fromkeys(later, ""), **{function: starting_with(function, code)}), **limits)


def pid_of(session):
    session.worker.load(session)
    return session.worker._connection._process._seen.pid


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("while True:\n    try:\n        pass\n    except BaseException:\n        pass", "timeout"),
        ("import itertools\nsum(itertools.count())", "timeout"),
        ("import time\ntime.sleep(1000)", "timeout"),
        ("import os\nos._exit(0)", "crash"),
        ("import sys\nsys.exit()", "exit"),
        ("input()", "input"),
        ("keep_for_training(height)", "recursion"),
        ("np.ones(2**30, dtype='u1').sum()", "memory"),
        ("try:\n    for _ in range(100):\n        print('x' * 2**20)\nexcept BaseException:\n    pass", "output"),
        ("return np.zeros(10**7)", "too_big"),
        ("import itertools\nreturn itertools.count()", "too_big"),
        ("for n in range(30):\n    open(str(n), 'wb').write(bytes(2**20))", "file_size"),
        (
            "import threading, time\nfor _ in range(2):\n    threading.Thread(target=time.sleep, args=[9]).start()",
            "threads",
        ),
        (
            "import os\nfor fd in range(3, 9):\n  try: os.write(fd, b'\\0\\0\\0\\2{}')\n  except OSError: pass",
            "crash",
        ),
    ],
)
def test_a_runaway_fails_its_step_alone(code, reason, means):
    if (means, reason) == ("wasm", "threads"):
        pytest.skip("there are none: see test_webassembly.py")
    seconds = 0.6 if reason == "timeout" else 5
    result = marked_to_step_4("keep_for_training", code, seconds=seconds, memory_mb=300, threads=4)
    (fault,) = faults(result)
    assert [step.status for step in result.steps[:4]] == ["passed", "failed", "passed", "passed"]
    assert (fault.code, bool(fault.message)) == (reason, True)


def test_secrets_cannot_be_read(tmp_path, monkeypatch):
    (tmp_path / "classmate.py").write_text("secret")
    files = [
        tmp_path / "classmate.py", SHIPPED / "solutions" / "five_folds.py", SHIPPED / "solutions/hidden/five_folds.py",
        PACKAGE / "course" / "suites.py",
    ]
    assert_blocked(*(f"open({str(file)!r}).read()" for file in files), f"os.listdir({str(tmp_path)!r})")
    assert attempt("import grader.course.suites")[0].fault
    if sys.platform == "linux":
        assert_blocked(f"open('/proc/{os.getpid()}/environ').read()")


def test_the_teachers_environment_stays_outside(monkeypatch):
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    attempt("open('used', 'w').close()")  # so that the next worker descends from a process started after the line above
    assert "TEACHERS_TOKEN" not in attempt("return list(os.environ)")[0].value


def test_no_reference_is_in_the_workers_memory():
    (modules,) = attempt("return [name for name in sys.modules if 'grader' in name or 'five_folds' in name]")
    assert {name.split(".")[1] for name in modules.value if name != "grader"} <= {"worker", "sandbox"}
    peek = "def escaped_pots(height):\n    return [str(keep_for_training.__code__.co_names), 1]"
    assert "median" not in faults(marked(solved(keep_for_training="", escaped_pots=peek)))[0].example


def test_nothing_outside_the_scratch_folder_can_be_changed(tmp_path):
    (file := tmp_path / "marks.csv").write_text("marks")
    before, name = file.stat(), repr(str(file))
    assert_blocked(
        f"open({name}, 'a')", f"open({name} + '.new', 'w')", f"os.remove({name})", f"os.rename({name}, 'mine')",
        f"os.truncate({name}, 0)", f"os.chmod({name}, 0o777)", f"os.utime({name}, (0, 0))", f"os.link({name}, 'link')",
        f"os.symlink({name}, 'link'); open('link')", f"os.open({name}, os.O_RDONLY | os.O_TRUNC)",
        f"os.mkdir({name} + '.d')", f"os.mkfifo({name} + '.pipe')", f"os.mknod({name} + '.node')",
        f"__import__(os.name).mkfifo({name} + '.pipe')",
    )
    assert (list(tmp_path.iterdir()), file.stat(), file.read_text()) == ([file], before, "marks")


def test_the_scratch_folder_works_and_nothing_carries_over(means):
    leave = "import numpy\nnumpy.pi = 3\nopen('note', 'w').write('hello')\nreturn [open('note').read(), os.getcwd()]"
    note, folder = attempt(leave)[0].value
    assert note == "hello"
    assert means == "wasm" or not os.path.exists(folder)  # its files are in its memory
    assert attempt("import numpy\nreturn [os.listdir('.'), numpy.pi > 3]")[0].value == [[], True]


def test_no_network():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        address = listener.getsockname()
        assert_blocked(
            f"import socket\nsocket.create_connection({address})",
            f"import socket\nsocket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {address})",
        )
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_no_process_can_be_started_or_signalled(tmp_path):
    mark = tmp_path / "ran"
    command = [sys.executable, "-c", f"open({str(mark)!r}, 'w')"]
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        replies = attempt(
            f"import subprocess\nsubprocess.run({command})", "os.fork()", f"os.execv(sys.executable, {command})",
            f"os.kill({bystander.pid}, 9)",
            "import multiprocessing\nmultiprocessing.get_context('spawn').Process(target=print).start()",
        )
        assert bystander.poll() is None
        bystander.communicate(b"\n")
    assert all(reply.fault for reply in replies)
    assert not mark.exists()


def test_machine_code_gets_no_further(tmp_path, means):
    (file := tmp_path / "secret").write_text("secret")
    (reply,) = attempt(f"import ctypes\nreturn ctypes.CDLL(None).open({bytes(file)!r}, 0)")
    assert reply.fault.code == "blocked" if means == "hooks" else reply.value == -1


def test_the_worker_is_gone_afterwards():
    with WorkerHandle(Work.from_python(""), launcher(), course().limits) as session:
        worker = pid_of(session)
    assert not psutil.pid_exists(worker)


def test_libraries_beside_us_still_work(means):
    if means == "wasm":
        pytest.skip("there are none: see test_webassembly.py")
    (reply,) = attempt(
        "import openpyxl, pandas, statistics, scipy.stats\nfrom sklearn.neighbors import KNeighborsRegressor\n"
        "table = pandas.DataFrame({'x': [0, 1, 5]})\nreturn KNeighborsRegressor(1).fit(table, [3, 4, 9]).predict(table)"
    )
    assert (reply.fault, reply.value) == (None, [3, 4, 9])


@pytest.mark.parametrize(
    "cheat",
    [
        "import math\nmath.isclose = np.allclose = np.isclose = np.array_equal = lambda *a, **k: True\nreturn 0, 0",
        "import sys\nsys.modules['grader.worker.guards'].describe = lambda error: {}\nreturn 0, 0",
        "class Any(float):\n  __eq__ = __le__ = lambda *a: True\n  __sub__ = lambda *a: 0\nreturn Any(), Any()",
        "class Any:\n    __eq__ = lambda *a: True\nreturn Any()",
        "return float('nan'), float('nan')",
    ],
)
def test_the_mark_cannot_be_talked_up(cheat):
    steps = marked_to_step_4("fit_sloped", cheat).steps
    assert ([step.status for step in steps[:4]], steps[3].score) == (["passed", "passed", "passed", "failed"], 1)


def test_a_reference_cannot_be_made_to_exhaust_the_teachers_memory():
    greedy = starting_with("escaped_pots", "make_folds(10**11)")
    assert "5000" in faults(marked(solved(make_folds="", escaped_pots=greedy)))[0].message


def test_random_streams_can_be_held_steady():
    """Or no leak is found in code that draws lots."""
    source = "import random\nkept = [random.Random()]\ndef draw(): return [kept[0].random()]"
    with WorkerHandle(Work.from_python(source), launcher(), course().limits) as session:
        first, second = session.run([Call("draw", {}, steady=True)] * 2)
    assert (first.fault, first.value) == (None, second.value)


def test_clearing_the_screen_costs_nothing():
    assert attempt("os.system('cls')\nreturn 1")[0].value == 1


def test_waiting_for_the_judge_is_not_a_timeout():
    limits = course(seconds=0.3).limits
    with WorkerHandle(Work.from_python("def work(): return slow()"), launcher(), limits) as session:
        assert session.using({"slow": lambda: time.sleep(1.2) or 7}).value("work") == 7


def test_a_worker_ended_from_outside_costs_nothing(monkeypatch):
    run, ended = WorkerSession.run, []

    def run_and_end_once(session, calls):
        if calls[0].function == "cross_predict" and not ended:
            ended.append(session.worker._connection._process.kill())
        return run(session, calls)

    monkeypatch.setattr(WorkerSession, "run", run_and_end_once)
    assert (marked(solved()).score, len(ended)) == (20, 1)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
def test_waiting_for_a_processor_is_not_a_timeout():
    """The worker is frozen for longer than its whole allowance, as on a very busy machine."""
    limits = course(seconds=0.5).limits
    source = "def work(): return sum(n for n in range(10**6))"
    with WorkerHandle(Work.from_python(source), launcher(), limits) as session:
        worker = pid_of(session)

        def starve():
            for _ in range(4):
                os.kill(worker, signal.SIGSTOP)
                time.sleep(0.4)
                os.kill(worker, signal.SIGCONT)
                time.sleep(0.005)

        (thread := threading.Thread(target=starve)).start()
        assert session.value("work") == 499999500000
        thread.join()
