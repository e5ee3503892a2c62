"""The page's own Python, run here without a browser: cells, the backstop, Run and the drag experiment."""

import base64
import json
import random
from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.course.suites import suite_for
from grader.engine.connection import SameInterpreter
from grader.engine.work import Work
from grader.handout.notebook import released_cells, source_cells
from grader.handout.stubs import parts, stub_file
from grader.student import home
from grader.web.inside.bridge import Bridge
from grader.web.inside.cells import cells_of
from tests.helpers.notebooks import as_text, filled
from tests.helpers.programs import EXAMPLES, course, read_example, solved, starting_with
from tests.helpers.sampling import sampled

FIVE_FOLDS = course().workshops["five_folds"]
LEAKS = [read_example(path) for path in sorted(EXAMPLES.glob("five_folds*/leak_*.py"))]


@pytest.fixture
def limits():
    return {}


@pytest.fixture
def ask(monkeypatch, limits):
    monkeypatch.setattr(home, "source", home.Source(lambda: course(**limits), suite_for))
    turns = []
    bridge = Bridge(turns.append)

    def ask(action, stops=(), **request):
        turns.clear()
        return json.loads(bridge.answer(json.dumps([action, request, stops])))

    ask.turns = turns
    for stored in (home.home_course, home.home_suite):
        stored.cache_clear()
    yield ask
    for stored in (home.home_course, home.home_suite):
        stored.cache_clear()


def check(ask, source, step, stops=()):
    return ask("check", stops, workshop="five_folds", source=source, step=step, afresh=True)


def read(ask, content, name="work.py"):
    return ask("read", name=name, content=base64.b64encode(content).decode(), workshop=None)


def shown(source):
    return [(cell.kind, cell.step, cell.text) for cell in cells_of(source, FIVE_FOLDS) if cell.kind != "gap"]


@pytest.mark.parametrize("name", course().workshops)
def test_each_step_gets_its_own_stubs_and_nothing_else(name):
    cells = cells_of(stub_file(course(), name), course().workshops[name])
    functions = [part for part in parts(course(), name) if part.kind == "function"]
    steps = range(1, functions[-1].step + 1)
    wanted = ["\n\n\n".join(part.stub for part in functions if part.step == step) for step in steps]
    assert [cell.text for cell in cells if cell.kind == "code"] == wanted
    assert [(cell.question, cell.answer) for cell in cells if cell.kind == "written"] == [
        (part.name, "") for part in parts(course(), name) if part.kind == "written"
    ]


PIECES = [
    "", "  ", "# ---- Step 2 --", "def make_folds(n):", "    return n", "def fit_flat(w, h", "@cache", '"""',
    "def gap_explanation():", "    return 'so'", "cv_error = 1; fit_sloped = 2", "if __name__ == '__main__':",
    "# GIVEN ####", "x = (", "\f",
]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("\n".join))
def test_the_cells_of_any_file_are_that_file(source):
    assert "\n".join(cell.text for cell in cells_of(source, FIVE_FOLDS)) == source


def test_a_helper_stays_with_its_step():
    first, helper = "def make_folds(n):\n    pass\n    # to do", "def near(x):\n    pass"
    second = "def fit_flat(w, h):\n    pass"
    assert shown(f"import math\n{first}\n{helper}\n{second}\nprint(1)") == [
        ("rest", None, "import math"), ("code", 1, first), ("code", 3, f"{helper}\n{second}"),
        ("rest", None, "print(1)"),
    ]
    assert shown(f"# ---- 1\n{first}\n{helper}\n# ---- 3\n{second}\n\n# Given:\n# GIVEN ####\nN = 1") == [
        ("code", 1, f"{first}\n{helper}"), ("code", 3, second), ("rest", None, "# Given:\n# GIVEN ####\nN = 1"),
    ]


