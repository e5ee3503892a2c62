"""Keeps the owner's files as they are. The code runs in a shadow of its folder, where all that it writes lands."""

import ast
import contextlib
import io
import itertools
import os
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_MOST_BYTES, _MOST_FILES = 300_000_000, 500  # copied for libraries that read from C
_stat, _mkdir, _open, _remove, _rmdir, _scandir = os.stat, os.mkdir, io.open, os.remove, os.rmdir, os.scandir
_chdir = os.chdir


class Shadow:
    def __init__(self, scratch: str) -> None:
        self._scratch = scratch + os.sep
        self._root = self._scratch + "s"
        _mkdir(self._root)
        self._copies: dict[str, tuple[str, Any]] = {}  # where each came from, and its version when it was new
        self.reads = 0

    def open(self, folder: Path, nodes: list[ast.stmt]) -> None:
        """For compiled libraries, copies the files that the code names, and points its absolute paths at the shadow."""
        self._folder, self._copies, room = str(folder), {}, _MOST_BYTES
        self.reset()
        for text in (part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Constant)):
            if not (isinstance(text.value, str) and 0 < len(text.value) < 250 and text.value.strip("./\\")):
                continue
            path = os.path.normpath(os.path.join(folder, text.value))
            is_absolute = os.path.isabs(text.value)
            if (is_absolute and len(Path(path).parts) < 3) or not kind_of(os.path.dirname(path)) or _is_device(path):
                continue
            sizes = dict(itertools.islice(within(path), _MOST_FILES))
            if len(sizes) < _MOST_FILES and sum(sizes.values()) <= room:
                for each in sizes:
                    self.written(each)
                room -= sum(sizes.values())
                if is_absolute:
                    text.value = self.of(path) + (os.sep if text.value.endswith(("/", "\\")) else "")

    def keep(self) -> None:
        """Every later run starts with the files as they are now."""
        self._copies = {shadow: origin for shadow, origin in self._copies.items() if kind_of(shadow)}
        for number, (shadow, _) in enumerate(within(self._root)):
            if shadow not in self._copies or self._copies[shadow][1] != _version(shadow):
                _copy(shadow, kept := f"{self._scratch}kept{number}{kind_of(shadow)}")
                self._copies[shadow] = kept, _version(shadow)

    def reset(self) -> None:
        """Forgets what the last run wrote. A copy is mended in place, since the code may hold it open."""
        _chdir(self._root)
        for path, _ in reversed(list(within(self._root))[1:]):
            if path not in self._copies:
                remove = _rmdir if kind_of(path) == "folder" and not os.path.islink(path) else _remove
                with contextlib.suppress(OSError):
                    remove(path)
        for shadow, (source, version) in self._copies.items():
            if _version(shadow) != version:
                self._copies[shadow] = source, _copy(source, shadow)
        _chdir(self.written(self._folder))

    def of(self, path: str) -> str:
        drive, rest = os.path.splitdrive(path)
        return self._root + (os.sep + drive.replace(":", "").replace("\\", "+") if drive else "") + rest

    def both(self, path: Any) -> tuple[str, str] | None:
        """The real path and its shadow; None for a descriptor, a device or a temporary file."""
        if not isinstance(path, str | bytes | os.PathLike) or not os.fspath(path):
            return None
        full = os.path.abspath(os.fsdecode(path))
        if _is_device(full):
            return None
        if not full.startswith(self._root + os.sep):
            return None if (full + os.sep).startswith(self._scratch) else (full, self.of(full))
        rest = full[len(self._root) :]
        if os.name == "nt":
            drive, _, rest = rest[1:].partition("\\")
            rest = (drive.replace("+", "\\") if drive.startswith("+") else f"{drive}:") + "\\" + rest
        return rest, full

    def read(self, path: Any) -> Any:
        if not (both := self.both(path)):
            return path
        real, shadow = both
        if kind_of(shadow) == "file" or not kind_of(real):
            return shadow if kind_of(shadow) else path
        return real

    def written(self, path: Any) -> Any:
        """The shadow, with whatever is at the real path copied there. Its folder is made even if no real one is."""
        if not (both := self.both(path)):
            return path
        real, shadow = both
        if not kind_of(shadow):
            if os.path.dirname(real) != real:
                self.make_folder(os.path.dirname(real))
            if kind_of(real):
                source = self._copies[shadow][0] if shadow in self._copies else real
                self._copies[shadow] = source, _copy(source, shadow)
                self.written(f"{real}-wal")  # SQLite may keep a database's latest rows there.
        return shadow

    def make_folder(self, path: Any) -> Any:
        with contextlib.suppress(OSError):
            _mkdir(path := self.written(path))
        return path


def kind_of(path: str) -> str | None:
    try:
        return "folder" if stat.S_ISDIR(_stat(path).st_mode) else "file"
    except (OSError, ValueError):
        return None


def within(path: str) -> Iterator[tuple[str, int]]:
    """The path and all below it, with their sizes."""
    yield path, _stat(path).st_size if kind_of(path) == "file" else 0
    with contextlib.suppress(OSError, ValueError), _scandir(path) as entries:
        for entry in entries:
            yield from [(entry.path, 0)] if entry.is_symlink() and entry.is_dir() else within(entry.path)


def _copy(source: str, copy: str) -> Any:
    """Returns the copy's version."""
    with contextlib.suppress(OSError):
        if kind_of(source) == "folder":
            _mkdir(copy)
        else:
            with _open(source, "rb") as old, _open(copy, "wb") as new:
                shutil.copyfileobj(old, new)
    return _version(copy)


def _version(path: str) -> Any:
    return (_stat(path).st_size, _stat(path).st_mtime_ns) if kind_of(path) == "file" else kind_of(path)


def _is_device(path: str) -> bool:
    return path.startswith(("/dev/", "/proc/", "/sys/", "\\\\.\\")) and not path.startswith("/dev/shm/")
