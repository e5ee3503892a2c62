"""Folders that are costly to make, kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import filelock
import platformdirs

from grader.engine.process import telling_lines
from grader.engine.texts import Unusable

_COMPLETE = ".complete"
_LONGEST_RUN = 600  # seconds


def cache_folder() -> Path:
    folder = Path(os.environ.get("BESKAT_CACHE") or platformdirs.user_cache_dir("beskat", appauthor=False))
    # The Microsoft Store's Python makes new folders elsewhere than it is told. Deno needs the real place, and `resolve`
    # can only find that once the folder exists.
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def kept(name: str, inputs: Sequence[bytes], fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` made from these inputs. One process fills it, and redoes a half-made one."""
    digest = hashlib.sha256(b"".join(hashlib.sha256(each).digest() for each in inputs)).hexdigest()
    folder = cache_folder() / f"{name}-{digest[:16]}"
    if not (folder / _COMPLETE).exists():
        with filelock.FileLock(f"{folder}.lock"):
            if not (folder / _COMPLETE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(exist_ok=True)
                fill(folder)
                (folder / _COMPLETE).touch()
    return folder


def run_tool(
    command: Sequence[str | Path], folder: Path, failure: str, environment: Mapping[str, str] | None = None
) -> bytes:
    """Its output. If it fails, the message `failure` gets its last words as `why`."""
    try:
        ran = subprocess.run(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LONGEST_RUN
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unusable(failure, why=str(error)) from error
    if ran.returncode:
        raise Unusable(failure, why=telling_lines(ran.stderr) or f"{Path(command[0]).name}: {ran.returncode}")
    return ran.stdout
