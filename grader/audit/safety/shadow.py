"""Keeps the owner's files as they are. The script runs in a shadow of its folder, where all that it writes lands.

Python's file functions are redirected, and an audit hook refuses what gets round them. A library that writes from C
passes both, so the paths that the script spells out are moved into the shadow too, and Linux refuses the rest.
"""

import ast
import builtins
import contextlib
import functools
import io
import itertools
import os
import shutil
import stat
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

_MOST_BYTES, _MOST_FILES = 300_000_000, 500  # copied for libraries that read from C
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Audit events, with how many of their first arguments are paths that they change.
_CHANGES = {
    "os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "os.truncate": 1, "os.chmod": 1, "os.chown": 1,
    "os.utime": 1, "os.link": 2, "os.symlink": 2, "shutil.rmtree": 1, "sqlite3.connect": 1, "_winapi.CopyFile2": 2,
}
_PROGRAMS = {
    "subprocess.Popen", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn", "os.startfile",
    "_winapi.CreateProcess", "webbrowser.open",
}
_stat, _mkdir, _open, _remove, _rmdir, _scandir = os.stat, os.mkdir, io.open, os.remove, os.rmdir, os.scandir


class Shadow:
    def __init__(self, scratch: str) -> None:
        """Confines this process for good."""
        self._scratch = scratch + os.sep
        self._root = self._scratch + "s"
        _mkdir(self._root)
        self._copies: dict[str, tuple[int, int]] = {}
        self._named: list[str] = []
        self.reads = 0
        self._redirect()
        sys.addaudithook(self._refuse)
        if sys.platform == "linux":
            _close_the_rest(scratch)

    def open(self, folder: Path, nodes: list[ast.stmt]) -> None:
        """Takes note of the files that the script names, and points its absolute paths at the shadow."""
        self._folder, self._named = str(folder), []
        room = _MOST_BYTES
        for text in (part for node in nodes for part in ast.walk(node) if isinstance(part, ast.Constant)):
            if not (isinstance(text.value, str) and 0 < len(text.value) < 250 and text.value.strip("./\\")):
                continue
            path = os.path.normpath(os.path.join(folder, text.value))
            is_absolute = os.path.isabs(text.value)
            if (is_absolute and len(Path(path).parts) < 3) or not _kind(os.path.dirname(path)) or _is_device(path):
                continue
            if _kind(path) or os.path.dirname(path) != self._folder:
                self._named.append(os.path.dirname(path))
            sizes = dict(itertools.islice(_within(path), _MOST_FILES))
            if len(sizes) < _MOST_FILES and sum(sizes.values()) <= room:
                self._named += sizes
                room -= sum(sizes.values())
                if is_absolute:
                    text.value = self.of(path) + os.sep * text.value.endswith(("/", "\\"))

    def reset(self) -> None:
        """Forgets what the last run wrote."""
        os.chdir(self._folder)
        self._clear(self._root)
        for path in self._named:
            self._written(path)

    def of(self, path: str) -> str:
        drive, rest = os.path.splitdrive(path)
        return self._root + (os.sep + drive.replace(":", "").replace("\\", "+") if drive else "") + rest

    def _both(self, path: Any) -> tuple[str, str] | None:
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

    def _read(self, path: Any) -> Any:
        if not (both := self._both(path)):
            return path
        real, shadow = both
        if _kind(shadow) == "file" or not _kind(real):
            return shadow if _kind(shadow) else path
        return real

    def _listed(self, path: Any) -> Any:
        return self._read(path or ".")

    def _written(self, path: Any) -> Any:
        """The shadow, with whatever is at the real path copied there."""
        if not (both := self._both(path)):
            return path
        real, shadow = both
        if not _kind(shadow):
            if not _kind(os.path.dirname(shadow)) and os.path.dirname(real) != real:
                self._written(os.path.dirname(real))
            with contextlib.suppress(OSError):
                if _kind(real) == "folder":
                    _mkdir(shadow)
                elif _kind(real):
                    with _open(real, "rb") as source, _open(shadow, "wb") as copy:
                        shutil.copyfileobj(source, copy)
                    self._copies[shadow] = _version(shadow)
        return shadow

    def _clear(self, folder: str) -> None:
        with contextlib.suppress(OSError), _scandir(folder) as entries:
            for entry in list(entries):
                with contextlib.suppress(OSError):
                    if entry.is_dir(follow_symlinks=False):
                        self._clear(entry.path)
                        if not (self.of(self._folder) + os.sep).startswith(entry.path + os.sep):
                            _rmdir(entry.path)
                    elif self._copies.get(entry.path) != _version(entry.path):
                        self._copies.pop(entry.path, None)
                        _remove(entry.path)

    def _redirect(self) -> None:
        @functools.wraps(_open)
        def opened(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            writes = bool(set(mode) & set("wax+"))
            return _open((self._written if writes else self._read)(file), mode, *args, **kwargs)

        builtins.open = io.open = opened  # type: ignore[assignment]
        for name in ("mkdir", "remove", "unlink", "rmdir", "chdir", "chmod", "utime"):
            setattr(os, name, _moved(getattr(os, name), self._written))
        os.rename, os.replace = (_moved(function, self._written, 2) for function in (os.rename, os.replace))
        shutil.rmtree = _moved(shutil.rmtree, self._written)
        os.stat = _moved(os.stat, self._read)
        for name in ("exists", "lexists", "isfile", "isdir"):  # On Windows, from Python 3.12, they skip `os.stat`.
            setattr(os.path, name, _moved(getattr(os.path, name), self._read))
        os.listdir, os.scandir = (_moved(function, self._listed) for function in (os.listdir, os.scandir))

    def _refuse(self, event: str, args: tuple[Any, ...]) -> None:
        if event in _PROGRAMS or (event == "socket.bind" and isinstance(args[1], tuple) and args[1][1]):
            raise PermissionError("no other program or server is started during an audit")
        if event == "open" and not args[2] & _WRITE_FLAGS and not str(args[0]).endswith((".py", ".pyc")):
            self.reads += not _is_importing()
            if (both := self._both(args[0])) and os.path.abspath(os.fsdecode(args[0])) == both[1]:
                self._written(args[0])  # numpy keeps an `open` of its own, which is not redirected
        count = bool(args[2] & _WRITE_FLAGS) if event == "open" else _CHANGES.get(event, 0)
        for path in args[event == "_winapi.CopyFile2" : count]:
            if (both := self._both(path)) and os.path.abspath(os.fsdecode(path)) != both[1]:
                raise PermissionError(f"{both[0]} is not changed during an audit")


def _is_importing() -> bool:
    """A library may look for its plugins in the middle of any call, which loads no data."""
    homes = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_stack(sys._getframe()))
    return any(home in ("importlib._bootstrap", "importlib.metadata") for home in homes)


