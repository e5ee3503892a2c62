"""Linux: a process with numpy loaded and nothing else, which forks one fresh worker at a time.

It is started anew, not forked from the judge, and never sees a submission, so a worker inherits no secret.
"""

import contextlib
import gc
import os
import signal
import socket
from typing import Any, NoReturn

from grader.sandbox import kernel
from grader.sandbox.warm import load_numpy, rehearse
from grader.worker import wire
from grader.worker.guards import mapped_size
from grader.worker.main import Confine, Server


def serve(policy: dict[str, Any]) -> None:
    control = socket.socket(fileno=os.dup(0))
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    load_numpy()
    rehearse()
    confine = kernel.prepare(mapped_size())
    paths = wire.receive(control.makefile("rb"))
    kernel.close_files(paths["readable"], list(filter(os.path.isdir, policy["roots"])), os.getcwd())
    gc.freeze()  # a collection in the worker would otherwise copy every page
    gc.set_threshold(20_000)
    os.dup2(nowhere, 2)  # Until here, an error was for the teacher to read.
    control.sendall(b"+")
    while descriptors := socket.recv_fds(control, 1, 2)[1]:
        if not (pid := os.fork()):
            control.close()
            _work(descriptors, confine)
        for descriptor in descriptors:
            os.close(descriptor)
        with contextlib.suppress(OSError):
            control.sendall(pid.to_bytes(4, "big"))
            control.recv(1)  # the judge is done with it, or is gone
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        control.sendall(b"+")


def _work(descriptors: list[int], confine: Confine) -> NoReturn:
    Server(os.fdopen(descriptors[0], "rb"), os.fdopen(descriptors[1], "wb")).serve(confine)
