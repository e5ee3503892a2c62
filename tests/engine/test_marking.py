"""What a student is told, and what it costs, for each kind of fault."""

import json

import pytest

from grader.course.references import apply_edits
from grader.course.suites import suite_for
from grader.engine import verdicts
from grader.handout.stubs import stub_file
from grader.workshops.five_folds.table import TEN_POTS
from tests.helpers.programs import at_home, course, failed_steps, faults, marked, solved, starting_with

MEAN_RULE = "def keep_for_training(height, limit=8.0):\n    return abs(height - np.mean(height)) <= limit"
WHOLE_MEDIAN = """def training_set(water, height, folds, fold):
    middle = np.median(height)
    keep = (folds != fold) & (abs(height - middle) <= 8)
    return water[keep], height[keep]"""


def only_fault(result):
    (fault,) = faults(result)
    return fault


@pytest.mark.parametrize(("language", "parts"), [
    ("en", ["Pots 1 and 6", "40 cm taller", "pot 3 left fold A", "still 17.5"]),
    ("tr", ["Saksı 1 ve 6", "40 cm uzattık", "saksı 3, A katının eğitim kümesinden çıktı", "yine 17,5"]),
])
def test_the_leak_that_gives_the_right_number(language, parts):
    result = marked(solved(training_set=WHOLE_MEDIAN), language=language)
    leak = only_fault(result)
    assert (leak.kind, leak.function, leak.source) == ("leak", "training_set", "middle = np.median(height)")
    assert all(part in leak.message for part in parts)
    assert result.exhibit["journal"][1]["error"] == pytest.approx(17.4864, abs=1e-4)
    assert (result.steps[2].score, result.score) == (1, 19)


def test_a_leak_says_what_it_did_to_the_error():
    trims = "stay = keep_for_training(height)\nwater, height, folds = water[stay], height[stay], folds[stay]"
    leak = only_fault(marked(solved(cv_error=starting_with("cv_error", trims))))
    assert "error is 6.1; the honest one is 17.5" in leak.message


def test_steps_seven_and_nine_are_explained():
    steps = marked(solved()).steps
    (intended,), (safe,) = steps[6].findings, steps[8].findings
    assert (intended.kind, intended.source) == ("intended_leak", "stay = keep_for_training(height)")
    assert all(part in intended.message for part in ("pot 7", "no fold's line changes", "17.5 to 6.1"))
    assert "8 of the ten pots" in safe.message
    assert "at or under the limit" in safe.message


def test_step_seven_may_not_train_on_its_exam():
    one_fit = """def leaky_cv_error(water, height, folds, fit):
    stay = keep_for_training(height)
    line = fit(water[stay], height[stay])
    return np.mean(squared_errors(line, water[stay], height[stay]))"""
    leak = only_fault(marked(solved(leaky_cv_error=one_fit)))
    assert (leak.kind, leak.source) == ("leak", "line = fit(water[stay], height[stay])")


def edited(function, edits):
    return solved(**{function: apply_edits(starting_with(function, ""), edits)})


@pytest.mark.parametrize(
    ("function", "edits", "code", "line"),
    [
        (
            "cross_predict",
            "*training_set(water, height, folds, fold) => water[exam], height[exam]",
            "leak_trained_on",
            "fit(",
        ),
        (
            "cross_predict",
            "predicted[exam] = slope * water[exam] => predicted = slope * water",
            "leak_wrong_round",
            "predicted =",
        ),
        ("cross_predict", "folds == fold => folds != fold", "leak_wrong_round", "predicted[exam] ="),
        ("cross_predict", "folds, fold)) => folds, (fold + 1) % 5))", "leak_trained_on", "training_set("),
        ("cross_predict", "return predicted => return predicted.clip(None, height.max())", "leak_prediction", "clip"),
        ("training_set", "folds != fold => folds != fold - 1", "leak_exam_in_training", "fold - 1"),
        ("training_set", "folds != fold => folds == fold", "leak_exam_in_training", "folds == fold"),
        ("better_line", "sloped = cv_error => sloped = leaky_cv_error", "leak_winner_escaped", "sloped"),
        ("better_line", "flat = cv_error => flat = leaky_cv_error", "leak_winner_escaped", "flat"),
        ("water_rule_cv_error", "water <= limit => height <= limit", "leak_escaped", "height <= limit"),
    ],
)
def test_leaks_of_other_kinds(function, edits, code, line):
    leak = only_fault(marked(edited(function, edits)))
    assert (leak.function, leak.code) == (function, code)
    assert line in leak.source


