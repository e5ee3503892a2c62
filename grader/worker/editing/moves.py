"""The edits of `edit_table.py` that a pattern cannot say: most move a statement to another depth."""

import ast
import copy
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from typing import Any

from grader.worker.editing.patterns import LIBRARIES, together
from grader.worker.editing.scope import SEQUENCES, Block, Change, Scope, Site, built_by, is_aside, is_start, names_in
from grader.worker.source.outline import statements
from grader.worker.source.pieces import with_decimal_points

Changes = Iterator[Change]

_MIRRORED: dict[type, type[ast.cmpop]] = {ast.Lt: ast.Gt, ast.Gt: ast.Lt}
_MOST_ITEMS_TO_SWAP = 6


def decimal_points(scope: Scope) -> Changes:
    """Writes `15,5` as `15.5`."""
    lines = scope.source[scope.node.lineno - 1 : scope.node.end_lineno]
    for index, line in enumerate(lines):
        for number, mended in with_decimal_points(line):
            text = "\n" * (scope.node.lineno - 1) + "\n".join([*lines[:index], mended, *lines[index + 1 :]])
            try:
                body = vars(ast.parse(text).body[0])["body"]
            except SyntaxError:
                continue
            if any(site.node.lineno == scope.node.lineno + index for site in scope.sites):
                yield Change([scope.node.lineno + index], [scope.blocks[0].becomes(body)], ast.Name(number))


def returns_after_loops(scope: Scope) -> Changes:
    for block in scope.blocks:
        if isinstance(block.body[-1], ast.Return):
            for loop in block.outwards():
                if loop.is_loop:
                    yield _moved_out(block, block.body[-1:], loop, after=True)


def returns_joined(scope: Scope) -> Changes:
    """Turns `return a` and then `return b` into `return a, b`."""
    for block in scope.blocks:
        for first, second in pairwise(block.body):
            if isinstance(first, ast.Return) and isinstance(second, ast.Return) and first.value and second.value:
                both = ast.copy_location(ast.Tuple([first.value, second.value], ast.Load()), first)
                yield Change([first.lineno], [(vars(first), "value", both)])


def starts_brought_in(scope: Scope) -> Changes:
    """Starts a list or a total inside the function, where the student started it outside."""
    changed = {
        name: site.node.lineno for site in scope.sites if site.node is site.statement
        for name in sorted(built_by(site.node)) if name not in scope.parameters and is_start(scope.outer.get(name))
    }
    if changed:
        body = [statement for statement in scope.node.body if not isinstance(statement, ast.Global)]
        first, starts = next(iter(changed)), [scope.outer[name] for name in changed]
        yield Change([changed[first]], [scope.blocks[0].becomes([*starts, *body])], ast.Name(first))


def arguments_for_outer_names(scope: Scope) -> Changes:
    """Uses an argument in place of a name from outside the function: for one name at a time, then for all tables."""
    uses: dict[str, list[Site]] = {}
    for site in scope.sites:
        if isinstance(site.node, ast.Name) and site.node.id in scope.outer and site.node.id not in scope.born:
            uses.setdefault(site.node.id, []).append(site)
    tables = [name for name in uses if not isinstance(scope.outer[name], ast.FunctionDef)]
    unread = [name for name in scope.unread if name in scope.parameters]
    trials: list[Any] = [[(name, argument)] for name in uses for argument in unread]
    trials += [[(name, other)] for name in tables for other in scope.parameters if other not in unread]
    if 1 < len(tables) <= 3:
        arguments = unread if len(unread) >= len(tables) else scope.parameters
        trials += [zip(tables, chosen, strict=True) for chosen in permutations(arguments, len(tables))]
    for pairs in trials:
        yield together([site.becomes(_code(argument, site.node)) for name, argument in pairs for site in uses[name]])


def lists_made_apart(scope: Scope) -> Changes:
    """Turns `[[]] * k`, which holds one list k times, into k lists."""
    for site in scope.sites:
        match site.node:
            case ast.BinOp(ast.List([ast.List() | ast.BinOp(ast.List()) as inner]), ast.Mult(), count):
                yield site.becomes(_code(f"[{ast.unparse(inner)} for _ in range({ast.unparse(count)})]", site.node))


def results_kept(scope: Scope) -> Changes:
    """Assigns a value that a line works out and then drops, as `total + 1` and `total == 1` do."""
    for site in scope.sites:
        match site.node:
            case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
                yield site.becomes(_code(f"{ast.unparse(target)} = {ast.unparse(value)}", site.node))
            case ast.Expr(value) if not any(scope.kinds.get(name) == "list" for name in built_by(site.node)):
                for name in names_in(value):
                    if name in scope.born:
                        yield site.becomes(_code(f"{name} = {ast.unparse(value)}", site.node))


