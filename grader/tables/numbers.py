"""Numbers as people type them, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Sequence

from grader.tables.cells import Cell

MISSING = frozenset(["", "na", "n/a", "nan", "null", "none", "?", "-", "–", "—", "#n/a", "#yok", "<na>"])

_OTHER_MARK = {".": ",", ",": "."}
_SAME_SIGN = str.maketrans("\u2212\u2013\u00a0\u202f\u2009’", "--   '")
_WRITTEN_WITH = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?", re.A
    )
    for mark, other in _OTHER_MARK.items()
}


def readings(cell: Cell) -> dict[str, float]:
    """The cell's value under each decimal mark that it fits: 14,5 fits one, and 1,234 both, with different values."""
    if not isinstance(cell, str):
        return dict.fromkeys(".,", cell) if math.isfinite(cell) else {}
    text = cell.translate(_SAME_SIGN).removeprefix("'")  # a spreadsheet's sign for "keep this as text"
    values = {
        mark: float(text.replace(_OTHER_MARK[mark], "").replace(" ", "").replace("'", "").replace(mark, "."))
        for mark, pattern in _WRITTEN_WITH.items()
        if pattern.fullmatch(text)
    }
    return {mark: value for mark, value in values.items() if math.isfinite(value)}


def is_missing(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.lower() in MISSING


def decimal_marks(cells: Sequence[Cell]) -> set[str]:
    """The decimal marks that these cells prove to be in use: the first clear point's, and the first clear comma's."""
    marks: set[str] = set()
    for sign in ".,":
        written = (readings(cell) for cell in cells if isinstance(cell, str) and sign in cell)
        marks.update(next((fits for fits in written if len(fits) == 1), ()))
    return marks
