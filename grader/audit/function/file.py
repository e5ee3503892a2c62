"""Audits a function in a worker, so that nothing it does can reach the user's files or end the audit."""

import ast
import contextlib
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

from grader.audit.code import read_file, where
from grader.audit.data import Data
from grader.audit.function.loading import Function
from grader.audit.function.reach import Copy
from grader.audit.function.run import run_audit
from grader.audit.function.sources import Sources
from grader.audit.options import Options
from grader.audit.pool import Pool
from grader.audit.runner import BudgetedRunner
from grader.audit.verdict import Audit
from grader.engine.texts import Texts, Unusable
from grader.worker.messages import Broken, Load, PackedCall, Reached, Reply, Request, Run
from grader.worker.source.pieces import Piece, compiler, cut
from grader.worker.wire import unpack

_SLOW_LOAD = 60.0  # seconds
_MOST_STOPS = 8


def audit_file(path: Path, function: str, data: Data, texts: Texts, options: Options) -> Audit:
    work, path = read_file(path), path.resolve()
    subject = Function(path, path.parent, work, allow_network=options.allow_network, name=function, data=Copy(data),
                       sources=Sources(work), import_path=[str(path.parent), *sys.path])
    with contextlib.closing(Pool(1)) as pool:
        return Session(pool, subject, data, min(options.timeout, options.budget)).audit(texts, options)


class Session:
    """Keeps the function loaded in the pool's one worker, and says which runs may download."""

    def __init__(self, pool: Pool, function: Function, data: Data, seconds: float) -> None:
        self._pool, self._function, self._data, self._seconds = pool, function, data, seconds
        self._stopped: list[Any] = []  # top-level statements that ended the worker, and are not run again
        self._is_loaded = False
        self._is_unchanged = True  # until the first answer: the table may be tried in several forms before that

    def audit(self, texts: Texts, options: Options) -> Audit:
        function, started = self._function, time.monotonic()
        self._pool.open(function, self._seconds)
        *steps, loaded = self._load()
        faults = [step.fault for step in steps if isinstance(step, Reply) and step.fault]
        parts = cut(function.work.source, list(function.work.cells), compiler(function.work.source))
        found = [(part.line, f"SyntaxError: {part.why}") for part in parts if isinstance(part, Broken)]
        found += [(fault.stacks[0][0], f"{fault.type}: {fault.why}".strip(": ")) for fault in faults]
        found += [(stop.line, texts("audit.notes.stopped")) for stop in self._stopped]
        troubles = [texts("audit.notes.top_level", where=where(function.work, line, texts), why=why)
                    for line, why in sorted(found)[:3]]
        if not loaded.value:
            names = [part.node.name for part in parts if isinstance(part, Piece) and type(part.node) is ast.FunctionDef]
            raise Unusable("audit.refused.no_function", file=function.path.name, function=function.name,
                           names=names[:12], troubles=troubles + self._pool.notes(texts))
        label = texts("audit.progress") if options.progress else None
        runner = BudgetedRunner(self._send, options.runs, label, budget=options.budget)
        if time.monotonic() - started < _SLOW_LOAD:  # Loading twice shows an unseeded generator outside the function.
            runner.reload = self._unload
        result = run_audit(function.name, runner, self._data, texts)
        result.notes += troubles + self._pool.notes(texts)
        return result

    def _load(self) -> list[Any]:
        while True:
            self._pool.patience, self._pool.may_download = self._seconds, self._is_unchanged
            [reply] = self._pool.send(Run([PackedCall(Load.__name__, self._stopped)]))
            last = reply.value[-1] if reply.value else Reply(fault=reply.fault)
            if isinstance(last, Reached) and len(self._stopped) < _MOST_STOPS:
                self._stopped.append(last)
            elif fault := reply.fault or last.fault:
                raise Unusable("audit_safety.not_loaded", function=self._function.name, type=fault.type, why=fault.why)
            else:
                self._is_loaded = True
                return reply.value

    def _unload(self) -> None:
        self._is_loaded = self._is_unchanged = False

    def _send(self, request: Request[Any]) -> Any:
        if isinstance(request, Run):
            return [self._run(call) for call in request.calls]
        if not self._is_loaded:
            self._load()
        self._unload()  # If the worker is stopped, the next one must load the function.
        answer = self._pool.send(request)
        self._is_loaded = True
        return answer

    def _run(self, call: PackedCall) -> Reply:
        if not self._is_loaded:
            self._load()
        y, *_, seconds = call.args
        self._is_unchanged = self._is_unchanged and np.array_equal(unpack(y, dict), self._data.y)
        self._pool.patience, self._pool.may_download = min(seconds or self._seconds, self._seconds), self._is_unchanged
        [reply] = self._pool.send(Run([call]))
        self._is_loaded = not reply.fault
        self._is_unchanged &= bool(reply.fault or reply.value[-1].fault)
        return Reply(fault=reply.fault) if reply.fault else reply.value[-1]