def totals_added_to(scope: Scope) -> Changes:
    """Adds or appends to a variable that was started earlier, where each round of a loop assigns it afresh."""
    in_loops = [block for block in scope.blocks if any(outer.is_loop for outer in block.outwards())]
    sites = [
        site for block in in_loops for site in scope.sites
        if site.holder is block.body and _discards_old_value(site.node, scope)
    ]
    for form in ("{} += {}", "{}.append({})"):
        changes = []
        for site in sites:
            name, value = site.node.targets[0], f"({ast.unparse(site.node.value)})"
            changes.append(replace(site.becomes(_code(form.format(name.id, value), site.node)), part=name))
        yield from map(together, _some_of(changes))


def bests_remembered(scope: Scope) -> Changes:
    """Adds the missing `best = new` under `if new < best:`."""
    for block in scope.blocks:
        if isinstance(block.owner, ast.If) and block.role == "body":
            for test in ast.walk(block.owner.test):
                if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE):
                    for best, new in permutations([test.left, test.comparators[0]]):
                        if isinstance(best, ast.Name) and not any(best.id in built_by(line) for line in block.body):
                            update = _code(f"{best.id} = {ast.unparse(new)}", test)
                            yield Change([test.lineno], [block.becomes([*block.body, update])], best)


def starts_into_loops(scope: Scope) -> Changes:
    """Repeats a line such as `total = 0` at the top of the loop that builds on it."""
    for loop in (block for block in scope.blocks if block.is_loop):
        assert loop.outer
        built = set().union(*map(built_by, statements(loop.owner)))
        before = [s for s in loop.outer.body if s.lineno < loop.owner.lineno and is_start(s) and built_by(s) & built]
        for chosen in _some_of(before):
            yield Change([s.lineno for s in chosen], [loop.becomes([*chosen, *loop.body])], chosen[0].targets[0])


def starts_out_of_loops(scope: Scope) -> Changes:
    for block in scope.blocks:
        for chosen in _some_of([statement for statement in block.body if is_start(statement)]):
            for loop in block.outwards():
                if loop.is_loop:
                    yield replace(_moved_out(block, chosen, loop, after=False), part=chosen[0].targets[0])


def ends_out_of_blocks(scope: Scope) -> Changes:
    """Moves up to three of a block's last statements below it, or below a block around it."""
    for block in scope.blocks[1:]:
        for count in range(1, min(len(block.body), 4)):
            yield from (_moved_out(block, block.body[-count:], outer, after=True) for outer in block.outwards())


def beginnings_out_of_loops(scope: Scope) -> Changes:
    """Moves a loop's first statement above the loop, unless it uses the loop's variable."""
    for loop in scope.blocks:
        if loop.is_loop and len(loop.body) > 1 and not built_by(loop.owner).intersection(names_in(loop.body[0])):
            # Of an `if`, it is the last line that does the work too often.
            line = list(statements(loop.body[0]))[-1].lineno
            yield replace(_moved_out(loop, loop.body[:1], loop, after=False), lines=[line])


def elifs_freed(scope: Scope) -> Changes:
    """Turns an `elif` into an `if` of its own."""
    for block in scope.blocks:
        if block.role == "orelse" and scope.source[block.body[0].lineno - 1].lstrip().startswith("elif"):
            yield _moved_out(block, block.body, block, after=True)


def statements_into_blocks(scope: Scope) -> Changes:
    """Indents up to three statements that follow a block, so that they become its end."""
    for block in scope.blocks[1:]:
        assert block.outer
        around = block.outer.body
        if block.owner in around:  # An `except` clause is not a statement, so it is not in the list.
            after = around[around.index(block.owner) + 1 :]
            for chosen in (after[:count] for count in range(1, min(len(after), 3) + 1)):
                if not isinstance(chosen[-1], ast.Return):
                    rest = [statement for statement in around if statement not in chosen]
                    writes = [block.becomes([*block.body, *chosen]), block.outer.becomes(rest)]
                    yield Change([statement.lineno for statement in chosen], writes)


def elses_narrowed(scope: Scope) -> Changes:
    """Turns the `else` of `if a < b` into `elif a > b`, so that it no longer takes a tie."""
    for block in scope.blocks:
        test = getattr(block.owner, "test", None)
        if block.role == "orelse" and isinstance(test, ast.Compare) and type(test.ops[0]) in _MIRRORED:
            mirrored, first = copy.copy(test), block.body[0]
            mirrored.ops = [_MIRRORED[type(test.ops[0])]()]
            above = range(first.lineno, block.owner.lineno, -1)
            if line := next((n for n in above if scope.source[n - 1].lstrip().startswith("else")), None):
                yield Change([line], [block.becomes([ast.copy_location(ast.If(mirrored, block.body, []), first)])])


