"""Times `beskat audit` on a function that takes 20 ms, and counts its runs on a small and a large generated table."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

PROGRAM = """
import time
import numpy as np

def predict(X, y, folds):
    until = time.process_time() + {seconds}
    {choice}
    out = np.zeros(len(y))
    for k in np.unique(folds):
        A, b = X[folds != k][:, columns], y[folds != k]
        out[folds == k] = X[folds == k][:, columns] @ np.linalg.solve(A.T @ A, A.T @ b)
    burn(until)
    return out

burn = lambda until: all(time.process_time() < until for _ in iter(int, 1))
"""
CHOICES = {"clean": "columns = [0, 1, 2, 3]", "leak": "columns = np.argsort(-np.abs(y @ X))[:4]"}


def audited(folder: Path, verdict: str, seconds: float, rows: int) -> tuple[int, float, float]:
    """The runs, the seconds on the clock and the seconds of CPU, for the whole command."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, 12))
    header = ",".join([*(f"x{column}" for column in range(12)), "y"])
    np.savetxt(folder / "table.csv", np.c_[X, X[:, 0] + rng.normal(size=rows)], "%.4f", ",", header=header, comments="")
    (folder / "cv.py").write_text(PROGRAM.format(seconds=seconds, choice=CHOICES[verdict]), "utf-8")
    command = [sys.executable, "-c", "from grader.commands import main; main()", "audit", "cv.py:predict"]
    clock, cpu = time.perf_counter(), _children_cpu()
    done = subprocess.run([*command, "--data", "table.csv", "--target", "y"], cwd=folder, capture_output=True)
    said = done.stdout.decode()
    runs = re.search(r"Tried: (\d+)", said)
    assert runs and said.lower().startswith(verdict), done
    return int(runs[1]), time.perf_counter() - clock, _children_cpu() - cpu


def _children_cpu() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for verdict in CHOICES:
            runs, clock, cpu = audited(Path(folder), verdict, 0.02, 1000)
            print(f"{verdict}, 20 ms a run: {clock:.1f} s ({cpu:.1f} s of CPU), {cpu / 0.02:.0f} times one run; "
                  f"the aim is under 10 s, or 500 times")
            large, clock, cpu = audited(Path(folder), verdict, 0, 100_000)
            print(f"{verdict}: {runs} runs on 1,000 rows, {large} on 100,000 ({clock:.0f} s, {cpu:.0f} s of CPU)")


if __name__ == "__main__":
    main()
