"""Sets up `.venv` beside this file, then runs `beskat` or the tests in it.

    python run.py demo            any `beskat` command
    python run.py test            the project's tests, without the slow ones; further arguments go to pytest
    python run.py test -m slow    the slow ones
"""

from __future__ import annotations  # An old Python must get as far as the message below.

import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
OLDEST = (3, 11)

TOO_OLD = """\
Beş Kat needs Python 3.11 or newer, and this is {0}. Install it from python.org, and run this again in a new terminal.
Beş Kat için Python 3.11 ya da üstü gerekir; bu ise {0}. python.org'dan kurup komutu yeni bir terminalde yineleyin."""
NOT_INSTALLED = """\
The install failed, for the reason above. Check the internet connection, and run this again.
Kurulum yukarıdaki nedenle tamamlanamadı. İnternet bağlantısını denetleyip komutu yineleyin."""


def venv_works() -> bool:
    """One may be left over from an older Python, from a Python that is gone, or from a set-up that was cut short."""
    test = f"import importlib.util, sys; assert sys.version_info >= {OLDEST} and importlib.util.find_spec('pip')"
    try:
        return subprocess.run([str(TOOLS / "python"), "-I", "-c", test], capture_output=True).returncode == 0
    except OSError:
        return False


def install(extras: str, *options: str) -> None:
    """Does nothing unless the requirements have changed since the last time."""
    if not venv_works():
        if sys.version_info < OLDEST:
            sys.exit(TOO_OLD.format(platform.python_version()))
        venv.create(ROOT / ".venv", clear=True, with_pip=True)
    stamp = ROOT / ".venv" / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    if not stamp.is_file() or stamp.read_bytes() != wanted:
        print("Installing into .venv ...", flush=True)
        pip = [str(TOOLS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call([*pip, *options, "--editable", f".{extras}"], cwd=ROOT):
            sys.exit(NOT_INSTALLED)
        stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("[test]", "--constraint", "constraints.txt")
        pytest = [str(TOOLS / "python"), "-m", "pytest", "-n", "auto", "-m", "not slow"]  # A later -m replaces this.
        # The tests start hundreds of Pythons, which should neither compile the package anew nor fight for the cores.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT, env=environment)
    install("[web]" if arguments[:1] == ["web"] else "")
    return subprocess.call([str(TOOLS / "beskat"), *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