@pytest.mark.parametrize(("function", "edits"), [
    ("cv_error", "cross_predict(water, height, folds, fit) => np.roll(cross_predict(water, height, folds, fit), 1)"),
    ("cv_error", "fit)) ** 2 => fit).mean()) ** 2"),
    ("cv_error", "fit)) ** 2 => fit)[[list(height).index(h) for h in height]]) ** 2"),
    ("cross_predict", "predicted[exam] => predicted[[list(water).index(w) for w in water[exam]]] && np.nan => 0.0"),
    ("water_rule_cv_error", "water <= limit => keep_for_training(water, limit)"),
    ("better_line", "flat = cv_error => folds = make_folds(len(water)); flat = cv_error"),
    ("leaky_cv_error", "cv_error(water[stay], height[stay], folds[stay], fit) => "
                       "np.mean((height - cross_predict(water, height, folds, fit))[stay] ** 2)"),
])
def test_honest_but_wrong_code_fails_alike_at_home_and_is_not_accused(function, edits):
    source = edited(function, edits)
    assert only_fault(marked(source)).kind in ("mistake", "wrong_value")
    assert only_fault(at_home(source)).function == function


def test_an_error_inside_a_right_step_blames_the_call_and_says_where():
    fault = only_fault(marked(edited("leaky_cv_error", "folds[stay], fit) => folds[stay], fit(water, height))")))
    assert fault.function == "leaky_cv_error"
    assert "without brackets" in fault.message
    assert "inside `cross_predict`" in fault.message


def test_a_winner_chosen_on_the_training_pots():
    in_sample = """def better_line(water, height, folds):
    flat = sum(squared_errors(fit_flat(water, height), water, height))
    sloped = sum(squared_errors(fit_sloped(water, height), water, height))
    return "sloped" if sloped < flat else "flat" """
    leak = only_fault(marked(solved(better_line=in_sample)))
    assert (leak.code, leak.source[:8]) == ("leak_winner_trained_on", "sloped =")


@pytest.mark.parametrize("function", ["training_set", "cross_predict", "cv_error", "water_rule_cv_error"])
@pytest.mark.parametrize("own", [
    "np.arange(len(water)) * 5 // len(water)",
    "np.random.default_rng(1).permutation(len(water)) % 5",
    "np.random.default_rng().permutation(len(water)) % 5",
])
def test_folds_of_ones_own_are_wrong_but_no_leak(function, own):
    fault = only_fault(marked(solved(**{function: starting_with(function, f"folds = {own}")})))
    assert fault.kind in ("mistake", "wrong_value")
    assert fault.function == function


def test_one_mistake_costs_once_and_waits_at_home():
    source = solved(keep_for_training=MEAN_RULE)
    result = marked(source)
    assert (failed_steps(result), result.score) == ([2], 18)
    assert result.steps[4].followed_through == ["keep_for_training"]
    home = at_home(source)
    assert [step.waiting_for for step in home.steps] == [None, None, 2, None, 2, 2, 2, 2, 2]
    assert only_fault(home).code == "mean_for_median"


def test_a_leak_behind_an_earlier_mistake_is_still_found():
    one_fit = "def cross_predict(water, height, folds, fit):\n    keep = keep_for_training(height)\n" \
              "    return np.polyval(fit(water[keep], height[keep]), water)"
    result = marked(solved(keep_for_training=MEAN_RULE, cross_predict=one_fit))
    assert [(fault.function, fault.kind) for fault in faults(result)] == [
        ("keep_for_training", "mistake"), ("cross_predict", "leak"),
    ]


def test_follow_through_reaches_default_arguments_and_code_written_for_lists():
    result = marked(solved(
        keep_for_training="def keep_for_training(height, limit=8.0):\n    return [True for h in height]",
        escaped_pots="def escaped_pots(height, rule=keep_for_training):\n"
                     "    return [n for n, kept in enumerate([True] + rule(height)) if not kept]",
    ))
    assert failed_steps(result) == [2]


def test_a_later_step_that_makes_up_for_a_fault_keeps_its_mark():
    inverted = "def keep_for_training(height, limit=8.0):\n    return abs(height - np.median(height)) > limit"
    makes_up = "def escaped_pots(height):\n    return np.flatnonzero(keep_for_training(height)) + 1"
    assert failed_steps(marked(solved(keep_for_training=inverted, escaped_pots=makes_up))) == [2]


