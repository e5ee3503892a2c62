"""Judges stratified folds and forward splits by their properties, so that any valid ones pass."""

from collections import Counter
from typing import Any

from grader.engine.shapes import misshapen
from grader.engine.tasks import Case, Overlap, Wrong
from grader.workshops.shared.rounds import one_label_a_row
from grader.workshops.shared.splits import Pairs, is_pair, listed, read_positions


def even_classes(value: Any, case: Case) -> list[Any]:
    """Which labels are used is no matter."""
    classes, k = case.args["y"].tolist(), case.args["k"]
    labels = one_label_a_row(value, len(classes))
    folds = list(dict.fromkeys(labels))
    if len(folds) > k:
        raise Wrong("too_many_folds", k=k, used=len(folds))
    seats = Counter(zip(classes, labels, strict=True))
    for name in dict.fromkeys(classes):
        counts = [seats[name, fold] for fold in folds] + [0] * (k - len(folds))
        if max(counts) - min(counts) > 1:
            raise Wrong("class_uneven", name=name, most=max(counts), fewest=min(counts), k=k)
    if len(folds) < k:
        raise Wrong("empty_fold", k=k, used=len(folds))
    return labels


def forward_pairs(value: Any, case: Case) -> Pairs:
    """The pairs may come in any order, and so may the rows within a part."""
    n, k = case.args["n"], case.args["k"]
    if not isinstance(value, list) or not all(map(is_pair, value)):
        raise misshapen("not_splits", k=k)
    if len(value) > 1 and all(_are_ends(train, test) for train, test in value):
        raise misshapen("ends_for_positions")
    if value and all(_are_masks(train, test, n) for train, test in value):
        raise misshapen("masks_for_positions")
    pairs = read_positions(value, n, numbered=True)
    if _are_swapped(pairs):
        raise Wrong("pair_swapped", near=_are_right([(test, train) for train, test in pairs], n, k))
    _refuse_the_future(pairs, n)
    _check_blocks(pairs, n, k)
    return pairs


def _are_ends(train: list[Any], test: list[Any]) -> bool:
    """Whether each part is a start and an end. The row that they share is then no leak."""
    return len(train) == len(test) == 2 and train[1] == test[0]


def _are_masks(train: list[Any], test: list[Any], n: int) -> bool:
    return len(train) == len(test) == n and all(row in (0, 1) for row in train + test)


def _are_swapped(pairs: Pairs) -> bool:
    """Whether the earlier rows always come second. Splits that run backwards from the last row are not that."""
    full = [(first, second) for first, second in pairs if first and second]
    if not full or any(second[-1] > first[0] for first, second in full):
        return False
    return len({second[0] for _, second in full}) == 1 or len({first[-1] for first, _ in full}) > 1


def _refuse_the_future(pairs: Pairs, n: int) -> None:
    for fold, (train, test) in enumerate(pairs, start=1):
        if test and (later := [row for row in train if row > test[0]]):
            leak = Overlap("future_in_training", train, test, n, fold=fold, first=test[0], **listed(later))
            leak.exam_is_right = True
            raise leak


def _are_right(pairs: Pairs, n: int, k: int) -> bool:
    try:
        _check_blocks(pairs, n, k)
    except Wrong:
        return False
    return True


def _check_blocks(pairs: Pairs, n: int, k: int) -> None:
    if len(pairs) != k:
        raise Wrong("not_k_pairs", k=k, got=len(pairs))
    for fold, (train, test) in enumerate(pairs, start=1):
        if not (train and test):
            raise Wrong("empty_test" if train else "empty_training", fold=fold)
        if test != list(range(test[0], test[-1] + 1)):
            raise Wrong("not_a_block", fold=fold)
        if forgotten := set(range(test[0])).difference(train):
            raise Wrong("past_left_out", fold=fold, **listed(forgotten))
        if len(train) > test[0]:
            raise Wrong("listed_twice", fold=fold)
    seats = Counter(row for _, test in pairs for row in test)
    if twice := [row for row, times in seats.items() if times > 1]:
        raise Wrong("examined_twice", **listed(twice))
    if missed := [row for row in range(min(seats), n) if row not in seats]:
        raise Wrong("newest_untested" if missed[0] > max(seats) else "gap_between_tests", **listed(missed))
