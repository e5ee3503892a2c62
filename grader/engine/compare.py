"""Compares plain answers within a tolerance."""

import math
from typing import Any, TypeGuard

from grader.engine.course import Tolerance
from grader.worker.wire import HUGE

NOISE = Tolerance(1e-9, 1e-9)
_FLOATS = {float}


def is_number(value: Any) -> TypeGuard[float]:
    return type(value) is float or (type(value) is int and abs(value) < HUGE)


def numbers_in(value: Any, gaps: bool = False) -> list[float] | None:
    """Returns `value` if it is a list of numbers, and otherwise None. With `gaps`, a None among them becomes NaN."""
    if not isinstance(value, list):
        return None
    if _FLOATS.issuperset(map(type, value)):
        return list(value)
    items = [math.nan if gaps and item is None else item for item in value]
    return items if all(map(is_number, items)) else None


def close(got: Any, wanted: Any, tolerance: Tolerance = NOISE) -> bool:
    if type(got) is float and type(wanted) is float and abs(got - wanted) <= tolerance.absolute:
        return True  # This is the usual case, so it is settled first.
    if is_number(wanted):
        if math.isnan(wanted):
            return is_number(got) and math.isnan(got)
        return is_number(got) and math.isclose(got, wanted, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)
    if isinstance(wanted, list | tuple):
        return (
            isinstance(got, list | tuple) and len(got) == len(wanted)
            and all(close(mine, other, tolerance) for mine, other in zip(got, wanted, strict=True))
        )
    if isinstance(wanted, dict):
        return isinstance(got, dict) and got.keys() == wanted.keys() and all(
            close(got[key], wanted[key], tolerance) for key in wanted
        )
    return type(got) is type(wanted) and got == wanted


def matches_figure(value: float, printed: str) -> bool:
    """Whether the value is within half of the printed figure's last digit."""
    return abs(value - float(printed)) <= 0.5 * 10 ** -len(printed.partition(".")[2])
