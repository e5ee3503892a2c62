"""A student's functions without their variable names, layout, comments and prints."""

import ast
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from grader.engine.guesses import GUESS_LINE
from grader.worker.source.new_fstrings import parse
from grader.worker.source.outline import is_untouched, statements

_FUNCTION = re.compile(r"^def +(\w+).*(?:\n(?:[ \t#)].*)?(?=\n|\Z))*", re.MULTILINE)
_COMMENT = re.compile(r"#(.*)")
_NOT_SHAPE = ("body", "orelse", "finalbody", "handlers", "cases", "ctx", "annotation", "returns", "kind")
_LONGEST = 20_000  # characters of one function


@dataclass(frozen=True)
class Statement:
    shape: int
    size: int  # in names, numbers and operations
    lines: range  # within its function, from 0


@dataclass(frozen=True)
class Function:
    text: str
    statements: tuple[Statement, ...] = ()
    variables: frozenset[str] = frozenset()
    comments: tuple[str, ...] = ()


def own_functions(source: str, steps: set[str], given: set[str]) -> dict[str, list[Function]]:
    """Each step that is written, with the student's helpers that it is the first to use."""
    texts = {found[1]: found[0].rstrip() for found in _FUNCTION.finditer(source) if found[1] not in given - steps}
    helpers = frozenset(texts.keys() - steps)
    unused, found = set(helpers), {}
    for step in filter(steps.__contains__, texts):
        names = [step]
        for name in names:  # grows as helpers turn up
            words = dict.fromkeys(re.findall(r"\w+", texts[name]) if unused else ())
            called = [word for word in words if word in unused]
            names += called
            unused -= set(called)
        found[step] = [_function(texts[name], helpers) for name in names]
    return {step: functions for step, functions in found.items() if functions[0].statements}


@lru_cache(1000)
def _function(text: str, helpers: frozenset[str]) -> Function:
    try:
        node = parse(text[:_LONGEST]).body[0]
        if not isinstance(node, ast.FunctionDef) or is_untouched(node):
            return Function(text)
        parameters = {argument.arg: f"#{at}" for at, argument in enumerate(node.args.args)}
        variables = frozenset(
            part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        ) | {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
        found = tuple(
            _statement(inner, dict(parameters), variables | helpers) for inner in statements(node) if _does_work(inner)
        )
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Function(text)
    lines = GUESS_LINE.sub("", text).split("\n")[: node.end_lineno]
    if ast.get_docstring(node) is not None:  # the task
        lines[node.body[0].lineno - 1 : node.body[0].end_lineno] = [""] * len(_span(node.body[0]))
    return Function("\n".join(lines), found, variables - set(parameters), tuple(_COMMENT.findall("\n".join(lines))))


def _does_work(node: ast.stmt) -> bool:
    value = node.value if isinstance(node, ast.Expr) else None
    is_print = isinstance(value, ast.Call) and getattr(value.func, "id", "") == "print"
    return not (is_print or isinstance(value, ast.Constant) or isinstance(node, ast.FunctionDef | ast.Pass))


def _statement(node: ast.stmt, renamed: dict[str, str], own: frozenset[str]) -> Statement:
    def tokens(part: Any, is_top: bool = False) -> Iterator[str]:
        if isinstance(part, ast.Name | ast.arg):
            name = part.id if isinstance(part, ast.Name) else part.arg
            yield renamed.setdefault(name, f"${len(renamed) - known}") if name in own else name
        elif isinstance(part, ast.AST):
            if not isinstance(part, ast.Constant | ast.Attribute | ast.BinOp | ast.Compare | ast.Expr):
                yield type(part).__name__
            for field, value in ast.iter_fields(part):
                if field not in _NOT_SHAPE or (field in ("body", "orelse") and not is_top):
                    yield from tokens(value)
        elif isinstance(part, list):
            for item in part:
                yield from tokens(item)
        elif part is not None:
            yield repr(part)

    known = len(renamed)
    found = list(tokens(node, is_top=True))
    lines = _span(node)[:1] if hasattr(node, "body") else _span(node)
    return Statement(zlib.crc32(" ".join(found).encode("utf-8", "replace")), len(found), lines)


def _span(node: ast.stmt) -> range:
    return range(node.lineno - 1, node.end_lineno or node.lineno)
