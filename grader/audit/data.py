"""The table under audit, and the forms in which the user's function can be handed it."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from grader.engine.texts import Unusable

Task = Literal["regression", "classes"]
Note = tuple[str, dict[str, Any]]  # a text's key, and its facts
Form = tuple[bool, str]  # whether data frames stay so, and the type of the targets

FEWEST_ROWS = 6
_FEW_WHOLE_NUMBERS = 15
_COLUMNS = ("y", "folds", "groups", "times")


@dataclass
class Data:
    X: Any  # as it was given
    numbers: np.ndarray  # its numeric columns
    y: np.ndarray  # floats, or each row's position in `labels`
    labels: np.ndarray | None  # the classes
    rows: np.ndarray  # what to call each row
    name: Any = None  # of a y that is a pandas object
    folds: np.ndarray | None = None  # the user's, as they are written
    groups: np.ndarray | None = None
    notes: list[Note] = field(default_factory=list)
    from_zero: bool = False  # `rows` are positions, not a spreadsheet's numbers
    series: Any = None  # the type of a y that is a pandas Series
    times: np.ndarray | None = None  # numbers that put the rows in the order of time

    @property
    def whole(self) -> bool:
        return is_whole(self.y)

    @property
    def has_text(self) -> bool:
        return self.labels is not None and self.labels.dtype.kind == "O"

    @property
    def forms(self) -> list[Form]:
        """The table as it was given, then as code written for arrays, or for numbered classes, would want it.

        Floats come before integers: code that needs integers says so, but `zeros_like(y)` would round in silence.
        """
        types = ["float", "int"] if self.has_text or is_whole(self.targets(self.y, "float")) else ["float"]
        if self.labels is not None and self.labels.dtype.kind != "f":
            types.insert(0, "labels")
        frames = [True, False] if is_frame(self.X) or self.series else [False]
        return [(frame, kind) for kind in types for frame in frames]

    def targets(self, y: np.ndarray, kind: str = "labels") -> np.ndarray:
        values = y if self.labels is None or (self.has_text and kind != "labels") else self.labels[y]
        return values.astype({"float": float, "int": np.int64}.get(kind, values.dtype))

    def arguments(self, y: np.ndarray, form: Form, order: np.ndarray | None, inputs: Any) -> tuple[Any, Any]:
        """Fresh copies, with the rows of X in `order`, and `inputs` (rows, values) in its numeric columns."""
        frames, kind = form
        X: Any = (self.numbers if is_frame(self.X) and not frames else self.X).copy()
        if inputs and is_frame(X):
            for values, at in zip(inputs[1].T, _numeric_columns(X), strict=True):
                column = self.X.iloc[:, at].to_numpy(dtype=float, na_value=np.nan, copy=True)
                column[inputs[0]] = values
                X.isetitem(at, column)
                X.isetitem(at, X.iloc[:, at].astype(self.X.dtypes.iloc[at]))
        elif inputs:
            X[inputs[0]] = inputs[1].reshape(-1, *X.shape[1:])
        X = X if order is None else _take(X, order)
        targets = self.targets(y, kind)
        if frames and self.series:
            return X, self.series(targets, name=self.name, index=X.index if is_frame(X) else None)
        return X, targets


def prepare(
    X: Any, y: Any, task: Task | None = None, folds: Any = None, groups: Any = None, rows: Any = None,
    titles: list[str] | None = None, times: Any = None,
) -> Data:
    """Checks the user's arrays or data frames, and leaves out the rows that have no target."""
    if task not in (None, "regression", "classes"):
        raise Unusable("audit.refused.task", task=task)
    if is_frame(y) and y.shape[1] == 1:
        y = y.iloc[:, 0]
    series, name = (type(y), y.name) if hasattr(y, "iloc") and y.ndim == 1 else (None, None)
    X = X.to_frame() if hasattr(X, "to_frame") else X.tocsr() if hasattr(X, "tocsr") else X
    if not (is_frame(X) or hasattr(X, "tocsr")):
        X = np.asarray(X)
        X = X.reshape(-1, 1) if X.ndim < 2 else X
    columns = {title: _column(values, title) for title, values in zip(_COLUMNS, (y, folds, groups, times), strict=True)}
    for title, column in columns.items():
        if column is not None and len(column) != X.shape[0]:
            raise Unusable("audit.refused.lengths", name=title, length=len(column), rows=X.shape[0])
    from_zero = rows is None
    rows = np.arange(X.shape[0]) if from_zero else np.asarray(rows)
    known = ~_missing(columns["y"])
    y, folds, groups, times = (None if column is None else column[known] for column in columns.values())
    if known.sum() < FEWEST_ROWS:
        raise Unusable("audit.refused.too_few_rows", rows=int(known.sum()), fewest=FEWEST_ROWS)
    for title, column in (("folds", folds), ("groups", groups), ("times", times)):
        if column is not None and (gaps := _missing(column)).any():
            raise Unusable("audit.refused.gap", name=title, row=int(rows[known][gaps][0]))
    X = _take(X, np.flatnonzero(known))
    data = Data(X, _numbers(X), *_targets(y, task), rows[known], name, folds, groups, [], from_zero, series, times)
    if not known.all():
        data.notes.append(("audit.notes.no_target", {"count": int((~known).sum()), "rows": rows[~known][:5].tolist()}))
    if is_frame(X):
        titles = [str(X.columns[at]) for at in _numeric_columns(X)]
    for at in _twins(data):
        data.notes.append(("audit.notes.twin", {"column": titles[at] if titles else at}))
    return data


