"""The workshops' worker, with the user's folder importable and the audit's subject answering its requests."""

import builtins
import os
import pickle
import sys
from pathlib import Path
from typing import Any

from grader.audit.sources import Sources
from grader.audit.subject import Subject
from grader.worker import main


class _Worker(main.Worker):
    def _load(self, request: main.Message) -> main.Message:
        loaded = super()._load(request)
        self._subject = None
        if callable(function := self._program.names.get(self._name)):
            self._subject = Subject(function, self._data, self._sources)
        return loaded

    def _prepare(self, limits: main.Message) -> None:
        super()._prepare(limits)
        # The audit wrote this a moment ago, in a folder of its own.
        file, self._name, work, self._data = pickle.loads(Path(sys.argv[2]).read_bytes())
        self._sources = Sources(work)
        sys.argv = [file]
        vars(builtins).setdefault("display", lambda *shown, **options: None)  # a notebook has it without an import
        sys.path.insert(0, os.getcwd())

    def _answer(self, request: main.Message) -> Any:
        if "exists" in request:
            return self._subject is not None
        assert self._subject
        return self._subject.answer(request)

    _run = _trace = _force = _answer


def serve() -> None:
    main.serve_standard_streams(lambda limits: None, _Worker)  # no limit on memory
