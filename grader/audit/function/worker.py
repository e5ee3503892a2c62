"""The workshops' worker, with the user's folder importable and the audited function answering its requests."""

import os
import pickle
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.audit.function.audited import AuditedFunction
from grader.audit.function.sources import Sources
from grader.worker import main
from grader.worker.handlers import Worker
from grader.worker.messages import Load, Open, Request
from grader.worker.source.given import given_first
from grader.worker.source.pieces import Compile, Part, cut


@dataclass
class Exists(Request[bool]):
    """Did the file define the function?"""

    answer = bool


class _Worker(Worker):
    def read(self, request: Open, compiled: Compile) -> tuple[list[Part], list[Part]]:
        """A project is no workshop, so all of its code counts."""
        return given_first(cut(request.source, request.cell_starts, compiled), request.source), []

    def handle(self, request: Request[Any]) -> Any:
        if isinstance(request, Open):
            # The audit wrote this a moment ago, in a folder of its own.
            file, self._name, work, self._data = pickle.loads(Path(sys.argv[2]).read_bytes())
            self._sources, sys.argv = Sources(work), [file]
            sys.path.insert(0, os.getcwd())
            return super().handle(request)
        if isinstance(request, Load):
            loaded = super().handle(request)
            function = self.program.names.get(self._name)
            self._audited = AuditedFunction(function, self._data, self._sources) if callable(function) else None
            return loaded
        if isinstance(request, Exists):
            return self._audited is not None
        assert self._audited
        return self._audited.answer(request)


def serve() -> None:
    main.serve_standard_streams(lambda limits: None, _Worker)  # no limit on memory
