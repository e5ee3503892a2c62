"""`beskat grade` in the WebAssembly sandbox beside stock `nbgrader autograde`. Run: python -m benchmarks.sandbox"""

import os

from benchmarks.grade import time_grade
from benchmarks.stock_nbgrader import time_stock_autograde
from grader.course.config import load_course
from grader.sandbox.launch import prepare

SIZE, STOCK_SIZE = 42, 25


def main() -> None:
    os.environ["BESKAT_SANDBOX"] = "wasm"
    prepare(load_course(), print)  # once for each computer, so not timed
    stock = time_stock_autograde(STOCK_SIZE) / STOCK_SIZE
    ours = time_grade(SIZE)[0] / SIZE
    print(f"stock nbgrader  {STOCK_SIZE} submissions  {1000 * stock:5.0f} ms each")
    print(f"beskat grade    {SIZE} submissions  {1000 * ours:5.0f} ms each  {stock / ours:.1f} times the rate")


if __name__ == "__main__":
    main()