def test_a_function_that_is_not_python_stays_in_its_step():
    broken, fine = 'def make_folds(n)\n    return """', "def fit_flat(w, h):\n    pass"
    assert shown(f"# ---- 1\n{broken}\n\n# ---- 3\n{fine}") == [("code", 1, broken), ("code", 3, fine)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_a_file_is_read_as_windows_saves_it_and_whatever_its_name(ask, encoding):
    source = solved(gap_explanation='def gap_explanation():\n    return "Yedinci saksı sınavdan kaçtı, değil mi?"')
    found = read(ask, source.replace("\n", "\r\n").encode(encoding), "k_fold (1).txt")
    assert (found["workshop"], found["missing"]) == ("five_folds", [])
    assert "\n".join(cell["text"] for cell in found["cells"]) == source
    assert "Yedinci saksı sınavdan kaçtı, değil mi?" in [cell["answer"] for cell in found["cells"]]


def test_a_notebook_brings_its_code_and_its_answers(ask):
    cells = [
        {**cell, "source": "Pot 7 escaped."} if cell["id"] == "gap_explanation" else cell
        for cell in released_cells(course(), "five_folds")
    ]
    found = read(ask, json.dumps({"cells": cells}).encode(), "five_folds.ipynb")
    assert found["answers"] == {"gap_explanation": "Pot 7 escaped.", "closing_question": "", "journal_note": ""}
    assert found["missing"] == list(FIVE_FOLDS.written)


@pytest.mark.parametrize("code", [
    "def keep_for_traning(height):\n    return height > 0",
    "    def keep_for_training(height):\n        return height > 0",
    "def far(height):\n    return height > 8\n\n\ndef keep_for_training(height):\n    raise NotImplementedError",
], ids=["misnamed", "indented", "with a helper that is not called yet"])
def test_a_notebooks_step_opens_in_its_own_editor_with_nothing_else(ask, code):
    cells = filled(source_cells(course(), "five_folds"), code_2=f"%run check 2\n\n{code}")
    found = read(ask, as_text(cells).encode(), "five_folds.ipynb")
    assert [cell["text"] for cell in found["cells"] if cell["step"] == 2] == [code]
    assert found["missing"] == list(FIVE_FOLDS.written)


def test_only_exact_names_choose_a_files_workshop(ask):
    assert read(ask, b"def make_folds(n, k=5):\n    return 1")["workshop"] == "five_folds"
    assert "none of the" in read(ask, b"def main():\n    return 1")["refusal"]


@pytest.mark.parametrize(("content", "says"), [(b"\x89PNG\0\0\xff", "not a Python file"), (b"x = 1", "none of the")])
def test_a_file_that_is_no_work_is_refused(ask, content, says):
    assert says in read(ask, content)["refusal"]


def test_run_shows_prints_a_sample_call_and_the_line_of_an_error(ask):
    source = solved(make_folds=starting_with("make_folds", "print('<b>', n)"))
    ran = ask("run", workshop="five_folds", source=source, box="print(len(POT_WATER))\nprint(pots)", step=1)
    assert "&lt;b&gt; 10" in ran["html"] and "[0, 1, 2, 3, 4, 0, 1, 2, 3, 4]" in ran["html"]
    assert "the try-out box, line 2" in ran["html"] and "NameError" in ran["html"]
    assert ran["marks"] == [{"line": source.count("\n") + 4, "kind": "fault"}]


@pytest.mark.parametrize("ending", ["def last():\n    pass", "if False:\n    pass"])
@pytest.mark.parametrize(("box", "says"), [
    ("    print(6 * 7)", ">42"), (" x = 6\n print(x * 7)", ">42"),
    ("    print(1)\nprint(2)", "the try-out box, line 1"), ("x = 1\n    return x", "the try-out box, line 2"),
    ("    return 1", "the try-out box, line 1"),
])
def test_the_box_is_never_joined_to_the_end_of_the_file(ask, ending, box, says):
    assert says in ask("run", workshop="five_folds", source=ending, box=box, step=None)["html"]


@pytest.mark.parametrize("box", [
    "def make_folds(n, k=5):\n    return 1", "np.arange = len = range = None",
    "import builtins\nbuiltins.range = None", "import warnings\nwarnings.simplefilter('error')",
    "np.seterr(all='raise')",
])
def test_the_box_changes_neither_the_sample_call_nor_a_verdict(ask, box):
    source = "import numpy as np\ndef make_folds(n, k=5):\n    return [i % k for i in range(len(np.arange(n) / 0))]"
    assert "[0, 1, 2, 3, 4, 0," in ask("run", workshop="five_folds", source=source, box=box, step=1)["html"]
    assert check(ask, source, 1)["states"][0]["state"] == "done"


def test_a_missing_function_is_not_said_to_have_a_raise_line(ask):
    html = check(ask, "x = 1", 1)["html"]
    assert "Not written yet" in html and "raise" not in html


def test_a_turn_that_ended_python_becomes_the_engines_own_timeout(ask):
    source = solved(fit_flat=starting_with("fit_flat", "import builtins\nbuiltins.note_turn()"))
    turns = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builtins.note_turn", lambda: turns.append(ask.turns[-1]), raising=False)
        assert {state["state"] for state in check(ask, source, 3)["states"]} == {"done"}
        again = check(ask, source, 3, [(turns[0], "timeout")])
    assert [state["state"] for state in again["states"]][:5] == ["done", "done", "needs_work", "done", "done"]
    assert "needs work: fit_flat<" in again["html"] and "still running after" in again["html"]


@pytest.mark.parametrize("limits", [{"seconds": 0.5}])
def test_a_second_worker_stops_a_loop_in_a_later_call_and_leaves_the_libraries_whole(ask):
    loop = "import random\nwhile k != 5:\n    random.shuffle = None"
    shuffle, source = random.shuffle, solved(make_folds=starting_with("make_folds", loop))
    home.check_work(Work(""), "five_folds", connect=SameInterpreter)
    (fault,) = home.check_work(Work(source), "five_folds", connect=SameInterpreter).steps[0].faults
    assert (fault.code, fault.source, random.shuffle) == ("timeout", "while k != 5:", shuffle)


def move(ask, source, function, height, rows=(0,), table=0):
    return ask("move", workshop="five_folds", source=source, function=function, table=table, rows=rows, height=height)


@pytest.mark.parametrize("example", sampled(LEAKS, every=5), ids=lambda example: example.name)
def test_every_leak_can_be_dragged_into_view(ask, example):
    states = [state["state"] for state in check(ask, example.source, None)["states"]]
    step = states.index("needs_work") + 1
    (offer,) = ask("check", workshop="five_folds", source=example.source, step=step, afresh=False)["experiments"]
    assert offer["leak"]["line"] in example.marked_lines
    begin = partial(ask, "begin", workshop="five_folds", function=offer["function"])
    start = begin(source=example.source, suspect=offer["leak"]["row"], earlier=None)
    heights = start["height"][start["rows"][0]], start["towards"]
    moves = [move(ask, example.source, offer["function"], cm, start["rows"], start["table"]) for cm in heights]
    assert [moved["leaks"] for moved in moves] == [False, True]
    earlier = {key: start[key] for key in ("table", "rows", "towards", "top")}
    assert begin(source=solved(), suspect=None, earlier=earlier) == start
    assert not move(ask, solved(), offer["function"], start["towards"], start["rows"], start["table"])["leaks"]


@pytest.mark.parametrize("function", ["training_set", "cross_predict", "cv_error", "water_rule_cv_error"])
def test_an_honest_prediction_stands_still_at_the_lessons_figure(ask, function):
    for row, figure in ((0, 12.8), (5, 13.5), (6, 15.1)):
        for height in (0, 7.5, 23.5, 24, 50):
            moved = move(ask, solved(), function, height, [row])
            assert (moved["leaks"], moved["sat"], round(moved["prediction"], 1)) == (False, True, figure)
            assert row not in moved["trained"]


def test_in_step_seven_a_pot_drops_out_just_past_the_limit(ask):
    leaky, honest = check(ask, solved(), 7)["experiments"]
    assert "keep_for_training" in leaky["leak"]["source"] and honest == {"function": "cv_error", "leak": None}
    # Once pot 1 is above the middle the median is 16, so it stays up to 24 cm.
    assert [move(ask, solved(), "leaky_cv_error", cm)["sat"] for cm in (14, 24, 24.5)] == [True, True, False]
    assert round(move(ask, solved(), "leaky_cv_error", 14)["answer"], 1) == 6.1
    assert "sits no exam" in move(ask, solved(), "leaky_cv_error", 26, [6])["sentence"]
    assert "sits the exam now" in move(ask, solved(), "leaky_cv_error", 18, [6])["sentence"]


@cache
def handed_out():
    return {part.name: part for part in parts(course(), "find_the_leak") if part.study}


HONEST_STUDIES = ["halfway", "square_roots"]
LEAKING_STUDIES = ["seed_packets", "more_pots", "three_visits", "diary", "stakes", "best_of_eight"]


class DraggedStudy:
    """The file as it is handed out, with `code` in the study's place."""

    def __init__(self, ask, name, code):
        source = stub_file(course(), "find_the_leak").replace(handed_out()[name].stub, code)
        self.ask, self.name = partial(ask, workshop="find_the_leak", source=source), name

    def offers(self):
        return self.ask("check", step=handed_out()[self.name].step, afresh=True)["experiments"]

    def begin(self, suspect=None, earlier=None):
        return self.ask("begin", function=self.name, suspect=suspect, earlier=earlier)

    def move(self, row, height):
        return self.ask("move", function=self.name, table=0, rows=[row], height=height)


def guessed(name):
    return f"{handed_out()[name].study.code}\n    # guess {name}: yes"


@pytest.mark.parametrize("name", ["halfway", "stakes"])
def test_a_study_cannot_be_dragged_before_its_guess(ask, name):
    assert DraggedStudy(ask, name, handed_out()[name].stub).offers() == []


@pytest.mark.parametrize("name", LEAKING_STUDIES)
def test_a_studys_leak_can_be_dragged_into_view_and_its_mend_keeps_the_row(ask, name):
    study = DraggedStudy(ask, name, guessed(name))
    (offer,) = study.offers()
    start = study.begin(offer["leak"]["row"])
    (row,) = start["rows"]
    assert offer["leak"]["line"] and not study.move(row, start["height"][row])["leaks"]
    moved = study.move(row, start["towards"])
    assert moved["leaks"] and set(moved["leaked"]) <= set(start["exams"][row])
    mended = DraggedStudy(ask, name, handed_out()[name].solution)
    assert mended.offers() == [{"function": name, "leak": None}]
    assert mended.begin(earlier={"table": 0, "rows": [3], "towards": None, "top": 50})["rows"] == [3]


@pytest.mark.parametrize("name", HONEST_STUDIES + LEAKING_STUDIES)
def test_no_drag_accuses_an_honest_or_mended_study(ask, name):
    study = DraggedStudy(ask, name, handed_out()[name].solution)
    moves = [study.move(row, height) for row in range(30) for height in (-5, 1, 33.3, 50)]
    assert {moved["effect"] for moved in moves} <= {"still", "no_exam"}
    assert not any(moved["leaks"] for moved in moves) and any(moved["moved"] for moved in moves)


@pytest.mark.parametrize(("name", "exam"), [
    ("halfway", [2, 7, 12, 17, 22, 27]), ("three_visits", [6, 7, 8]), ("diary", [5, 6, 7]),
])
def test_a_study_says_whose_predictions_must_stand_still(ask, name, exam):
    assert DraggedStudy(ask, name, guessed(name)).begin()["exams"][7] == exam


def test_a_drag_that_moves_nothing_does_not_clear_a_leaking_study(ask):
    study = DraggedStudy(ask, "best_of_eight", guessed("best_of_eight"))
    moved = study.move(0, study.begin()["height"][0] + 0.5)
    assert not moved["leaks"] and "cannot show that the code is honest" in moved["sentence"]


def test_the_stake_moves_with_the_height(ask):
    study = DraggedStudy(ask, "stakes", guessed("stakes"))
    assert "the stake grows and shrinks" in study.begin()["follower"]
    assert "10 cm taller. The stake follows, to 3" in study.move(0, 28.5)["sentence"]


def test_what_stands_in_the_diarys_first_days_is_no_forecast(ask):
    study = DraggedStudy(ask, "diary", handed_out()["diary"].solution.replace("np.full(len(y), np.nan)", "y.copy()"))
    moved = study.move(2, 40)
    assert study.offers() and (moved["effect"], moved["predictions"][:5]) == ("no_exam", [None] * 5)


def test_honest_predictions_in_the_wrong_order_are_not_offered(ask):
    code = handed_out()["square_roots"].solution.replace("predicted**2", "predicted[np.argsort(folds)] ** 2")
    assert [offer["leak"] for offer in DraggedStudy(ask, "square_roots", code).offers()] == []


@pytest.mark.parametrize(("body", "effect"), [
    ("return run_rounds(X, y, DICE.permutation(10)[plant - 1] % 2, straight)", "unsteady"),
    ("assert y.max() < 40\n    return run_rounds(X, y, plant, model)", "unreadable"),
])
def test_code_that_draws_lots_or_fails_is_not_accused(ask, body, effect):
    code = f"DICE = np.random.default_rng(1)\ndef three_visits(X, y, plant, model):\n    {body}"
    moved = DraggedStudy(ask, "three_visits", code).move(0, 50)
    assert (moved["effect"], moved["leaks"]) == (effect, False)


@pytest.mark.parametrize("table", ["1 / 0", "{}", "{'X': [1], 'y': [1, 2], 'folds': 'ab'}"])
def test_a_spoilt_case_file_gets_a_sentence(ask, table):
    study = DraggedStudy(ask, "halfway", f"{guessed('halfway')}\ndef case_file(name):\n    return {table}")
    assert "nothing to drag" in study.begin()["refusal"]
