"""`pytest` in a handout beside a bare ten-test run that imports numpy. Run: python -m benchmarks.home"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from grader.course.config import load_course
from grader.course.references import apply_edits
from grader.handout.folder import handout_files, write_handout
from grader.handout.stubs import parts

ROUNDS = 7
BARE = "import numpy\n" + "".join(f"def test_{n}():\n    assert numpy.ones(3).sum() == 3\n" for n in range(10))
ALL = list(load_course().workshops)
AFRESH = "the same, all files changed"  # otherwise only the file that was saved last is checked again
# The workshops in the handout, all solved, and an edit that spoils the last.
HANDOUTS = {
    "one workshop, solved": (["five_folds"], ""),
    "whole course, solved": (ALL, ""),
    AFRESH: (ALL, ""),
    "a slip that an edit finds": (["five_folds"], "squares.mean() => squares.sum() / 10"),
    "a fault that no edit mends": (["five_folds"], "slope * water[exam] + intercept => np.sin(slope * water[exam])"),
    "a leak": (["five_folds"], "training = folds != fold => training = (folds != fold) & keep_for_training(height)"),
    "a wrong seed in k_fold": (["k_fold"], "default_rng(seed) => default_rng(seed and seed % 2017)"),
}


def time_pytest(folder: Path, passes: bool) -> float:
    started = time.perf_counter()
    # A student has no plugins to slow the bare run, has only the handout's own `grader`, and keeps compiled files.
    plain = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "pytest", *["--cache-clear"] * (folder.name == AFRESH)]
    done = subprocess.run(command, cwd=folder, env=plain, capture_output=True)
    assert done.returncode == (0 if passes else 1), done.stdout
    return time.perf_counter() - started


def write_folders(scratch: Path) -> dict[str, tuple[Path, bool]]:
    course, folders = load_course(), {"bare": (scratch / "bare", True)}
    (scratch / "bare").mkdir()
    (scratch / "bare" / "test_bare.py").write_text(BARE)
    for label, (names, edit) in HANDOUTS.items():
        files = handout_files(course, names)
        for name in names:
            source = "\n\n".join(part.solution for part in parts(course, name))
            files[f"exercises/{name}.py"] = (apply_edits(source, edit) if edit else source).encode()
        write_handout(scratch / label, files)
        folders[label] = scratch / label, not edit
    return folders


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = write_folders(Path(scratch))
        rounds = [{label: time_pytest(*folder) for label, folder in folders.items()} for _ in range(ROUNDS + 1)][1:]
    medians = {label: statistics.median(times[label] for times in rounds) for label in folders}
    for label, seconds in medians.items():
        print(f"{label:27} {seconds:5.2f} s  {seconds / medians['bare']:.2f} times the bare run")


if __name__ == "__main__":
    main()
