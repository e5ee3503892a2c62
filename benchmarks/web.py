"""The browser page beside `pytest` at home, on the same work. Run: python -m benchmarks.web"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from grader.handout.folder import handout_files, write_handout
from tests.helpers.programs import EXAMPLES, course, read_example, solved
from tests.helpers.web_page import Visitor, built

ROUNDS = 5
MOVES = [*["ArrowUp"] * 12, *["ArrowDown"] * 12]
# Timed inside the page, from the event until the answer is in the document.
_TIMED = """([selector, event, watched, attribute]) => new Promise((resolve) => {
    const started = performance.now();
    new MutationObserver(() => resolve((performance.now() - started) / 1000))
        .observe(document.querySelector(watched), {attributeFilter: [attribute]});
    const target = document.querySelector(selector);
    event === "click" ? target.click() : target.dispatchEvent(new KeyboardEvent("keydown", {key: event}));
})"""


@contextmanager
def opened(file: Path) -> Iterator[Visitor]:
    chromium = shutil.which("chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        yield Visitor(browser.new_context(offline=True).new_page(), file).sign_in("Deneme")


def median_of(measure: Callable[[], float], times: int) -> float:
    return statistics.median(measure() for _ in range(times))


def time_pytest(folder: Path, workshop: str) -> float:
    with open(folder / "exercises" / f"{workshop}.py", "a") as file:
        file.write("\n")  # an unchanged file would not be checked again
    started = time.perf_counter()
    plain = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": ""}
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, env=plain, capture_output=True)
    assert b"steps done" in done.stdout, done.stdout
    return time.perf_counter() - started


def compare(visitor: Visitor, folder: Path, label: str, workshop: str, step: int, source: str) -> None:
    write_handout(folder, {**handout_files(course(), [workshop]), f"exercises/{workshop}.py": source.encode()})
    at_home = median_of(partial(time_pytest, folder, workshop), ROUNDS)
    visitor.open_file(source)
    visitor.go(workshop, step)
    visitor.page.locator("#verdict").wait_for()
    is_draggable = visitor.page.locator("#experiment").count() and visitor.effect()
    timed = partial(visitor.page.evaluate, _TIMED)
    check = median_of(partial(timed, ["#check", "click", "#result", "data-requests"]), ROUNDS)
    line = f"{label:26} pytest {at_home:5.2f} s  check {check:5.2f} s  {check / at_home:.2f} of pytest (at most 1)"
    if is_draggable:
        visitor.effect()  # Each check starts the experiment again.
        move = statistics.median(timed([".handle", key, "#effect", "data-height"]) for key in MOVES)
        line += f"  drag {1000 * move:3.0f} ms  {move / check:.2f} of a check (at most 0.2)"
    print(line, flush=True)


def main() -> None:
    leak = read_example(EXAMPLES / "five_folds" / "leak_whole_table_median.py").source
    works = [
        ("five_folds, a leak", "five_folds", 3, leak),
        *((f"{name}, solved", name, 7 if name == "five_folds" else 1, solved(name)) for name in course().workshops),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "beskat.html")
        print(f"page: {file.write_bytes(built().encode()) / 1e6:.1f} MB (at most 25)")
        with opened(file) as visitor:
            clock = partial(visitor.page.evaluate, "performance.now() / 1000")
            visitor.go("five_folds", "lesson")
            visitor.page.locator(".lesson-next:visible").click()
            lesson, order = clock(), "before" if visitor.page.locator("#python.loading").count() else "AFTER"
            visitor.wait_for_python()
            print(f"signed in and on the lesson's second screen: {lesson:.1f} s, {order} Python")
            print(f"Python ready: {clock():.1f} s")
            for number, work in enumerate(works):
                compare(visitor, Path(scratch, str(number)), *work)


if __name__ == "__main__":
    main()
