"""Answers the judge's requests, one at a time, until the channel closes."""

import ast
import builtins
import io
import json
import os
import signal
import site
import sys
import threading
import warnings
from collections.abc import Callable
from typing import IO, Any, NoReturn

from grader.worker import wire
from grader.worker.guards import Output, Watchdog, limit_memory, refuse_input
from grader.worker.outline import outline, without_spare_stubs
from grader.worker.pieces import Piece, cut, postpones_annotations
from grader.worker.program import Program, only_defines
from grader.worker.tracer import Tracer

Message = dict[str, Any]
Confine = Callable[[Message], None]  # applies the limits, given in seconds and bytes


class Worker:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self._reader, self._writer = reader, writer
        self._sending = threading.RLock()
        self._position = 0  # of the running call within its batch
        self._known: dict[int, Message] = {}  # each reference's answers so far
        self._proven: dict[int, str] = {}  # the functions that the judge has found right, by their id

    def serve(self, confine: Confine) -> NoReturn:
        requests = {
            "open": self._open,
            "load": self._load,
            "run": self._run,
            "trace": self._trace,
            "force": self._force,
        }
        try:
            limits = wire.receive(self._reader)
            confine(limits)
            self._prepare(limits)
            self._send({"ready": os.getpid()})
            while True:
                request = wire.receive(self._reader)
                self._refill()
                answer = requests[request["op"]](request)
                self._watchdog.rest()
                self._send({"done": answer})
        finally:
            os._exit(0)  # threads or exit handlers of the student's must not keep the process

    def _send(self, message: Message) -> None:
        with self._sending:
            wire.send(self._writer, message)

    def _stop(self, code: str, samples: list[list[int]]) -> NoReturn:
        with self._sending:
            self._send({"stop": code, "samples": samples, "position": self._position, "printed": self._output.take()})
            os._exit(1)

    def _prepare(self, limits: Message) -> None:
        self._value_size = limits["value_size"]
        self._output = Output(limits["output_size"], self._stop)
        self._watchdog = Watchdog(limits["seconds"], self._stop, lambda: self._send({"importing": True}))
        warnings.simplefilter("ignore")
        site.setquit()
        vars(builtins)["display"] = lambda *values, **options: print(*values)  # a notebook has it without an import
        builtins.input = builtins.breakpoint = refuse_input  # type: ignore[assignment]

    def _refill(self) -> None:
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = self._output  # type: ignore[assignment]
        self._output.reset()
        self._watchdog.restart()

    def _open(self, request: Message) -> Message:
        tools: Message = {}
        exec(compile(request["tools"], "<tools>", "exec"), tools)
        self._program = Program(request["contract"], tools)
        self._postponed = postpones_annotations(request["source"])
        self._all_pieces = without_spare_stubs(cut(request["source"], request["cell_starts"]))
        found = outline(self._all_pieces)
        self._functions = {name for _, _, name in found["functions"]}
        return found

    def _load(self, request: Message) -> Message:
        def announce(node: ast.stmt) -> None:
            # If this statement ends the process, the judge must know which one to leave out next time.
            if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.args.defaults:
                self._watchdog.restart()
                self._send({"at": [node.lineno, node.col_offset]})

        self._pieces = [
            piece for piece in self._all_pieces
            if isinstance(piece, Piece) and [piece.node.lineno, piece.node.col_offset] not in request["skip"]
            and (not request["only_definitions"] or only_defines(piece.node, self._functions))
        ]
        self._proven = {}
        self._stand_ins = {name: self._stand_in(name, kind) for name, kind in request["stand_ins"].items()}
        faults = self._program.load(self._pieces, self._stand_ins, announce)
        return {"faults": faults[:20], "printed": self._output.take()}

    def _run(self, request: Message) -> list[Message]:
        plain = wire.Plain(self._value_size)
        self._proven = {id(self._program.names.get(name)): name for name in request["proven"]}
        replies = []
        for self._position, call in enumerate(request["calls"]):  # noqa: B020
            replies.append({**self._program.call(call, plain), "printed": self._output.take()})
        return replies

    def _trace(self, request: Message) -> Message:
        self._proven = {}  # tracing loads the module anew
        if request["first"]:
            self._tracer = Tracer(self._program, self._pieces, self._stand_ins, request["opaque"], self._postponed)
        return self._tracer.trace(request, wire.Plain(self._value_size))

    def _force(self, request: Message) -> list[Message]:
        return self._tracer.force(request["experiment"], request["statement"], wire.Plain(self._value_size))

    def _refer(self, function: Any, handles: list[Callable[..., Any]]) -> Message:
        """By name if the judge has its own copy of this function; else by a handle that it can call back."""
        if name := getattr(function, "pure_tool", None) or self._proven.get(id(function)):
            return {"$": "pure", "name": name}
        handles.append(function)
        return {"$": "handle", "id": len(handles) - 1}

    def _stand_in(self, name: str, kind: int) -> Callable[..., Any]:
        """A proxy for a reference, which stays with the judge and may call back the functions that it is handed."""
        known = self._known.setdefault(kind, {})

        def proxy(*args: Any, **kwargs: Any) -> Any:
            handles: list[Callable[..., Any]] = []
            plain = wire.Plain(self._value_size, lambda function: self._refer(function, handles))
            ask = {"ask": name, "args": plain(args), "kwargs": plain(kwargs), "calls_back": bool(handles)}
            if (question := json.dumps(ask)) in known:
                return wire.unpack(known[question], dict)
            self._send(ask)
            failure: BaseException | None = None
            while (request := wire.receive(self._reader))["op"] == "invoke":
                try:
                    self._send({"done": plain(handles[request["id"]](*wire.unpack(request["args"], dict)))})
                except BaseException as error:
                    failure = error
                    self._send({"raised": True})
            if request["op"] == "raise":
                raise failure or getattr(builtins, request["type"], ValueError)(request["why"])
            if not handles and len(known) < 1000:
                known[question] = request["value"]
            return wire.unpack(request["value"], dict)

        proxy.__name__ = proxy.__qualname__ = name
        return proxy


def serve_standard_streams(confine: Confine = limit_memory, worker: type[Worker] = Worker) -> NoReturn:
    """Take over stdin and stdout as the channel, so that nothing the student prints can land in it."""
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the judge, and must not look like a student's error
    worker(reader, writer).serve(confine)
