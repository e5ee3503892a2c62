"""Work that looks copied, among made-up students."""

import ast
import re

import pytest

from grader.engine.results import Finding, Result, StepResult, Written
from grader.engine.texts import Texts
from grader.handout.stubs import stub_file
from grader.similarity import find_similar, similar_html
from tests.helpers.programs import EXAMPLES, course, read_example, solved

WORKSHOPS = course().with_marks
# Each of these was written from nothing. The other examples are edits of them.
STYLES = {path.stem: read_example(path).source for path in sorted(EXAMPLES.glob("five_folds*/correct_*.py"))}
LOOPS = STYLES["correct_plain_loops"]
ANSWER = "The tall pot was thrown out before the exam started, so nobody ever had to guess it and the error shrank."


def work(student, source, workshop="five_folds", answer="", wrong=None):
    steps = [StepResult(1, [wrong], "failed", 0, 1, [Finding("wrong_value", "wrong_value", wrong)])] if wrong else []
    return Result(student, workshop, 0, 20, steps, [Written("gap_explanation", answer, 2)], source=source)


def flagged(*results, **options):
    return [similar.students for similar in find_similar(results, course(), **options)]


def right(workshop):
    return (EXAMPLES / "attempts" / f"right_{workshop}.py").read_text(encoding="utf-8")


def disguised(source):
    """With other names for its variables, no comments, another layout, and a print in each function."""
    tree = ast.parse(source)
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        names = [part for part in ast.walk(function) if isinstance(part, ast.Name)]
        own = {name.id for name in names if isinstance(name.ctx, ast.Store)} - {arg.arg for arg in function.args.args}
        for name in names:
            name.id = f"v{sorted(own).index(name.id)}" if name.id in own else name.id
        function.body.insert(0, ast.parse("print('mine')").body[0])
    tree.body.reverse()
    return ast.unparse(tree)


def test_independent_solutions_raise_no_flag():
    results = [work(name, source) for name, source in {**STYLES, "right": right("five_folds")}.items()]
    assert flagged(*results) == []
    assert not [pair for pair in zip(results, results[1:], strict=False) if flagged(*pair)]


@pytest.mark.parametrize("workshop", ["one_split", "five_folds", "k_fold"])
def test_a_class_that_was_written_blind_raises_no_flag(workshop):
    files = sorted((EXAMPLES / "independent" / workshop).glob("*.py"))
    results = [work(file.stem, file.read_text(encoding="utf-8"), workshop) for file in files]
    assert len(results) == 8 and flagged(*results) == []
    assert flagged(*results, work("zz", disguised(results[0].source), workshop)) == [[results[0].student, "zz"]]


@pytest.mark.parametrize("workshop", WORKSHOPS)
def test_a_copy_is_seen_through_its_disguise(workshop):
    source = right(workshop)
    assert flagged(work("a", source, workshop), work("b", disguised(source), workshop)) == [["a", "b"]]


def test_copies_of_one_file_are_one_group_however_many():
    copies = [work(f"copy {number:02}", disguised(LOOPS) if number % 2 else LOOPS) for number in range(20)]
    others = [work(name, source) for name, source in STYLES.items() if source != LOOPS]
    assert flagged(*copies, *others) == [[copy.student for copy in copies]]


@pytest.mark.parametrize("workshop", WORKSHOPS)
def test_stubs_and_short_right_answers_are_no_copies(workshop):
    stub = stub_file(course(), workshop)
    begun = stub + "\n\ndef make_folds(n, k=5):\n    folds = [i % k for i in range(n)]\n    return np.array(folds)\n"
    assert flagged(*(work(str(at), source, workshop) for at, source in enumerate([stub, begun] * 2))) == []


@pytest.mark.parametrize("workshop", WORKSHOPS)
def test_the_references_own_text_is_named(workshop):
    results = [work("a", disguised(solved(workshop)), workshop), work("b", right(workshop), workshop)]
    (similar,) = find_similar(results, course())
    assert (similar.students, similar.with_reference) == (["a"], True)


def test_a_shared_mistake_and_comment_tell_in_short_work():
    source = """
def cross_predict(water, height, folds, fit):
    guesses = np.zeros(len(water) + 1)[1:]
    for fold in range(max(folds) + 1):
        line = fit(water[folds >= fold], height[folds >= fold])  # dont touch this it works somehow
        for pot in range(len(water)):
            guesses[pot] = guesses[pot] + (line[0] * water[pot] + line[1]) * (folds[pot] == fold)
    return guesses
"""
    bare = re.sub("#.*", "", source)
    assert flagged(work("a", bare), work("b", disguised(bare))) == []
    (similar,) = find_similar([work(name, source, wrong="cross_predict") for name in "ab"], course())
    assert {"mistake", "comment"} <= set(similar.reasons)


def test_equal_written_answers_count_but_short_or_quoted_ones_do_not():
    one, other = list(STYLES.values())[:2]
    question = Texts("en", course().workshops["five_folds"])("workshop.written.gap_explanation.question")
    assert flagged(work("a", one, answer=ANSWER), work("b", other, answer=ANSWER.upper() + " Yes.")) == [["a", "b"]]
    for answer in ("Pot 7 never sat an exam.", question):
        assert flagged(work("a", one, answer=answer), work("b", other, answer=answer)) == []


def test_a_pair_is_not_flagged():
    results = [work("a", LOOPS), work("b", LOOPS)]
    assert flagged(*results, together=[{"a", "b"}]) == []
    assert flagged(*results) == [["a", "b"]]


@pytest.mark.parametrize("language", ["en", "tr"])
def test_the_view_shows_both_and_keeps_text_as_text(language):
    source = LOOPS.replace("\n    return", "  # <script>one two three\n    return")
    results = [work("<b>a</b>", source, answer=ANSWER), work("b", source, answer=ANSWER)]
    html = similar_html(*find_similar(results, course(language)), results, course(language))
    assert "<mark>" in html and html.count(ANSWER) == 2
    assert "<script>" not in html and "<b>a</b>" not in html


def test_code_that_is_no_python_does_not_stop_it():
    broken = LOOPS + "\ndef make_folds(:\n    " + "(" * 500
    assert flagged(work("a", broken), work("b", LOOPS), work("c", "\0")) == [["a", "b"]]


def test_a_guess_is_no_shared_comment():
    guessed = re.sub(r"(?m)^def .*:\n", r"\g<0>    # guess lesson_2: B since the rule never sees the exam\n", LOOPS)
    with_guesses, without = ([work(name, source) for name in ("Ada", "Cem")] for source in (guessed, LOOPS))
    assert find_similar(with_guesses, course()) == find_similar(without, course())
