"""Times `beskat audit train.py` against one plain run of the script, imports included, on generated data."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

SCRIPT = """
import pandas as pd
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.model_selection import GridSearchCV, train_test_split

X, y = make_classification({rows}, 30, random_state=0)
X = pd.DataFrame(X)
{selection}
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y)
model = {model}.fit(X_train, y_train)
print(accuracy_score(y_test, model.predict(X_test)))
"""
SELECTIONS = {"clean": "", "leak": "X = SelectKBest(k=10).fit_transform(X, y)"}
GRID = '{"max_depth": [2, 4, 8, None], "min_samples_leaf": [1, 3, 9], "max_features": [2, 5]}'
# Each model, and how many times one run its audit may take.
MODELS = {
    "a forest": ("RandomForestClassifier(50)", 5),
    "a grid search": (f"GridSearchCV(RandomForestClassifier(50), {GRID})", 15),
}
BESKAT = ("-c", "from grader.commands import main; main()")


def measured(folder: Path, *arguments: str) -> tuple[float, float, str]:
    """The seconds, the peak megabytes of the process and its workers together, and what it printed."""
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as printed:
        process = psutil.Popen([sys.executable, *arguments], cwd=folder, stdout=printed, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            time.sleep(0.05)
        printed.seek(0)
        return time.perf_counter() - started, peak / 1e6, printed.read()


def audited(folder: Path, verdict: str, model: str, rows: int) -> tuple[float, float]:
    script = SCRIPT.format(rows=rows, selection=SELECTIONS[verdict], model=model)
    (folder / "train.py").write_text(script, "utf-8")
    seconds, megabytes, answer = measured(folder, *BESKAT, "audit", "train.py", "--json")
    assert json.loads(answer)["verdict"] == verdict, answer
    return seconds, megabytes


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for verdict in SELECTIONS:
            for title, (model, aim) in MODELS.items():
                audit, _ = audited(folder, verdict, model, 1000)
                alone = min(measured(folder, "train.py")[0] for _ in range(2))
                print(f"{verdict}, {title}: the script takes {alone:.1f} s and its audit {audit:.1f} s, "
                      f"{audit / alone:.1f} times as long; the aim is at most {aim}")
            small, large = (audited(folder, verdict, "LogisticRegression()", rows) for rows in (10_000, 100_000))
            print(f"{verdict}, 100,000 rows against 10,000: {large[0] / small[0]:.1f} times the time "
                  f"({large[0]:.0f} s) and {large[1] / small[1]:.1f} times the memory ({large[1]:.0f} MB)")


if __name__ == "__main__":
    main()
