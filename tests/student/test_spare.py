"""The worker that a handout starts early."""

import subprocess
import sys

import psutil

from grader.student import spare


def test_it_serves_one_check_and_the_next_gets_another():
    spare.start()
    (early,) = spare._waiting
    first, second = spare.take(), spare.take()
    first.close()
    second.close()
    assert first is early and second is not early


def test_it_starts_before_numpy_is_loaded_and_ends_if_it_is_not_used():
    code = "from grader.student import spare; spare.start()\n"
    code += "import sys; print(spare._waiting[0]._child.pid, *sys.modules)"
    pid, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" not in modules and not psutil.pid_exists(int(pid))
