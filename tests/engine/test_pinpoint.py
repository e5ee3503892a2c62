"""The line of an ordinary mistake, its cause, and the student's own run."""

import ast
import json
import re

import pytest

from grader.course.references import apply_edits
from grader.course.suites import suite_for
from grader.engine import verdicts
from grader.engine.connection import SameInterpreter
from grader.engine.marking import mark_work
from grader.engine.suite import CheckSuite
from grader.engine.texts import LANGUAGES, Texts
from grader.engine.wording import heading
from grader.engine.work import Work
from grader.gradebook.marks.totals import Mark
from grader.gradebook.people.person import Person
from grader.gradebook.views.results_file import record_of
from grader.sandbox.launch import launcher
from grader.student.listing import listing
from grader.worker.editing.edit_table import OTHERS, TELLING
from tests.helpers.programs import EXAMPLES, at_home, course, faults, for_teacher, marked, read_attempt, solved
from tests.helpers.sampling import sampled

# A function of the plain solution, edits that spoil it, the cause, and a piece of the faulty line.
SLIPS = {
    "five_folds": [
        ("make_folds", "range(n) => range(1, n + 1)", "off_by_one", "range"),
        ("make_folds", "i % k => i // k", "operator", "//"),
        ("make_folds", "    katlar = []\n => && katlar.app => katlar = []\n        katlar.app", "reset_in_loop", "[]"),
        ("keep_for_training", "np.median(height) => 15,5", "decimal_comma", "15,5"),
        ("keep_for_training", "boy - ortanca => boy - 15,5", "decimal_comma", "15,5"),
        ("keep_for_training", "<= limit => < limit", "comparison", "< limit"),
        ("keep_for_training", "abs(boy - ortanca) => boy - ortanca", "missing_step", "boy - ortanca"),
        ("training_set", "keep_for_training(boylar) => keep_for_training(sular)", "value", "(sular)"),
        ("training_set", "            b.append =>         b.append", "too_shallow", "b.append"),
        ("fit_sloped", "pay += => pay = && payda += => payda =", "replaces", "pay = ("),
        ("fit_sloped", "pay / payda => round(pay / payda, 3)", "rounds", "round"),
        ("fit_sloped", "pay += (water => pay + (water", "result_dropped", "pay + "),
        ("cross_predict", "set(folds) => range(5)", "typed_in", "range(5)"),
        ("cross_predict", "tahminler[i] = => tahminler[i] ==", "result_dropped", "tahminler[i] =="),
        ("cross_predict", "[0] * len(water) => water", "same_object", "= water"),
        ("cv_error", "    return toplam / len(t) =>         toplam /= len(t)\n    return toplam", "too_deep", "/="),
        ("better_line", "fit_sloped => fit_flat", "value", "fit_flat"),
    ],
    "one_split": [
        ("count_wins", "elif b < a => else", "else_takes_too_much", "else:"),
        ("exam_error", "in exam => in range(len(exam))", "loop_over", "for i"),
        ("exam_error", "line[0] * water[i] + line[1] => line[1] * water[i] + line[0]", "swapped", "tahmin ="),
        ("best_and_worst", "return (min(hatalar) => min = min(hatalar); return (min", "hides_function", "min = "),
    ],
    "k_fold": [
        ("hold_out", "random.seed(seed) => random.seed(42)", "typed_in", "42"),
        ("k_fold_splits", "range(k) => range(k - 1)", "off_by_one", "k - 1"),
        ("always_majority", "len(X_test) => len(X_train)", "unused_value", "return"),
    ],
    "in_the_field": [
        ("cross_predict", "sınav[j]] => j]", "index", "tahminler[j]"),
        ("choose_model", "cross_predict(X, y, folds, models[ad]) => ad(X, y, X)", "not_a_function", "ad(X, y, X)"),
    ],
}
CAUSES = {
    "five_folds-wrong_int_array": "whole_numbers", "five_folds-wrong_is_false": "is_for_equals",
    "in_the_field-wrong_double_index": "index", "in_the_field-wrong_global_models": "outside_name",
    "in_the_field-wrong_leave_one_row": "unused_value", "in_the_field-wrong_no_update": "never_updated",
    "k_fold-wrong_decimal_comma": "decimal_comma", "k_fold-wrong_list_eq": "list_for_array",
    "k_fold-wrong_nearest_hard": "outside_name", "k_fold-wrong_seed_assigned": "assigned_not_called",
    "k_fold-wrong_shuffle_none": "holds_none", "one_split-wrong_debug_print": "replaces",
    "one_split-wrong_global": "outside_name", "one_split-wrong_no_reset": "never_reset",
    "one_split-wrong_return_in_loop": "return_in_loop", "one_split-wrong_shadow_sum": "hides_function",
    "one_split-wrong_two_returns": "second_return",
    "k_fold-wrong_shuffle_2d": "shuffles_table", "k_fold-wrong_list_times_k": "shared_list",
    "in_the_field-wrong_positions_as_table": "positions_for_values", "k_fold-wrong_float_slice": "not_whole",
    "one_split-wrong_min_of_pairs": "compares_pairs", "in_the_field-wrong_column_broadcast": "value",
    "in_the_field-wrong_name_called": "not_a_function", "k_fold-wrong_cleans_by_label": "needless",
}
# No small edit mends these, so they get no cause. Each has what the run showed of its line.
SEEN = {
    "five_folds-wrong_two_sum_and_order": "astray",
    "one_split-wrong_pots_by_water": "astray", "one_split-wrong_pairs_only": "astray",
    "five_folds-wrong_delete_while_counting": "astray", "five_folds-wrong_mean_of_folds": "astray",
    "in_the_field-wrong_chatbot_kfold_groups": "astray", "five_folds-wrong_append_order": "reordered",
    "five_folds-wrong_whole_rounds_only": "counted", "in_the_field-wrong_gives_the_error": "built",
    "k_fold-wrong_with_replacement": "drawn", "in_the_field-wrong_two_range_and_extend": "reordered",
}
# In each, an edit passes by making up for the fault. The true cause must be found first.
COMPENSATED = {
    "in_the_field-wrong_counts_the_labels": "loop_over", "five_folds-wrong_height_gap_below": "value",
    "in_the_field-wrong_labels_from_zero": "loop_over", "k_fold-wrong_pools_the_rows": "extra_step",
    "one_split-wrong_trims_training_only": "needless",
}


