"""Rewrites the student's functions so that every statement reports its value, and can be handed another."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from grader.worker.source.outline import statements

HOOK = "_beskat_trace_"
_WRAPPERS = ("append", "list", "tuple", "sorted", "array", "asarray")


@dataclass
class Site:
    """A statement that reports its value, with what its source shows about it."""

    line: int
    touched: list[str]  # names whose objects the statement may change in place
    hands_on: bool  # a `return` of nothing but names, which decides nothing
    picks: bool = False  # it takes items by position, key or mask
    parameter: bool = False  # its value was worked out by the line that made the call
    guard: int | None = None  # the line to blame in its place: see `_guarded` and `_twinned`
    is_loop: bool = False
    wraps: bool = False  # it only passes on values that it is given, in a list, an array or a pair
    overwrites: bool = False  # in each round of a loop, it replaces a table that the next round starts from
    bound: list[str] = field(default_factory=list)  # the names that it assigns


class Instrument(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.first_lines: dict[int, int] = {}  # for each line, the first line of its statement
        self._depth = 0
        self._guards: dict[ast.stmt, int] = {}
        self._overwriting: set[ast.stmt] = set()
        self._twinned: dict[ast.stmt, int] = {}

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        if isinstance(node, ast.stmt):
            self.first_lines.update(dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno))
        if isinstance(node, ast.For | ast.While):
            self._guards.update(_guarded(node.body))
            self._overwriting.update(_overwriting(node.body))
        if isinstance(node, ast.FunctionDef):
            return self._function(node)
        if isinstance(node, ast.ClassDef):
            depth, self._depth = self._depth, 0
            self.generic_visit(node)
            self._depth = depth
            return node
        self.generic_visit(node)
        return self._statement(node) if self._depth and isinstance(node, ast.stmt) else node

    def _function(self, node: ast.FunctionDef) -> ast.stmt:
        self._twinned.update(_twinned(node))
        self._depth += 1
        self.generic_visit(node)
        self._depth -= 1
        spec = node.args
        for parameter in [*spec.posonlyargs, *spec.args, spec.vararg, *spec.kwonlyargs, spec.kwarg]:
            if parameter is None:
                continue
            given = self._value(node, ast.Name(parameter.arg, ast.Load()))
            self.sites[-1].parameter = True
            node.body.insert(0, _placed(ast.Assign([ast.Name(parameter.arg, ast.Store())], given), node))
        return node

    def _statement(self, node: ast.stmt) -> ast.stmt | list[ast.stmt]:
        match node:
            case ast.If() | ast.While():
                node.test = self._value(node, ast.UnaryOp(ast.Not(), ast.UnaryOp(ast.Not(), node.test)))
            case ast.For():
                node.iter = self._value(node, node.iter)
            case ast.Match():
                node.subject = self._value(node, node.subject)
            case ast.Return(value=ast.expr() as value):
                names = value.elts if isinstance(value, ast.Tuple) else [value]
                node.value = self._value(node, value, all(isinstance(name, ast.Name) for name in names))
            case ast.Expr(value=ast.Yield(value=ast.expr() as value) as yielded):
                yielded.value = self._value(node, value)
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign(value=ast.expr()) | ast.Delete():
                return self._effects(node)
            case ast.Expr(value=value) if not isinstance(value, ast.Constant):
                return self._effects(node)
        return node

    def _site(self, node: ast.stmt, touched: list[str], hands_on: bool = False) -> ast.expr:
        picks = isinstance(node, ast.Assign | ast.Expr | ast.Delete) and any(
            isinstance(part, ast.Subscript) for part in ast.walk(node)
        )
        guard, is_loop = self._twinned.get(node) or self._guards.get(node), isinstance(node, ast.For)
        wraps = _only_wraps(getattr(node, "value", None)) and not isinstance(node, ast.AugAssign)
        self.sites.append(Site(node.lineno, touched, hands_on, picks, guard=guard, is_loop=is_loop, wraps=wraps))
        return ast.Constant(len(self.sites) - 1)

    def _value(self, node: ast.stmt, value: ast.expr, hands_on: bool = False) -> ast.expr:
        return _placed(_hook("value", self._site(node, [], hands_on), value), node)

    def _effects(self, node: ast.stmt) -> list[ast.stmt]:
        """Puts a report before and after the statement. The second may give its variables other values."""
        targets = [node.target] if hasattr(node, "target") else getattr(node, "targets", [])
        bound = [name for target in targets for name in _assigned(target)]
        site = self._site(node, sorted(_touched(node) - set(bound)))
        self.sites[-1].bound, self.sites[-1].overwrites = bound, node in self._overwriting
        after = _hook("after", site, ast.Tuple([ast.Name(name, ast.Load()) for name in bound], ast.Load()))
        rebind = ast.Assign([ast.Tuple([ast.Name(name, ast.Store()) for name in bound], ast.Store())], after)
        return [_placed(ast.Expr(_hook("before", site)), node), node, _placed(rebind, node)]


def _guarded(block: list[ast.stmt], guard: int | None = None) -> Iterator[tuple[ast.stmt, int]]:
    """Each statement under an `if`, or after one that may skip it, with the line that decides."""
    assigned_at: dict[str, int] = {}
    for node in block:
        if isinstance(node, ast.If):
            # If the test only reads a flag, the line that set the flag decides.
            line = assigned_at.get(ast.unparse(node.test).removeprefix("not "), node.lineno)
            yield from (*_guarded(node.body, line), *_guarded(node.orelse, line))
            if isinstance(node.body[-1], ast.Continue):
                guard = line
            continue
        if guard:
            yield node, guard
        for inner in statements(node):
            for target in getattr(inner, "targets", []):
                assigned_at |= dict.fromkeys(_assigned(target), inner.lineno)


def _twinned(function: ast.FunctionDef) -> Iterator[tuple[ast.stmt, int]]:
    """Pairs each statement that fills a list from `train = test = []` with that line, which made the two one list."""
    made_at: dict[str, int] = {}
    for node in statements(function):
        if isinstance(node, ast.Assign):
            names = [name for target in node.targets for name in _assigned(target)]
            for name in names:
                if len(node.targets) > 1:
                    made_at[name] = node.lineno
                else:
                    made_at.pop(name, None)
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))) if name in made_at:
                yield node, made_at[name]


def _only_wraps(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Call) and ast.unparse(value.func).rpartition(".")[2] in _WRAPPERS:
        return all(map(_only_wraps, value.args))
    if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute) and value.func.attr == "tolist":
        return _only_wraps(value.func.value)
    if isinstance(value, ast.Tuple | ast.List):
        return all(map(_only_wraps, value.elts))
    return isinstance(value, ast.Name)


def _overwriting(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of a loop that remake a variable from the last round's value. Running totals do not count."""
    fresh: set[str] = set()
    for node in body:
        if isinstance(node, ast.Assign):
            names = {name for target in node.targets for name in _assigned(target)}
            read = {part.id for part in ast.walk(node.value) if isinstance(part, ast.Name)}
            if (names & read) - fresh and not isinstance(node.value, ast.BinOp):
                yield node
            fresh |= names


def _hook(method: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(HOOK, ast.Load()), method, ast.Load()), list(args), [])


def _placed(new: Any, old: ast.stmt) -> Any:
    new.lineno = new.end_lineno = old.lineno
    new.col_offset = new.end_col_offset = old.col_offset
    return ast.fix_missing_locations(new)


def _assigned(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Name):
        return [target.id] if isinstance(target.ctx, ast.Store) else []
    if isinstance(target, ast.Starred):
        return _assigned(target.value)
    return [name for part in getattr(target, "elts", []) for name in _assigned(part)]


def _touched(node: ast.stmt) -> set[str]:
    """The names whose objects the statement may change in place."""
    places: list[ast.expr] = []
    for part in ast.walk(node):
        if isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load):
            places.append(part)
        elif isinstance(part, ast.Call):
            places.append(part.func)
            if isinstance(node, ast.Expr):  # A call made for its effect may change its arguments.
                places += [*part.args, *(keyword.value for keyword in part.keywords)]
    names = set()
    for place in places:
        while isinstance(place, ast.Subscript | ast.Attribute):
            place = place.value
        if isinstance(place, ast.Name):
            names.add(place.id)
    return names
