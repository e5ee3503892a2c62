"""What takes several calls to see: every small n and k, and what a seed does."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from grader.engine.calls import Call, Stopped
from grader.engine.examples import show_call
from grader.engine.session import WorkerSession
from grader.engine.tasks import Case, Wrong
from grader.workshops.k_fold.splits import read_hold_out, read_splits
from grader.workshops.k_fold.tables import BEANS
from grader.workshops.shared.splits import Pairs

Read = Callable[[Any, Case], Any]
Groups = list[list[int]]

# With this many rows, no honest shuffle gives the same groups twice, or tidy ones.
_N, _K = 60, 5
_SEEDS = (7, 2024, 0)


def valid_splits(value: Any, case: Case) -> Pairs:
    return read_splits(value, case.args["n"], case.args.get("k", case.args["n"]))


def valid_hold_out(value: Any, case: Case) -> Pairs:
    return read_hold_out(value, case.args["n"])


def shuffled_order(value: Any, case: Case) -> list[int]:
    """Where each row of the shuffled table came from."""
    X, y = case.args["X"].tolist(), case.args["y"].tolist()
    if not (isinstance(value, list) and len(value) == 2 and all(isinstance(column, list) for column in value)):
        raise Wrong("not_a_table", at_return=True)
    if len(value[0]) != len(X) or len(value[1]) != len(y) or not all(record in X for record in value[0]):
        raise Wrong("records_broken")
    order = [X.index(record) for record in value[0]]
    if lost := sorted(set(range(len(y))) - set(order)):
        raise Wrong("records_lost", rows=lost[:8], count=len(lost), at_draw=True)
    if moved := sorted(row for row, now in zip(order, value[1], strict=True) if now != y[row]):
        raise Wrong("shuffled_apart", rows=moved[:8], count=len(moved), record=X[moved[0]], kind_was=y[moved[0]])
    return order


def check_k_fold_splits(session: WorkerSession) -> None:
    # Slips in the arithmetic of the sizes show only for some n and k.
    sizes = [{"n": n, "k": k} for n in range(2, 16) for k in range(2, n + 1)]
    list(_answers(session, [Call("k_fold_splits", args) for args in sizes], valid_splits))
    _check_order(session, Call("k_fold_splits", {"n": _N, "k": _K}), valid_splits, _is_in_order)


def check_hold_out(session: WorkerSession) -> None:
    _check_order(session, Call("hold_out", {"n": _N}), valid_hold_out, lambda tests: tests[0][0] + len(tests[0]) == _N)


def check_shuffle(session: WorkerSession) -> None:
    call = Call("shuffle_together", {"X": BEANS.X[:_N], "y": BEANS.y[:_N]})
    _check_seeds(session, call, shuffled_order, lambda order: order == sorted(order), "not_shuffled")


def _check_order(session: WorkerSession, call: Call, read: Read, in_order: Callable[[Groups], bool]) -> None:
    def tests(value: Any, case: Case) -> Groups:
        return sorted(test for _, test in read(value, case))

    plain, again = _answers(session, [call, replace(call, args={**call.args, "seed": None}, seed=1)], tests)
    if plain != again or not in_order(plain):
        raise Wrong(f"{call.function}_out_of_order", call=show_call(call), rows=plain[0][:8], count=len(plain[0]))
    _check_seeds(session, call, tests, lambda groups: groups == plain or _is_tidy(groups), "seed_ignored")


def _check_seeds(session: WorkerSession, call: Call, read: Read, tidy: Callable[[Any], bool], ignored: str) -> None:
    """Each seed is tried twice, with the global random generators in different states."""
    calls = [Call(call.function, {**call.args, "seed": seed}, state) for seed in _SEEDS for state in (0, 1)]
    answers = list(_answers(session, calls, read))
    for seed, first, again in zip(_SEEDS, answers[::2], answers[1::2], strict=True):
        rows = first[0] if isinstance(first[0], list) else first
        facts: dict[str, Any] = {"seed": seed, "n": _N, "rows": rows[:8], "count": len(rows)}
        if seed == 0 and (first != again or tidy(first)):
            raise Wrong("seed_zero", near=True, **facts)
        if tidy(first):
            raise Wrong(ignored, **facts)
        if first != again:
            raise Wrong("seed_not_repeatable", at_draw=True, **facts)
        if seed == _SEEDS[1] and first == answers[0]:
            raise Wrong("seed_fixed", other=_SEEDS[0], **facts)


def _answers(session: WorkerSession, calls: Sequence[Call], read: Read) -> Iterator[Any]:
    for call, reply in zip(calls, session.run(calls), strict=True):
        if reply.fault:
            raise Stopped(reply.fault)
        try:
            yield read(reply.value, Case(call.args))
        except Wrong as wrong:
            wrong.facts["call"] = show_call(call).split("\n")[-1]
            wrong.call = call
            raise


def _is_tidy(tests: Groups) -> bool:
    """Whether they are blocks of neighbours, or evenly spaced as by dealing. A block may wrap round the table's end."""
    gaps = [[other - one for one, other in pairwise(test)] for test in tests]
    return all(len(set(steps)) == 1 or steps.count(1) == len(steps) - 1 for steps in gaps)


def _is_in_order(tests: Groups) -> bool:
    """Tidy, or dealt in any other way: each fold has one row of every round of k."""
    return _is_tidy(tests) or all([row // _K for row in test] == list(range(_N // _K)) for test in tests)