def spoilt(workshop, function, edits, top=""):
    source = (EXAMPLES / "attempts" / f"right_{workshop}.py").read_text(encoding="utf-8")
    (node,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == function)
    right = ast.get_source_segment(source, node)
    return top + source.replace(right, apply_edits(right, edits))


def cause_of(finding):
    return finding.facts.get("cause", {}).get("code")


def told(source, workshop="five_folds"):
    (finding,) = faults(at_home(source, workshop))
    return finding


def attempt(name):
    return read_attempt(min(EXAMPLES.glob(f"attempts*/{name}.py")))


@pytest.mark.parametrize(
    ("workshop", "function", "edits", "cause", "line"), [(name, *row) for name, rows in SLIPS.items() for row in rows]
)
def test_a_slip_gets_its_line_and_its_cause(workshop, function, edits, cause, line):
    finding = told(spoilt(workshop, function, edits), workshop)
    assert (cause_of(finding), finding.function) == (cause, function)
    assert line in finding.source


@pytest.mark.parametrize(("name", "cause"), (CAUSES | COMPENSATED).items())
def test_an_attempt_gets_a_marked_line_and_no_false_cause(name, cause):
    example = attempt(name)
    finding = told(example.source, example.workshop)
    assert (finding.line in example.marked_lines, cause_of(finding)) == (True, cause)


@pytest.mark.parametrize("name", sampled(list(SEEN), every=4))
def test_a_line_that_no_edit_mends_is_marked_for_what_the_run_showed(name):
    example = attempt(name)
    finding = told(example.source, example.workshop)
    assert (finding.line in example.marked_lines, cause_of(finding)) == (True, None)
    assert Texts("en")(f"student.seen.{SEEN[name]}") in finding.message


def test_two_slips_are_mended_together_and_both_lines_are_named():
    example = attempt("one_split-wrong_two_abs_and_all_pots")
    finding, (other, line) = told(example.source, "one_split"), example.marked_lines
    assert finding.line == line and f"and a different one at line {other}," in finding.message


