"""A worker's messages, as pickles that name no class or function, so that reading one runs nobody's code."""

import dataclasses
import io
import numbers
import pickle
import sys
from typing import Any

import numpy as np

_PLAIN = {type(None), bool, int, float, str, bytes, tuple, list, dict, set, frozenset}
_FAMILIES = {np.bool_: bool, numbers.Integral: int, numbers.Real: float, tuple: tuple, list: list, dict: dict}
_HOMES = (
    "grader.audit.script.records", "grader.worker.messages", "grader.audit.safety.notes", "grader.audit.safety.network"
)


def dumps(message: Any) -> bytes:
    _Writer(stream := io.BytesIO()).dump(message)
    return stream.getvalue()


class _Writer(pickle.Pickler):
    def persistent_id(self, value: Any) -> Any:
        kind = type(value)
        if kind in _PLAIN:
            return None
        if isinstance(value, np.ndarray):
            if value.dtype.kind in "OTV":
                return "cells", value.shape, np.asarray(value).ravel().tolist()
            return "array", value.shape, value.dtype.str, value.tobytes()
        if kind.__module__ in _HOMES and dataclasses.is_dataclass(kind):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(kind)}
            return "record", kind.__module__, kind.__name__, fields
        for family, plain in _FAMILIES.items():
            if isinstance(value, family):
                return "value", plain(value)
        return "value", None if str(value) == "<NA>" else str(value)  # A label or a cell may be any object.


class Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")

    def persistent_load(self, described: Any) -> Any:
        match described:
            case "value", value:
                return value
            case "cells", shape, cells:
                return np.fromiter(cells, object).reshape(shape)
            case "array", shape, str(dtype), data:
                return np.frombuffer(data, dtype).reshape(shape).copy()
            case "record", module, name, fields if module in _HOMES:
                kind = getattr(sys.modules[module], name)
                if kind.__module__ == module and isinstance(kind, type) and dataclasses.is_dataclass(kind):
                    return kind(**fields)
        raise pickle.UnpicklingError("this is not a worker's message")