def _moved(function: Any, move: Callable[[Any], Any], paths: int = 1) -> Any:
    @functools.wraps(function)
    def moved(*args: Any, **kwargs: Any) -> Any:
        if any(name.endswith("dir_fd") and value is not None for name, value in kwargs.items()):
            return function(*args, **kwargs)
        given = args[:paths] or (() if kwargs else (None,))
        return function(*map(move, given), *args[paths:], **kwargs)

    return moved


def _kind(path: str) -> str | None:
    try:
        return "folder" if stat.S_ISDIR(_stat(path).st_mode) else "file"
    except (OSError, ValueError):
        return None


def _version(path: str) -> tuple[int, int]:
    status = _stat(path)
    return status.st_size, status.st_mtime_ns


def _is_device(path: str) -> bool:
    return path.startswith(("/dev/", "/proc/", "/sys/", "\\\\.\\"))


def _within(path: str) -> Iterator[tuple[str, int]]:
    if _kind(path) == "file":
        yield path, _version(path)[0]
    elif _kind(path):
        yield path, 0
        with contextlib.suppress(OSError), _scandir(path) as entries:
            for entry in entries:
                yield from _within(entry.path) if not (entry.is_symlink() and entry.is_dir()) else ()


def _close_the_rest(scratch: str) -> None:
    from py_landlock import AccessFs, Landlock

    with contextlib.suppress(Exception):  # an older kernel has no Landlock
        rules = Landlock(strict=False).allow_all_network().allow_all_scope()
        rules.add_path_rule("/", access=AccessFs.READ_FILE | AccessFs.READ_DIR)
        rules.add_path_rule(scratch, access=AccessFs.REFER)
        rules.allow_read_write(scratch, "/dev").apply()