def is_frame(value: Any) -> bool:
    return hasattr(value, "iloc") and value.ndim == 2


def is_whole(values: np.ndarray) -> bool:
    return bool(np.all((values == np.round(values)) | np.isnan(values)))


def _targets(y: np.ndarray, task: Task | None) -> tuple[np.ndarray, np.ndarray | None]:
    if y.dtype.kind == "O" and not any(isinstance(value, str) for value in y):
        y = np.array(y.tolist())
    numeric = y.dtype.kind in "biuf"
    if not numeric and task == "regression":
        raise Unusable("audit.refused.text_target", text=str(y[0])[:40])
    labels, codes = np.unique(y if numeric else y.astype(str), return_inverse=True)
    if len(labels) < 2:
        raise Unusable("audit.refused.one_target")
    whole = numeric and is_whole(labels.astype(float))
    few = whole and len(labels) <= max(2, min(_FEW_WHOLE_NUMBERS, len(y) // 3))
    if task == "regression" or (numeric and not few and task is None):
        return y.astype(float), None
    if len(labels) == len(y):
        raise Unusable("audit.refused.all_different")
    return codes, labels if numeric else labels.astype(object)


def _column(values: Any, name: str) -> np.ndarray | None:
    if values is None and name != "y":
        return None
    column = np.asarray(values)
    if column.ndim != 1 and column.shape[1:] != (1,):
        raise Unusable("audit.refused.not_a_column", name=name)
    return column.ravel()


def _missing(column: Any) -> np.ndarray:
    if column.dtype.kind == "f":
        return ~np.isfinite(column)
    return np.array([str(value) in ("", "None", "nan", "<NA>", "NaT") and not (value and isinstance(value, str))
                     for value in column.tolist()], dtype=bool)


def _take(X: Any, rows: np.ndarray) -> Any:
    if not is_frame(X):
        return X[rows]
    # Folds and predictions go by position, and so must a numbered index.
    return X.iloc[rows].reset_index(drop=True) if X.index.dtype.kind in "iu" else X.iloc[rows]


def _numeric_columns(frame: Any) -> list[int]:
    return [at for at, dtype in enumerate(frame.dtypes) if dtype.kind in "biuf"]


def _numbers(X: Any) -> np.ndarray:
    if is_frame(X):
        return X.iloc[:, _numeric_columns(X)].to_numpy(dtype=float, na_value=np.nan)
    if isinstance(X, np.ndarray) and X.dtype.kind in "biuf":
        return X.reshape(len(X), -1).astype(float, copy=False)
    return np.empty((X.shape[0], 0))


def _twins(data: Data) -> list[int]:
    """The columns that are the target over again. No probe can see that: it changes y, and they stay."""
    y = data.targets(data.y, "float")
    with np.errstate(all="ignore"):
        X, y = data.numbers - data.numbers.mean(axis=0), y - np.mean(y)
        return np.flatnonzero((y @ X) ** 2 > (1 - 1e-9) * (y @ y) * (X * X).sum(axis=0)).tolist()
