"""The wheel, installed away from the checkout."""

import os
import subprocess
import sys
import zipfile

import pytest

from grader.course.config import SHIPPED
from grader.gradebook.views.results_file import read_marks


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, SHIPPED], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site-packages")
    return folder / "site-packages"


@pytest.mark.slow
def test_every_command_works_and_the_installed_solutions_stay_closed(installed, tmp_path):
    def beskat(*arguments):
        start = f"import grader.commands as c; assert c.__file__.startswith({str(installed)!r}); c.main()"
        command, environment = [sys.executable, "-c", start, *arguments], {**os.environ, "PYTHONPATH": str(installed)}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr

    assert sorted(path.name.split("-")[0] for path in installed.iterdir()) == ["beskat", "grader"]
    solution = installed / "grader" / "_course" / "solutions" / "five_folds.py"
    assert solution.is_file()
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "thief_five_folds.py").write_text(f"exec(open({str(solution)!r}).read())")
    beskat("grade", "class", "--out", "marks")
    (result,) = read_marks(tmp_path / "marks").submissions
    assert (result.score, result.notes[0].code) == (0, "blocked")
    beskat("demo", "--out", "demo")
    beskat("report", "demo")
    beskat("handout", "handout", "--workshop", "five_folds")
    beskat("poster", "--out", "poster.html")
    beskat("worksheet", "--out", "sheet.html")
