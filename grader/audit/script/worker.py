"""The process in which a script is run."""

import builtins
import os
import pickle
import sys
import tempfile
from typing import Any

from grader.audit.safety.shadow import Shadow
from grader.audit.script.libraries import Libraries
from grader.audit.script.player import NoInput, Player
from grader.audit.script.records import Script
from grader.worker.messages import Force, PackedCall


def _no_input(*prompt: Any) -> str:
    raise NoInput


def serve() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for number in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    sys.dont_write_bytecode, tempfile.tempdir = True, os.path.realpath(".")
    del sys.path[0]
    vars(builtins).update(input=_no_input, breakpoint=_no_input, exit=sys.exit, quit=sys.exit, display=print)
    shadow, libraries = Shadow(tempfile.gettempdir()), Libraries()

    def send(message: Any) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    while requests.peek(1):
        request, answer = pickle.load(requests), None
        if isinstance(request, Script):
            player = Player(request, shadow, libraries)
            player.import_libraries()
        elif isinstance(request, PackedCall):
            player.play(request, send)
        else:
            answer = player.force(request, str) if isinstance(request, Force) else player.trace(request, str)
        send((answer,))
