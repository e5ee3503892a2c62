"""The user's file, and the names of places in it."""

from pathlib import Path

from grader.engine.reading import read_work
from grader.engine.texts import Texts, Unusable
from grader.engine.work import Unreadable, Work


def read_file(path: Path) -> Work:
    try:
        return read_work(path.read_bytes(), path.suffix.lower() == ".ipynb")
    except Unreadable:
        raise Unusable("audit.refused.not_code", file=path.name) from None


def where(work: Work, line: int, texts: Texts) -> str:
    cell = work.cell_of(line)
    return texts("student.cell_line", cell=cell[0], line=cell[1]) if cell else texts("student.line", line=line)
