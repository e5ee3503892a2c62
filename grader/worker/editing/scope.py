"""One of the student's functions, laid out so that any part of it can be replaced for a trial."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Write = tuple[Any, Any, Any]  # a list or a node's fields, a place in it, and what goes there

SEQUENCES = ("list", "array", "sequence", "dictionary")
NUMBERS = ("whole", "number")
_NEVER_THE_FAULT = (ast.JoinedStr, ast.Import, ast.ImportFrom, ast.Raise, ast.Assert, ast.arguments)


@dataclass
class Change:
    lines: list[int]
    writes: list[Write]
    part: ast.AST | None = None  # what a message may quote


@dataclass
class Site:
    """A statement or an expression that an edit may replace. It is found at `holder[key]`."""

    node: Any
    holder: Any
    key: Any
    role: str  # the name of its field in the parent node, such as "test"
    statement: ast.stmt

    def becomes(self, new: ast.AST) -> Change:
        if isinstance(self.node, ast.stmt) and isinstance(new, ast.expr):
            new = ast.copy_location(ast.Expr(new), new)
        return Change([self.node.lineno], [(self.holder, self.key, new)], self.node)


@dataclass
class Block:
    """Statements that are indented together."""

    owner: Any
    role: str
    outer: "Block | None"

    @property
    def body(self) -> list[Any]:
        return getattr(self.owner, self.role)

    @property
    def is_loop(self) -> bool:
        return isinstance(self.owner, ast.For | ast.While) and self.role == "body"

    def outwards(self) -> Iterator["Block"]:
        """Yields this block and those around it, but not the function's own body."""
        if self.outer:
            yield self
            yield from self.outer.outwards()

    def becomes(self, body: list[Any]) -> Write:
        return vars(self.owner), self.role, body or [ast.copy_location(ast.Pass(), self.body[0])]


@dataclass
class Scope:
    node: ast.FunctionDef
    kinds: dict[str, str]  # what each of its variables last held, in the run that went wrong
    outer: dict[str, ast.stmt]  # the file's own names, with the statements that define them
    source: list[str]  # the file's lines
    spare: list[str]  # arguments that a right answer does not need
    sites: list[Site] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.parameters = [argument.arg for argument in self.node.args.args]
        self.born = dict.fromkeys(self.parameters, 0)  # each variable's first line
        self._lay_out(self.node, self.node, None)
        read = {site.node.id for site in self.sites if isinstance(site.node, ast.Name)}
        self.unread = [name for name in self.born if name not in {*read, *self.spare, "_"}]

    def variables(self, site: Site, kinds: tuple[str, ...]) -> list[str]:
        """The variables of these kinds that could stand at `site`.

        The one that its statement builds is left out unless it is an array, because it could double in each round.
        """
        built = built_by(site.statement)
        return [
            name for name, line in self.born.items()
            if line <= site.node.lineno and self.kinds.get(name) in kinds
            and (name not in built or self.kinds[name] == "array")
        ]

    def _lay_out(self, node: ast.AST, statement: ast.stmt, block: Block | None) -> None:
        """Notes the sites, the blocks and the new variables within `node`."""
        for role, value in ast.iter_fields(node):
            is_list, inner = isinstance(value, list), block
            if is_list and value and isinstance(value[0], ast.stmt):
                inner = Block(node, role, block)
                self.blocks.append(inner)
            children = enumerate(value) if is_list else [(role, value)]
            for key, child in children:
                # A node with no fields is an operator or the like, unless it is a statement such as `break`.
                if not isinstance(child, ast.AST) or not (child._fields or isinstance(child, ast.stmt)):
                    continue
                if role in ("returns", "annotation") or isinstance(child, _NEVER_THE_FAULT) or is_aside(child):
                    continue
                within = child if isinstance(child, ast.stmt) else statement
                if isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
                    self.born.setdefault(child.id, within.lineno)
                elif isinstance(child, ast.stmt | ast.expr):
                    holder = value if is_list else vars(node)
                    self.sites.append(Site(child, holder, key, "test" if role == "ifs" else role, within))
                self._lay_out(child, within, inner)


def is_aside(node: ast.AST) -> bool:
    """Whether this is a docstring or a `print`, which cannot change the answer."""
    return isinstance(node, ast.Expr) and (
        isinstance(node.value, ast.Constant) or getattr(getattr(node.value, "func", None), "id", "") == "print"
    )


def is_in_place(statement: ast.stmt) -> bool:
    """Whether it changes what a variable holds, as `append` and `+=` do, and does not give it a new value."""
    if isinstance(statement, ast.Assign):
        return isinstance(statement.targets[0], ast.Subscript)
    return isinstance(statement, ast.AugAssign | ast.Expr | ast.Delete)


def is_start(statement: ast.stmt | None) -> bool:
    """Whether it gives a variable a starting value, as `total = 0`, `found = []` and `guesses = np.zeros(n)` do."""
    if not (isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name | ast.Tuple)):
        return False
    value = statement.value.left if isinstance(statement.value, ast.BinOp) else statement.value
    if isinstance(value, ast.Call):
        name = ast.unparse(value.func).rpartition(".")[2].removesuffix("_like")
        return name in ("zeros", "ones", "full", "empty", "list", "set", "float")
    return isinstance(value, ast.Constant | ast.List | ast.Dict | ast.Tuple) and not names_in(value)


def built_by(statement: ast.AST) -> set[str]:
    """The variables that a statement assigns, stores into, deletes from, or calls a method of."""
    match statement:
        case ast.Assign(targets=parts) | ast.Delete(targets=parts) | ast.Tuple(elts=parts) | ast.List(elts=parts):
            return set().union(*map(built_by, parts))
        case ast.AugAssign(target=part) | ast.AnnAssign(target=part) | ast.For(target=part) | ast.Subscript(value=part):
            return built_by(part)
        case ast.Expr(ast.Call(ast.Attribute(value=part))) | ast.Attribute(value=part):
            return built_by(part)
        case ast.Name(name):
            return {name}
    return set()


def names_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(part.id for part in ast.walk(node) if isinstance(part, ast.Name)))
