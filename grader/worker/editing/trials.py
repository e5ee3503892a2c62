"""Tries small edits on the student's function, alone and then in pairs. The judge says which give right answers."""

import ast
import contextlib
import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from types import CodeType
from typing import Any

import numpy as np

from grader.worker.editing.edit_table import ENOUGH_TO_RUN, OTHERS, TELLING
from grader.worker.editing.landmarks import checksum, numbers_of
from grader.worker.editing.patterns import LIBRARIES, read_rules
from grader.worker.editing.scope import Change, Scope, Site
from grader.worker.editing.watch import Watch
from grader.worker.messages import Cause, Tried
from grader.worker.running.program import Program
from grader.worker.source.pieces import Compile
from grader.worker.wire import Plain

_FIRST, _REST = (
    [(code, read_rules(rules) if isinstance(rules, str) else rules) for code, rules in rows]
    for rows in (TELLING, OTHERS)
)

# Work is counted in calls and rounds, not in time, so that the same file always gets the same feedback.
_MOST_WORK = 600_000
_MOST_SINGLES, _MOST_PAIRS = 300, 200
_MOST_FIRSTS = 6  # This many edits are tried as the first of a pair.
_FIRST_ROUNDS = 400  # loop rounds allowed in the watched call
_LATER_ROUNDS = 300_000  # loop rounds allowed in a batch of other calls
_LARGEST_ANSWER = 100_000  # bytes
_LONGEST = 0.5  # This many seconds stop an edit whose few rounds take ever more memory.
_ROUND = "_beskat_edited_round_"
_COUNT = ast.parse(f"{_ROUND}()").body[0]


class _TooLong(BaseException):
    pass


@dataclass(eq=False)
class _Edit:
    code: str
    scope: Scope
    change: Change
    second: Change | None = None
    changes_answer: bool = False


