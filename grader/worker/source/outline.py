"""What a file defines and where, read before any of its code runs."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

from grader.worker.messages import Broken, Definition, Layout
from grader.worker.source.pieces import Part, Piece, compiler, cut

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Yields `node` and the statements within it. `ast.walk` would visit every expression too, and be far slower."""
    if isinstance(node, ast.stmt):
        yield node
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for child in getattr(node, field, ()):
            yield from statements(child)


def is_untouched(node: ast.stmt) -> bool:
    return isinstance(node, FUNCTIONS) and all(_is_filler(statement) for statement in node.body)


def unread_parameters(node: Any) -> list[str]:
    read = {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)}
    return [argument.arg for argument in node.args.args if argument.arg not in read]


def defined_by(part: Part) -> list[str]:
    """The names that it defines, or would define if it were Python."""
    if isinstance(part, Broken):
        return [part.name] if part.name else []
    return list(bound_by(part.node))


def names_defined_in(source: str) -> set[str]:
    return {name for part in cut(source, [], compiler(source)) for name in defined_by(part)}


def is_stub(part: Part) -> bool:
    return isinstance(part, Piece) and is_untouched(part.node)


def without_spare_stubs(parts: list[Part]) -> list[Part]:
    """An untouched stub that was left below the student's own version must not replace it."""
    written = {name for part in parts if not is_stub(part) for name in defined_by(part)}
    return [part for part in parts if not (is_stub(part) and written.intersection(defined_by(part)))]


def outline(pieces: list[Part]) -> Layout:
    layout = Layout({}, [], [], [])
    definitions = layout.definitions
    for piece in pieces:
        if isinstance(piece, Broken):
            layout.broken.append(piece)
            if piece.name and piece.name not in definitions:  # A broken line never replaces working code.
                definitions[piece.name] = Definition(piece.start, piece.end, broken=piece)
            continue
        node, inside = piece.node, list(statements(piece.node))
        layout.functions += [(*_span(found), found.name) for found in inside if isinstance(found, FUNCTIONS)]
        layout.loops += [_span(found) for found in inside if isinstance(found, ast.While)]
        answers_at = max((found.lineno for found in inside if isinstance(found, ast.Return)), default=inside[-1].lineno)
        for name in bound_by(node):
            uses = sorted(names_in(piece.code))
            if name in definitions and not isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                definitions[name].uses = sorted({*definitions[name].uses, *uses})
            else:
                earlier = definitions.get(name)
                is_second = earlier and earlier.line in {start for start, _, _ in layout.functions}
                replaces = earlier.line if earlier and is_second else None
                definitions[name] = Definition(*_span(node), uses, is_untouched(node), answers_at, replaces=replaces)
    return layout


def _span(node: ast.stmt) -> tuple[int, int]:
    return node.lineno, node.end_lineno or node.lineno


def _is_filler(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise) and statement.exc:
        return ast.unparse(statement.exc).startswith("NotImplementedError")
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def bound_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, ast.Lambda | ast.Call | ast.comprehension) and not _is_read(node):
        for child in ast.iter_child_nodes(node):
            yield from bound_by(child)


def _is_read(node: ast.AST) -> bool:
    """Whether it is a list of values. That binds no name, and may be a whole pasted table."""
    return isinstance(node, ast.List | ast.Tuple) and isinstance(node.ctx, ast.Load)


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))
