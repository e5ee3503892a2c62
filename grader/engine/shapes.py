"""Readers for the usual shapes of answer. Each returns the answer in a form to compare, or raises Wrong."""

from typing import Any

from grader.engine.compare import is_number
from grader.engine.tasks import Wrong


def misshapen(code: str, **facts: Any) -> Wrong:
    """The answer has the wrong form; feedback points at the `return`."""
    return Wrong(code, at_return=True, **facts)


def number(value: Any) -> float:
    while isinstance(value, list) and len(value) == 1:  # scikit-learn's `coef_` wraps a number like this.
        value = value[0]
    if not is_number(value):
        raise misshapen("not_a_number")
    return value


def items(value: Any, count: int | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise misshapen("not_a_list")
    if count is not None and len(value) != count:
        raise misshapen("wrong_length", got=len(value), wanted=count)
    return value


def numbers(value: Any, count: int | None = None) -> list[float]:
    kinds = set(map(type, items(value)))
    if list in kinds:
        raise misshapen("nested_list")
    items(value, count)  # This checks the length.
    if kinds != {float} and not all(map(is_number, value)):
        raise misshapen("not_numbers")
    return value


def flags(value: Any, count: int) -> list[bool]:
    if not all(isinstance(item, bool) for item in items(value, count)):
        raise misshapen("not_flags")
    return value


def pair(value: Any) -> list[Any]:
    if not isinstance(value, list) or len(value) != 2:
        raise misshapen("not_a_pair")
    return value


def yes_or_no(value: Any) -> bool:
    if value not in (True, False):
        raise misshapen("not_yes_or_no")
    return bool(value)


def choice(value: Any, *options: str) -> str:
    if value not in options:
        raise misshapen("not_a_choice", options=[f'"{option}"' for option in options])
    return value
