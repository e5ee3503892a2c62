"""What crosses between judge and worker: JSON, with a length in front.

Arguments go in rich (`pack`, `unpack`). Answers come back `plain`, so the judge never rebuilds a student's object.
"""

import binascii
import dataclasses
import json
import numbers
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import IO, Annotated, Any, Literal, Union, cast, get_args, get_origin

import numpy as np

HUGE = 2**1000  # A much larger whole number would not fit in a float.

_DEEPEST = 8
_SHORT_ARRAY = 2000  # characters
_AS_THEY_ARE = {float, bool, NoneType}
_NUMPY_NUMBERS: dict[type, type] = {np.float64: float, np.int64: int, np.int32: int, np.bool_: bool}
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")

encode = json.JSONEncoder(default=vars, check_circular=False, separators=(",", ":")).encode


class TooBig(Exception):
    pass


def send(stream: IO[bytes], encoded: str) -> None:
    data = encoded.encode()
    stream.write(len(data).to_bytes(4, "big") + data)
    stream.flush()


def receive(stream: IO[bytes], limit: float = float("inf")) -> Any:
    header = stream.read(4)
    if len(header) < 4:
        raise EOFError
    size = int.from_bytes(header, "big")
    if size > limit:
        raise TooBig
    return json.loads(stream.read(size).decode())


def text(value: Any, most: int) -> str:
    """The student's text, safe to show: cut to size, and with nothing that a terminal or a sheet would obey."""
    return _UNSAFE.sub(" ", str(value)[:most])


def decode(kind: Any, data: Any) -> Any:
    """Reads JSON data as a `kind`. Raises TypeError, ValueError or the like if it does not fit."""
    return _decoder(kind)(data)


@cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if origin is Annotated:
        return lambda data: text(data, inner[1]) if data else ""
    if origin is Literal:
        return lambda data: inner[inner.index(data)]
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return _record_decoder(kind)
    parts = [_decoder(part) for part in inner]
    if origin in (Union, UnionType):  # The only union in a message is `X | None`.
        return lambda data: None if data is None else parts[0](data)
    if origin is list:
        return lambda data: list(map(parts[0], data))
    if origin is tuple:
        return lambda data: tuple(part(item) for part, item in zip(parts, data, strict=True))
    if origin is dict:
        return lambda data: {key: parts[1](value) for key, value in data.items()}
    return kind


def _record_decoder(kind: type) -> Callable[[Any], Any]:
    fields = [field for field in dataclasses.fields(kind) if field.type is not Any]
    checked = [(field.name, field.default, _decoder(cast(Any, field.type))) for field in fields]

    def record(data: dict[str, Any]) -> Any:
        for name, default, decoder in checked:
            if (value := data.get(name, default)) is not default:
                data[name] = decoder(value)
        return kind(**data)

    return record


def pack(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        data = binascii.b2a_base64(value.tobytes(), newline=False).decode()
        return {"$": "array", "text": " ".join([data, value.dtype.str, *map(str, value.shape)])}
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, list):
        return [pack(item) for item in value]
    if isinstance(value, tuple):
        return {"$": "tuple", "items": [pack(item) for item in value]}
    if isinstance(value, dict):
        return {"$": "dict", "items": [[pack(key), pack(item)] for key, item in value.items()]}
    return value.packed() if hasattr(value, "packed") else value


def unpack(value: Any, resolve: Callable[[dict[str, Any]], Any]) -> Any:
    """A fresh copy of what was packed. `resolve` makes the functions among it."""
    if type(value) is list:
        return [unpack(item, resolve) for item in value]
    if type(value) is not dict:
        return value
    match value["$"]:
        case "array":
            read = _remembered_array if len(value["text"]) <= _SHORT_ARRAY else _array
            return read(value["text"]).copy()
        case "tuple":
            return tuple(unpack(value["items"], resolve))
        case "dict":
            return dict(unpack(value["items"], resolve))
    return resolve(value)


def _array(text: str) -> np.ndarray:
    data, dtype, *shape = text.split(" ")
    return np.ndarray(list(map(int, shape)), dtype, binascii.a2b_base64(data))


_remembered_array = lru_cache(1000)(_array)  # The same few columns come with call after call.


class Plain:
    """Turns values into None, numbers, text, lists and dicts, up to `size` bytes in all.

    Anything else becomes `{"$": its type's name}`, unless it is a function and `refer` says how to pass one.
    """

    def __init__(self, size: float = float("inf"), refer: Callable[[Any], Any] | None = None) -> None:
        self._left, self._refer = size, refer

    def __call__(self, value: Any, depth: int = 0) -> Any:
        self._spend(len(value) if isinstance(value, str) else 8)
        # The usual types come first, since a test against an abstract class is slow.
        kind = type(value)
        if kind in _AS_THEY_ARE or (kind is int and abs(value) < HUGE):
            return value
        if kind is np.ndarray and depth < _DEEPEST:
            return self._array(value, depth)
        if kind in _NUMPY_NUMBERS:
            return _NUMPY_NUMBERS[kind](value)
        if kind in (list, tuple) and depth < _DEEPEST:
            if _AS_THEY_ARE.issuperset(map(type, value)):
                self._spend(8 * len(value))
                return list(value)
            return [self(item, depth + 1) for item in value]
        if isinstance(value, str):
            return str.encode(value, "utf-8", "replace").decode()
        if isinstance(value, numbers.Integral):
            return int(value) if abs(int(value)) < HUGE else float("inf")
        if isinstance(value, numbers.Real | Decimal):
            return float(value)
        if depth < _DEEPEST and not isinstance(value, type | bytes | np.generic):
            if isinstance(value, Mapping):
                return {str(key): self(item, depth + 1) for key, item in value.items()}
            if hasattr(type(value), "__array__"):
                return self._array(np.asanyarray(value), depth)
            if isinstance(value, Iterable):
                return [self(item, depth + 1) for item in value]
        if self._refer and callable(value):
            return self._refer(value)
        return {"$": "function" if callable(value) else type(value).__name__}

    def _array(self, array: np.ndarray, depth: int) -> Any:
        if max((8 * array.size, *array.shape)) > self._left:  # An empty array may still have a huge number of rows.
            raise TooBig
        if array.dtype.kind in "biuf" and array.itemsize <= 8:
            self._spend(8 * array.size)
            return array.tolist()
        return self(array.tolist(), depth + 1)

    def _spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise TooBig
