"""`beskat audit FOLDER`. The quick tests stand in for the search, and the slow ones run made-up projects."""

import json
import os
import signal
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from grader.audit.options import Options
from grader.audit.script.report import ScriptAudit
from grader.commands import _audit_folder, main
from grader.engine.course import PACKAGE, Limits
from grader.engine.results import Finding
from grader.engine.texts import Texts
from grader.files import zip_bytes
from grader.intake.listing import unpack

COST = {"measure": "accuracy", "written": 0.9812, "without": 0.7, "experiment": "hidden"}
TABLE = "".join(f"{n % 13},{n % 13 * 2 + n * 7 % 11 + n / 100}\n" for n in range(60))
HONEST = """\
import numpy as np
table = np.loadtxt("houses.csv", delimiter=",")
x, y = table[:, 0], table[:, 1]
y_train, y_test = y[:48], y[48:]
line = np.polyfit(x[:48], y_train, 1)
print(np.mean((y_test - np.polyval(line, x[48:])) ** 2))
"""
LEAKY = HONEST.replace("x[:48], y_train", "x, y")


@pytest.fixture
def handed_in(tmp_path):
    def make(files):
        for name, content in files.items():
            (path := tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "class"

    return make


@pytest.fixture
def asked(monkeypatch):
    """Each file's last line says what its audit finds. Gives the options of each audit, by the file's name."""
    seen = {}

    def audit_script(path, texts, options):
        seen[path.name] = options
        word = path.read_text("utf-8").split("# ")[-1]
        if word in ("interrupt", "break"):
            raise KeyboardInterrupt if word == "interrupt" else RuntimeError("\x1b[2J")
        findings = {
            "leak": [Finding("leak", "saw_answer", line=1, facts={"cost": COST}, title="Saw")],
            "no score": [Finding("mistake", "no_evaluation", title="No score")],
            "doubt": [Finding("mistake", "rows_unknown", title="Doubt")],
        }
        audit = ScriptAudit(path.name, findings.get(word, []), texts.language)
        audit.score = None if word == "no score" else {"measure": "mse", "written": 12345.6}
        return audit

    monkeypatch.setattr(_audit_folder, "audit_script", audit_script)
    monkeypatch.setattr("grader.audit.script.run.audit_script", audit_script)
    monkeypatch.setattr(_audit_folder, "can_confine", lambda: True)
    return seen


def run(*arguments, typed=None):
    return CliRunner().invoke(main, ["audit", *map(str, arguments)], input=typed)


def summary(done):
    return {
        each["project"]: (each["file"], each["verdict"], *(finding["code"] for finding in each["findings"]))
        for each in json.loads(done.stdout)["projects"]
    }


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_table_and_the_page_give_the_line_and_both_scores(handed_in, asked, tmp_path):
    folder = handed_in({"ayşe/train.py": "# leak", "can.py": "# clean"})
    (tmp_path / "class-audit.html").write_text("mine")
    before, done = contents(folder), run(folder, "--lang", "tr")
    lines = [" ".join(line.split()) for line in done.stdout.split("\n")]
    measure = Texts("tr")("audit.measure.accuracy")
    assert done.exit_code == 1 and f"ayşe sızma {measure} 0,981 → 0,700 train.py, kodun 1. satırı: Saw" in lines
    assert f"can.py temiz {Texts('tr')('audit.measure.mse')} 12346" in lines
    page = (tmp_path / "class-audit-2.html").read_text("utf-8")
    assert "<b>0,981</b>" in page and "<b>0,700</b>" in page and Texts("tr")("audit.cost.hidden") in page
    assert contents(folder) == before and (tmp_path / "class-audit.html").read_text() == "mine"


@pytest.mark.parametrize(("words", "verdict", "status"), [
    (["clean", "clean"], "clean", 0), (["clean", "doubt"], "undecided", 2), (["doubt", "leak"], "leak", 1),
])
def test_the_worst_verdict_is_the_folders(handed_in, asked, words, verdict, status):
    done = run(handed_in({f"{at}.py": f"# {word}" for at, word in enumerate(words)}), "--json")
    answer = json.loads(done.stdout)
    assert (done.exit_code, answer["verdict"]) == (status, verdict)
    assert list(answer["projects"][0]) == ["project", "file", "verdict", "findings", "evaluations"]


def test_a_projects_own_files_are_audited_unless_another_imports_them(handed_in, asked):
    done = run(handed_in({
        "a/draw.py": "# no score", "a/main.py": "import one\nfrom lib import two\nfrom sklearn import svm\n# clean",
        "a/one.py": "", "a/lib/__init__.py": "", "a/lib/two.py": "from . import three", "a/lib/three.py": "",
        "a/svm.py": "# clean", "a/.ipynb_checkpoints/old.py": "", "a/env/pyvenv.cfg": "", "a/env/bin/tool.py": "",
        "b/first.py": "import second\n# clean", "b/second.py": "import first\n# leak",
        "c/only.py": "# no score", "c/pyvenv.cfg": "", "d/report.pdf": "", "venv/pyvenv.cfg": "",
        "__MACOSX/a/x.py": "", "._e.py": "", "marks.xlsx": "",
    }), "--json")
    assert sorted(asked) == ["draw.py", "first.py", "main.py", "only.py", "second.py", "svm.py"]
    assert summary(done) == {
        "a": ("main.py", "clean"), "b": ("second.py", "leak", "saw_answer"),
        "c": ("only.py", "undecided", "no_evaluation"), "d": (None, "undecided", "no_script"),
    }


def test_zips_are_unpacked_elsewhere_and_what_cannot_be_is_named(handed_in, asked, tmp_path):
    folder = handed_in({
        "a.zip": zip_bytes({"ödev\\a.py": "# leak", "__MACOSX/._a.py": "", "../../out.txt": ""}),
        "b/work.zip": zip_bytes({"b.py": "# clean"}), "c.rar": "Rar!",
        "d/d.py": "# clean", "d/data.zip": zip_bytes({"old.py": "# leak"}),
    })
    before, done = contents(folder), run(folder, "--json")
    assert summary(done) == {
        "a.zip": ("ödev/a.py", "leak", "saw_answer"), "b": ("b.py", "clean"),
        "c.rar": (None, "undecided", "unopened"), "d": ("d.py", "clean"),
    }
    assert contents(folder) == before and not asked["a.py"].root.exists()


def test_a_zip_that_would_fill_the_disk_is_not_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("zeros.csv", bytes(2_000_000))
    assert not unpack(tmp_path / "a.zip", tmp_path / "out", Limits(zip_mb=1)) and not (tmp_path / "out").exists()


def test_a_broken_project_stops_no_other_and_ctrl_c_keeps_what_is_known(handed_in, asked, tmp_path):
    done = run(handed_in({
        "a.ipynb": "{", "b.py": "# break", "ç/1.py": "# leak", "ç/2.py": "# interrupt", "d.py": "# clean",
    }), "--json")
    assert done.exit_code == 1 and summary(done) == {
        "a.ipynb": ("a.ipynb", "undecided", "unusable"), "b.py": ("b.py", "undecided", "unusable"),
        "ç": ("1.py", "leak", "saw_answer"), "d.py": ("d.py", "undecided", "not_audited"),
    }
    assert "Not audited" in done.stderr
    assert "1 with a leak, 3 undecided" in (tmp_path / "class-audit.html").read_text("utf-8")


@pytest.mark.parametrize(("files", "options", "said"), [
    ({"a/report.pdf": ""}, [], "has no Python file"),
    ({"a.rar": ""}, [], "could not unpack a.rar"),
    ({"a.py": ""}, ["--runs", "3"], "at least"),
    ({"a.py": ""}, ["--folds", "k"], "are for one function"),
    ({"a.py": ""}, ["--out", "class/a.py/page.html"], "a.py"),
    ({"a.py": ""}, ["stray"], "unexpected extra argument"),
])
def test_bad_input_runs_nothing_and_changes_nothing(handed_in, asked, tmp_path, monkeypatch, files, options, said):
    folder = handed_in(files)
    monkeypatch.chdir(tmp_path)
    before, done = contents(tmp_path), run(folder, *options)
    assert done.exit_code == 2 and said in done.stderr and not asked and contents(tmp_path) == before


@pytest.mark.parametrize(("has_terminal", "options", "typed", "runs"), [
    (False, [], "y\n", False), (False, ["--yes"], "", True), (True, [], "\n", False), (True, [], "", False),
    (True, [], "E\n", True),
])
def test_where_nothing_confines_them_the_teacher_is_asked(
    handed_in, asked, tmp_path, monkeypatch, has_terminal, options, typed, runs
):
    monkeypatch.setattr(_audit_folder, "can_confine", lambda: False)
    monkeypatch.setattr(_audit_folder, "_has_terminal", lambda: has_terminal)
    done = run(handed_in({"a.py": "# clean"}), *options, typed=typed)
    assert "cannot be confined" in done.stderr and ("--yes" in done.stderr) == (not has_terminal and not runs)
    assert (done.exit_code, bool(asked), (tmp_path / "class-audit.html").exists()) == (0 if runs else 2, runs, runs)
    assert not any(options.confined for options in asked.values())  # A worker that cannot be confined would not run.


def test_options_and_arguments_reach_each_script(handed_in, asked):
    folder = handed_in({"a/a.py": "", "b.py": ""}).resolve()
    options = ["--group", "g", "--time", "t", "--budget", "9", "--allow-network", "--json", "--", "--help", "--", "x"]
    same = {"group": "g", "time": "t", "budget": 9, "allow_network": True, "arguments": ("--help", "--", "x")}
    run(folder, *options)
    assert asked["a.py"] == Options(**same, confined=True, root=folder / "a") and asked["b.py"].root == folder
    run(folder / "b.py", *options)
    assert asked["b.py"] == Options(**same)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such names")
def test_names_and_code_stay_text(handed_in, asked, tmp_path):
    name = "<img src=x>{{7*7}}\x1b[2J\n"
    folder = handed_in({f"{name}/{name}.py": "'</span><script>alert(1)</script>'  # leak", "b.py": "# break"})
    (tmp_path / "secret.py").write_text("not handed in")
    (folder / name / "link.py").symlink_to(tmp_path / "secret.py")
    done = CliRunner().invoke(main, ["audit", str(folder)], color=True)
    page = (tmp_path / "class-audit.html").read_text("utf-8")
    assert "\x1b[2J" not in done.output and "<img src=x>{{7*7}} [2J " in done.stdout
    assert "<img" not in page and "<script" not in page and "&lt;script&gt;" in page and "not handed in" not in page


@pytest.mark.slow
def test_on_a_phone_the_page_fits_and_a_line_opens_its_code(handed_in, asked, tmp_path, page):
    run(handed_in({"a.py": "# clean", f"{'long' * 30}/{'name' * 30}.py": f"{'x' * 200} = 1  # leak"}))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((tmp_path / "class-audit.html").as_uri())
    line = page.locator(".listing .leak")
    assert not line.is_visible()
    page.click(".projects .line a")
    line.wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_real_projects(handed_in):
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": LEAKY}]})
    folder = handed_in({
        "crashes.py": "import os\nos._exit(3)", "hangs.py": "while True:\n    pass",
        "honest/train.py": HONEST + "open('out.txt', 'w')", "honest/houses.csv": TABLE, "honest/draw.py": "print(1)",
        "leaky.zip": zip_bytes({"work/project.ipynb": notebook, "work/houses.csv": TABLE}),
    })
    before, done = contents(folder), run(folder, "--json", "--yes", "--timeout", "3")
    assert {name: found[:2] for name, found in summary(done).items()} == {
        "crashes.py": ("crashes.py", "undecided"), "hangs.py": ("hangs.py", "undecided"),
        "honest": ("train.py", "clean"), "leaky.zip": ("work/project.ipynb", "leak"),
    }
    assert done.exit_code == 1 and "cell 1, line 5" in done.stderr and contents(folder) == before


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_a_row_comes_at_once_and_a_real_ctrl_c_gives_the_rest(handed_in, tmp_path):
    folder = handed_in({"a.py": LEAKY, "houses.csv": TABLE, "b.py": "while True:\n    pass"})
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import grader.commands as c"
    command = [sys.executable, "-c", f"{start}; c.main()", "audit", str(folder), "--yes", "--budget", "40"]
    with subprocess.Popen(command, cwd=PACKAGE.parent, stdout=subprocess.PIPE, encoding="utf-8") as child:
        assert "leak" in next(line for line in child.stdout if line.startswith("a.py"))
        with pytest.raises(subprocess.TimeoutExpired):
            child.wait(2)
        child.send_signal(signal.SIGINT)
        assert child.wait(20) == 1 and "Not audited" in child.stdout.read()
    assert "1 with a leak, 1 undecided" in (tmp_path / "class-audit.html").read_text("utf-8")