@pytest.mark.slow
def test_a_handout_finds_the_same_line_from_its_stored_landmarks():
    example, teachers = attempt("five_folds-wrong_two_sum_and_order"), suite_for(course(), "five_folds")
    suite = CheckSuite.from_key(course(), teachers.workshop, json.loads(json.dumps(teachers.key())))
    (finding,) = faults(mark_work(Work.from_python(example.source), suite, launcher(), pictures=False))
    assert finding.source == "alt = sum((height - boy_ort) ** 2)"


NO_LINE = """def fit_flat(water, height):
    pots = iter(height)
    total = 0
    for pot in pots:
        total += pot
    return 0, share_of(total, len(height))

def share_of(total, count):
    return total / (count * count % 11 + 0.7)"""


def test_a_fault_whose_line_is_not_found_marks_none_and_shows_their_values():
    result = at_home(solved(fit_flat=NO_LINE))
    (finding,) = faults(result)
    assert (finding.quote, heading(3, finding, Texts("en"))) == ("", "Step 3 needs work: fit_flat")
    assert "none is marked" in finding.message and 'class="fault"' not in listing(result)
    assert finding.example.split("\n")[3:] == [
        "The right answer:  [0, 14.4286]", "Your variables, step by step:",
        "  total = 0 -> 17 -> 25 -> ... -> 101", "  pot = 17 -> 8 -> 14 -> ... -> 16",
    ]


@pytest.mark.parametrize("name", [
    "k_fold-wrong_two_skip_first_percent", "one_split-wrong_two_bigger_plusequals",
    "in_the_field-wrong_two_counter_no_wrap", "five_folds-wrong_two_bounds", "one_split-wrong_own_polyfit",
])
def test_no_line_is_marked_where_the_run_cannot_single_one_out(name):
    example = attempt(name)
    finding = told(example.source, example.workshop)
    assert not finding.quote and "none is marked" in finding.message


def test_a_line_outside_the_function_is_not_headed_with_its_name():
    source = spoilt("five_folds", "keep_for_training", "np.median(height) => ORTA", top="ORTA = 15,5\n")
    assert heading(2, told(source), Texts("en")) == "Step 2 needs work: line 1"


def test_siblings_are_named_and_rows_count_from_0_as_in_the_rounds():
    finding = told(attempt("in_the_field-wrong_chatbot_kfold_groups").source, "in_the_field")
    assert "Sivas sat on both sides: row 0," in finding.message and "groups = ['Sivas'," in finding.example
    assert "a leak between siblings" in finding.message and finding.kind == "mistake"


def test_counts_are_worded_as_counts():
    assert "7 and 2 more. Row 0" in told(attempt("k_fold-wrong_list_times_k").source, "k_fold").message
    assert "have 1 item, but" in Texts("en").about("wrong_length", "message", wanted=1, got=5)


@pytest.mark.slow
def test_four_in_five_of_the_blind_attempts_get_a_marked_line():
    examples = list(map(read_attempt, sorted((EXAMPLES / "attempts_blind").glob("*-wrong_*.py"))))
    hits = [told(example.source, example.workshop).line in example.marked_lines for example in examples]
    assert sum(hits) >= 0.8 * len(hits) > 0


def test_a_match_statement_does_not_end_the_search():
    with_match = """def make_folds(n, k=5):
    match n:
        case _:
            rows = np.arange(n)
            labels = rows // k
    return labels"""
    finding = told(solved(make_folds=with_match))
    assert (cause_of(finding), finding.source) == ("operator", "labels = rows // k")


def test_a_total_that_starts_outside_the_function():
    finding = told(spoilt("five_folds", "make_folds", "    katlar = []\n =>", top="katlar = []\n"))
    assert (cause_of(finding), finding.source) == ("kept_between_calls", "katlar.append(i % k)")