@pytest.mark.parametrize("function", list(course().workshops["five_folds"].points))
def test_a_missing_function_stops_no_other(function):
    result = marked(solved(**{function: ""}))
    (step,) = (step for step in result.steps if step.status != "passed")
    assert (step.status, step.todo, step.faults) == ("todo", [function], [])
    assert result.score == 20 - course().workshops["five_folds"].points[function]


def test_work_pasted_above_the_stubs_counts():
    assert marked(solved() + stub_file(course(), "five_folds")).score == 20


@pytest.mark.parametrize(("body", "code", "source", "share"), [
    ("print(np.arange(n) % k)", "no_return", "print(np.arange(n) % k)", 0),
    ("labels = np.arange(n) % k\n    return [labels]", "nested_list", "return [labels]", 0),
    ("for i in range(n):\n        return i % k", "not_a_list", "return i % k", 0),
    ("return np.arange(n) % kk", "exception", "return np.arange(n) % kk", 0),
    ("x = 1\n    raise NotImplementedError", "not_implemented", "raise NotImplementedError", 0),
    ("if n > 1\n        return np.arange(n) % k", "syntax", "if n > 1", 0),
    ("return list(np.arange(n) % k", "syntax", "return list(np.arange(n) % k", 0),
    ('"""Deals\n    return np.arange(n) % k', "syntax", '"""Deals', 0),
    ("x = 1\n  return np.arange(n) % k", "syntax", "return np.arange(n) % k", 0),
    ("x = 1\nreturn np.arange(n) % k", "syntax", "return np.arange(n) % k", 0),
    ("return [0, 1, 2, 3, 4, 0, 1, 2, 3, 4]", "same_answer", "return [0, 1, 2, 3, 4, 0, 1, 2, 3, 4]", 0),
    ("return np.random.permutation(n) % k", "unrepeatable", "return np.random.permutation(n) % k", 0),
    ("return np.arange(n) % 5", "ignores_k", "return np.arange(n) % 5", 0.5),
])
def test_a_beginners_fault_gets_a_sentence_and_its_line(body, code, source, share):
    result = marked(solved(make_folds=f"def make_folds(n, k=5):\n    {body}"))
    fault = only_fault(result)
    assert (fault.code, fault.function, fault.source) == (code, "make_folds", source)
    assert fault.message
    assert result.score == 18 + 2 * share


def test_an_endless_loop_is_shown_by_its_head():
    loop = "i = 0\nwhile i < n:\n    for j in range(50):\n        sorted(range(j))"
    fault = only_fault(marked(solved(make_folds=starting_with("make_folds", loop)), seconds=0.5))
    assert (fault.kind, fault.source) == ("timeout", "while i < n:")


def test_a_fault_in_a_helper_is_shown_there():
    helper = "def deal(n, k):\n    return np.arange(n) % k +\n\ndef make_folds(n, k=5):\n    return deal(n, k)"
    fault = only_fault(marked(solved(make_folds=helper)))
    assert (fault.code, fault.function) == ("syntax", "deal")
    fault = only_fault(marked(solved(make_folds=helper.replace("k +", "k + m"))))
    assert (fault.code, fault.function) == ("exception", "deal")


def test_a_total_kept_between_calls_is_named():
    keeps = """ALL = []
def cv_error(water, height, folds, fit):
    ALL.extend((height - cross_predict(water, height, folds, fit)) ** 2)
    return np.mean(ALL)"""
    assert only_fault(marked(solved(cv_error=keeps))).code == "unrepeatable"


def test_a_rounded_answer_keeps_half():
    rounded = "def fit_flat(water, height):\n    return 0, round(np.mean(height), 2)"
    result = marked(solved(fit_flat=rounded))
    assert (only_fault(result).code, result.score) == ("rounded", 19.5)


def test_changing_an_argument_is_a_mistake_even_with_the_right_answer():
    centres = "def fit_flat(water, height):\n    mean = height.mean()\n    height -= mean\n    return 0, mean"
    fault = only_fault(marked(solved(fit_flat=centres)))
    assert (fault.code, fault.facts["argument"]) == ("changed_argument", "height")


@pytest.mark.parametrize("top", [
    "1 / 0", "name = input('Name? ')", "import no_such_library", "import sys; sys.exit()", "exit()", "print('a'",
    "import os; os._exit(3)", "while True:\n    try:\n        input()\n    except:\n        pass", "def spare(:",
])
def test_trouble_at_the_top_costs_no_marks(top):
    result = marked(solved(top=top), seconds=0.7)
    assert result.score == 20
    assert [note.line for note in result.notes] == [1]


