"""Cuts a file into its top-level statements, so that a syntax error costs only the piece that holds it."""

import __future__

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

FILENAME = "<your file>"

_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+)|(\w+)\s*=(?!=)")
_STRAY_DEF = re.compile(r"\s*(?:[Dd]ef\s+)?(\w+)\s*\(.*\)\s*:\s*$")
_FRESH_START = re.compile(r"(?:async\s+)?(?:def|class|import|from)\s|@")
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally|return)\b)[^\s#)\]}]")
_FAILURES = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass
class Piece:
    node: ast.stmt
    code: CodeType


@dataclass
class Broken:
    name: str | None  # what it would have defined
    start: int
    end: int
    line: int
    why: str


def compile_statement(node: ast.stmt, postponed: bool = False) -> CodeType:
    flags = __future__.annotations.compiler_flag if postponed else 0
    return compile(ast.Module([node], []), FILENAME, "exec", flags=flags, dont_inherit=True)


def postpones_annotations(source: str) -> bool:
    return "from __future__ import annotations" in source


def cut(source: str, cell_starts: list[int]) -> list[Piece | Broken]:
    lines = source.split("\n")
    postponed = postpones_annotations(source)

    def attempt(start: int, end: int) -> list[Piece]:
        tree = ast.parse("\n" * start + "\n".join(lines[start:end]) + "\n", FILENAME)
        return [Piece(node, compile_statement(node, postponed)) for whole in tree.body for node in _apart(whole)]

    def rescue(start: int, end: int) -> Iterator[Piece | Broken]:
        """The longest runs of statements that compile, and what lies between them."""
        while start < end:
            stops = [n for n in range(start + 1, end) if _starts(_STATEMENT_START, lines, n)][:50] + [end]
            for stop in reversed(stops):
                try:
                    yield from attempt(start, stop)
                    break
                except _FAILURES as error:
                    failure = error
            else:
                yield _broken(lines, start, stop, failure)
            start = stop

    found: list[Piece | Broken] = []
    edges = sorted({0, *(start - 1 for start in cell_starts), len(lines)})
    for start, end in zip(edges, edges[1:], strict=False):
        try:
            found += attempt(start, end)
        except _FAILURES:
            fresh = [start, *(n for n in range(start + 1, end) if _starts(_FRESH_START, lines, n)), end]
            for first, last in zip(fresh, fresh[1:], strict=False):
                found += rescue(first, last)
    return found


def _apart(node: ast.stmt) -> list[ast.stmt]:
    """`import matplotlib, numpy` must give numpy even where the other is missing."""
    if isinstance(node, ast.Import) and len(node.names) > 1:
        return [ast.copy_location(ast.Import([alias]), alias) for alias in node.names]
    return [node]


def _starts(pattern: re.Pattern[str], lines: list[str], index: int) -> bool:
    line, above = lines[index], lines[index - 1]
    if pattern is _STATEMENT_START and not above.strip():  # a stray space or two must not cost the function above
        line = re.sub(r"^ {1,2}(?=\S)", "", line)
    return bool(pattern.match(line)) and not above.startswith("@")


def _broken(lines: list[str], start: int, end: int, error: BaseException) -> Broken:
    first = next((line for line in lines[start:end] if line.strip()[:1] not in ("", "@", "#")), "")
    match = _DEFINITION.match(first.strip()) or _STRAY_DEF.match(first)
    line = min(max(getattr(error, "lineno", None) or 0, start + 1), end)
    why = getattr(error, "msg", None) or str(error) or type(error).__name__
    return Broken(match[match.lastindex or 0] if match else None, start + 1, end, line, why)
