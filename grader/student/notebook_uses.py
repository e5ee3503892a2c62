"""Which of a notebook's cells a step uses, by the rule that marking follows. A result belongs to just that code."""

import ast
import builtins
from collections.abc import Collection, Sequence

from grader.engine.cells import GIVEN
from grader.engine.work import Work
from grader.student.notebook_cells import Code
from grader.worker.source.counted import cell_of, definers_of, names_used, read_parts
from grader.worker.source.outline import FUNCTIONS, defined_by, names_defined_in, statements
from grader.worker.source.pieces import Part, Piece, compiler


class Uses:
    def __init__(self, cells: list[Code], given: str, contract: Sequence[str]) -> None:
        self.cells = [Code(GIVEN, given), *cells]
        self.work = work = _work_of(self.cells)
        self._counted, self._left_out = read_parts(
            work.source, list(work.cells), work.roles, contract, compiler(work.source)
        )
        self._definers = definers_of(self._counted)

    def lacking(self, functions: Collection[str]) -> set[str]:
        """The names that these functions use and nothing defines."""
        return names_used(functions, self._definers) - set(self._definers) - set(vars(builtins))

    def by_cell(self, functions: Collection[str]) -> dict[Code, list[str]]:
        """The cells that these functions use, each with the names that it defines or changes for them."""
        names, used = {*names_used(functions, self._definers), "*"}, dict[Code, list[str]]()
        for part in self._counted:
            if given := [name for name in [*defined_by(part), *_changed_by(part)] if name in names]:
                used.setdefault(self._cell(part), []).extend(given)
        return used

    def version(self, functions: Collection[str]) -> set[str]:
        """The code of those cells. While it stays the same, so does the result."""
        return {code.source.strip() for code in self.by_cell(functions)}

    def drafts(self, functions: set[str]) -> list[Code]:
        """The cells in which these functions are written too, apart from the cell whose version counts."""
        found = []
        for name in functions.intersection(self._definers):
            cells = [self._cell(part) for part in [*self._left_out, *self._counted] if _writes(part, name)]
            found += [cell for cell in cells if cell is not cells[-1]]
        return found

    def _cell(self, part: Part) -> Code:
        number = list(self.work.cells.values())[cell_of(part, list(self.work.cells))]
        return self.cells[number - 1]


def names_defined(code: Code) -> set[str]:
    return names_defined_in(_work_of([code]).source)


def _work_of(cells: list[Code]) -> Work:
    return Work.from_cells([{"cell_type": "code", "id": code.id, "source": code.source} for code in cells])


def _writes(part: Part, function: str) -> bool:
    return isinstance(part, Piece) and isinstance(part.node, FUNCTIONS) and part.node.name == function


def _changed_by(part: Part) -> list[str]:
    """The names whose values it changes in place, as `limits.append(8)` and `limits[0] = 8` do."""
    if not isinstance(part, Piece) or isinstance(part.node, (*FUNCTIONS, ast.ClassDef)):
        return []
    names = []
    for statement in statements(part.node):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                names.append(name)
            case ast.Assign([ast.Subscript(ast.Name(name)) | ast.Attribute(ast.Name(name)), *_]):
                names.append(name)
    return names
