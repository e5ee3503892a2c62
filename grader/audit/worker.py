"""The process in which a script or a function is run."""

import builtins
import errno
import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from grader.audit.function.audited import AuditedFunction
from grader.audit.function.loading import Function
from grader.audit.runner import Place
from grader.audit.safety import plain
from grader.audit.safety.files import Files
from grader.audit.safety.network import Network
from grader.audit.safety.notes import Note
from grader.audit.safety.shadow import Shadow
from grader.audit.script.libraries import Libraries
from grader.audit.script.player import NoInput, Player
from grader.audit.script.records import Script
from grader.worker.messages import Force, PackedCall


def _no_input(*prompt: Any) -> str:
    raise NoInput


def _guard(script: Script, shadow: Shadow, send: Callable[[Any], None]) -> tuple[Files, Network]:
    """The order matters: the network's thread must be bound by the first rules, and free of the last."""
    scratch = tempfile.gettempdir()
    if sys.platform == "linux" or script.confined:  # Elsewhere a script that must be confined fails here, unrun.
        from grader.audit.safety import kernel

        if script.confined:
            kernel.confine(scratch, script.root or script.path.parent)
        else:
            kernel.close_writes(scratch)
    network = Network(shadow, send)
    if script.confined or not script.allow_network:
        network.close()
        if sys.platform == "linux" and not script.confined:
            kernel.close_connections()
    return Files(shadow, send), network


def serve() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for number in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the judge.
    sys.dont_write_bytecode, tempfile.tempdir = True, os.path.realpath(".")
    del sys.path[0]
    vars(builtins).update(input=_no_input, breakpoint=_no_input, exit=sys.exit, quit=sys.exit, display=print)

    def send(message: Any) -> None:
        answers.write(plain.dumps(message))
        answers.flush()
        if (fault := getattr(message, "fault", None)) and os.strerror(errno.ENETDOWN) in fault.why:
            send(Note("compiled", fault.why))  # The kernel refused it, and only the error shows that.

    shadow, libraries, guards = Shadow(tempfile.gettempdir()), None, None
    subject: Any = None
    while requests.peek(1):
        (request, downloads, may_download), answer = pickle.load(requests), None
        files, network = guards = guards or _guard(request, shadow, send)
        if isinstance(request, Script):
            network.downloads.clear()
            files.project = None if isinstance(request, Function) and request.copy else request.path.parent
        network.downloads |= {download.request: download for download in downloads}
        network.may_download = may_download
        if isinstance(request, Function):
            subject = AuditedFunction(request, shadow)
        elif isinstance(request, Script):
            subject = Player(request, shadow, libraries := libraries or Libraries())
            subject.import_libraries()
        elif isinstance(request, PackedCall):
            subject.play(request, send)
        elif isinstance(request, Place):
            answer = subject.sources.place(request.line)
        else:
            answer = subject.force(request, str) if isinstance(request, Force) else subject.trace(request, str)
        send((answer,))
    os._exit(0)  # The code's own threads must not keep the process alive.
