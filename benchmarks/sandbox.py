"""`beskat grade` in WebAssembly beside stock `nbgrader autograde`. Run: python -m benchmarks.sandbox [SIZE ...]"""

import os
import sys

from benchmarks.grade import compare
from grader.course.config import load_course
from grader.sandbox.launch import prepare

STOCK_SIZE = 25

if __name__ == "__main__":
    os.environ["BESKAT_SANDBOX"] = "wasm"
    prepare(load_course(), print)  # This is done once for each computer, so it is not timed.
    compare([int(size) for size in sys.argv[1:]] or [42, 126], STOCK_SIZE)