def test_a_list_that_one_step_may_return_is_explained_where_it_meets_an_array():
    masks = """def cross_predict(X, y, folds, model):
    predicted = np.zeros(len(y))
    for fold in set(folds):
        predicted[folds == fold] = model(X[folds != fold], y[folds != fold], X[folds == fold])
    return predicted"""
    finding = told(spoilt("in_the_field", "exam_error", "= 0 => = 0.0") + masks, "in_the_field")
    assert (finding.function, cause_of(finding)) == ("predict_new_groups", "list_for_array")
    assert "`group_folds(groups, k)` is a list here" in finding.message


def test_only_an_argument_that_the_answer_needs_is_missed():
    assert "never uses `lines_for`" in told(attempt("one_split-wrong_own_polyfit").source, "one_split").message
    assert "never uses" not in told(spoilt("five_folds", "fit_flat", "sum(height) => sum(height[2:]) * 1.3")).message


def test_an_argument_that_is_not_needed_is_never_offered_as_the_cure():
    assert "at hand" not in told(attempt("five_folds-wrong_flat_trims_again").source).message


def test_a_missing_return_is_shown_where_the_function_ends():
    finding = told(spoilt("five_folds", "better_line", "return 'sloped' => print('sloped')"))
    assert (finding.code, finding.source) == ("no_return", "print('sloped')")


def test_a_message_quotes_the_code_as_it_was_typed():
    assert "`(height[i] - t[i]) ^ 2`" in told(spoilt("five_folds", "cv_error", "** 2 => ^ 2")).message


def test_the_line_that_changes_an_argument():
    edits = "return (0, sum(height) => total = sum(height)\n    height -= 1\n    return (0, total"
    finding = told(spoilt("five_folds", "fit_flat", edits))
    assert (finding.code, finding.source) == ("changed_argument", "height -= 1")


def test_their_run_has_the_smallest_case_whole_and_the_right_answer():
    finding = told(attempt("one_split-wrong_global").source, "one_split")
    assert finding.example.split("\n") == [
        "water = [80, 150, 120, 190, 65]", "height = [20, 14.5, 18, 11, 23.5]",
        "exam_error((0.03, 10.25), water, height, [1, 4])  ->  3.2825", "The right answer:  63.8763",
    ]
    assert "..." not in told(attempt("in_the_field-wrong_double_index").source, "in_the_field").example


def test_an_error_shows_the_values_on_its_line():
    finding = told(spoilt("five_folds", "squared_errors", "range(len(water)) => range(len(water) + 1)"))
    assert "When it stopped:\n  hatalar = [1.5376, 6.4009]\n  i = 2" in finding.example
    assert (cause_of(finding), finding.source) == ("off_by_one", "for i in range(len(water) + 1):")


@pytest.mark.parametrize(("name", "second_round"), [
    ("five_folds-wrong_int_array", "trained on 0, 2-5, 7-9; examined 1, 6"),
    ("five_folds-wrong_append_order", "trained on 0, 2-5, 7-9; examined 1, 6"),
    ("five_folds-wrong_never_trims", "trained on 0, 2-5, 7-9; examined 1, 6"),
    ("five_folds-wrong_mean_of_folds", "trained on 0, 2, 4, 5, 7-10; examined 1, 6"),
    ("in_the_field-wrong_leave_one_row", "trained on 0, 2-10; examined 1"),
])
def test_their_rounds(name, second_round):
    example = attempt(name)
    assert f"  2. {second_round}\n" in told(example.source, example.workshop).example


ENDLESS_WHEN_EDITED = """
def make_folds(n, k=5):
    labels, i = [], 0
    while i != n:
        try:
            labels.append((i % k) ** 2)
            i += 1
        except:
            pass
    return labels + (make_folds(0) + make_folds(0) if n else [])
"""


@pytest.mark.parametrize("connect", [SameInterpreter, launcher()], ids=["same interpreter", "process"])
def test_edits_that_never_end_are_cut_short(connect):
    source = spoilt("five_folds", "fit_flat", "(0, => (0.0,") + ENDLESS_WHEN_EDITED
    suite = suite_for(course(), "five_folds").for_home()
    (finding,) = faults(mark_work(Work.from_python(source), suite, connect, pictures=False))
    assert (finding.source, finding.facts["cause"]["mends"]) == ("labels.append((i % k) ** 2)", True)


