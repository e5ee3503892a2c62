"""Audits a function in a Python file or a notebook. It runs in a worker, so nothing that it does can end the audit."""

import pickle
import time
from pathlib import Path
from typing import Any

from grader.audit.bench import Bench
from grader.audit.conduct import conduct
from grader.audit.data import Data
from grader.audit.verdict import Audit
from grader.engine.course import PACKAGE, Limits
from grader.engine.lab import Lab
from grader.engine.process import Spawned
from grader.engine.words import Unusable, Words
from grader.engine.work import NotANotebook, Work
from grader.teacher.decoding import decode

_START = "import sys; sys.path.insert(0, sys.argv[1]); from grader.audit import worker; worker.serve()"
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


def read_work(path: Path) -> Work:
    text = decode(path.read_bytes(), "utf_16", "cp1254")
    if text is None or "\0" in text:
        raise Unusable("audit.refused.not_code", file=path.name)
    try:
        is_notebook = path.suffix.lower() == ".ipynb"
        return Work.from_notebook(text.removeprefix("\ufeff")) if is_notebook else Work.from_python(text)
    except NotANotebook:
        raise Unusable("audit.refused.not_code", file=path.name) from None


def audit_file(
    path: Path, function: str, data: Data, words: Words, runs: int | None = None, seconds: float = 600,
    progress: bool = False,
) -> Audit:
    work = read_work(path)
    brief = pickle.dumps((path.name, function, work, data))
    limits = Limits(seconds=seconds, output_mb=_ANY_SIZE, value_mb=_ANY_SIZE)
    with Lab(work, lambda: _Process(path.resolve().parent, brief), limits, [function]) as lab:

        def send(message: dict[str, Any]) -> Any:
            return lab.request(message, lambda answer: answer)

        started = time.monotonic()
        exists = send({"op": "run", "exists": True})
        troubles = _troubles(lab, words)
        if not exists:
            outline = lab.outline
            names = [name for name, found in outline.definitions.items() if outline.function_at(found.line) == name]
            raise Unusable("audit.refused.no_function", file=path.name, function=function, names=names[:12],
                           troubles=troubles)
        bench = Bench(send, runs, words("audit.progress") if progress else None)
        if time.monotonic() - started < _SLOW_LOAD:  # loading twice shows an unseeded generator outside the function
            bench.reload = lab.reload_next_time
        result = conduct(function, bench, data, words)
    result.notes += troubles
    return result


def _troubles(lab: Lab, words: Words) -> list[str]:
    """What went wrong outside the functions. The rest of the file was run all the same."""
    found = [(broken["line"], f"SyntaxError: {broken['why']}") for broken in lab.outline.broken]
    found += [(line, f"{fault.type}: {fault.why}".strip(": ")) for line, fault in lab.top_level.raised or []]
    found += [(at[0], words("audit.notes.stopped")) for at, _ in lab.top_level.stopped]
    return [
        words("audit.notes.top_level", where=_where(lab.work, line, words), why=why) for line, why in sorted(found)[:3]
    ]


def _where(work: Work, line: int, words: Words) -> str:
    cell = work.cell_of(line)
    return words("student.cell_line", cell=cell[0], line=cell[1]) if cell else words("student.line", line=line)
