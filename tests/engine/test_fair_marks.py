"""A mark rests on the student's own work: not on our costs, on another function's damage, or on learning by heart."""

import json
import sys

import pytest

from grader.course.references import Reference
from grader.course.suites import suite_for
from grader.engine.reading import read_work
from grader.marking.submission import mark_submission
from grader.worker.source.new_fstrings import parse
from grader.worker.wire import Plain
from tests.helpers.own_course import beskat, run
from tests.helpers.programs import (
    EXAMPLES,
    at_home,
    course,
    failed_steps,
    faults,
    for_teacher,
    marked,
    solved,
    starting_with,
)


def right(workshop):
    return (EXAMPLES / "attempts" / f"right_{workshop}.py").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1254", "utf-16"])
def test_a_file_is_read_alike_in_each_encoding(encoding):
    source = right("five_folds")
    assert read_work(source.replace("\n", "\r\n").encode(encoding)).source == source


@pytest.mark.slow
def test_a_windows_editors_file_passes_at_home_as_it_does_for_the_teacher(tmp_path):
    beskat(tmp_path, "handout", ".", "--workshop", "k_fold")
    for encoding in ("cp1254", "utf-16"):
        (tmp_path / "exercises" / "k_fold.py").write_bytes(content := right("k_fold").encode(encoding))
        assert run(tmp_path, "-m", "pytest").returncode == 0
        assert failed_steps(mark_submission(content, False, "k_fold", course())) == []


@pytest.mark.parametrize("row", [
    "{0},120,14.5", "{0}\t120\t14,5", "0{0} saksı; 120 ml (14", "POTS.append(({0}, 120.0, 14.5))",
    "    [" + "{0}.125, " * 12 + "],",
], ids=["values", "tabs", "words", "calls", "long list"])
def test_pasted_data_under_right_code_costs_nothing(row):
    rows = "\n".join(map(row.format, range(2200)))
    data = f"POTS = [\n{rows}\n]" if row.endswith("],") else f"POTS = []\n{rows}"
    assert marked(f"{solved()}\n{data}\n").score == 20


def test_code_past_our_limit_is_unmarked_rather_than_zero():
    result = mark_submission((solved() + "# data\n" * 200_000).encode(), False, "five_folds", course())
    assert result.is_unmarked and "longer than" in result.problem


NEW_FSTRINGS = {
    '''f"{pot["cm"]:.1f} and {pot["ml"]!r:>{pot["wide"]}}"''': "14.2 and   120",
    '''f"{{{"\\n".join(["a", "b"])}}}" ' it\\'s'  # "''': "{a\nb} it's",
    """f'{f'{pot['ml'] != 1}'}'""": "True",
    '''f"{pot["ml"]\n + 1}"''': "121",
}


@pytest.mark.parametrize("text", NEW_FSTRINGS)
def test_the_fstrings_of_a_newer_python_are_read(text):
    names = {"pot": {"cm": 14.25, "ml": 120, "wide": 5}}
    tree = parse(f"shown = {text}\nlast = 1\n")
    exec(compile(tree, "", "exec"), names)
    assert names["shown"] == NEW_FSTRINGS[text] and tree.body[-1].lineno == 2 + text.count("\n")


def test_a_new_fstring_keeps_its_marks_and_a_broken_one_is_a_syntax_error():
    assert for_teacher(solved(make_folds=starting_with("make_folds", 'print(f"{"n"}: {n}")'))).score == 20
    (fault,) = faults(for_teacher(solved(make_folds=starting_with("make_folds", 'print(f"{n")'))))
    assert (fault.code, fault.source) == ("syntax", 'print(f"{n")')


@pytest.mark.parametrize("damage", [
    "random.seed = seed", "np.mean = np.random.seed = None", "import builtins; builtins.len = 3",
    "global range; range = 0", "for name in ['mean', 'arange']: setattr(np, name, None)", "del np.arange",
    "import sys; sys.setrecursionlimit(60); sys.stdout = None; np.seterr(all='raise'); 1 / 0",
])
def test_damage_to_shared_state_costs_only_its_own_function(damage):
    source = f"{right('k_fold')}\ndef hold_out(n, seed=None):\n    {damage}\n\ntry: hold_out(3)\nexcept: pass\n"
    source = source if "global" not in damage else source.partition("try: hold")[0]
    assert failed_steps(for_teacher(source, "k_fold")) == failed_steps(at_home(source, "k_fold")) == [1]


@pytest.mark.parametrize("workshop", course().workshops)
def test_answers_learnt_from_the_handout_earn_nothing(workshop):
    """Each function looks its answer up, and also changes an argument, which alone would be worth half."""
    source = "import json\nimport numpy as np\ndef key(args):\n"
    source += "    return json.dumps(args, default=lambda v: v.tolist() if hasattr(v, 'tolist') else 'f')\n"
    names = {}
    exec(source, names)
    for function, cases in suite_for(course(), workshop).public.items():
        learnt = {}
        for case, answer in zip(cases.cases, cases.answers, strict=True):
            learnt.setdefault(names["key"](list(case.args.values())), []).append(answer)
        source += (
            f"def {function}(*args, learnt=json.loads({json.dumps(learnt)!r}), asked=[]):\n"
            "    asked.append(key(args)); answers = learnt[asked[-1]]\n"
            "    if hasattr(args[0], 'dtype') and args[0].dtype == float: args[0][0] += 1\n"
            "    return answers[(asked.count(asked[-1]) - 1) % len(answers)]\n"
        )
    result = for_teacher(source, workshop)
    assert result.score == 0 and not result.is_unmarked
    assert {"changed_argument", "hidden_exception"} & {fault.code for fault in faults(result)}


def test_a_small_slip_keeps_its_half_on_the_hidden_tables():
    changing = solved().replace("    return distance <= limit", "    height += 1\n    return distance <= limit")
    assert for_teacher(changing).score == 19


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak as Linux counts it")
@pytest.mark.parametrize("call", [
    "squared_errors((1, 0), np.ones((5000, 1)), np.ones(5000))",
    "squared_errors((np.ones((800, 1, 1)), 0), np.ones((800, 1)), np.ones(800))",
    "fit_flat(['a' * 200_000] + ['b'] * 4000, [1])",
])
def test_a_stand_in_obeys_the_memory_limit(call):
    stub = "def {}(*args):\n    raise NotImplementedError"
    unwritten = {name: stub.format(name) for name in ("squared_errors", "fit_flat")}
    source = solved(escaped_pots=starting_with("escaped_pots", call), **unwritten)
    import resource

    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    (fault,) = faults(for_teacher(source))
    assert fault.source == call and fault.code in ("memory", "exception")
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 300_000


def test_a_stand_in_takes_the_course_s_largest_honest_question():
    names = Reference(course(), "k_fold")
    arguments = Plain()([names.names["BEAN_X"], names.names["BEAN_Y"], names.names["leave_one_out"](300)])
    assert round(names.stand_in("cv_score")(*arguments, names.names["nearest"]), 3) == 0.777