@pytest.mark.parametrize(("function", "edits"), [
    ("make_folds", "i % k => i % 5"), ("fit_sloped", "return (eğim => POT_HEIGHT.sort()\n    return (-eğim"),
    ("cv_error", "/ len(t) => / 10"),
])
def test_the_search_changes_no_mark_and_no_picture(monkeypatch, function, edits):
    def facts():
        result = marked(spoilt("five_folds", function, edits))
        return [(step.status, step.score) for step in result.steps], result.exhibit

    with_search = facts()
    monkeypatch.setattr(verdicts, "pinpoint", lambda *arguments: None)
    assert with_search == facts()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_its_words(language):
    watched = {"hides_function", "not_a_function", "holds_none", "shuffles_table"}
    for code in {code for code, _ in TELLING + OTHERS} | watched:
        parts = ("title", "message", "board")
        assert all(Texts(language).about(f"cause.{code}", name, part="x", source="") for name in parts), code


LOST_INDENT = 'def make_folds(n, k=5):\n{}labels = []\nfor i in range(n):\n    labels.append(i % k)\nreturn labels\n'


@pytest.mark.parametrize(("function", "line", "words"), [
    (LOST_INDENT.format('    """Deal."""\n'), "labels = []", "lost its indent"),
    (LOST_INDENT.format(""), "labels = []", "lost its indent"),
    (LOST_INDENT.format("    "), "for i in range(n):", "lost its indent"),
    ("def make_folds(n, k=5):\n\xa0 \xa0 a = np.arange(n)\n\xa0 \xa0 return a % k", "a = np.arange(n)", "invisible"),
    ("def make_folds(n, k=5):\n    if n > 1,5:\n        return n", "if n > 1,5:", "written with a point"),
    ("def make_folds(n, k=5):\n    if n > 1:\n    return np.arange(n) % k", "return np.arange(n) % k", "indented line"),
])
def test_code_that_cannot_be_read_is_told_why_once(function, line, words):
    result = at_home(solved(make_folds=function))
    (finding,) = faults(result)
    assert (result.steps[0].status, finding.source, result.notes) == ("failed", line, [])
    assert words in finding.message
    assert not re.search(r"line \d", finding.message)


def test_a_stray_return_does_not_cost_the_function_above_it():
    scratch = "def make_folds(n, k=5):\n    return np.arange(n) % k\nx = 1\nreturn x"
    assert for_teacher(solved(make_folds=scratch)).score == 20


def advice(result):
    found = [finding for step in result.steps for finding in step.findings if finding.kind == "advice"]
    return {finding.function: finding.facts["users"] for finding in found}


@pytest.mark.parametrize(("later", "told_of"), [
    ("pass", {"group_folds": ["predict_new_groups"]}),
    ("folds = group_folds(groups, k)\n    return cross_predict(X, y, folds * 1.0, model)",
     {"group_folds": ["predict_new_groups"]}),
    ("return cross_predict(X, y, np.array(group_folds(groups, k)), model)", {}),
])
def test_a_step_that_gives_a_list_says_so_until_the_steps_that_use_it_work(later, told_of):
    lists = "def group_folds(groups, k):\n    return [sorted(set(groups)).index(group) % k for group in groups]"
    later = f"def predict_new_groups(X, y, groups, k, model):\n    {later}"
    result = at_home(solved("in_the_field", group_folds=lists, predict_new_groups=later), "in_the_field")
    assert result.steps[0].score == result.steps[0].max_score and advice(result) == told_of


def test_arrays_get_no_advice_and_a_pair_of_lists_does():
    later = {"cross_predict": "def cross_predict(water, height, folds, fit):\n    pass"}
    assert advice(at_home(solved(**later))) == {}
    lists = solved(**later).replace("water[keep], height[keep]", "list(water[keep]), list(height[keep])")
    assert advice(at_home(lists)) == {"training_set": ["cross_predict"]}


def test_advice_stays_out_of_the_results_file():
    code = solved(cross_predict="def cross_predict(water, height, folds, fit):\n    pass")
    result = for_teacher(code.replace("water[keep], height[keep]", "list(water[keep]), list(height[keep])"))
    assert advice(result) == {"training_set": ["cross_predict"]}
    assert json.loads(record_of(Mark(Person(), result)))["steps"][2]["findings"] == []
