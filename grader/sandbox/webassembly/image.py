"""The folder that every worker starts from: Pyodide, and a snapshot of its memory with numpy and the worker loaded.

It holds no reference and no table, and no student's code has run in it.
"""

import json
import shutil
import zipfile
from collections.abc import Callable
from itertools import accumulate, pairwise
from pathlib import Path

from grader.engine.course import PACKAGE
from grader.engine.process import WORKER_ENVIRONMENT
from grader.wasm import deno
from grader.wasm.runtime import FILES, NUMPY, runtime
from grader.wasm.store import kept
from grader.worker.running.timers import TICK

SLOWNESS = 4  # code gets this many times as long here, so that what was in time at home is in time for the teacher
ALONE = (
    "run", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-code-cache", "--allow-read=.",
)

_HERE = Path(__file__).parent
_LIBRARIES = "/lib/python3.14/site-packages"
_OURS = (
    "__init__.py", "worker/**/*.py", "sandbox/__init__.py", "sandbox/scratch.py", "sandbox/warm.py",
    "sandbox/webassembly/__init__.py", "sandbox/webassembly/guest.py", "sandbox/webassembly/lacking.py",
)
_IMPORTED = ("numpy/_core/_multiarray_umath", "numpy/linalg/_umath_linalg", "numpy/random/")  # by `load_numpy`


def image(first_time: Callable[[], object] = lambda: None) -> Path:
    ours = [path for part in _OURS for path in sorted(PACKAGE.glob(part))]
    inputs = [path.read_bytes() for path in (*ours, _HERE / "host.mjs", Path(__file__))]

    def fill(folder: Path) -> None:
        first_time()
        _make(folder, ours)

    return kept("sandbox", [*inputs, repr((FILES, WORKER_ENVIRONMENT)).encode()], fill)


def _make(folder: Path, ours: list[Path]) -> None:
    for source in (_HERE / "host.mjs", *(runtime() / name for name in FILES if name != NUMPY)):
        shutil.copyfile(source, folder / source.name)
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in ours}
    with zipfile.ZipFile(runtime() / NUMPY) as wheel:
        files |= {
            name: wheel.read(name) for name in wheel.namelist()
            if name.endswith((".py", ".so")) and "/tests/" not in name
        }
    spans = pairwise(accumulate(map(len, files.values()), initial=0))
    settings = {
        "files": [(f"{_LIBRARIES}/{name}", *span) for name, span in zip(files, spans, strict=True)],
        "compiled": [f"{_LIBRARIES}/{name}" for name in files if name.endswith(".so") and name.startswith(_IMPORTED)],
        "environment": {**WORKER_ENVIRONMENT, "HOME": "/tmp", "PYTHONDONTWRITEBYTECODE": "1"},
        "tick": TICK,
        "slowness": SLOWNESS,
    }
    (folder / "files.bin").write_bytes(b"".join(files.values()))
    (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    deno.run(*ALONE, "--allow-write=.", "host.mjs", "make", folder=folder)
