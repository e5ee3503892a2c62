"""Answers the judge's requests. It knows nothing of processes or pipes: its `Host` carries the messages."""

import ast
import builtins
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, NoReturn, Protocol

import numpy as np

from grader.worker import wire
from grader.worker.editing.rounds import Rounds
from grader.worker.editing.trials import Trials
from grader.worker.editing.watch import Watch
from grader.worker.guards import Halted, Output
from grader.worker.messages import (
    Ask,
    BePatient,
    Done,
    Failed,
    Fault,
    FindChoice,
    Force,
    Invoke,
    Layout,
    Load,
    Loaded,
    Open,
    Reached,
    Reply,
    Request,
    Run,
    Start,
    Stop,
    Trace,
    TryEdits,
    UseEdit,
    WatchCall,
    Watched,
)
from grader.worker.running.program import Program, only_defines
from grader.worker.running.shared_state import students_interpreter
from grader.worker.running.streams import may_draw_lots
from grader.worker.running.timers import Timer
from grader.worker.source.given import given_first
from grader.worker.source.outline import outline, without_spare_stubs
from grader.worker.source.pieces import Piece, compiler, cut
from grader.worker.tracing.choice import line_of_choice
from grader.worker.tracing.tracer import Tracer

Invoker = Callable[[Invoke], Done | Failed]

_MOST_FAULTS = 20
_MOST_KNOWN = 1000
_NUMBERS = {int, float, bool, np.int64, np.float64, np.bool_}


class Host(Protocol):
    """Where a worker runs."""

    def tell(self, news: Reached | BePatient) -> None: ...

    def ask(self, question: Ask, invoke: Invoker) -> Done | Failed: ...

    def stop(self, stop: Stop) -> NoReturn: ...


