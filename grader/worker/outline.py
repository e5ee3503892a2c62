"""What a file defines and where, read before any of its code runs."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

from grader.worker.pieces import Broken, Piece

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """`node` and the statements within it. Far quicker than `ast.walk`, which visits every expression."""
    if isinstance(node, ast.stmt):
        yield node
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for child in getattr(node, field, ()):
            yield from statements(child)


def is_untouched(node: ast.stmt) -> bool:
    return isinstance(node, FUNCTIONS) and all(_is_filler(statement) for statement in node.body)


def without_spare_stubs(pieces: list[Piece | Broken]) -> list[Piece | Broken]:
    """An untouched stub that was left below the student's own version must not replace it."""
    written = {piece.name for piece in pieces if isinstance(piece, Broken)} | {
        name for piece in pieces if isinstance(piece, Piece) and not is_untouched(piece.node)
        for name in _bound(piece.node)
    }
    return [
        piece for piece in pieces
        if isinstance(piece, Broken) or not (is_untouched(piece.node) and written.intersection(_bound(piece.node)))
    ]


def outline(pieces: list[Piece | Broken]) -> dict[str, Any]:
    definitions: dict[str, dict[str, Any]] = {}
    functions, loops, broken = [], [], []
    for piece in pieces:
        if isinstance(piece, Broken):
            broken.append(vars(piece))
            if piece.name and piece.name not in definitions:  # a broken line never replaces a working function
                definitions[piece.name] = {"line": piece.start, "end": piece.end, "broken": vars(piece)}
            continue
        node, inside = piece.node, list(statements(piece.node))
        functions += [(found.lineno, found.end_lineno, found.name) for found in inside if isinstance(found, FUNCTIONS)]
        loops += [(found.lineno, found.end_lineno) for found in inside if isinstance(found, ast.While)]
        returns = [found.lineno for found in inside if isinstance(found, ast.Return)]
        for name in _bound(node):
            uses = sorted(_names(piece.code))
            if name in definitions and not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                definitions[name]["uses"] = [*definitions[name].get("uses", []), *uses]
            else:
                definitions[name] = {
                    "line": node.lineno, "end": node.end_lineno, "uses": uses, "untouched": is_untouched(node),
                    "answers_at": max(returns, default=inside[-1].lineno),
                }
    return {"definitions": definitions, "functions": functions, "loops": loops, "broken": broken}


def _is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise) and statement.exc:
        return ast.unparse(statement.exc).startswith("NotImplementedError")
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def _bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.Lambda | ast.Call | ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)


def _names(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names(inner) for inner in code.co_consts if isinstance(inner, CodeType)))
