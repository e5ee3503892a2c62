"""`k_fold_splits` alone in a file: every valid split passes, and a broken one is explained by its rows."""

import textwrap

import pytest
from sklearn.model_selection import KFold, LeaveOneOut

from grader.course.shipped import solution
from grader.engine.texts import Texts
from grader.engine.wording import word_finding
from grader.engine.work import Work
from grader.workshops.k_fold.splits import read_splits
from tests.helpers.programs import at_home, course, faults, marked
from tests.helpers.sampling import sampled

ROWS = "rows = list(range(n))\nif seed is not None:\n    random.Random(seed).shuffle(rows)\n"
DEAL = "tests = [rows[i::k] for i in range(k)]\n"
PAIRS = "return [([row for row in rows if row not in test], test) for test in tests]"


def judged(body, judge=marked):
    head = "import random\nimport numpy as np\n\ndef k_fold_splits(n, k, seed=None):\n"
    return judge(head + textwrap.indent(body, "    "), "k_fold")


def cut(tests):
    return f"{ROWS}tests = {tests}\n{PAIRS}"


def shuffled(how):
    return f"rows = list(range(n))\n{how}\n{DEAL}{PAIRS}"


def paired(pair):
    return f"{ROWS}{DEAL}return [{pair} for i, test in enumerate(tests)]"


VALID = {
    "dealt": ROWS + DEAL + PAIRS,
    "blocks, extra rows spread, last first": cut("[rows[i * n // k : (i + 1) * n // k] for i in reversed(range(k))]"),
    "blocks, remainder dealt": cut("[rows[i * (n // k) :][: n // k] + rows[n - n % k :][i:][:1] for i in range(k)]"),
    "a generator of sets": ROWS + "for i in range(k):\n    yield set(rows) - set(rows[i::k]), frozenset(rows[i::k])",
    "tuples, the global generator": "rows = np.arange(n)\nif seed != None:\n    np.random.seed(seed)\n"
    "    np.random.shuffle(rows)\n"
    "return tuple((tuple(np.setdiff1d(rows, t)), tuple(t)) for t in np.array_split(rows, k))",
    "shuffled labels": "labels = np.arange(n) % k\nif seed is not None:\n    "
    "np.random.RandomState(seed).shuffle(labels)\n"
    "return zip([np.where(labels != f)[0] for f in range(k)], [np.where(labels == f)[0] for f in range(k)])",
    "each round of dealing shuffled": "chance, rows = random.Random(seed), list(range(n))\nif seed is not None:\n"
    f"    rows.sort(key=lambda row: (row // k, chance.random()))\n{DEAL}{PAIRS}",
    "scikit-learn": "from sklearn.model_selection import KFold, LeaveOneOut\n"
    "splitter = LeaveOneOut() if k == n else KFold(k, shuffle=seed is not None, random_state=seed)\n"
    "return splitter.split(np.zeros(n))",
}

