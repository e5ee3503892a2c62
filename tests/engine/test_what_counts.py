"""What is marked is what was checked: try-out code costs nothing, and written code is never "not started"."""

import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.commands import main
from grader.engine.texts import Texts
from grader.engine.work import Work
from grader.handout.stubs import parts, stub_file
from grader.marking.submission import mark_submission
from grader.student import terminal
from grader.student.notebook_cells import Code
from grader.student.notebook_uses import Uses
from grader.student.page import feedback_page
from grader.web.inside.cells import as_file, cells_of
from grader.worker.source.counted import read_parts
from grader.worker.source.outline import defined_by, outline
from grader.worker.source.pieces import compiler
from tests.helpers.notebooks import after, as_text, filled, named, own
from tests.helpers.programs import at_home, course, failed_steps, faults, for_teacher, solved

FIVE_FOLDS = course().workshops["five_folds"]
CALLS_BUILTINS = "def make_folds(n, k=5):\n    return [sum([i % k]) for i in range(n)]"
WITH_HELPER = "%run check 1\ndef make_folds(n, k=5):\n    return deal(n, k)"
DEAL, BAD_DEAL = "def deal(n, k):\n    return np.arange(n) % k", "def deal(n, k):\n    return [0] * n"
RIGHT = filled(code_1=f"%run check 1\n{CALLS_BUILTINS}")


def below(cell, code):
    return [{**each, "source": f"{each['source']}\n{code}"} if each["id"] == cell else each for each in RIGHT]


def with_helper(*above, under=()):
    cells = after(filled(code_1=WITH_HELPER), "title_1", *map(own, above))
    return after(cells, "step_9", *map(own, under))


NOTEBOOKS = {
    "the try-out cell": below("play", "flat = cv_error(POT_WATER, POT_HEIGHT, make_folds(10), fit_flat)\nrange = 21"),
    "a cell at the end": [*RIGHT, own("sum = 0")],
    "a cell at the top": after(RIGHT, "set_up", own("sum = 0\nrange = 3")),
    "under a later step": below("code_9", "sum = 0\nnp = 1\nmake_folds = make_folds(10)"),
    "a trial of a step": [*RIGHT, own("def make_folds(n, k=5):\n    return [0] * n")],
    "a trial of a helper": with_helper(DEAL, under=[BAD_DEAL]),
    "a helper written again": with_helper(BAD_DEAL, DEAL),
    "a helper further down": with_helper(under=[DEAL, BAD_DEAL]),
    "a helper mended further down": with_helper(BAD_DEAL, under=[DEAL]),
    "a helper under its function": after(filled(code_1=f"{WITH_HELPER}\n{DEAL}"), "title_1", own(BAD_DEAL)),
    "trials that fail": with_helper(DEAL, "def deal(n, k)\n    return 0", "from nowhere import deal", "deal = dael"),
    "a variable named like a step": below("code_7", "cv_error = 17.5\nfor training_set in range(3): pass"),
    "a table filled in another cell": with_helper(
        "WAYS = {}", "deal = lambda n, k: WAYS[1](n) % k", "WAYS[1] = np.arange"
    ),
    "a trial beside a helper": with_helper(
        f"{DEAL}\nprint(1 / 0)\ndef make_folds(n):\n    return 0\ndeal = deal(4, 2)"
    ),
    "a table that is filled in": with_helper(
        "LABELS = []\nfor i in range(999):\n    LABELS.append(i)",
        "def deal(n, k):\n    return np.array(LABELS[:n]) % k",
    ),
    "a helper from a library": with_helper("from numpy import *", "deal = lambda n, k: arange(n) % k"),
}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_try_out_code_costs_nothing_in_a_notebook(name):
    result = mark_submission(as_text(NOTEBOOKS[name]).encode(), True, "five_folds", course())
    assert result.score == 20


@pytest.mark.parametrize("name", ["the try-out cell", "a trial of a step", "a trial of a helper", "trials that fail"])
def test_a_notebook_that_is_opened_in_the_page_keeps_its_marks(name):
    assert failed_steps(for_teacher(as_file(Work.from_cells(NOTEBOOKS[name]), FIVE_FOLDS))) == []


@pytest.mark.parametrize("where", ["top", "end"])
def test_a_variable_takes_no_function_from_the_steps_of_a_file(where):
    trial, work = "sum = 0\nrange = 21\n", solved(make_folds=CALLS_BUILTINS)
    assert failed_steps(for_teacher(trial + work if where == "top" else f"{work}{trial}np = 3")) == []


