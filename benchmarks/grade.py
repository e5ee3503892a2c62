"""`beskat grade` beside stock `nbgrader autograde`, start-up included. Run: python -m benchmarks.grade [SIZE ...]"""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.made_up_class import write_class
from benchmarks.stock_nbgrader import time_stock_autograde

STOCK_SIZE = 50


def time_grade(size: int) -> tuple[float, float]:
    """Seconds, and the parent's peak memory in MB."""
    with tempfile.TemporaryDirectory() as scratch:
        write_class(Path(scratch, "class"), size)
        beskat = shutil.which("beskat", path=Path(sys.executable).parent)
        started, peak = time.perf_counter(), 0
        parent = psutil.Popen([beskat, "grade", "class", "--out", "marks"], cwd=scratch, stdout=subprocess.DEVNULL)
        while parent.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, parent.memory_info().rss)
            time.sleep(0.02)
        seconds = time.perf_counter() - started
        results = json.loads(Path(scratch, "marks", "results.json").read_bytes())["submissions"]
        assert len(results) == size and all(result["score"] >= 17 for result in results)
    return seconds, peak / 1e6


def main(sizes: list[int]) -> None:
    stock = time_stock_autograde(STOCK_SIZE) / STOCK_SIZE
    print(f"stock nbgrader  {STOCK_SIZE:5} submissions  {1000 * stock:5.0f} ms each")
    for size in sizes:
        seconds, memory = time_grade(size)
        print(f"beskat grade    {size:5} submissions  {1000 * seconds / size:5.0f} ms each  "
              f"{stock * size / seconds:4.1f} times the rate  parent {memory:.0f} MB")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [100, 1000])
