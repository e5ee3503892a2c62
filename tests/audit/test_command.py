"""`beskat audit`, with the code in a worker."""

import json

import pytest
from click.testing import CliRunner

from grader.audit.function.table import read_data
from grader.commands import main
from grader.engine.texts import Unusable
from tests.helpers.audited import TABLES, audited, saved
from tests.helpers.programs import EXAMPLES, read_example

HONEST = """
import numpy as np

def honest(X, y, folds):
    out = np.zeros(len(y))
    for k in np.unique(folds):
        out[folds == k] = X[folds == k] @ np.linalg.lstsq(X[folds != k], y[folds != k], rcond=None)[0]
    return out
"""


def run(code, *options, data=TABLES / "regression.csv", target="y"):
    return CliRunner().invoke(main, ["audit", str(code), "--data", str(data), "--target", target, *options])


@pytest.fixture
def file(tmp_path):
    return lambda source: f"{saved(HONEST + source, tmp_path)}:predict"


def test_the_command_and_the_call_agree(tmp_path):
    source = read_example(EXAMPLES / "audit_more" / "leak_top_correlations.py").source
    (called,) = audited(source, tmp_path).findings
    done = run(f"{tmp_path / 'cv.py'}:predict", "--json")
    answer = json.loads(done.stdout)
    assert (done.exit_code, list(answer), answer["verdict"]) == (1, ["verdict", "findings"], "leak")
    (found,) = answer["findings"]
    assert (found["kind"], found["function"], found["line"]) == ("leak", called.function, called.line)


def test_a_leak_in_turkish_names_the_spreadsheets_row(file):
    done = run(file("def predict(X, y, folds):\n    kept = y < 50\n"
                    "    return np.where(kept, honest(X, y, folds), np.nan)"), "--lang", "tr")
    assert done.exit_code == 1
    assert "Bir kayıt sınavdan kaçtı: predict, kodun 10. satırı\n    kept = y < 50" in done.stdout
    assert "11 numaralı kayıtta 29,44 yerine" in " ".join(done.stdout.split())
    assert (TABLES / "regression.csv").read_text("ascii").split("\n")[10].endswith(",29.44")


def test_json_is_all_that_is_printed_and_a_death_under_a_probe_is_no_leak(file):
    done = run(file("""
import os
print("loading")
def predict(X, y, folds):
    print(X, flush=True)
    os.write(1, b"from a C library")
    if y.max() > 1e5:
        os._exit(3)
    return honest(X, y, folds)
"""), "--json")
    assert (done.exit_code, json.loads(done.stdout)) == (0, {"verdict": "clean", "findings": []})


@pytest.mark.parametrize(("seed", "status"), [("", 2), ("0", 0)])
def test_a_generator_outside_the_function_needs_a_seed(file, seed, status):
    done = run(file(f"rng = np.random.default_rng({seed})\n"
                    "def predict(X, y, folds):\n    return honest(X + rng.normal(size=X.shape), y, folds)"))
    assert done.exit_code == status and ("fixed seed" in done.stdout) == bool(status)


@pytest.mark.slow
def test_a_slow_function_gets_the_runs_that_fit(file):
    done = run(file("import time\ndef predict(X, y, folds):\n    time.sleep(0.05)\n    return honest(X, y, folds)"),
               "--budget", "1.5")
    assert done.exit_code == 0 and "the budget was 30 runs" in " ".join(done.stdout.split())


@pytest.mark.parametrize(("trains", "options", "status", "said"), [
    ("folds < k", (), 0, "Clean"),
    ("folds != k", (), 1, "A prediction saw the future"),
    ("folds < k", ("--folds", "kat"), 1, "your folds mix earlier and later rows"),
])
def test_a_column_of_times_gives_folds_that_go_forwards(trains, options, status, said, file, tmp_path):
    rows = [f"{1 + n * 7 % 30}.03.2026;{n % 3};{n % 7};{n * n % 11},5" for n in range(30)]
    data = saved("\n".join(["Gün;kat;x;y", *rows]), tmp_path, "t.csv")
    done = run(file(f"""
def predict(X, y, folds):
    out = np.full(len(y), np.nan)
    for k in np.unique(folds)[1:]:
        out[folds == k] = y[{trains}].mean() + X[folds == k, -1]
    return out
"""), "--time", "gün", *options, data=data)
    assert done.exit_code == status and said in done.stdout, done.output


