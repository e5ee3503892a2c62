"""`beskat grade` beside stock `nbgrader autograde`, start-up included. Run: python -m benchmarks.grade [SIZE ...]"""

import contextlib
import json
import os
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
        installed = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # An install keeps its compiled files.
        command = [beskat, "grade", "class", "--out", "marks"]
        parent = psutil.Popen(command, cwd=scratch, env=installed, stdout=subprocess.DEVNULL)
        while parent.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, parent.memory_info().rss)
            time.sleep(0.05)
        seconds = time.perf_counter() - started
        results = json.loads(Path(scratch, "marks", "results.json").read_bytes())["submissions"]
        assert len(results) == size and all(result["score"] >= 17 for result in results)
    return seconds, peak / 1e6


def compare(sizes: list[int], stock_size: int) -> None:
    """A machine's speed drifts, so stock nbgrader is timed before and after each of our runs."""
    before = time_stock_autograde(stock_size) / stock_size
    for size in sizes:
        seconds, memory = time_grade(size)
        after = time_stock_autograde(stock_size) / stock_size
        print(f"{size:5} submissions  {1000 * seconds / size:4.0f} ms each  "
              f"{(before + after) / 2 * size / seconds:4.1f} times the rate  parent {memory:.0f} MB  "
              f"(stock nbgrader: {1000 * before:.0f} and {1000 * after:.0f} ms each)", flush=True)
        before = after


if __name__ == "__main__":
    compare([int(size) for size in sys.argv[1:]] or [100, 1000], STOCK_SIZE)
