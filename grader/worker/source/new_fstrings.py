"""Reads the f-strings of Python 3.12 on 3.11, so that a mark does not depend on whose Python is newer.

From 3.12 a field may hold the string's own quotes, a backslash or a line break.
"""

import ast
import re
import sys

_STRING = re.compile(r"""#.*|(?:\b([A-Za-z]{1,2}))?('''|\"""|'|")""")
_FIELD_END = re.compile(r"[}!:=]")
_LONGEST_FIELD = 500
_PLACEHOLDER = "_beskat_field_"


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        if sys.version_info >= (3, 12) or not re.search(r"""\b(?:r?f|fr)['"]""", source, re.IGNORECASE):
            raise
        fields = _Fields()
        try:
            lowered = fields.taken_out(source)
        except SyntaxError:
            raise error from None
        return fields.visit(ast.parse(lowered))


class _Fields(ast.NodeTransformer):
    """Puts a name in place of each field's expression, and the expression back once the rest is parsed."""

    def __init__(self) -> None:
        self._expressions: dict[str, ast.expr] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        expression = self._expressions.get(node.id, node)
        for part in ast.walk(expression):
            ast.copy_location(part, node)
        return expression

    def taken_out(self, source: str) -> str:
        """The source with a placeholder in each field. Every statement stays on its line."""
        done, at = [], 0
        while found := _STRING.search(source, at):
            done.append(source[at : found.end()])
            at = found.end()
            if quote := found[2]:
                body, end = self._body(source, at, quote, "f" in (found[1] or "").lower())
                lost_lines = source.count("\n", at, end) - body.count("\n")
                done.append(body + "\\\n" * lost_lines)
                at = end
        return "".join(done) + source[at:]

    def _body(self, source: str, at: int, quote: str, has_fields: bool) -> tuple[str, int]:
        """Reads a string up to its closing quote. Returns the text with placeholders, and where the string ends."""
        body, mark = "", re.compile(rf"\\[^{{]|{quote}" + (r"|\{\{?" if has_fields else ""))
        while found := mark.search(source, at):
            body, at = body + source[at : found.end()], found.end()
            if found[0] == quote:
                return body, at
            if found[0] == "{":
                name, at = self._field(source, at)
                body += name
        raise SyntaxError("unterminated string")

    def _field(self, source: str, at: int) -> tuple[str, int]:
        """Takes the shortest text that parses as the field's expression. Returns its placeholder, and where it ends."""
        for end in _FIELD_END.finditer(source, at, at + _LONGEST_FIELD):
            if source[end.start() : end.end() + 1] in ("==", "!="):
                continue
            try:
                (statement,) = parse(f"({source[at : end.start()]}\n)").body
            except (SyntaxError, ValueError):
                continue
            if isinstance(statement, ast.Expr) and source[at : end.start()].strip():
                name = f"{_PLACEHOLDER}{len(self._expressions)}"
                self._expressions[name] = statement.value
                return name, end.start()
        raise SyntaxError("unterminated field")
