"""Deno as a worker's process. It may read its own folder while it starts, and then gives that up."""

import pkgutil
from functools import cache

from grader.engine.course import Limits
from grader.sandbox.measured import MeasuredChild
from grader.sandbox.policy import import_path
from grader.sandbox.webassembly.image import ALONE, SLOWNESS, image
from grader.wasm import deno

# A student may well have these at home, whether or not the teacher does.
_WELL_KNOWN = """
    IPython altair bokeh cv2 google imblearn ipywidgets jax joblib keras lightgbm matplotlib mpl_toolkits numba pandas
    PIL plotly polars pylab rich scipy seaborn sklearn statsmodels sympy tabulate tensorflow torch tqdm xgboost
"""
_OWN_MB = 64  # Python's and numpy's
_PAGES_PER_MB, _MOST_PAGES = 16, 65536
# A worker lives for under a second, and V8 would spend longer than that on optimising code and collecting garbage.
_FOR_A_SHORT_LIFE = (
    "--no-wasm-tier-up", "--no-wasm-dynamic-tiering", "--no-wasm-inlining", "--no-wasm-inlining-call-indirect",
    "--no-wasm-deopt", "--wasm-num-compilation-tasks=0", "--no-maglev", "--no-turbofan", "--min-semi-space-size=16",
    "--initial-heap-size=128",
)


class InDeno(MeasuredChild):
    spare_mb = 256  # for V8's compiler

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits, str(image()))

    def command(self) -> list[str]:
        pages = min(int((self.limits.memory_mb + _OWN_MB) * _PAGES_PER_MB), _MOST_PAGES)
        flags = ",".join([f"--wasm-max-mem-pages={pages}", *_tuning()])
        return [deno.executable(), *ALONE, f"--v8-flags={flags}", "host.mjs", "serve", " ".join(libraries())]

    def environment(self) -> dict[str, str]:
        """Deno lets any code keep `localStorage` in Deno's own folder, so that is the scratch folder."""
        return {**super().environment(), **deno.QUIET, "DENO_DIR": self.scratch, "DENO_NO_PACKAGE_JSON": "1"}

    def started(self, pid: int) -> None:
        super().started(self._child.pid)  # Pyodide makes its number up

    def excess_after_request(self) -> None:
        """Python has no threads here, and `guest.py` counts its files. Asking the system is slow, above all Windows."""

    def cpu_seconds(self) -> float:
        return super().cpu_seconds() / SLOWNESS


@cache
def _tuning() -> list[str]:
    """Deno refuses a flag that its V8 does not know, and a later one may drop any of ours."""
    listed = deno.v8_flags()
    return [flag for flag in _FOR_A_SHORT_LIFE if flag.replace("--no-", "--").partition("=")[0] in listed]


@cache
def libraries() -> list[str]:
    """The libraries that a student could fairly expect."""
    installed = {module.name for module in pkgutil.iter_modules(import_path())} - {"grader"}
    return sorted(installed.union(_WELL_KNOWN.split()))
