"""A function as the judge sends it to a worker, and its loading there."""

import ast
import importlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.audit.function.reach import Copy, own_modules
from grader.audit.function.sources import Sources
from grader.audit.safety.quiet import quietly
from grader.audit.safety.shadow import Shadow
from grader.audit.script.records import Script
from grader.worker.messages import Reached, Reply
from grader.worker.running.program import Program
from grader.worker.source.given import given_first
from grader.worker.source.pieces import Piece, compiler, cut


@dataclass(kw_only=True)
class Function(Script):
    name: str
    data: Copy
    sources: Sources
    import_path: list[str]
    copy: Copy | None = None  # of a living function; otherwise `work` defines it


def load(function: Function, skip: list[Any], shadow: Shadow, emit: Callable[[Any], None]) -> Copy | None:
    """Emits each top-level statement as it is reached, and then the faults of those that failed."""
    for name in own_modules():
        del sys.modules[name]
    sys.path[:], sys.argv = function.import_path, [function.path.name]
    importlib.invalidate_caches()
    if function.copy:
        used = [(*each.__code__.co_consts, *each.__globals__.values()) for each in function.copy.fresh()[1]]
        shadow.open(function.folder, [ast.Expr(ast.Constant(value)) for values in used for value in values])
        return function.copy
    source, program = function.work.source, Program([function.name], {})
    parts = given_first(cut(source, list(function.work.cells), compiled := compiler(source)), source)
    nodes = [part.node for part in parts if isinstance(part, Piece)]
    shadow.open(function.folder, nodes)
    pieces = [Piece(node, compiled(node)) for node in nodes if Reached(node.lineno, node.col_offset) not in skip]
    with quietly():
        raised = program.load(pieces, {}, lambda node: emit(Reached(node.lineno, node.col_offset)))
    for _, fault in raised:
        emit(Reply(fault=fault))
    shadow.keep()
    found = program.names.get(function.name)
    return Copy(found, may_share=True) if callable(found) else None
