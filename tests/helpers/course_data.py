"""Works out the data that `one_split` and `k_fold` store. Run this file to write it again."""

import re
from itertools import combinations

import numpy as np

from grader.course.config import SHIPPED
from grader.course.shipped import solution

ONE_SPLIT = SHIPPED / "solutions" / "one_split.py"
BEANS = SHIPPED / "grader" / "workshops" / "k_fold" / "beans.csv"


def fitted(train, rule):
    """The flat and the sloped line, as `five_folds` fits them."""
    pots, train = solution("five_folds"), np.array(train)
    if rule:
        train = train[pots.keep_for_training(pots.POT_HEIGHT[train])]
    return [fit(pots.POT_WATER[train], pots.POT_HEIGHT[train]) for fit in (pots.fit_flat, pots.fit_sloped)]


def exact_errors(exam, rule):
    pots, exam = solution("five_folds"), list(exam)
    lines = fitted([row for row in range(10) if row not in exam], rule)
    return [pots.squared_errors(line, pots.POT_WATER[exam], pots.POT_HEIGHT[exam]).mean() for line in lines]


def stored_lines():
    lines = {train: fitted(train, rule=False) for train in combinations(range(10), 5)}
    entries = {rows: f"{flat[1]:.1f} {slope:z.5f} {cut:z.3f}" for rows, (flat, (slope, cut)) in lines.items()}
    return _block(entries, 4)


def stored_pairs():
    errors = {pair: exact_errors(pair, False) + exact_errors(pair, True) for pair in combinations(range(10), 2)}
    return _block({pair: " ".join(f"{error:.3f}" for error in four) for pair, four in errors.items()}, 3)


def beans_csv():
    beans = solution("k_fold")
    rows = [f"{length},{width},{kind}\n" for (length, width), kind in zip(beans.BEAN_X, beans.BEAN_Y, strict=True)]
    return "length,width,class\n" + "".join(rows)


def _block(entries, per_line):
    cells = [f" {''.join(map(str, rows))}: {numbers};" for rows, numbers in entries.items()]
    return "\n" + "".join("".join(cells[at : at + per_line]) + "\n" for at in range(0, len(cells), per_line))


if __name__ == "__main__":
    source = ONE_SPLIT.read_text(encoding="utf-8")
    for name, block in (("STORED_LINES", stored_lines()), ("STORED_PAIRS", stored_pairs())):
        source = re.sub(f'{name} = """.*?"""', f'{name} = """{block}"""', source, count=1, flags=re.DOTALL)
    ONE_SPLIT.write_text(source, encoding="utf-8", newline="\n")
    BEANS.write_text(beans_csv(), encoding="utf-8", newline="\n")
