"""Points Python's file functions at the shadow. An audit hook refuses what gets round them."""

import builtins
import contextlib
import functools
import io
import itertools
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from numpy.lib import _datasource

from grader.audit.safety.notes import Note
from grader.audit.safety.shadow import Shadow, kind_of, within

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
_DATA = (".csv", ".tsv", ".txt", ".dat", ".data", ".arff", ".json", ".jsonl", ".xls", ".xlsx", ".ods", ".sav", ".dta",
         ".mat", ".npy", ".npz", ".parquet", ".feather", ".db", ".sqlite", ".sqlite3", ".zip", ".gz")
_READERS = ("numpy.lib._datasource", "pandas.io.common")  # These ask whether a file is there before they open it.
_MOST_SEARCHED = 100_000


class Files:
    def __init__(self, shadow: Shadow, send: Callable[[Note], None]) -> None:
        """Guards this process for good."""
        self._shadow, self._send = shadow, send
        self.project: Path | None = None  # where to look for data whose path is from another computer
        real_open, low_open = io.open, os.open

        @functools.wraps(real_open)
        def opened(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
            move = shadow.written if set(mode) & set("wax+") else self._data
            return real_open(move(file), mode, *args, **kwargs)

        def opened_low(path: Any, flags: int, *args: Any, **kwargs: Any) -> int:
            return low_open(shadow.written(path) if flags & _WRITE_FLAGS else path, flags, *args, **kwargs)

        builtins.open = io.open = opened  # type: ignore[assignment]
        vars(_datasource)["_file_openers"]._file_openers[None] = opened  # numpy keeps the `open` that it first saw.
        os.open = opened_low
        with contextlib.suppress(ImportError):
            import sqlite3

            sqlite3.connect = sqlite3.dbapi2.connect = _moved(sqlite3.connect, self._database)
        for name in ("mkdir", "remove", "unlink", "rmdir", "chdir", "chmod", "utime"):
            setattr(os, name, _moved(getattr(os, name), shadow.written))
        os.rename, os.replace = (_moved(function, shadow.written, 2) for function in (os.rename, os.replace))
        shutil.rmtree = _moved(shutil.rmtree, shadow.written)
        os.stat = _moved(os.stat, self._asked_about)
        for name in ("exists", "lexists", "isfile", "isdir"):  # On Windows, from Python 3.12, they skip `os.stat`.
            setattr(os.path, name, _moved(getattr(os.path, name), self._asked_about))
        for name in ("listdir", "scandir"):
            setattr(os, name, _moved(getattr(os, name), lambda path: shadow.read(path or ".")))
        sys.addaudithook(self._hear)

    def _data(self, asked: Any) -> Any:
        """The file to read. In place of missing data, that is the project's own file of the same name."""
        path = self._shadow.read(asked)
        if not self.project or not self._shadow.both(path) or kind_of(path):
            return path
        name = PureWindowsPath(os.fsdecode(path)).name
        if not name.lower().endswith(_DATA) or _is_importing():
            return path
        below = (Path(each) for each, _ in itertools.islice(within(str(self.project)), _MOST_SEARCHED))
        found = [self.project / name] if kind_of(str(self.project / name)) else [it for it in below if it.name == name]
        if len(found) != 1:
            return path
        self._send(Note.here("moved", os.fsdecode(asked), found[0].relative_to(self.project).as_posix()))
        return self._shadow.read(found[0])

    def _asked_about(self, asked: Any) -> Any:
        """A library that is about to read or write is told that it can. The user's own test gets the truth."""
        if not kind_of(path := self._shadow.read(asked)):
            for frame, _ in itertools.islice(traceback.walk_stack(sys._getframe(2)), 4):
                if frame.f_globals.get("__name__") in _READERS:
                    is_writing = frame.f_code.co_name == "check_parent_directory"
                    return self._shadow.make_folder(path) if is_writing else self._data(path)
        return path

    def _database(self, asked: Any) -> str:
        """SQLite opens its files from C, so it gets a copy."""
        name = os.fsdecode(asked)
        uri = urlsplit(name) if name.startswith("file:") else None
        path = url2pathname(uri.path) if uri else name
        if path in ("", ":memory:"):
            return name
        self._shadow.reads += 1
        copy = self._shadow.written(self._data(path))
        return f"{Path(copy).absolute().as_uri()}?{uri.query}" if uri else copy

    def _hear(self, event: str, args: tuple[Any, ...]) -> None:
        shadow = self._shadow
        if event in _PROGRAMS or (event == "socket.bind" and isinstance(args[1], tuple) and args[1][1]):
            raise PermissionError("no other program or server is started during an audit")
        if event == "socket.connect":  # Where connections are allowed, they may load data too.
            shadow.reads += 1
        if event == "open" and not args[2] & _WRITE_FLAGS and not str(args[0]).endswith((".py", ".pyc")):
            shadow.reads += not _is_importing()
            both = shadow.both(args[0])
            if both and os.path.abspath(os.fsdecode(args[0])) == both[1] and kind_of(both[0]):
                shadow.written(args[0])  # Some libraries keep an `open` of their own, which is not redirected.
        if event == "sqlite3.connect" and str(args[0]).startswith("file:"):
            args = (url2pathname(urlsplit(args[0]).path),)
        count = bool(args[2] & _WRITE_FLAGS) if event == "open" else _CHANGES.get(event, 0)
        for path in args[1:count] if event == "_winapi.CopyFile2" else args[:count]:
            if (both := shadow.both(path)) and os.path.abspath(os.fsdecode(path)) != both[1]:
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
        if "database" in kwargs:
            args = (kwargs.pop("database"),)
        given = args[:paths] or (() if kwargs else (None,))
        return function(*map(move, given), *args[paths:], **kwargs)

    return moved
