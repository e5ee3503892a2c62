"""Which of a notebook's code a step uses, by the rule that marking follows. A result belongs to just that code."""

import builtins
from collections.abc import Iterable, Sequence

from grader.engine.cells import GIVEN
from grader.engine.outline import Outline
from grader.engine.work import Work
from grader.student.notebook_cells import Code
from grader.worker.source.counted import cell_of, read_parts
from grader.worker.source.outline import defined_by, is_stub, outline
from grader.worker.source.pieces import Part, Piece, compiler


class Uses:
    def __init__(self, cells: list[Code], given: str, contract: Sequence[str]) -> None:
        self.cells = [Code(GIVEN, given), *cells]
        self.work = work_of(self.cells)
        source = self.work.source
        self._counted, self._left_out = read_parts(
            source, list(self.work.cells), self.work.roles, contract, compiler(source)
        )
        self._outline = Outline(**vars(outline(self._counted)))

    def lacking(self, functions: Iterable[str]) -> set[str]:
        """The names that these functions mention and nothing defines."""
        return self._names(functions) - set(self._outline.definitions) - set(vars(builtins))

    def by_cell(self, functions: Iterable[str]) -> dict[Code, list[str]]:
        """The student's cells that these functions use, each with the names that it gives them."""
        names, used = {*self._names(functions), "*"}, dict[Code, list[str]]()
        for part in self._counted:
            given = [name for name in defined_by(part) if name in names]
            if given and self.work.roles[self._position(part)] != "given":
                used.setdefault(self._cell(part), []).extend(given)
        return used

    def version(self, functions: Iterable[str]) -> set[str]:
        """The code of those cells. While it stays the same, so does the result."""
        return {code.source.strip() for code in self.by_cell(functions)}

    def drafts(self, functions: set[str]) -> list[Code]:
        """The cells in which these functions are written too, but do not count."""
        return [
            self._cell(part) for part in self._left_out
            if isinstance(part, Piece) and getattr(part.node, "name", "") in functions and not is_stub(part)
        ]

    def _names(self, functions: Iterable[str]) -> set[str]:
        return {name for function in functions for name in (function, *self._outline.reach(function))}

    def _position(self, part: Part) -> int:
        return cell_of(part, list(self.work.cells))

    def _cell(self, part: Part) -> Code:
        return self.cells[list(self.work.cells.values())[self._position(part)] - 1]


def work_of(cells: list[Code]) -> Work:
    return Work.from_cells([{"cell_type": "code", "id": code.id, "source": code.source} for code in cells])


def names_defined(code: Code) -> set[str]:
    source = work_of([code]).source
    return {name for part in read_parts(source, [], [], [], compiler(source))[0] for name in defined_by(part)}