class Trials:
    def __init__(self, program: Program, watch: Watch, compiled: Compile, likely: list[str]) -> None:
        self._program, self._watch, self._compile = program, watch, compiled
        self._edits = itertools.islice(self._singles_then_pairs(likely), _MOST_WORK // watch.work)
        self._kept: list[tuple[_Edit, CodeType]] = []
        self._in_use: CodeType | None = None
        # These may undo one of two slips: they made the watched call right, or cured its error or brought it nearer.
        self._hopeful: list[_Edit] = []
        self._nearer: list[_Edit] = []
        self._halfway = {_checksum(answer) for answer in watch.halfway} - {"", _checksum(watch.reply.value)}

    def try_more(self, count: int, must_differ: bool) -> list[Tried] | None:
        """Tries the next `count` edits, and lists those that let the watched call answer. None means none is left."""
        found, before, edit = [], self._watch.reply, None
        for edit in itertools.islice(self._edits, count):
            if not (compiled := self._compiled(edit)):
                continue
            self._in_use = compiled
            self.put_in_use(_FIRST_ROUNDS + 2 * self._watch.work)
            reply = self._program.call(self._watch.call, Plain(_LARGEST_ANSWER))
            edit.changes_answer = reply.value != before.value
            if reply.fault or (must_differ and not edit.changes_answer and reply.changed == before.changed):
                continue
            if not edit.second and (before.fault or self._is_halfway(reply.value)):
                self._nearer.append(edit)
            found.append(Tried(len(self._kept), reply.value, edit.code in ENOUGH_TO_RUN))
            self._kept.append((edit, compiled))
        return found if edit else None

    def use(self, number: int) -> Cause:
        edit, self._in_use = self._kept[number]
        if edit.changes_answer and not edit.second:  # The judge asks only for edits that make the watched call right.
            self._hopeful.append(edit)
        second = edit.second.lines[0] if edit.second else None
        return Cause(edit.code, sorted(set(edit.change.lines)), self._as_typed(edit.change.part), second=second)

    def put_in_use(self, most: int = _LATER_ROUNDS) -> None:
        """Defines the edited function in the module. Its loops and calls might never end, so they get `most` rounds."""
        rounds, wall, cpu = itertools.count(), time.perf_counter() + _LONGEST, time.process_time() + _LONGEST

        def count_round() -> None:
            if next(rounds) > most or (time.perf_counter() > wall and time.process_time() > cpu):
                raise _TooLong

        self._program.forget_globals()
        self._program.names.update({_ROUND: count_round, LIBRARIES["np"]: np, LIBRARIES["itertools"]: itertools})
        if self._in_use:
            # A default value may raise an error, and then the function stays as it was.
            with contextlib.suppress(Exception):
                exec(self._in_use, self._program.names)

    def _is_halfway(self, answer: Any) -> bool:
        return bool(self._halfway) and _checksum(answer) in self._halfway

    def _as_typed(self, part: Any) -> str:
        if isinstance(part, ast.Name):
            return part.id
        if part and part.lineno == part.end_lineno:
            return self._watch.source[part.lineno - 1].encode()[part.col_offset : part.end_col_offset].decode()
        return ast.unparse(part) if part else ""

    def _singles_then_pairs(self, likely: list[str]) -> Iterator[_Edit]:
        singles = []
        for edit in itertools.islice(self._singles(likely), _MOST_SINGLES):
            singles.append(edit)
            yield edit
        firsts = list(dict.fromkeys([*self._hopeful, *self._nearer]))[:_MOST_FIRSTS]
        # An edit that causes an error alone would cause it in a pair too.
        others = singles if self._watch.reply.fault else [edit for edit, _ in self._kept]
        pairs = (
            replace(first, second=second.change) for second in dict.fromkeys([*firsts, *others]) for first in firsts
            if first.scope is second.scope and set(first.change.lines).isdisjoint(second.change.lines)
        )
        yield from itertools.islice(pairs, _MOST_PAIRS)

    def _singles(self, likely: list[str]) -> Iterator[_Edit]:
        watch = self._watch
        scopes = [Scope(own, watch.kinds[own.name], watch.outer, watch.source, watch.spare) for own in watch.functions]
        indexes = list(map(self._index, scopes))
        likely_first = sorted(_REST, key=lambda row: row[0] not in likely)
        for code, rules in [*_FIRST, *likely_first]:
            for scope, sites in zip(scopes, indexes, strict=True):
                if callable(rules):
                    changes = rules(scope)
                else:
                    changes = (c for rule in rules if rule.root in sites for c in rule.changes(sites[rule.root], scope))
                yield from (_Edit(code, scope, change) for change in changes)

    def _index(self, scope: Scope) -> dict[Any, list[Site]]:
        """Groups the sites by type and by role. Those on a line that raised an error come first."""
        index: dict[Any, list[Site]] = {}
        for site in sorted(scope.sites, key=lambda site: site.node.lineno != self._watch.stopped_at):
            for key in (type(site.node), site.role):
                index.setdefault(key, []).append(site)
        return index

    def _compiled(self, edit: _Edit) -> CodeType | None:
        """The tree is edited in place and put back, which is far quicker than a copy."""
        scope, second = edit.scope, edit.second.writes if edit.second else []
        repeated = (block for block in scope.blocks if block.is_loop or isinstance(block.owner, ast.FunctionDef))
        counted = (block.becomes([_COUNT, *block.body]) for block in repeated)
        undo = []
        try:
            for holder, key, new in itertools.chain(edit.change.writes, second, counted):
                undo.append((holder, key, holder[key]))
                holder[key] = new
            return self._compile(scope.node)
        except (SyntaxError, ValueError, TypeError, RecursionError):
            return None
        finally:
            for holder, key, old in reversed(undo):
                holder[key] = old


def _checksum(answer: Any) -> str:
    numbers = numbers_of(answer)
    return "" if numbers is None else checksum([numbers])
