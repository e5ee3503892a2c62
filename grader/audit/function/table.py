"""The user's table file as the data of an audit."""

import contextlib
import re
from collections import Counter
from datetime import datetime
from pathlib import Path

import numpy as np

from grader.audit.data import Data, Task, prepare
from grader.course.dates import local_moment
from grader.engine.texts import Unusable
from grader.tables.names import normalise
from grader.tables.numbers import is_missing
from grader.tables.table import Table, letter, read_table

_NO_CLASS = ("", "na", "n/a", "nan", "null", "?", "#n/a", "#yok", "<na>")  # "none" and "-" may well be classes
_DATE_SPELLINGS = ("%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_TRUTH = {"false": 0.0, "true": 1.0, "": np.nan}


def read_data(
    path: Path, target: str, task: Task | None = None, folds: str | None = None, group: str | None = None,
    decimal: str | None = None, time: str | None = None,
) -> Data:
    table = read_table(path, *filter(None, (target, folds, group, time)), decimal=decimal)
    at = table.column(target)
    fold_at, group_at, time_at = (table.column(name) if name else None for name in (folds, group, time))
    if at in (fold_at, group_at, time_at):
        raise Unusable("audit.refused.target_twice", name=table.titles[at])
    inputs = [column for column in table.numeric_columns() if column not in (at, fold_at, group_at, time_at)]
    if not inputs:
        raise Unusable("audit.refused.no_inputs", file=path.name)
    respelt: dict[str, str] = {}
    named = (_target(table, at), _labels(table, fold_at), _labels(table, group_at))
    y, fold_labels, groups = (_one_spelling(column, respelt) for column in named)
    data = prepare(
        np.column_stack([table.numbers(column, allow_missing=True) for column in inputs]), y, task, fold_labels, groups,
        [row.number for row in table.rows], [table.titles[column] for column in inputs], _times(table, time_at),
    )
    if respelt:
        data.notes.insert(0, ("audit.notes.respelt", {"pairs": list(respelt.items())[:5]}))
    used = {at, fold_at, group_at, time_at, *inputs}
    left_out = [
        title or letter(column) for column, title in enumerate(table.titles)
        if column not in used and (title or any(row.text(column) for row in table.rows))
    ]
    if left_out:
        data.notes.insert(0, ("audit.notes.left_out", {"columns": left_out}))
    if table.skipped:
        data.notes.insert(0, ("tables.skipped", {"rows": [row.number for row in table.skipped]}))
    return data


def _one_spelling(column: np.ndarray | None, respelt: dict[str, str]) -> np.ndarray | None:
    """Evet, EVET and "evet." are one name, spelt the commonest way. `respelt` gains what was changed."""
    if column is None or column.dtype.kind != "O":
        return column
    usual: dict[str, str] = {}
    spelling = {
        text: usual.setdefault(normalise(text).rstrip("."), text)
        for text, _ in Counter(column.tolist()).most_common()
    }
    respelt.update({text: name for text, name in spelling.items() if text != name})
    return np.array([spelling[text] for text in column.tolist()], dtype=object)


def _target(table: Table, column: int) -> np.ndarray:
    if table.is_numeric(column):
        return table.numbers(column, allow_missing=True)
    texts = ["" if text.lower() in _NO_CLASS else text for text in table.texts(column, allow_missing=True)]
    if all(text.lower() in _TRUTH for text in texts):
        return np.array([_TRUTH[text.lower()] for text in texts])
    return np.array(texts, dtype=object)


def _labels(table: Table, column: int | None) -> np.ndarray | None:
    if column is None:
        return None
    texts = table.texts(column, allow_missing=True)
    table.refuse(column, [at for at, text in enumerate(texts) if is_missing(text)], "empty")
    return np.array(texts, dtype=object)


def _times(table: Table, column: int | None) -> np.ndarray | None:
    """Dates count if all the spellings that fit the whole column put them in the same order."""
    if column is None:
        return None
    texts, orders = table.texts(column), set()
    with contextlib.suppress(Unusable):
        return np.array([local_moment(text).timestamp() for text in texts])
    for spelling in _DATE_SPELLINGS:
        with contextlib.suppress(ValueError):
            days = [datetime.strptime(re.sub(r"\W+", " ", text), spelling).toordinal() for text in texts]
            orders.add(tuple(np.unique(days, return_inverse=True)[1].tolist()))
    if len(orders) == 1:
        return np.array(orders.pop())
    if not table.is_numeric(column):
        raise Unusable("audit.refused.not_times", name=table.titles[column])
    return table.numbers(column)
