"""Makes Pyodide quicker to start, by unlisting the C functions that nothing in the sandbox asks for by name.

Pyodide exports over 8,000 names for libraries that it might load, and sets up each at every start. numpy and Pyodide's
own JavaScript use about a tenth of them. No machine code is changed. The files are those that `wasm/runtime.py` pins.
"""

import re
from collections.abc import Callable, Iterable, Iterator

_HEADER = 8  # bytes before a WebAssembly module's first section
_IMPORTS, _EXPORTS = 2, 7  # the ids of two sections

# Emscripten's JavaScript declares a variable for each export, and assigns them all in one function.
_DECLARATIONS = re.compile(r"(?<=var )(?:\w+,){200,}\w+(?=;)")
_ASSIGNMENTS = re.compile(r"(?<=function assignWasmExports\(wasmExports\)\{)[^}]*")
_EXPORT_NAME = re.compile(r'(?<=wasmExports\[")\w+')


def slimmed(script: str, module: bytes, libraries: Iterable[bytes]) -> tuple[str, bytes]:
    """Pyodide's JavaScript and its module, with only the exports that one of them or a library mentions."""
    imported = b"".join(dict(_sections(each))[_IMPORTS] for each in (module, *libraries))
    mentioned = _words(_ASSIGNMENTS.sub("", _DECLARATIONS.sub("", script)))

    def is_needed(name: str) -> bool:
        return name in mentioned or f"_{name}" in mentioned or name.encode() in imported

    (assignments,) = _ASSIGNMENTS.findall(script)
    kept = ";".join(each for each in assignments.split(";") if is_needed(_EXPORT_NAME.findall(each)[0]))
    (declarations,) = _DECLARATIONS.findall(script)
    used = mentioned | _words(kept)
    declared = ",".join(name for name in declarations.split(",") if name in used)
    return script.replace(assignments, kept).replace(declarations, declared), _with_exports(module, is_needed)


def _words(script: str) -> set[str]:
    return set(re.findall(r"\w+", script))


def _with_exports(module: bytes, is_needed: Callable[[str], bool]) -> bytes:
    parts = [module[:_HEADER]]
    for kind, content in _sections(module):
        if kind == _EXPORTS:
            kept = [entry for name, entry in _exports(content) if is_needed(name)]
            content = _number_bytes(len(kept)) + b"".join(kept)
        parts += [bytes([kind]), _number_bytes(len(content)), content]
    return b"".join(parts)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    """A section is its id, its size and its content."""
    at = _HEADER
    while at < len(module):
        size, start = _read_number(module, at + 1)
        yield module[at], module[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """An entry is the length of a name, the name, a byte for its kind, and an index."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        length, start = _read_number(section, at)
        _, end = _read_number(section, start + length + 1)
        yield section[start : start + length].decode(), section[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Returns the number, and where it ends. Each byte holds seven of its bits, and says whether more follow."""
    number = shift = 0
    while True:
        more, bits = divmod(data[at], 128)
        number, shift, at = number | bits << shift, shift + 7, at + 1
        if not more:
            return number, at


def _number_bytes(number: int) -> bytes:
    rest, bits = divmod(number, 128)
    return bytes([bits + 128]) + _number_bytes(rest) if rest else bytes([bits])
