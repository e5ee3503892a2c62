"""Starts confined workers, by the strongest means that this machine has, unless the teacher names another."""

import os
import sys
from collections.abc import Callable
from functools import cache, partial

from grader.engine.calls import Call, Stopped
from grader.engine.connection import Connect
from grader.engine.course import Course
from grader.engine.process import WorkerDidNotStart
from grader.engine.session import OurFault, WorkerHandle
from grader.engine.texts import Texts, Unusable
from grader.engine.work import Work
from grader.sandbox.doubts import DoubtingChannel, Doubts, disk_is_full
from grader.sandbox.native import Forked, Hooked
from grader.sandbox.webassembly.image import image
from grader.sandbox.webassembly.process import InDeno
from grader.wasm import deno

Say = Callable[[str], object]

_PROCESSES = {"kernel": Forked, "wasm": InDeno, "hooks": Hooked}
_TRIAL = "import numpy\ndef add_up(values):\n    return numpy.sum(values)\n"


def means() -> str:
    """The sandbox's name. The hooks are the weakest, so they are never chosen for the teacher."""
    chosen = os.environ.get("BESKAT_SANDBOX", "").strip().lower() or ("kernel" if kernel_can() else "wasm")
    if chosen not in _PROCESSES:
        raise Unusable("sandbox.unknown", chosen=chosen)
    if chosen == "kernel" and not kernel_can():
        raise Unusable("sandbox.no_kernel")
    return chosen


def launcher(doubts: Doubts | None = None) -> Connect:
    return partial(DoubtingChannel, doubts or Doubts(), _PROCESSES[means()])


def prepare(course: Course, say: Say = lambda words: None) -> None:
    """Gets the sandbox ready and tries it, or raises Unusable."""
    set_up(course, say)
    try_a_worker(course)


def set_up(course: Course, say: Say) -> None:
    """Fetches and builds what workers start from, or raises Unusable."""
    texts = Texts(course.language)
    if means() == "hooks":
        say(texts("sandbox.hooks"))
    elif means() == "wasm":
        try:
            deno.executable()
            image(lambda: say(texts("sandbox.first_time")))
        except Unusable as cause:
            raise unavailable(texts(cause.key, **cause.facts)) from cause


def try_a_worker(course: Course) -> None:
    """Runs a small program of ours just as a submission is run. Raises Unusable, with the cause, if that fails."""
    try:
        with WorkerHandle(Work.from_python(_TRIAL), launcher(), course.limits) as session:
            (reply,) = session.run([Call("add_up", {"values": [1, 2]})])
    except (WorkerDidNotStart, Stopped, OurFault, OSError) as cause:
        is_full = disk_is_full(course.limits)
        raise unavailable(Texts(course.language)("sandbox.full_disk") if is_full else str(cause)) from cause
    if reply.value != 3:
        raise unavailable(str(reply.fault or reply.value))


def unavailable(why: str) -> Unusable:
    return Unusable("sandbox.unavailable", why=why, means=means())


@cache
def kernel_can() -> bool:
    if sys.platform != "linux":
        return False
    try:
        import py_landlock
        import pyseccomp  # noqa: F401  (fails if libseccomp is missing)

        return py_landlock.get_abi_version() >= 1
    except Exception:
        return False