BROKEN = {  # its code, and something that the message must say
    "remainder_left_out": (cut("[rows[i * (n // k) :][: n // k] for i in range(k)]"), "No fold tests row 10."),
    "never_examined": (cut("[rows[i::k][1:] for i in range(k)]"), "No fold tests rows 0 and 1."),
    "never_examined, by rounding": (
        cut("[rows[int(i * (n / k)) : int((i + 1) * (n / k))] for i in range(k)]"), "k_fold_splits(15, 11)",
    ),
    "short_fold": (cut("[rows[i * -(-n // k) :][: -(-n // k)] for i in range(k)]"), "Fold 3 tests only rows 8 and 9"),
    "empty_fold": (cut("[rows[i :: k - 1] for i in range(k - 1)] + [[]]"), "Fold 2 has no test rows"),
    "long_fold": (cut("[rows[i * (n // k) :][: n // k if i < k - 1 else n] for i in range(k)]"), "2, 2, 2 and 4"),
    "too_many_folds": (cut("[rows[at : at + n // k] for at in range(0, n, n // k)]"), "The last holds row 10"),
    "too_few_folds": (cut("[rows[i::k] for i in range(k - 1)]"), "No fold tests rows 1, 3, 5, 7 and 9"),
    "examined_twice": (cut("[rows[i * n // k : (i + 1) * n // k + 1] for i in range(k)]"), "more than once: row 5."),
    "examined_twice, by lot": (cut("[random.sample(rows, n // k + 1) for i in range(k)]"), "more than once"),
    "exam_in_training": (paired("(rows, test)"), "Fold 1 both trains on and tests rows 0, 3, 6 and 9"),
    "exam_in_training, with a seed": (paired("([r for r in range(n) if r % k != i], test)"), "both trains on"),
    "training_incomplete": (paired("(sum(tests[i + 1 :], []), test)"), "Fold 2 neither tests nor trains on rows 0, 2"),
    "listed_twice": (paired("([r for r in rows * 2 if r not in test], test)"), "fold 1, one list repeats rows 1, 3"),
    "pair_swapped": (paired("(test, [r for r in rows if r not in test])"), "rows 1, 2, 4, 5, 7 and 8"),
    "masks_for_positions": (paired("(~np.isin(range(n), test), np.isin(range(n), test))"), "True and False"),
    "not_positions": (paired("(rows, [row / 2 for row in test])"), "whole number"),
    "not_splits": (paired("test"), "a list of 2 pairs"),
    "one_split_only": (ROWS + "return rows[k:], rows[:k]", "returns one pair"),
    "rows_from_one": (shuffled("rows = list(range(1, n + 1))"), "row 10 and never row 0"),
    "no_such_rows": (cut("[range(4 * i, 4 * i + 4) for i in range(k)]"), "rows 10 and 11"),
    "seed_ignored": (shuffled("pass"), "rows 0, 5, 10"),
    "seed_ignored, for the folds only change places": (
        f"rows = list(range(n))\n{DEAL}if seed is not None:\n    random.Random(seed).shuffle(tests)\n{PAIRS}",
        "rows 0, 5, 10",
    ),
    "seed_not_repeatable": (shuffled("if seed is not None:\n    np.random.shuffle(rows)"), "seed=7"),
    "seed_fixed": (shuffled("if seed is not None:\n    random.Random(42).shuffle(rows)"), "seed=7 and seed=2024"),
    "seed_zero": (shuffled("if seed:\n    random.Random(seed).shuffle(rows)"), "seed=0"),
    "k_fold_splits_out_of_order": (shuffled("np.random.default_rng(seed).shuffle(rows)"), "k_fold_splits(60, 5)"),
    "k_fold_splits_out_of_order, always alike": (shuffled("random.Random(seed or 0).shuffle(rows)"), "were shuffled"),
}


@pytest.mark.parametrize("body", VALID.values(), ids=VALID)
def test_a_valid_split_passes(body):
    result = judged(body)
    assert faults(result) == []
    assert [step.status for step in result.steps] == ["todo"] * 2 + ["passed"] + ["todo"] * 5


@pytest.mark.parametrize("name", sampled(BROKEN, every=5))
def test_a_broken_split_is_explained(name):
    body, says = BROKEN[name]
    [finding] = faults(judged(body, at_home))
    kind = "leak" if name.startswith("exam_in_training") else "mistake"
    assert (finding.kind, finding.code, finding.function) == (kind, name.split(",")[0], "k_fold_splits")
    assert says in finding.message
    english = finding.message
    word_finding(finding, Work(""), Texts("tr", course().workshops["k_fold"]))
    assert finding.message not in ("", english)


def as_lists(splits):
    return [[train.tolist(), test.tolist()] for train, test in splits]


def test_our_splits_and_our_judge_agree_with_scikit_learn():
    ours = solution("k_fold")
    for n in (*range(2, 14), 300):
        assert as_lists(ours.leave_one_out(n)) == as_lists(LeaveOneOut().split(range(n)))
        for k in range(2, min(n, 12) + 1):
            assert as_lists(ours.k_fold_splits(n, k)) == as_lists(KFold(k).split(range(n)))
            assert len(read_splits(as_lists(KFold(k, shuffle=True, random_state=n).split(range(n))), n, k)) == k
