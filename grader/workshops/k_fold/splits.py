"""Judges splits by their properties, so that any valid one passes, and explains a broken one by its rows."""

from collections import Counter
from typing import Any

from grader.engine.shapes import misshapen
from grader.engine.tasks import Wrong
from grader.workshops.shared.splits import MOST_SHOWN, Pairs, Rows, is_pair, listed, read_positions


def read_splits(value: Any, n: int, k: int) -> Pairs:
    """`value` as k valid (train, test) pairs of n rows. Raises Wrong."""
    if not isinstance(value, list) or not all(map(is_pair, value)):
        raise misshapen("one_split_only" if is_pair(value) and k != 2 else "not_splits", k=k)
    pairs = read_positions(value, n, numbered=True)
    tests, sizes = [test for _, test in pairs], [len(test) for _, test in pairs]
    if k > 2 and sum(sizes) > n and sorted(row for train, _ in pairs for row in train) == list(range(n)):
        raise Wrong("pair_swapped", near=True, **listed(tests[0]))
    seats = Counter(row for test in tests for row in test)
    missed, twice = [row for row in range(n) if not seats[row]], [row for row in range(n) if seats[row] > 1]
    shown: dict[str, Any] = {"n": n, "k": k, "sizes": _shortened(sizes)}
    if len(pairs) != k:
        raise Wrong("too_many_folds" if len(pairs) > k else "too_few_folds", got=len(pairs), **shown,
                    **listed(tests[-1] if len(pairs) > k else missed))
    if twice:
        folds = [number for number, test in enumerate(tests, start=1) if twice[0] in test]
        raise Wrong("examined_twice", first=twice[0], folds=_shortened(folds), missed=listed(missed), **listed(twice))
    if missed:
        raise Wrong("remainder_left_out" if len(missed) == n % k else "never_examined", **shown, **listed(missed))
    if 0 in sizes:
        raise Wrong("empty_fold", fold=sizes.index(0) + 1, **shown)
    for number, (train, test) in enumerate(pairs, start=1):
        _check_training(train, test, n, number)
    if max(sizes) - min(sizes) > 1:
        odd = max(range(k), key=lambda fold: (abs(sizes[fold] - n / k), fold))
        raise Wrong("short_fold" if sizes[odd] < n / k else "long_fold", fold=odd + 1, **shown, **listed(tests[odd]))
    return pairs


def read_hold_out(value: Any, n: int) -> Pairs:
    """One valid pair. Two thirds may be rounded either way, or taken as the article's 66%."""
    if not is_pair(value):
        raise misshapen("not_a_split")
    [(train, test)] = pairs = read_positions([value], n)
    if unused := sorted(set(range(n)).difference(train, test)):
        raise Wrong("rows_unused", **listed(unused))
    _check_training(train, test, n, None)
    if twice := _repeated(test):
        raise Wrong("listed_twice", fold=None, **listed(twice))
    allowed = range(66 * n // 100, -(-67 * n // 100) + 1)
    if len(train) not in allowed:
        if len(test) in allowed:
            raise Wrong("pair_swapped", near=True, **listed(test))
        raise Wrong("not_two_thirds", n=n, train=len(train), test=len(test))
    return pairs


def _check_training(train: Rows, test: Rows, n: int, fold: int | None) -> None:
    if idle := set(range(n)).difference(train, test):
        raise Wrong("training_incomplete", fold=fold, **listed(idle))
    if twice := _repeated(train):
        raise Wrong("listed_twice", fold=fold, **listed(twice))


def _repeated(rows: Rows) -> Rows:
    return [row for row, times in Counter(rows).items() if times > 1] if len(set(rows)) < len(rows) else []


def _shortened(items: list[int]) -> list[Any]:
    return items if len(items) <= MOST_SHOWN + 4 else [*items[:4], "…", *items[-4:]]