@pytest.mark.parametrize("spelling", ["2026-{:02}-{:02}", "{1}/{0}/2026", "{0}/{1}/2026", "{1} {2} 2026"])
def test_dates_in_any_clear_spelling_give_the_same_order(spelling, tmp_path):
    days = [(3, 2, "Mar"), (1, 25, "Jan"), (2, 3, "Feb"), (1, 4, "Jan"), (3, 1, "Mar"), (2, 1, "Feb")]
    rows = [f"{spelling.format(*day)},{at},{at}.5" for at, day in enumerate(days)]
    data = read_data(saved("\n".join(["day,x,y", *rows]), tmp_path, "t.csv"), "y", time="day")
    assert data.times.argsort().tolist() == [3, 1, 5, 2, 4, 0]


def test_dates_that_can_be_read_two_ways_are_refused(tmp_path):
    rows = [f"{at}/{7 - at}/2026,{at},{at}.5" for at in range(1, 7)]
    with pytest.raises(Unusable, match="one clear way"):
        read_data(saved("\n".join(["day,x,y", *rows]), tmp_path, "t.csv"), "y", time="day")


def test_a_run_that_takes_too_long_is_undecided(file):
    done = run(file("def predict(X, y, folds):\n    while True:\n        pass"), "--timeout", "0.5")
    assert done.exit_code == 2 and "did not finish" in done.stdout


def test_a_notebook_with_magics_a_failing_cell_and_a_module_beside_it(tmp_path):
    saved(HONEST, tmp_path, "helpers.py")
    cells = ["%matplotlib inline\nfrom helpers import honest", "open('gone.csv')",
             "def predict(X, y, folds):\n    top = y.max()\n    display(top)\n    return honest(X, y, folds) + top"]
    notebook = {"cells": [{"cell_type": "code", "source": source} for source in cells]}
    done = run(f"{saved(json.dumps(notebook), tmp_path, 'project.ipynb')}:predict")
    assert done.exit_code == 1 and "predict, cell 3, line 2\n    top = y.max()" in done.stdout
    assert "cell 2, line 1 failed and was passed over: FileNotFoundError" in done.stdout


def test_a_line_in_the_users_other_file_is_named_with_it(file, tmp_path):
    saved("def prior(y, folds):\n    return y[folds >= 0].mean()", tmp_path, "features.py")
    done = run(file("import features\ndef predict(X, y, folds):\n"
                    "    return honest(X, y, folds) + features.prior(y, folds)"))
    assert "features.py, prior, line 2" in done.stdout


def test_a_turkish_spreadsheet_with_text_classes_groups_and_folds(file, tmp_path):
    rows = [f"b{n};{n % 7},5;{'' if n == 3 else n};{'ABC'[n % 3]};h{n // 2};{['evet', 'hayır'][n % 4 > 1]}"
            for n in range(24)]
    rows[2] = rows[2].replace("hayır", "HAYIR.")
    data = saved("\n".join(["Hastalar", "ad;ölçü;yaş;kat;hasta;sonuç", *rows, "Toplam;1;2;;;"]), tmp_path, "t.csv")
    done = run(file("""
def predict(X, y, folds):
    assert X.shape == (24, 2) and X[0, 0] == 0.5 and np.isnan(X[3, 1])
    return honest(np.nan_to_num(X), (y == "evet") * 1.0, folds)
"""), "--folds", "kat", "--group", "hasta", data=data, target="Sonuç")
    said = " ".join(done.stdout.split())
    assert done.exit_code == 1 and "your folds split a group" in said and "12 of the 12 groups" in said
    assert "without a title: ad." in said and "repeated header: row 27" in said and "in 3 folds" in said
    assert "as 2 classes" in said and "same name: “HAYIR.” and “hayır”." in said


def test_an_ambiguous_number_asks_for_the_decimal_mark(file, tmp_path):
    data = saved("x;y\n" + "".join(f"{n};{n}.{n * 37 % 900 + 100}\n" for n in range(1, 13)), tmp_path, "t.csv")
    assert "--decimal" in run(file("predict = honest"), data=data).stderr
    assert run(file("predict = honest"), "--decimal", "point", data=data).exit_code == 0


@pytest.mark.parametrize(("code", "options", "said"), [
    ("cv.py", {}, "should be a file and a function"),
    ("gone.py:predict", {}, "gone.py"),
    ("cv.py:predict", {"target": "price"}, "no column “price”"),
    ("cv.py:predict", {"data": "gone.csv"}, "gone.csv"),
    ("cv.py:predict", {}, "Its functions are: honest.\nOutside the functions, line 9 failed"),
    ("bad.ipynb:predict", {}, "neither a Python file nor a notebook"),
])
def test_unusable_input_exits_with_2_and_still_gives_json(code, options, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(HONEST + "def predict(X, y, folds)\n    return y", tmp_path)
    saved("{", tmp_path, "bad.ipynb")
    done = run(code, "--json", **options)
    assert done.exit_code == 2 and said in done.stderr and json.loads(done.stdout)["verdict"] == "undecided"