def test_a_flood_of_files_at_the_top_costs_no_marks():
    result = marked(solved(top="for n in range(300):\n    open(str(n), 'w').close()"))
    assert (result.score, [note.code for note in result.notes]) == (20, ["file_size"])


def test_many_tries_of_an_endless_function_cost_only_that_function():
    endless = starting_with("make_folds", "while True:\n    pass")
    tries = "".join(f"tried_{n} = make_folds({n})\n" for n in range(12))
    constant = "LIMIT = float(170)\n" + starting_with("water_rule_cv_error", "assert LIMIT")
    assert failed_steps(marked(solved(make_folds=endless, water_rule_cv_error=constant) + tries, seconds=0.4)) == [1]


@pytest.mark.parametrize("scratch", ["cv_error = cv_error(POT_WATER,", "\n print('stray space')"])
def test_a_broken_scratch_line_costs_no_function(scratch):
    assert marked(solved(journal_note="", closing_question="") + scratch).score == 20


def test_a_missing_library_does_not_take_numpy_with_it():
    assert marked(solved().replace("import numpy as np", "import no_such_library, numpy as np")).score == 20


def test_trying_a_function_out_under_its_own_name_does_not_lose_it():
    assert marked(solved() + "make_folds = make_folds(10)").score == 20


def test_prints_are_kept_and_made_safe_for_a_terminal():
    result = at_home(solved(top="print('top\\x1b[2J')", make_folds=starting_with("make_folds", "print('n is', n)")))
    assert (result.printed, result.steps[0].printed) == ("top [2J\n", "n is 10\n")


def test_answers_learnt_from_the_handout_fail_on_the_hidden_tables():
    case_set = suite_for(course(), "five_folds").public["fit_sloped"]
    known = zip(case_set.cases, case_set.answers, strict=True)
    learnt = {case.args["water"].sum().item(): answer for case, answer in known}
    source = solved(fit_sloped=f"def fit_sloped(water, height):\n    return {learnt}.get(water.sum(), (0, 0))")
    assert at_home(source).steps[3].status == "passed"
    result = marked(source)
    assert (only_fault(result).code, result.score) == ("hidden_value", 18)


def test_feedback_never_echoes_a_hidden_table():
    spy = """SEEN = []
def fit_flat(water, height):
    SEEN.append(water.tolist())
    print(SEEN)
    if len(water) == 16:
        raise type(str(SEEN), (ValueError,), {})(str(SEEN[-1]))
    return 0, height.mean()"""
    tell = "def gap_explanation():\n    return str(SEEN)"
    result = marked(solved(fit_flat=spy, gap_explanation=tell, may_precede_folds="def may_precede_folds(c, t): 1/SEEN"))
    assert faults(result)[0].code == "hidden_exception"
    record = json.dumps(result.to_data())
    for case in suite_for(course(), "five_folds").hidden["fit_flat"].cases:
        assert str(case.args["water"].tolist()[:3])[:-1] not in record
    assert str(TEN_POTS.water[1:4].tolist())[:-1] in record


@pytest.mark.parametrize(("source", "answer"), [
    ('def gap_explanation():\n    return """\n    One.\n    Two.\n    """', "One.\nTwo."),
    ("def gap_explanation():\n    return 'One.', 'Two.'", "One.\nTwo."),
    ("def gap_explanation():\n    return 'Pot 7's gone'", "def gap_explanation():\nreturn 'Pot 7's gone'"),
    ("def gap_explanation():\n    print('Gone')", "def gap_explanation():\nprint('Gone')"),
    ("", ""),
])
def test_a_written_answer_is_never_lost_or_scored(source, answer):
    result = marked(solved(gap_explanation=source))
    assert (result.written[0].answer, result.written[0].score, result.score) == (answer, None, 20)


def test_a_fault_of_ours_is_not_a_zero(monkeypatch):
    def diagnose(run, session):
        assert run.case_set.task.function != "cross_predict", "our bug"

    monkeypatch.setattr(verdicts, "diagnose", diagnose)
    result = marked(solved())
    assert [(step.step, step.status) for step in result.steps if step.status != "passed"] == [(5, "unmarked")]
    assert "our bug" in result.problem


def test_the_same_input_gives_the_same_result():
    source = solved(training_set=WHOLE_MEDIAN, make_folds="def make_folds(n, k=5):\n    return list({'a', 'b', 'c'})")
    assert marked(source) == marked(source)