def test_a_constant_that_is_tried_with_another_value_costs_nothing_in_a_file():
    work = solved(top="FIRST = 0", make_folds="def make_folds(n, k=5):\n    return np.arange(FIRST, n) % k")
    for mark in (for_teacher, at_home):
        result = mark(f"{work}FIRST = 2\nprint(make_folds(4))")
        assert (failed_steps(result), result.printed) == ([], "[2 3]\n")


def test_a_test_or_a_variable_does_not_start_a_step():
    trials = "def test_keep_for_training():\n    print(keep_for_training([1]))\n\n\ncv_error = 3 / 4\n"
    assert {step.status for step in at_home(stub_file(course(), "five_folds") + trials).steps} == {"todo"}


def test_an_indented_import_does_not_cost_the_one_above():
    work = solved().replace("import numpy as np\n", "import numpy as np\n import math\n")
    result = at_home(work)
    assert (failed_steps(result), [note.source for note in result.notes]) == ([], ["import math"])


def test_a_constant_may_have_one_of_pythons_names():
    function = "def make_folds(n, k=5):\n    return np.arange(min, n) % k"
    assert failed_steps(for_teacher(solved(top="min = 0", make_folds=function))) == []


def test_a_result_belongs_to_the_code_that_its_step_uses():
    def version(cells, function="make_folds"):
        code = [Code(cell["id"], cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        return Uses(code, "", list(FIVE_FOLDS.points)).version([function])

    assert version(with_helper(DEAL)) == version(with_helper(DEAL, "print(deal(4, 2))", under=["arange = 1"]))
    assert version(with_helper(DEAL)) != version(with_helper(BAD_DEAL))
    other = filled(code_2=named(RIGHT, "code_2")["source"].replace("<=", "<"))
    assert version(filled()) == version(other) and version(filled(), "cv_error") != version(other, "cv_error")


def stub_with(workshop, function, change):
    """The untouched file with one function written and then changed, and the line of its `def`."""
    (part,) = (part for part in parts(course(), workshop) if part.name == function)
    above, under = stub_file(course(), workshop).split(part.stub)
    return above + change(part.solution) + under, above.count("\n") + 1


def indented(code):
    return textwrap.indent(code, "    ")


MISPLACED = [
    ("five_folds", "keep_for_training", lambda code: code.replace("for_training", "for_traning"), "misnamed"),
    ("five_folds", "fit_sloped", lambda code: code.replace("def fit_sloped", "def Fit_Slope"), "misnamed"),
    ("five_folds", "keep_for_training", lambda code: code.replace("keep_for_training", "kırp"), "misnamed"),
    ("five_folds", "keep_for_training", indented, "indented"),
    ("five_folds", "fit_flat", lambda code: indented(code.replace("fit_flat", "fit_flt")), "indented"),
    ("five_folds", "make_folds", indented, "syntax"),
    ("five_folds", "fit_sloped", lambda code: code.replace("def fit", "df fit"), "syntax"),
    ("five_folds", "fit_sloped", lambda code: code.replace("def fit", "deffit"), "syntax"),
    ("five_folds", "make_folds", lambda code: code.replace("def make_folds", "def make folds"), "syntax"),
    ("in_the_field", "group_folds", indented, "indented"),
]


@pytest.mark.parametrize(("workshop", "function", "change", "code"), MISPLACED)
def test_written_code_gets_its_line_and_stays_in_its_step(workshop, function, change, code):
    work, line = stub_with(workshop, function, change)
    result = at_home(work, workshop)
    (step,) = (step for step in result.steps if step.status != "todo")
    (fault,) = step.faults
    assert (fault.function, fault.code, fault.line, result.notes) == (function, code, line, [])
    assert fault.quote == work.split("\n")[line - 1].strip()
    (cell,) = (cell for cell in cells_of(work, course().workshops[workshop]) if fault.quote in cell.text)
    assert (cell.kind, cell.step) == ("code", step.step)


def test_code_that_stands_unindented_under_an_empty_function_gets_its_line():
    work, line = stub_with("five_folds", "make_folds", lambda _: 'def make_folds(n):\n    """Deal."""\nfolds = [0, 1]')
    (fault,) = faults(at_home(work))
    assert (fault.function, fault.code, fault.line) == ("make_folds", "unindented", line + 2)


def test_a_misnamed_function_in_a_notebook_gets_its_line():
    cells = filled(code_2=named(RIGHT, "code_2")["source"].replace("for_training", "for_traning"))
    result = mark_submission(as_text(cells).encode(), True, "five_folds", course())
    (fault,) = faults(result)
    assert (fault.code, fault.in_cell) == ("misnamed", "line 3 of its cell") and "`keep_for_traning`" in fault.message


def test_a_helper_or_a_missing_function_is_not_taken_for_a_slip():
    helper = (
        "def cv_errors(errors):\n    return errors\n\n\ndef make_folds(n, k=5):\n    return cv_errors(np.arange(n) % k)"
    )
    work, _ = stub_with("five_folds", "make_folds", lambda _: helper)
    assert [step.status for step in at_home(work).steps] == ["passed", *["todo"] * 8]
    assert [step.status for step in at_home(solved(escaped_pots="")).steps][7] == "todo"


@pytest.mark.parametrize(
    "statement", ["from my_tools import deal", "from my_tools import *", "from .my_tools import deal"]
)
def test_a_module_of_the_students_own_is_named_at_its_import(statement, tmp_path, monkeypatch):
    (tmp_path / "my_tools.py").write_text(f"import numpy as np\n{DEAL}")
    monkeypatch.chdir(tmp_path)
    work = solved(top=statement, make_folds=WITH_HELPER.removeprefix("%run check 1\n"))
    for result in (for_teacher(work), at_home(work)):
        (fault,) = faults(result)
        assert (fault.code, fault.line, result.notes) == ("no_module", 1, [])
        assert "no other file of yours is read" in fault.message and "not installed" not in fault.message


def test_a_def_that_stops_with_an_error_is_quoted():
    (fault,) = faults(at_home(solved(make_folds="def make_folds(n, k=FIVE):\n    return np.arange(n) % k")))
    assert fault.quote == "def make_folds(n, k=FIVE):" and "'FIVE' is not defined" in fault.message


def test_a_second_definition_is_told_of_the_first():
    work = solved() + "\ndef make_folds(n, k=5):\n    return [0] * n\n"
    first, second = (number for number, line in enumerate(work.split("\n"), 1) if line.startswith("def make_folds"))
    (fault,) = faults(for_teacher(work))
    assert f"`make_folds` is written twice, at line {first} and at line {second}" in fault.message


def test_the_teacher_hears_that_an_import_is_the_students_own_file(tmp_path):
    folder = tmp_path / "in" / "ayse"
    folder.mkdir(parents=True)
    (folder / "my_tools.py").write_text(DEAL)
    (folder / "five_folds.py").write_text(solved(top="import my_tools, no_such_library"), encoding="utf-8")
    told = CliRunner().invoke(main, ["grade", str(tmp_path / "in"), "--out", str(tmp_path / "out")]).output
    assert "a file of their own: my_tools.py." in told and "what is not here: no_such_library." in told


LINES = [
    "def make_folds(n):",
    "def make_fold(n):",
    "def deal(n):",
    "    def fit_flat(w, h):",
    "    return deal(n)",
    "    pass",
    "        return x",
    "x = [",
    "x = deal(x)",
    "x.append(1)",
    "from m import *",
    "class A:",
    "",
    "# GIVEN #",
    'if __name__ == "__main__":',
    "%run check 1",
]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.sampled_from(["given", "play", "own"]), st.lists(st.sampled_from(LINES), max_size=6))))
def test_any_notebook_can_be_read_and_each_part_counts_or_is_left_out(cells):
    work = Work.from_cells([{"cell_type": "code", "id": name, "source": "\n".join(lines)} for name, lines in cells])
    counted, left_out = read_parts(work.source, list(work.cells), work.roles, list(FIVE_FOLDS.points), compiler(""))
    assert not set(map(id, counted)) & set(map(id, left_out))
    defines_step = [part for part in [*counted, *left_out] if "make_folds" in defined_by(part)]
    assert bool(defines_step) == ("make_folds" in outline(counted).definitions)


def test_a_leak_comes_before_an_earlier_mistake():
    leak = "def training_set(water, height, folds, fold):\n    keep = keep_for_training(height) & (folds != fold)\n"
    work = solved(
        make_folds="def make_folds(n, k=5):\n    return [0] * n",
        training_set=f"{leak}    return water[keep], height[keep]",
    )
    result = at_home(work)
    in_terminal = "\n".join(line for line, _ in terminal.screen(result, Texts("en", FIVE_FOLDS)))
    assert "Step 3 looked at the target" in in_terminal and "Step 1 needs work:" not in in_terminal
    page = feedback_page(result, FIVE_FOLDS, "en")
    assert page.index("Step 3 looked at the target") < page.index("Step 1 needs work:")
