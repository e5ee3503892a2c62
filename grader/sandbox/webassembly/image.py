"""The folder that every worker starts from: Pyodide, and a snapshot of its memory with numpy and the worker loaded.

It holds no reference and no table, and no student's code has run in it.
"""

import json
import shutil
import zipfile
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path, PurePosixPath

from grader.engine.course import PACKAGE
from grader.engine.process import WORKER_ENVIRONMENT
from grader.engine.texts import Unusable
from grader.sandbox.warm import TOOLS
from grader.sandbox.webassembly.slim import slimmed
from grader.wasm import deno
from grader.wasm.runtime import FILES, NUMPY, runtime
from grader.wasm.store import cache_folder, kept
from grader.worker.running.timers import TICK

SLOWNESS = 6  # Code gets this many times as long here, so that what was in time at home is in time for the teacher.
ALONE = (
    "run", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-code-cache", "--allow-read=.",
)

_HERE = Path(__file__).parent
_LIBRARIES = "/lib/python3.14/site-packages"
_OURS = (
    "__init__.py", "worker/**/*.py", "sandbox/__init__.py", "sandbox/scratch.py", "sandbox/warm.py",
    "sandbox/webassembly/__init__.py", "sandbox/webassembly/guest.py", "sandbox/webassembly/lacking.py", TOOLS,
)
_IMPORTED = ("numpy/_core/_multiarray_umath", "numpy/linalg/_umath_linalg", "numpy/random/")  # by `load_numpy`


def image(first_time: Callable[[], object] = lambda: None) -> Path:
    place = cache_folder()
    if place.drive and not place.drive.endswith(":"):  # Deno reads a Windows share only if it is allowed everything.
        raise Unusable("wasm.cache_on_a_share", folder=place)

    def fill(folder: Path) -> None:
        first_time()
        _make(folder)

    return kept("sandbox", _inputs(), fill)


@cache
def _inputs() -> list[bytes]:
    """A change to any of these calls for a new image."""
    sources = [*_our_files(), *sorted(_HERE.glob("*.mjs")), _HERE / "slim.py", Path(__file__)]
    return [*(path.read_bytes() for path in sources), repr((FILES, WORKER_ENVIRONMENT)).encode()]


def _our_files() -> list[Path]:
    return [path for part in _OURS for path in sorted(PACKAGE.glob(part))]


def _make(folder: Path) -> None:
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in _our_files()}
    with zipfile.ZipFile(runtime() / NUMPY) as wheel:
        files |= {
            name: wheel.read(name) for name in wheel.namelist()
            if name.endswith((".py", ".so")) and "/tests/" not in name
        }
    _write_pyodide(folder, [content for name, content in files.items() if name.endswith(".so")])
    _write_files(folder, files)
    for script in _HERE.glob("*.mjs"):
        shutil.copyfile(script, folder / script.name)
    deno.run(*ALONE, "--allow-write=.", "host.mjs", "make", folder=folder)


def _write_pyodide(folder: Path, libraries: list[bytes]) -> None:
    source = runtime()
    for name in ("pyodide.mjs", "pyodide-lock.json", "python_stdlib.zip"):
        shutil.copyfile(source / name, folder / name)
    script = (source / "pyodide.asm.mjs").read_text(encoding="utf-8")
    script, module = slimmed(script, (source / "pyodide.asm.wasm").read_bytes(), libraries)
    (folder / "pyodide.asm.wasm").write_bytes(module)
    # The script is one function and its export. `host.mjs` wants the function alone, as text that `eval` can take.
    function = script.rpartition("export default")[0].replace("import.meta.url", '""')
    (folder / "pyodide.asm.js").write_bytes(f"({function})".encode())


def _write_files(folder: Path, files: dict[str, bytes]) -> None:
    """They are joined into one, which is quicker to read than hundreds."""
    spans = pairwise(accumulate(map(len, files.values()), initial=0))
    folders = {parent.as_posix() for name in files for parent in PurePosixPath(name).parents} - {"."}
    settings = {
        "folders": [f"{_LIBRARIES}/{name}" for name in sorted(folders)],
        "files": [(f"{_LIBRARIES}/{name}", *span) for name, span in zip(files, spans, strict=True)],
        "compiled": [f"{_LIBRARIES}/{name}" for name in files if name.endswith(".so") and name.startswith(_IMPORTED)],
        "environment": {**WORKER_ENVIRONMENT, "HOME": "/tmp", "PYTHONDONTWRITEBYTECODE": "1"},
        "tick": TICK,
        "slowness": SLOWNESS,
    }
    (folder / "files.bin").write_bytes(b"".join(files.values()))
    (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
