"""Reports what the script assigns in its first run: columns, dates, and where chance plays a part."""

import contextlib
import random
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from grader.audit.script.columns import as_numbers, columns_in, digest
from grader.audit.script.records import Alone, Column, Dates, Record, Site, Stack, Step

_MOST_ASSIGNMENTS = 12  # of one site
_MOST_CELLS = 30_000_000
_TITLED = re.compile(r"\['(.+)'\]$")  # as in `table["price"] = ...`
_DATE = re.compile(r"\d{4}-\d\d|\d+[-/. ]\w+[-/. ]\d+|\w+ \d+, \d{4}")


class Survey:
    def __init__(
        self, emit: Callable[[Record], None], reads: Callable[[], int], is_prediction: Callable[[Any], bool]
    ) -> None:
        self._emit, self._reads, self._is_prediction = emit, reads, is_prediction
        self._columns: dict[tuple[int, Any], tuple[int, Column, str]] = {}
        self._cells, self._last_reads, self._events = 0, reads(), 0
        self._chance: dict[int, Any] = {}

    def step(self, site: Site, stack: Stack, events: int) -> None:
        """`events` counts the splits, trainings and scores so far."""
        frame = sys._getframe(2)
        values = (np.random.mtrand._rand, vars(random)["_inst"], *frame.f_locals.values(), *frame.f_globals.values())
        chance = {id(each): state for each in values if (state := _state(each))}
        drew = any(self._chance.get(each, state) != state for each, state in chance.items())
        self._emit(Step(site[0], stack, drew and events == self._events))
        self._chance, self._events = self._chance | chance, events

    def value(self, site: Site, turn: int, names: tuple[str, ...], text: str, value: Any, scores: int) -> None:
        if turn >= _MOST_ASSIGNMENTS:
            return
        loaded, self._last_reads = self._reads() > self._last_reads, self._reads()
        for dated, times in _dates_in(value, loaded):
            self._emit(Dates(dated, times, len(self._columns)))
        is_several = len(names) > 1
        for path, label, values in columns_in(value):
            name = names[path[0]] if is_several and path and path[0] in range(len(names)) else names[0]
            label = titled[1] if not path and (titled := _TITLED.search(name)) else label
            identity, address = (digest(values), label), (site, turn, path)
            if identity in self._columns:
                number, column, first_text = self._columns[identity]
                is_loaded_again = loaded or text == first_text or column.addresses[0][:2] == (site, turn)
                if is_loaded_again and not self._is_prediction(values):  # Perfect predictions are no second copy.
                    column.addresses.append(address)
                    self._emit(column)
            elif self._cells < _MOST_CELLS and as_numbers(values) is not None and not self._is_prediction(values):
                self._cells += len(values)
                number, column = len(self._columns), Column(values.copy(), label, name, [address], loaded, scores)
                self._columns[identity] = number, column, text
                self._emit(column)
            else:
                continue
            if "[" not in name and (len(path) <= is_several or not isinstance(path[-1], int) or label is None):
                self._emit(Alone(number, name))


def _state(value: Any) -> Any:
    if isinstance(value, np.random.Generator):
        return str(value.bit_generator.state)
    if isinstance(value, np.random.RandomState):
        return str(value.get_state(legacy=False))
    return value.getstate() if type(value) is random.Random else None


def _dates_in(table: Any, loaded: bool) -> Iterator[tuple[str, np.ndarray]]:
    """Text is tried only where a table is loaded, and counts only if one spelling fits all of it."""
    if not hasattr(table, "select_dtypes") or not len(table):
        return
    for column in [table.index, *(table.iloc[:, at] for at, kind in enumerate(table.dtypes) if kind.kind in "MO")]:
        if column.dtype.kind == "M" or loaded and _DATE.match(str(next(iter(column)))):
            if column.dtype.kind != "M":  # A spreadsheet often changes the separator of only some dates.
                column = column.astype(str).str.replace("/", "-")
            for dayfirst in (False, True):
                with contextlib.suppress(ValueError, TypeError):
                    dates = sys.modules["pandas"].to_datetime(column, dayfirst=dayfirst, utc=True)
                    yield str(column.name or "index"), np.asarray(dates.values).astype("int64")
                    break
