"""Cuts a file into its top-level statements, so that a syntax error costs only the piece that holds it."""

import __future__

import ast
import bisect
import pickle
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from types import CodeType
from typing import TypeVar

from grader.worker.messages import Broken
from grader.worker.source.new_fstrings import parse

Compile = Callable[[ast.stmt], CodeType]
Node = TypeVar("Node", bound=ast.AST)

FILENAME = "<your file>"

_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w+(?:[ -]\w+)*)|(\w+)\s*=(?!=)")
_STRAY_DEF = re.compile(r"\s*(?:(?!(?:if|elif|while|with|except)\b)\w+\s+)?(\w+)\s*\(.*\)\s*:\s*$")
_FRESH_START = re.compile(r"(?:async\s+)?(?:def|class|import|from)\s|@")
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally|return)\b)[^\s#)\]}]")
_UNFINISHED = re.compile("never closed|triple-quoted|unexpected EOF|indented block|'except'")
_DECIMAL_COMMA = re.compile(r"(?<![\w.])(\d+),(\d+)(?![\w.])")
_LONGEST_RUN = 50  # statements
_FAILURES = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass
class Piece:
    node: ast.stmt
    code: CodeType

    @property
    def does_nothing(self) -> bool:
        """Whether it is a bare value, such as a row of a pasted table."""
        value = self.node.value if isinstance(self.node, ast.Expr) else None
        return all(isinstance(part, ast.Constant) for part in getattr(value, "elts", [value]))


Part = Piece | Broken


def lines_of(part: Part) -> tuple[int, int]:
    """Its first and its last line."""
    if isinstance(part, Broken):
        return part.start, part.end
    return part.node.lineno, part.node.end_lineno or part.node.lineno


def copy_of(node: Node) -> Node:
    """A tree that may be rewritten. Pickling is quicker than `copy.deepcopy`."""
    return pickle.loads(pickle.dumps(node))


def compiler(source: str, rewrite: Callable[[ast.stmt], ast.stmt] = lambda node: node) -> Compile:
    flags = __future__.annotations.compiler_flag if "from __future__ import annotations" in source else 0
    return lambda node: compile(ast.Module([rewrite(node)], []), FILENAME, "exec", flags=flags, dont_inherit=True)


def cut(source: str, cell_starts: list[int], compiled: Compile) -> list[Part]:
    lines = source.split("\n")

    def attempt(start: int, end: int) -> list[Piece] | BaseException:
        try:
            tree = parse("\n" * start + "\n".join(lines[start:end]) + "\n")
            return [Piece(node, compiled(node)) for whole in tree.body for node in _apart(whole)]
        except _FAILURES as error:
            return error

    def rescue(start: int, end: int) -> Iterator[Part]:
        """The longest runs of statements that compile, and what lies between them."""
        stops = [n for n in range(start + 1, end) if _starts(_STATEMENT_START, lines, n)] + [end]
        while start < end:
            ahead = stops[bisect.bisect(stops, start) :][:_LONGEST_RUN]
            stop, best = ahead[0], attempt(start, ahead[0])
            # A longer run is tried only if it could compile, or a pasted table of broken lines would be slow to read.
            if isinstance(best, list):
                longer = ahead[1:]
            elif isinstance(best, SyntaxError) and _UNFINISHED.search(best.msg):
                longer = [*ahead[1:], end]
            else:
                longer = []
            while longer:
                if isinstance(tried := attempt(start, longer[-1]), list):
                    stop, best = longer[-1], tried
                    break
                longer = [n for n in longer[:-1] if n < (getattr(tried, "lineno", None) or end)]
            yield from best if isinstance(best, list) else [_broken(lines, start, stop, best)]
            start = stop

    found: list[Part] = []
    edges = sorted({0, *(start - 1 for start in cell_starts), len(lines)})
    for start, end in pairwise(edges):
        if isinstance(whole := attempt(start, end), list):
            found += whole
            continue
        fresh = [start, *(n for n in range(start + 1, end) if _starts(_FRESH_START, lines, n)), end]
        for first, last in pairwise(fresh):
            found += _with_its_body(list(rescue(first, last)))
    return found


def with_decimal_points(line: str) -> Iterator[tuple[str, str]]:
    """Each number that may have a decimal comma, and the line with a point there."""
    for found in _DECIMAL_COMMA.finditer(line):
        yield found[0], f"{line[: found.start()]}{found[1]}.{found[2]}{line[found.end() :]}"


def _with_its_body(found: list[Part]) -> list[Part]:
    """Joins a function to a stray `return` below it, as one broken piece: the lines between lost their indent."""
    strays = [at for at, part in enumerate(found) if isinstance(part, Broken) and "outside function" in part.why]
    if not strays or not isinstance(stray := found[strays[-1]], Broken):
        return found
    match found:
        case [Broken(str(name), start) as head, *_] if strays[0] == 0:
            line = head.line
        case [Broken(str(name), start) as head, body, *_] if "after function definition" in head.why:
            line = lines_of(body)[0]
        case [Piece(ast.FunctionDef(name) as node), body, *_] if not any(
            isinstance(part, ast.Return | ast.Yield) for part in ast.walk(node)
        ):
            start, line = node.lineno, lines_of(body)[0]
        case _:
            return found
    return [Broken(name, start, stray.end, line, stray.why, "lost_indent"), *found[strays[-1] + 1 :]]


def _apart(node: ast.stmt) -> list[ast.stmt]:
    """`import matplotlib, numpy` must give numpy even where the other is missing."""
    if isinstance(node, ast.Import) and len(node.names) > 1:
        return [ast.copy_location(ast.Import([alias]), alias) for alias in node.names]
    return [node]


def _starts(pattern: re.Pattern[str], lines: list[str], index: int) -> bool:
    line, above = lines[index], lines[index - 1]
    if pattern is _STATEMENT_START and not above.strip():
        # After a blank line, a stray space or two must not make this line break the function above.
        line = re.sub(r"^ {1,2}(?=\S)", "", line)
    if pattern is _STATEMENT_START and _FRESH_START.match(line.lstrip()):
        # An indented `def` or import that no block could hold must not take the line above down with it.
        code_above = next((text for text in reversed(lines[:index]) if text.strip()[:1] not in ("", "#")), "")
        if _STATEMENT_START.match(code_above) and ":" not in code_above:
            line = line.lstrip()
    return bool(pattern.match(line)) and not above.startswith("@")


def _broken(lines: list[str], start: int, end: int, error: BaseException) -> Broken:
    first = next((line for line in lines[start:end] if line.strip()[:1] not in ("", "@", "#")), "")
    match = _DEFINITION.match(first.strip()) or _STRAY_DEF.match(first)
    line = min(max(getattr(error, "lineno", None) or 0, start + 1), end)
    why = getattr(error, "msg", None) or str(error) or type(error).__name__
    why = re.sub(r" \(detected at line \d+\)| on line \d+", "", why)  # A notebook's screen has other numbers.
    mended = ([*lines[start : line - 1], new, *lines[line:end]] for _, new in with_decimal_points(lines[line - 1]))
    sign = "decimal_comma" if any(map(_is_python, islice(mended, 3))) else ""
    name = match[match.lastindex or 0] if match else None
    return Broken(name, start + 1, end, line, why, sign)


def _is_python(lines: list[str]) -> bool:
    try:
        return bool(parse("\n".join(lines)))
    except _FAILURES:
        return False
