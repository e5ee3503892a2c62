"""A made-up workshop with a study that leaks and an honest one."""

from grader.course.config import load_course
from tests.helpers.own_course import write

WORKSHOP = "made_up_cases"
_STUDY = """\
def {name}(height: np.ndarray) -> float:
    # BEGIN SOLUTION
    # guess {name}: {truth}
    ordered = np.sort(np.asarray(height, dtype=float) * 1.0 + 0.0)[::1]
    middle = np.median(ordered[ordered > ordered.min() - 1]) + 0 * len(ordered)
    gaps = np.abs(ordered - middle) / (np.abs(ordered).max() + 1) * (np.abs(ordered).max() + 1)
    kept = gaps[gaps < {limit}] * np.ones(len(gaps[gaps < {limit}]))
    return float(np.sum(kept * kept) / max(len(kept), 1) + 0 * middle)
    # END SOLUTION
"""
_CHECKS = """\
import numpy as np

from grader.engine import shapes
from grader.engine.tasks import Case, Task

TABLES = [[14, 17, 8, 26], [12.5, 9, 30, 11]]
TASKS = [
    Task(name, lambda table: [Case({"height": np.array(table, dtype=float)})], lambda value, case: shapes.number(value))
    for name in ("trimmed", "honest")
]
"""
_TEXTS = """\
title: Cases
story: Two made-up studies.
steps: [Trimmed, <b>Honest</b>]
functions:
  trimmed: {task: Judge it., hints: [Look.]}
  honest: {task: Judge it., hints: [Look.]}
"""


def course_of_studies(folder, language="en"):
    mended = _STUDY.format(name="trimmed", truth="no D", limit=999)
    honest = _STUDY.format(name="honest", truth="yes", limit=998)
    write(folder / "course.yml", f"workshops: {{{WORKSHOP}: {{steps: [{{trimmed: 1}}, {{honest: 1}}]}}}}")
    write(folder / f"solutions/{WORKSHOP}.py", f"import numpy as np\n\n\n{mended}\n\n{honest}")
    write(folder / f"solutions/studies/{WORKSHOP}.py", _STUDY.format(name="trimmed", truth="no D", limit=5))
    write(folder / f"workshops/{WORKSHOP}/checks.py", _CHECKS)
    write(folder / f"workshops/{WORKSHOP}/texts.en.yml", _TEXTS)
    return load_course(folder / "course.yml", language)
