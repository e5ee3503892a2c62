"""The one rule for which code counts. The checks, Validate, the page and marking all read work through `read_parts`.

A file or a notebook runs from top to bottom, as in Python. In a notebook, a step's function comes from the step's own
cell, and an aside counts only for a name that no other cell defines.
"""

import bisect
import builtins
import dis
from collections.abc import Collection, Sequence
from types import CodeType

from grader.worker.messages import CellRole
from grader.worker.source.given import given_first, given_lines
from grader.worker.source.misplaced import with_misplaced
from grader.worker.source.outline import FUNCTIONS, defined_by, is_stub, without_spare_stubs
from grader.worker.source.pieces import Compile, Part, Piece, cut, lines_of


def read_parts(
    source: str, cell_starts: list[int], roles: Sequence[CellRole], contract: Sequence[str], compiled: Compile
) -> tuple[list[Part], list[Part]]:
    """The parts that count, in the order in which they run, and those that are left out. A file has no `roles`."""
    if not roles:
        return without_spare_stubs(given_first(parts_of_file(source, contract, compiled), source)), []
    parts = cut(source, cell_starts, compiled)
    parts = with_misplaced(parts, contract, lambda part: roles[cell_of(part, cell_starts)] in ("step", "own"))
    cells: list[list[Part]] = [[] for _ in roles]
    for part in parts:
        cells[cell_of(part, cell_starts)].append(part)
    work = _without_drafts([(role, cell) for role, cell in zip(roles, cells, strict=True) if role != "aside"], contract)
    work += _lent([cell for role, cell in zip(roles, cells, strict=True) if role == "aside"], work, contract)
    counted = set(map(id, work))
    kept = [part for part in parts if id(part) in counted]
    return without_spare_stubs(kept), [part for part in parts if id(part) not in counted]


def parts_of_file(source: str, contract: Sequence[str], compiled: Compile) -> list[Part]:
    """All of a file's parts, in the order in which they stand."""
    given = given_lines(source)
    return with_misplaced(cut(source, [], compiled), contract, lambda part: lines_of(part)[0] not in given)


def cell_of(part: Part, cell_starts: list[int]) -> int:
    """The position of its cell."""
    return bisect.bisect(cell_starts, lines_of(part)[0]) - 1


def second_thoughts(parts: list[Part], contract: Sequence[str]) -> list[Part]:
    """The parts that define a name again, below all the steps that use it. Each may be a fix, or only a trial."""
    definers = definers_of(parts)
    repeated = {name: found for name, found in definers.items() if len(found) > 1 and name not in contract}
    if not repeated:  # This is the usual case, and following the names takes time.
        return []
    position = {id(part): at for at, part in enumerate(parts)}
    last_used: dict[str, int] = {}
    for at, step in sorted((position[id(definers[step][-1])], step) for step in contract if step in definers):
        last_used |= dict.fromkeys(names_used([step], definers), at)
    used_again = (name for name in repeated if name in last_used)
    return [part for name in used_again for part in repeated[name][1:] if position[id(part)] > last_used[name]]


def definers_of(parts: list[Part]) -> dict[str, list[Part]]:
    definers: dict[str, list[Part]] = {}
    for part in parts:
        for name in set(defined_by(part)):
            definers.setdefault(name, []).append(part)
    return definers


def names_used(functions: Collection[str], definers: dict[str, list[Part]]) -> set[str]:
    """These names, and all that their definitions look up. Strings, attributes and local variables are not names."""
    found, waiting = set(functions), list(functions)
    while waiting:
        pieces = (part for part in definers.get(waiting.pop(), []) if isinstance(part, Piece))
        new = set[str]().union(*(_names_read(piece.code) for piece in pieces)) - found
        found |= new
        waiting += new
    return found


def _without_drafts(cells: list[tuple[CellRole, list[Part]]], contract: Sequence[str]) -> list[Part]:
    """Where a step's own cell has its function written, that function is left out of every other cell."""
    homes = {name: cell for role, cell in cells if role == "step" for name in _written(cell) if name in contract}
    return [
        part for _, cell in cells for part in cell
        if all(homes.get(name, cell) is cell for name in _written([part]))
    ]


def _written(parts: list[Part]) -> list[str]:
    """The functions among these parts that are more than stubs."""
    nodes = (part.node for part in parts if isinstance(part, Piece) and not is_stub(part))
    return [node.name for node in nodes if isinstance(node, FUNCTIONS)]


def _lent(asides: list[list[Part]], work: list[Part], contract: Sequence[str]) -> list[Part]:
    """Each aside that defines a name which the steps use and lack. It may not change a name that they have."""
    known = {name for part in work if not is_stub(part) for name in defined_by(part)} | set(vars(builtins))
    lent: list[Part] = []
    while True:
        lacking = names_used(contract, definers_of([*work, *lent])) - known
        needed = [cell for cell in asides if any(lacking.intersection(defined_by(part)) for part in cell)]
        if not needed:
            return lent
        lent += [part for cell in needed for part in cell if known.isdisjoint(defined_by(part))]
        asides = [cell for cell in asides if cell not in needed]


def _names_read(code: CodeType) -> set[str]:
    names = {step.argval for step in dis.get_instructions(code) if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return names.union(*(_names_read(inner) for inner in code.co_consts if isinstance(inner, CodeType)))
