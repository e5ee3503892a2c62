"""The yardstick: stock nbgrader, with its kernel, on a notebook of nine trivial test cells."""

import argparse
import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

ASSIGNMENT = "trivial"
TESTS = 9


def run_nbgrader(course: Path, *arguments: str) -> float:
    """The seconds that one stock command takes, start-up included."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])  # nbgrader runs `alembic` by name
    command = [sys.executable, "-m", "nbgrader", *arguments]
    started = time.perf_counter()
    done = subprocess.run(command, cwd=course, env={**os.environ, "PATH": path}, capture_output=True)
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    return time.perf_counter() - started


def time_stock_autograde(submissions: int) -> float:
    """The seconds that `nbgrader autograde` takes on this many right answers."""
    from nbgrader.api import Gradebook

    with tempfile.TemporaryDirectory() as scratch:
        course = Path(scratch)
        (course / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'stock'\n", encoding="utf-8")
        _write(course / "source" / ASSIGNMENT)
        run_nbgrader(course, "generate_assignment", ASSIGNMENT)
        released = (course / "release" / ASSIGNMENT / f"{ASSIGNMENT}.ipynb").read_text(encoding="utf-8")
        for number in range(submissions):
            folder = course / "submitted" / f"s{number:03}" / ASSIGNMENT
            folder.mkdir(parents=True)
            answered = released.replace("raise NotImplementedError()", "return x")
            (folder / f"{ASSIGNMENT}.ipynb").write_text(answered, encoding="utf-8")
        seconds = run_nbgrader(course, "autograde", ASSIGNMENT)
        with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
            assert [found.score for found in gradebook.assignment_submissions(ASSIGNMENT)] == [TESTS] * submissions
    return seconds


def _write(folder: Path) -> None:
    def cell(source: str, name: str, **marks: Any) -> Any:
        plain = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        return new_code_cell(source, metadata={"nbgrader": {**plain, "grade_id": name, **marks}})

    cells = [cell("def same(x):\n    ### BEGIN SOLUTION\n    return x\n    ### END SOLUTION", "answer", solution=True)]
    cells += [cell(f"assert same({n}) == {n}", f"test_{n}", grade=True, locked=True, points=1) for n in range(TESTS)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    folder.mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / f"{ASSIGNMENT}.ipynb")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=50)
    count = parser.parse_args().submissions
    print(f"stock nbgrader autograde, {count} submissions: {time_stock_autograde(count):.1f} s")
