"""Rules of the form `wrong => right`, in Python with holes. `edit_table.py` explains the holes."""

import ast
import copy
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from grader.worker.editing.scope import NUMBERS, SEQUENCES, Change, Scope, Site

Bound = dict[str, Any]

# Edits reach these libraries under names of our own, because the student may import them under any name, or not at all.
LIBRARIES = {"np": "_beskat_numpy_", "itertools": "_beskat_itertools_"}


def _held(*kinds: str) -> Callable[[Any, Scope], bool]:
    return lambda node, scope: type(node) is ast.Name and scope.kinds.get(node.id) in kinds


_HOLES: dict[str, Callable[[Any, Scope], bool]] = {
    **dict.fromkeys(["A", "B", "C", "TEST", "LOOP"], lambda node, scope: isinstance(node, ast.expr)),
    # Taking away a `set` or a `unique` can make up for a fault elsewhere, such as a mean of means, so F is neither.
    "F": lambda node, scope: getattr(node, "attr", getattr(node, "id", "")) not in ("set", "unique"),
    "N": lambda node, scope: type(node) is ast.Constant and type(node.value) in (int, float),
    "COUNT": lambda node, scope: _HOLES["N"](node, scope) and node.value > 1,
    "BIT": lambda node, scope: _HOLES["N"](node, scope) and node.value <= 1,
    "K": lambda node, scope: type(node) is ast.Constant and node.value is not None,
    "V": lambda node, scope: type(node) is ast.Name and node.id in scope.born,
    "I": _held("whole"), "D": _held("number"), "L": _held("list"), "S": _held(*SEQUENCES),
    "OUTER": lambda node, scope: type(node) is ast.Name and node.id in scope.outer and node.id not in scope.born,
    "STEP": lambda node, scope: type(node) is ast.Call and getattr(node.func, "id", "") in scope.outer,
}
_ROOTS: dict[str, Any] = {
    **dict.fromkeys(["N", "COUNT", "BIT", "K"], ast.Constant), "STEP": ast.Call, "TEST": "test", "LOOP": "iter",
    **dict.fromkeys(["V", "I", "L", "S", "OUTER"], ast.Name),
}


def _alike(site: Site, scope: Scope) -> list[str]:
    """The names that could take this name's place: variables of its kind, or functions with as many parameters."""
    name = site.node.id
    if name in scope.born:
        kind = scope.kinds.get(name)
        if not kind:
            return scope.variables(site, (*SEQUENCES, *NUMBERS))
        return scope.variables(site, SEQUENCES if kind in SEQUENCES else (kind,))
    if not isinstance(own := scope.outer[name], ast.FunctionDef):
        return scope.variables(site, (*SEQUENCES, *NUMBERS))
    return [
        other for other, node in scope.outer.items()
        if isinstance(node, ast.FunctionDef) and len(node.args.args) == len(own.args.args)
        and node.lineno < scope.node.lineno and other != scope.node.name
    ]


_CHOICES: dict[str, Callable[[Site, Scope], list[str]]] = {
    "ARG": lambda site, scope: [name for name in scope.unread if scope.born[name] < site.node.lineno],
    "LIKE": _alike,
    "SEQ": lambda site, scope: scope.variables(site, SEQUENCES),
    "NUM": lambda site, scope: scope.variables(site, NUMBERS),
    "DICT": lambda site, scope: scope.variables(site, ("dictionary",)),
    "KEY": lambda site, scope: scope.variables(site, ("text",)),
}


@dataclass
class Rule:
    wrong: Any
    right: Any
    root: Any  # the type or the role of the sites that it may fit
    choices: list[str]  # the holes on its right side that are filled from `_CHOICES`

    @classmethod
    def read(cls, text: str) -> "Rule":
        wrong, right = (ast.parse(side.strip()).body[0] for side in text.split("=>"))
        sides = [getattr(side, "value", None) if isinstance(side, ast.Expr) else side for side in (wrong, right)]
        root = _ROOTS.get(getattr(sides[0], "id", ""), type(sides[0]))
        return cls(sides[0], sides[1], root, [name for name in _CHOICES if name in text])

    def changes(self, sites: list[Site], scope: Scope) -> Iterator[Change]:
        """Edits each place that the rule fits, and then like places together, since a slip is often made twice."""
        alike: dict[Any, list[Change]] = {}
        for site in sites:
            bound: Bound = {}
            if not _fits(self.wrong, site.node, bound, scope):
                continue
            written = vars(site.node).get("value" if isinstance(site.node, ast.Constant) else "id")
            for names in product(*(_CHOICES[choice](site, scope) for choice in self.choices)):
                if names == (written,):  # This would only replace a name with itself.
                    continue
                for choice, name in zip(self.choices, names, strict=True):
                    bound[choice] = ast.copy_location(ast.Name(name, ast.Load()), site.node)
                change = site.becomes(_built(self.right, bound, site.node))
                yield change
                alike.setdefault((written, names), []).append(change)
        yield from (together(changes) for changes in alike.values() if len(changes) > 1)


def read_rules(text: str) -> list[Rule]:
    return [Rule.read(rule) for rule in re.split(r"[;\n]", text)]


def together(changes: list[Change]) -> Change:
    lines = sorted({line for change in changes for line in change.lines})
    first = min(changes, key=lambda change: change.lines[0])
    return Change(lines, [write for change in changes for write in change.writes], first.part)


def _fits(pattern: Any, node: Any, bound: Bound, scope: Scope) -> bool:
    """Whether `node` matches the pattern. What fills each hole is noted in `bound`."""
    if type(pattern) is ast.Name and pattern.id in _HOLES:
        if pattern.id in bound:
            return ast.dump(bound[pattern.id]) == ast.dump(node)
        bound[pattern.id] = node
        return _HOLES[pattern.id](node, scope)
    if type(pattern) is not type(node):
        return False
    if isinstance(pattern, list):
        return len(pattern) == len(node) and all(_fits(*pair, bound, scope) for pair in zip(pattern, node, strict=True))
    if not isinstance(pattern, ast.AST):
        return pattern == node
    return all(_fits(getattr(pattern, f), getattr(node, f), bound, scope) for f in pattern._fields if f != "ctx")


def _built(template: Any, bound: Bound, at: Any, is_root: bool = True) -> Any:
    """A rule's right side with its holes filled from `bound`, ready to take the place of `at`."""
    if isinstance(template, list):
        return [_built(item, bound, at, False) for item in template]
    if not isinstance(template, ast.AST) or not (template._fields or isinstance(template, ast.stmt)):
        return template
    if isinstance(template, ast.Name) and template.id in bound:
        node = copy.copy(bound[template.id])
    elif isinstance(template, ast.Name):
        node = ast.copy_location(ast.Name(LIBRARIES.get(template.id, template.id), template.ctx), at)
    else:
        fields = {name: _built(value, bound, at, False) for name, value in ast.iter_fields(template)}
        node = ast.copy_location(type(template)(**fields), at)
    if hasattr(node, "ctx"):
        node.ctx = getattr(at if is_root else template, "ctx", ast.Load())
    return node
