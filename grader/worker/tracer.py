"""Runs an experiment under the recorder and lists the statements that it moved. The judge decides which to blame."""

import ast
import pickle
import time
from collections.abc import Callable
from typing import Any

from grader.worker.instrument import HOOK, Instrument
from grader.worker.outline import statements
from grader.worker.pieces import Piece, compile_statement
from grader.worker.program import Program
from grader.worker.recorder import Moment, Path, Recorder, Recording, Statement

Message = dict[str, Any]
Plain = Callable[[Any], Any]

_QUICK_LOAD = 0.2  # seconds


class Tracer:
    def __init__(
        self, program: Program, pieces: list[Piece], stand_ins: dict[str, Any], opaque: list[str], postponed: bool
    ) -> None:
        self._program, self._opaque = program, opaque
        self._instrument = Instrument()
        self._recorder = Recorder(self._instrument)
        self._fixed = {name: self._recorder.opaque(proxy) for name, proxy in stand_ins.items()} | {HOOK: self._recorder}
        self._pieces = [self._instrumented(piece, postponed) for piece in pieces]
        self._experiments: list[tuple[list[Message], list[Recording]]] = []
        self._statements: list[Statement] = []
        self._load_time = 0.0

    def trace(self, experiment: Message, plain: Plain) -> Message:
        before_replies, before = zip(*(self._record(call, plain) for call in experiment["before"]), strict=True)
        after_replies, after = zip(*(self._record(call, plain) for call in experiment["after"]), strict=True)
        regrouped = self._record(experiment["regrouped"], plain)[1] if experiment["regrouped"] else None
        self._experiments.append((experiment["after"], list(before)))
        targets = {tuple(pair) for pair in experiment["targets"]}
        suspects = []
        for statement, moments in after[0].items():
            moved = _differences(before[0].get(statement, []), moments)
            path, site = statement[0], self._instrument.sites[statement[1]]
            if moved == [] or (site.parameter and not path):
                continue
            if statement not in self._statements:
                self._statements.append(statement)
            line, path = (path[-1][0], path[:-1]) if site.parameter else (site.line, path)
            suspects.append({
                "statement": self._statements.index(statement),
                "line": self._answerable_line(line, path, before[0], after[0], regrouped),
                "copy": moved is not None and targets.issuperset(moved),
                "hands_on": site.hands_on,
                "went_blind": _varies(statement, before) and not _varies(statement, after),
            })
        return {"suspects": suspects, "before": before_replies, "after": after_replies}

    def force(self, experiment: int, number: int, plain: Plain) -> list[Message]:
        statement = self._statements[number]
        replies = []
        for call, old in zip(*self._experiments[experiment], strict=True):
            self._reload()
            self._recorder.force(statement, old.get(statement, []))
            replies.append(self._program.call(call, plain))
        return replies

    def _answerable_line(
        self, line: int, path: Path, before: Recording, after: Recording, regrouped: Recording | None
    ) -> int:
        """A helper that got the targets but nothing about the folds could not have known better: blame its call."""

        def handed_otherwise(other: Recording) -> bool:
            parameters = (key for key in before if key[0] == path and self._instrument.sites[key[1]].parameter)
            return any(_differences(before[key], other.get(key, [])) != [] for key in parameters)

        while path and regrouped and handed_otherwise(after) and not handed_otherwise(regrouped):
            line, path = path[-1][0], path[:-1]
        return line

    def _record(self, call: Message, plain: Plain) -> tuple[Message, Recording]:
        self._reload()
        recording = self._recorder.record()
        return self._program.call(call, plain), recording

    def _reload(self) -> None:
        """A fresh module for each run, so that a cache of the student's cannot answer in place of the code."""
        self._recorder.idle()
        if self._load_time < _QUICK_LOAD:
            started = time.process_time()
            self._program.load(self._pieces, self._fixed, wrap=self._wrap)
            self._load_time = time.process_time() - started

    def _wrap(self, name: str, function: Any) -> Any:
        return self._recorder.opaque(function) if name in self._opaque else function

    def _instrumented(self, piece: Piece, postponed: bool) -> Piece:
        has_functions = any(isinstance(node, ast.FunctionDef) for node in statements(piece.node))
        if not has_functions or getattr(piece.node, "name", None) in self._opaque:
            return piece
        node = self._instrument.visit(pickle.loads(pickle.dumps(piece.node)))  # a quick deep copy
        return Piece(node, compile_statement(node, postponed))


def _differences(old: list[Moment], new: list[Moment]) -> list[tuple[float, float]] | None:
    moved: list[tuple[float, float]] = []
    for first, second in zip(old, new, strict=False):
        if (found := first.differences(second)) is None:
            return None
        moved += found
    return moved


def _varies(statement: Statement, runs: tuple[Recording, ...]) -> bool:
    first, *others = (run.get(statement, []) for run in runs)
    return any(_differences(first, other) != [] for other in others)
