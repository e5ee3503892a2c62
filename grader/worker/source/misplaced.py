"""Finds a step's function that was written, but is wrongly indented or has another name. It must not look unstarted."""

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise

from grader.worker.messages import Broken
from grader.worker.source.outline import FUNCTIONS, defined_by, is_stub, is_untouched, names_in
from grader.worker.source.pieces import Part, Piece, lines_of

_ALIKE = 0.8  # `fit_slope` is 0.95 like `fit_sloped`, and `fit_line` is 0.63 like `fit_flat`.
_GUARDS = ("__name__", "__file__")  # A stub's `if` on one of these holds code that no check runs.


def with_misplaced(parts: list[Part], contract: Sequence[str], is_own: Callable[[Part], bool]) -> list[Part]:
    """Adds a broken part for each such function, with the name that it has in `why`. `is_own` tells whose a part is."""
    indented = {id(part): list(_indented_steps(part, contract)) for part in parts if is_own(part)}
    own = [_without(part, indented[id(part)]) for part in parts if is_own(part)]
    parts = sorted([*own, *(part for part in parts if not is_own(part))], key=lines_of)
    written = {name for part in parts if not is_stub(part) for name in defined_by(part)}
    found = [node for nodes in indented.values() for node in nodes]
    for name in (name for name in contract if name not in written):
        has_stub = any(name in defined_by(part) for part in parts)
        nested = [node for node in found if _meant(node.name, contract) == name]
        if nested and not (has_stub and is_untouched(nested[-1])):
            parts.append(_misplaced(name, nested[-1], "indented"))
        elif other := _unindented(name, own) or _under_another_name(name, has_stub, own, contract):
            parts.append(other)
    return sorted(parts, key=lambda part: lines_of(part)[0])


def _meant(name: str, contract: Sequence[str]) -> str | None:
    """The step's function that has this name, or nearly."""
    return next(iter(get_close_matches(name.lower(), contract, 1, _ALIKE)), None)


def _indented_steps(part: Part, contract: Sequence[str]) -> Iterator[ast.FunctionDef]:
    """The steps' functions that lie inside this part, which itself makes no use of them."""
    if not isinstance(part, Piece):
        return
    node = part.node
    is_guard = isinstance(node, ast.If) and any(guard in ast.unparse(node.test) for guard in _GUARDS)
    if not (is_guard or isinstance(node, (*FUNCTIONS, ast.ClassDef))):
        return
    for inner in vars(node)["body"]:
        if isinstance(inner, ast.FunctionDef) and _meant(inner.name, contract):
            is_used = any(isinstance(each, ast.Name) and each.id == inner.name for each in ast.walk(node))
            if is_guard or not is_used:
                yield inner


def _without(part: Part, inner: list[ast.FunctionDef]) -> Part:
    """A stub is still untouched when the next step's function has slid into it."""
    if not inner or not isinstance(part, Piece):
        return part
    node = copy.copy(part.node)
    body = [statement for statement in vars(node)["body"] if statement not in inner]
    vars(node)["body"] = body or [ast.copy_location(ast.Pass(), inner[0])]
    return Piece(node, part.code)


def _unindented(name: str, own: list[Part]) -> Broken | None:
    """A stub that has only its docstring left, with loose code right under it."""
    for stub, below in pairwise(own):
        match stub, below:
            case Piece(ast.FunctionDef(body=[ast.Expr(ast.Constant())]) as node), Piece(loose) if node.name == name:
                is_next = loose.lineno <= lines_of(stub)[1] + 2  # One empty line may lie between.
                if is_next and not isinstance(loose, FUNCTIONS):
                    return Broken(name, node.lineno, lines_of(below)[1], loose.lineno, name, "unindented")
    return None


def _under_another_name(name: str, has_stub: bool, own: list[Part], contract: Sequence[str]) -> Broken | None:
    """A function with nearly this name or, if the stub is gone, the one that stands where the stub stood."""
    pieces = [part for part in own if isinstance(part, Piece)]
    used = {used for piece in pieces for used in names_in(piece.code) - set(defined_by(piece))}
    # A function that calls this step is a test of it.
    nodes = (piece.node for piece in pieces if name not in names_in(piece.code) and not is_stub(piece))
    others = [node for node in nodes if isinstance(node, FUNCTIONS) and node.name not in contract]
    unused = [node for node in others if node.name not in used]
    # Beside a stub, a function that something calls is a helper, whatever its name.
    alike = [node for node in (unused if has_stub else others) if _meant(node.name, contract) == name]
    if alike:
        return _misplaced(name, alike[-1], "misnamed")
    for part in own:
        if isinstance(part, Broken) and part.name and part.name not in contract and _meant(part.name, contract) == name:
            return replace(part, name=name)
    if has_stub or not unused:
        return None
    place = _place_of(name, own, contract)
    in_its_place = [node for node in unused if node.lineno in place and not _meant(node.name, contract)]
    return _misplaced(name, in_its_place[-1], "misnamed") if in_its_place else None


def _place_of(name: str, own: list[Part], contract: Sequence[str]) -> range:
    """The lines between the function that comes before this one in the workshop and the next one in the file."""
    starts = {each: lines_of(part)[0] for part in own for each in defined_by(part) if each in contract}
    position = contract.index(name)
    if position and contract[position - 1] not in starts:
        return range(0)
    first = starts[contract[position - 1]] if position else 0
    return range(first, min((line for line in starts.values() if line > first), default=lines_of(own[-1])[1] + 1))


def _misplaced(name: str, node: ast.FunctionDef | ast.AsyncFunctionDef, sign: str) -> Broken:
    return Broken(name, node.lineno, node.end_lineno or node.lineno, node.lineno, node.name, sign)