def tests_for_none(scope: Scope) -> Changes:
    """Turns `if seed` into `if seed is not None`, because a value of 0 is false too."""
    for site in scope.sites:
        if site.role == "test" and re.fullmatch(r"(not )?\w+", text := ast.unparse(site.node)):
            name = text.removeprefix("not ")
            comparison = "is" if text.startswith("not ") else "is not"
            test = _code(f"{name} {comparison} None", site.node)
            yield replace(site.becomes(test), part=ast.Name(name))


def arrays_of_decimals(scope: Scope) -> Changes:
    """Makes a new array hold floats, because an array of whole numbers cuts off what is stored in it."""
    for site in scope.sites:
        if isinstance(site.statement, ast.Assign) and site.node is site.statement.value and any(
            scope.kinds.get(name) == "array" and scope.born[name] == site.node.lineno
            for name in built_by(site.statement)
        ):
            text = f"{LIBRARIES['np']}.asarray({ast.unparse(site.node)}, float)"
            yield site.becomes(_code(text, site.node))


def calls_stripped(scope: Scope) -> Changes:
    """Drops one keyword from a call, or turns `a = f(rows)` into `a = rows`."""
    for site in scope.sites:
        if isinstance(call := site.node, ast.Call):
            for keyword in call.keywords:
                rest = [other for other in call.keywords if other is not keyword]
                yield Change([call.lineno], [(vars(call), "keywords", rest)], call)
            if isinstance(site.statement, ast.Assign) and site.statement.value is call:
                inside = (name for name in names_in(call) if scope.kinds.get(name) in SEQUENCES)
                yield from (site.becomes(_code(name, call)) for name in inside)


def neighbours_swapped(scope: Scope) -> Changes:
    """Swaps two arguments of a call, or two items of a tuple or a list."""
    for site in scope.sites:
        items = getattr(site.node, "args" if isinstance(site.node, ast.Call) else "elts", [])
        if len(items) > _MOST_ITEMS_TO_SWAP:
            continue
        for one, other in combinations(range(len(items)), 2):
            yield Change([site.node.lineno], [(items, one, items[other]), (items, other, items[one])], site.node)


def names_swapped(scope: Scope) -> Changes:
    """Swaps two names or two constants throughout a statement."""
    leaves: dict[tuple[ast.stmt, str | None], dict[Any, list[Site]]] = {}
    for site in scope.sites:
        match site.node:
            case ast.Name(name) if name in scope.born:
                leaves.setdefault((site.statement, scope.kinds.get(name)), {}).setdefault(name, []).append(site)
            case ast.Constant(value):
                leaves.setdefault((site.statement, site.role), {}).setdefault(value, []).append(site)
    for alike in leaves.values():
        for these, those in combinations(list(alike.values())[:5], 2):
            yield together([*(s.becomes(those[0].node) for s in these), *(s.becomes(these[0].node) for s in those)])


def statements_swapped(scope: Scope) -> Changes:
    """Swaps two neighbouring statements where the first uses a variable that the second builds."""
    for block in scope.blocks:
        for index, (first, second) in enumerate(pairwise(block.body)):
            if built_by(second) & set(names_in(first)) and not is_aside(first):
                body = [*block.body[:index], second, first, *block.body[index + 2 :]]
                yield Change([first.lineno, second.lineno], [block.becomes(body)])


def statements_removed(scope: Scope) -> Changes:
    for block in scope.blocks:
        for statement in block.body:
            if not is_aside(statement):
                yield Change([statement.lineno], [block.becomes([s for s in block.body if s is not statement])])


def _discards_old_value(statement: ast.AST, scope: Scope) -> bool:
    """Whether it assigns to a variable from an earlier line without reading it."""
    if not (isinstance(statement, ast.Assign) and isinstance(target := statement.targets[0], ast.Name)):
        return False
    return scope.born[target.id] < statement.lineno and target.id not in names_in(statement.value)


def _some_of(items: list[Any]) -> list[list[Any]]:
    """The groups to try: each item alone, each pair of neighbours, and all of them together."""
    groups = [[one] for one in items] + [list(pair) for pair in pairwise(items)]
    if len(items) > 2:
        groups.append(items)
    return groups


def _moved_out(block: Block, chosen: list[Any], of: Block, *, after: bool) -> Change:
    """Takes the chosen statements from `block`, and puts them just before or after the statement that holds `of`."""
    assert of.outer
    around = of.outer.body
    at = next(n for n, statement in enumerate(around) if statement.end_lineno >= of.body[0].lineno)
    if after:
        at += 1
    rest = [statement for statement in block.body if statement not in chosen]
    writes = [block.becomes(rest), of.outer.becomes([*around[:at], *chosen, *around[at:]])]
    return Change([statement.lineno for statement in chosen], writes)


def _code(text: str, at: Any) -> Any:
    """Parses `text` into a node that has the line and column of `at`."""
    node = ast.parse(text).body[0]
    for part in ast.walk(node):
        ast.copy_location(part, at)
    return node.value if isinstance(node, ast.Expr) else node
