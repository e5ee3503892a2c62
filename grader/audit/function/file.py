"""Audits a function in a Python file or a notebook. It runs in a worker, so nothing that it does can end the audit."""

import pickle
import time
from functools import partial
from pathlib import Path

from grader.audit.code import read_file, where
from grader.audit.data import Data
from grader.audit.function.run import run_audit
from grader.audit.function.worker import Exists
from grader.audit.options import Options
from grader.audit.runner import BudgetedRunner
from grader.audit.verdict import Audit
from grader.engine.channel import Channel
from grader.engine.course import PACKAGE, Limits
from grader.engine.process import Spawned
from grader.engine.session import WorkerHandle, WorkerSession
from grader.engine.texts import Texts, Unusable

_START = "import sys; sys.path.insert(0, sys.argv[1]); from grader.audit.function import worker; worker.serve()"
_SLOW_LOAD = 60.0  # seconds
_ANY_SIZE = 1e9  # MB: the code is the user's own


class _Process(Spawned):
    def __init__(self, folder: Path, brief: bytes) -> None:
        self._brief = brief
        super().__init__(str(folder))

    def command(self) -> list[str]:
        brief = Path(self.scratch) / "brief"
        brief.write_bytes(self._brief)
        return [*super().command()[:3], _START, str(PACKAGE.parent), str(brief)]

    def environment(self) -> dict[str, str]:
        return {**super().environment(), "JOBLIB_MULTIPROCESSING": "0"}


def audit_file(path: Path, function: str, data: Data, texts: Texts, options: Options) -> Audit:
    runs, seconds, progress = options.runs, min(options.timeout, options.budget), options.progress
    work = read_file(path)
    brief = pickle.dumps((path.name, function, work, data))
    limits = Limits(seconds=seconds, output_mb=_ANY_SIZE, value_mb=_ANY_SIZE)
    connect = partial(Channel, lambda limits: _Process(path.resolve().parent, brief))
    with WorkerHandle(work, connect, limits, [function]) as session:
        started = time.monotonic()
        exists = session.request(Exists())
        troubles = _troubles(session, texts)
        if not exists:
            outline = session.outline
            names = [name for name, found in outline.definitions.items() if outline.function_at(found.line) == name]
            raise Unusable("audit.refused.no_function", file=path.name, function=function, names=names[:12],
                           troubles=troubles)
        runner = BudgetedRunner(session.request, runs, texts("audit.progress") if progress else None)
        if time.monotonic() - started < _SLOW_LOAD:  # loading twice shows an unseeded generator outside the function
            runner.reload = session.reload_next_time
        result = run_audit(function, runner, data, texts)
    result.notes += troubles
    return result


def _troubles(session: WorkerSession, texts: Texts) -> list[str]:
    """What went wrong outside the functions. The rest of the file was run all the same."""
    found = [(broken.line, f"SyntaxError: {broken.why}") for broken in session.outline.broken]
    found += [(line, f"{fault.type}: {fault.why}".strip(": ")) for line, fault in session.worker.top_level.raised or []]
    found += [(at[0], texts("audit.notes.stopped")) for at, _ in session.worker.top_level.stopped]
    places = [(where(session.work, line, texts), why) for line, why in sorted(found)[:3]]
    return [texts("audit.notes.top_level", where=place, why=why) for place, why in places]
