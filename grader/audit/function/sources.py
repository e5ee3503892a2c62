"""The text of the user's files and notebook cells. Each gets a stretch of line numbers, so one number names a place."""

import ast
import linecache
import sys
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType
from typing import Any

from grader.engine.work import Work
from grader.worker.source.outline import FUNCTIONS, statements
from grader.worker.source.pieces import FILENAME, Piece, compiler, cut
from grader.worker.tracing.instrument import Instrument

_STRETCH = 1_000_000
_MOST_FILES = 10  # the nearest to the function; in a larger project the call into the others is blamed


class Sources:
    def __init__(self, work: Work | None = None, files: Iterable[str] = ()) -> None:
        """`work` is the file that a worker loads. `files` are read at once, since a worker cannot read a cell."""
        self._works = {FILENAME: work or Work("")}
        self._cells = {filename: cell_name(filename) for filename in files}
        for filename in self._cells:
            self.number(filename, 0)

    def number(self, filename: str, line: int) -> int:
        if filename not in self._works:
            linecache.checkcache(filename)
            self._works[filename] = Work.from_python("".join(linecache.getlines(filename)))
        return list(self._works).index(filename) * _STRETCH + line

    def place(self, number: int) -> dict[str, Any]:
        filename, work = list(self._works.items())[number // _STRETCH]
        line = number % _STRETCH
        around = [
            node.name for piece in self._pieces(filename) for node in statements(piece.node)
            if isinstance(node, FUNCTIONS) and node.lineno <= line <= (node.end_lineno or 0)
        ]
        run = self._cells.get(filename)
        return {
            "file": "" if filename == FILENAME or run else filename, "line": line, "source": work.line(line),
            "function": around[-1] if around else "", "cell": (run, line) if run else work.cell_of(line),
        }

    def instrumented(self, functions: list[FunctionType], instrument: Instrument) -> dict[int, CodeType]:
        """By its position, for each function whose source is at hand, code that reports every statement."""
        found = {}
        for filename in list(dict.fromkeys(function.__code__.co_filename for function in functions))[:_MOST_FILES]:
            shift = self.number(filename, 0)
            compile_node = compiler(self._works[filename].source)
            nodes = [instrument.visit(ast.increment_lineno(piece.node, shift)) for piece in self._pieces(filename)]
            compiled = {_name(code, 0): code for node in nodes for code in _within(compile_node(node))}
            for position, function in enumerate(functions):
                old = function.__code__
                if old.co_filename == filename and old.co_name != "<lambda>" and _name(old, shift) in compiled:
                    found[position] = compiled[_name(old, shift)]
        return found

    def _pieces(self, filename: str) -> list[Piece]:
        work = self._works[filename]
        pieces = cut(work.source, list(work.cells), compiler(work.source))
        return [piece for piece in pieces if isinstance(piece, Piece)]


def _name(code: CodeType, shift: int) -> tuple[str, int, tuple[str, ...]]:
    return code.co_qualname, code.co_firstlineno + shift, code.co_freevars


def _within(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _within(inner)


def cell_name(filename: str) -> str | None:
    """Such as "In[3]", for the code of a cell in the notebook that we are running in."""
    cells = getattr(sys.modules["IPython"].get_ipython(), "compile", None) if "IPython" in sys.modules else None
    name = cells.format_code_name(filename) if cells and hasattr(cells, "format_code_name") else None
    return name[1] if name else None