class Worker:
    def __init__(self, host: Host, limits: Start, timer: type[Timer]) -> None:
        self._host, self._value_size = host, limits.value_size
        self._output = Output(limits.output_size, self._halt)
        self._timer = timer(limits.seconds, self._halt, lambda: host.tell(BePatient()))
        self._position = 0  # of the running call within its batch
        self._known: dict[int, dict[Hashable, Done]] = {}  # each reference's answers so far
        self._proven: dict[int, str] = {}  # the functions that the judge has found right, by their id
        self._trials: Trials | None = None

    def answer(self, request: Request[Any]) -> Any:
        self._output.reset()
        if not isinstance(request, Open):  # reading the file is our work, not the student's
            self._timer.restart()
        try:
            with students_interpreter(self._output):
                return self.handle(request)
        finally:
            self._timer.rest()

    def handle(self, request: Request[Any]) -> Any:
        if isinstance(request, Open):
            return self._open(request)
        try:
            return self._run_code(request)
        finally:
            self.program.restore_libraries()

    def _run_code(self, request: Request[Any]) -> Any:
        plain = wire.Plain(self._value_size)
        match request:
            case Load():
                return self._load(request)
            case Run():
                return self._run(request, plain)
            case Trace():
                return (self._new_tracer(request.opaque) if request.first else self._tracer).trace(request, plain)
            case Force():
                return self._tracer.force(request, plain)
            case FindChoice():
                tracer = self._new_tracer(request.opaque)
                recording = tracer.record(request.call, plain, {})[1]
                return line_of_choice(request, recording, tracer.instrument.sites, self._pieces)
            case WatchCall():
                return self._watch(request)
            case TryEdits() if self._trials:
                return self._trials.try_more(request.count, request.must_differ)
            case UseEdit() if self._trials:
                return self._trials.use(request.number)
        raise TypeError(request)

    def _halt(self, fault: Fault) -> NoReturn:
        self._host.stop(Stop(fault, self._position, self._output.take()))

    def _open(self, request: Open) -> Layout:
        tools: dict[str, Any] = {}
        exec(compile(request.tools, "<tools>", "exec"), tools)
        needs_seeds = may_draw_lots(request.source, request.source + request.tools)
        self.program = Program(request.contract, tools, needs_seeds)
        self._compile = compiler(request.source, self._timer.rewrite)
        self._lines = request.source.split("\n")
        pieces = cut(request.source, request.cell_starts, self._compile)
        pieces = without_spare_stubs(given_first(pieces, request.source))
        self._all_pieces = [piece for piece in pieces if isinstance(piece, Piece) and not piece.does_nothing]
        layout = outline(pieces)
        self._functions = {name for _, _, name in layout.functions}
        return layout

    def _load(self, request: Load) -> Loaded:
        def announce(node: ast.stmt) -> None:
            # If this statement ends the process, the judge must know which one to leave out next time.
            if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.args.defaults:
                self._timer.restart()
                self._host.tell(Reached(node.lineno, node.col_offset))

        self._pieces = [
            piece for piece in self._all_pieces
            if (piece.node.lineno, piece.node.col_offset) not in request.skip
            and (not request.only_definitions or only_defines(piece.node, self._functions))
        ]
        self._proven, self._trials = {}, None
        self._stand_ins = {name: self._stand_in(name, kind) for name, kind in request.stand_ins.items()}
        return Loaded(self.program.load(self._pieces, self._stand_ins, announce)[:_MOST_FAULTS], self._output.take())

    def _run(self, request: Run, plain: wire.Plain) -> list[Reply]:
        self.program.forget_globals()
        if self._trials:
            self._trials.put_in_use()
        self._proven = {id(self.program.names.get(name)): name for name in request.proven}
        replies = []
        for position, call in enumerate(request.calls):
            self._position = position
            replies.append(self.program.call(call, plain))
            replies[-1].printed = self._output.take()
        return replies

    def _watch(self, request: WatchCall) -> Watched:
        watch = Watch(self.program, self._pieces, self._lines, request)
        self._trials = Trials(self.program, watch, self._compile, request.likely)
        return replace(watch.report(), rounds=Rounds(self.program, request.call).read())

    def _new_tracer(self, opaque: list[str]) -> Tracer:
        self._proven = {}  # tracing loads the module anew
        self._tracer = Tracer(self.program, self._pieces, self._stand_ins, opaque, self._compile)
        return self._tracer

    def _refer(self, function: Any, handles: list[Callable[..., Any]]) -> dict[str, Any]:
        """By name if the judge has its own copy of this function; else by a handle that it can call back."""
        if tool := getattr(function, "pure_tool", None):
            return tool
        if name := self._proven.get(id(function)):
            return {"$": "proven", "name": name}
        handles.append(function)
        return {"$": "handle", "id": len(handles) - 1}

    def _stand_in(self, name: str, kind: int) -> Callable[..., Any]:
        """A proxy for a reference, which stays with the judge and may call back the functions that it is handed."""
        known = self._known.setdefault(kind, {})

        def proxy(*args: Any, **kwargs: Any) -> Any:
            key = None if kwargs else _key_of(args)
            answer = known.get(key) or self._ask(name, args, kwargs)
            if key and len(known) < _MOST_KNOWN:
                known[key] = answer
            return wire.unpack(answer.value, dict)

        proxy.__name__ = proxy.__qualname__ = name
        return proxy

    def _ask(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Done:
        handles: list[Callable[..., Any]] = []
        failures: list[BaseException] = []
        plain = wire.Plain(self._value_size, lambda function: self._refer(function, handles))

        def invoke(call: Invoke) -> Done | Failed:
            try:
                return Done(plain(handles[call.handle](*wire.unpack(call.args, dict))))
            except Halted:
                raise
            except BaseException as error:
                failures.append(error)
                return Failed()

        answer = self._host.ask(Ask(name, plain(args), plain(kwargs), bool(handles)), invoke)
        if isinstance(answer, Failed):
            raise failures[-1] if failures else getattr(builtins, answer.type, ValueError)(answer.why)
        return answer


def _key_of(args: tuple[Any, ...]) -> Hashable:
    """For the usual arguments, a quick way to know a question again. None for others, such as functions."""
    keys: list[Any] = []
    for value in args:
        if type(value) is np.ndarray and value.dtype.kind in "biuf":
            keys.append((value.dtype.str, value.shape, value.tobytes()))
        elif type(value) in _NUMBERS:
            keys.append((type(value), value))
        elif type(value) in (list, tuple) and _NUMBERS.issuperset(kinds := tuple(map(type, value))):
            keys.append((kinds, *value))
        else:
            return None
    return tuple(keys)
