"""Answers the judge's requests. It knows nothing of processes or pipes: its `Host` carries the messages.

Right code is neither traced nor edited, so `tracing/` and `editing/` are imported only when they are needed.
"""

import ast
import importlib
import re
from dataclasses import replace
from functools import lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from grader.worker import wire
from grader.worker.guards import Output
from grader.worker.messages import (
    Ask,
    BePatient,
    Done,
    Failed,
    Fault,
    FindChoice,
    Force,
    Invoker,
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
from grader.worker.running.stand_ins import StandIns
from grader.worker.running.streams import may_draw_lots
from grader.worker.running.timers import Timer
from grader.worker.source.counted import read_parts, second_thoughts
from grader.worker.source.outline import outline
from grader.worker.source.pieces import Compile, Part, Piece, compiler, lines_of

if TYPE_CHECKING:
    from grader.worker.editing.trials import Trials

_MOST_FAULTS = 20
_WORD = re.compile(r"\w+")


class Host(Protocol):
    """What carries a worker's messages to the judge."""

    def tell(self, news: Reached | BePatient) -> None: ...

    def ask(self, question: Ask, invoke: Invoker) -> Done | Failed: ...

    def stop(self, stop: Stop) -> NoReturn: ...


class Worker:
    def __init__(self, host: Host, limits: Start, timer: type[Timer]) -> None:
        self._host, self._value_size = host, limits.value_size
        self._output = Output(limits.output_size, self._halt)
        self._timer = timer(limits.seconds, self._halt, lambda: host.tell(BePatient()))
        self._position = 0  # the running call's position in its batch
        self._references = StandIns(host.ask, limits.value_size)
        self._trials: Trials | None = None

    def answer(self, request: Request[Any]) -> Any:
        self._output.reset()
        if not isinstance(request, Open):  # Reading the file is our work, so it takes none of the student's time.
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
                if request.first:
                    self._start_tracer(request.opaque)
                return self._tracer.trace(request, plain)
            case Force():
                return self._tracer.force(request, plain)
            case FindChoice():
                return self._find_choice(request, plain)
            case WatchCall():
                return self._watch(request)
            case TryEdits() if self._trials:
                return self._trials.try_more(request.count, request.must_differ)
            case UseEdit() if self._trials:
                return self._trials.use(request.number)
        raise TypeError(request)

    def read(self, request: Open, compiled: Compile) -> tuple[list[Part], list[Part]]:
        """The parts that count, and those that are left out."""
        return read_parts(request.source, request.cell_starts, request.cell_roles, request.contract, compiled)

    def _halt(self, fault: Fault) -> NoReturn:
        self._host.stop(Stop(fault, self._position, self._output.take()))

    def _open(self, request: Open) -> Layout:
        tools: dict[str, Any] = {}
        exec(compiled_tools(request.tools), tools)
        needs_seeds = may_draw_lots(request.source, request.source + request.tools)
        self.program = Program(request.contract, tools, needs_seeds, set(_WORD.findall(request.source)))
        self._compile = compiler(request.source, self._timer.rewrite)
        self._lines = request.source.split("\n")
        parts, left_out = self.read(request, self._compile)
        later = set(map(id, second_thoughts(parts, request.contract)))
        if not request.second_thoughts_count:
            parts = [part for part in parts if id(part) not in later]
        self._all_pieces = [piece for piece in parts if isinstance(piece, Piece) and not piece.does_nothing]
        layout = replace(outline(parts), left_out=list(map(lines_of, left_out)), has_second_thoughts=bool(later))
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
        self._references.proven, self._trials = {}, None
        self._stand_ins = {name: self._references.proxy(name, kind) for name, kind in request.stand_ins.items()}
        raised = self.program.load(self._pieces, self._stand_ins, announce)
        return Loaded(raised[:_MOST_FAULTS], self._output.take(), self.program.steps_that_are_variables())

    def _run(self, request: Run, plain: wire.Plain) -> list[Reply]:
        self.program.forget_globals()
        if self._trials:
            self._trials.put_in_use()
        self._references.proven = {id(self.program.names.get(name)): name for name in request.proven}
        replies = []
        for position, call in enumerate(request.calls):
            self._position = position
            replies.append(self.program.call(call, plain))
            replies[-1].printed = self._output.take()
        return replies

    def _watch(self, request: WatchCall) -> Watched:
        from grader.worker.editing.rounds import Rounds
        from grader.worker.editing.trials import Trials
        from grader.worker.editing.watch import Watch

        watch = Watch(self.program, self._pieces, self._lines, request)
        self._trials = Trials(self.program, watch, self._compile, request.likely)
        return replace(watch.report(), rounds=Rounds(self.program, request.call).read())

    def _find_choice(self, request: FindChoice, plain: wire.Plain) -> int | None:
        from grader.worker.tracing.choice import line_of_choice

        self._start_tracer(request.opaque)
        _, recording = self._tracer.record(request.call, plain, {})
        return line_of_choice(request, recording, self._tracer.instrument.sites, self._pieces)

    def _start_tracer(self, opaque: list[str]) -> None:
        from grader.worker.tracing.tracer import Tracer

        self._references.proven = {}  # Tracing loads the module anew, which makes new functions.
        self._tracer = Tracer(self.program, self._pieces, self._stand_ins, opaque, self._compile)


def import_everything() -> None:
    """Imports now what would otherwise be imported when it is first needed."""
    for name in ("editing.rounds", "editing.trials", "models", "tracing.choice", "tracing.tracer"):
        importlib.import_module(f"grader.worker.{name}")


@lru_cache(32)  # A sandbox fills this before its workers start.
def compiled_tools(source: str) -> CodeType:
    return compile(source, "<tools>", "exec")
