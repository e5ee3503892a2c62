"""Made-up students' guesses, from their files to the class report."""

import json
import re
from dataclasses import replace

import pytest

from grader.engine.guesses import Opinion, letter_of
from grader.engine.reading import read_work
from grader.engine.results import Result
from grader.gradebook.marks.weighing import code_of
from grader.gradebook.views.results_file import read_marks
from grader.handout import notebook
from grader.handout.stubs import stub_file
from grader.marking.submission import mark_submission
from grader.similarity import find_similar
from tests.helpers.made_up_results import beskat, report, result, save
from tests.helpers.notebooks import after, as_text, bare, filled, named, own
from tests.helpers.own_course import write
from tests.helpers.programs import course, solved
from tests.helpers.studies import WORKSHOP, course_of_studies

GUESSES = "# guess lesson_2: A\n# tahmin afterwards: c\n# guess lesson_2: B\n"
FIRST = {"lesson_2": "A", "afterwards": "c"}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return course_of_studies(tmp_path_factory.mktemp("course"))


def marked(text, workshop="one_split", of=None):
    return mark_submission(text.encode(), False, workshop, of or course())


def rows(card):
    return [" ".join(text.split()) for text in card.locator("tr").all_inner_texts()]


@pytest.mark.parametrize(("answer", "letter"), [
    ("b", "B"), ("(C)", "C"), ("B, because", "B"), ("a little", ""), ("I'd say B", ""), ("2", ""), ("ı", ""),
])
def test_only_a_plain_letter_names_an_option(answer, letter):
    assert letter_of(answer) == letter


@pytest.mark.parametrize(("answer", "believes", "lines"), [
    ("I don't know", None, []), ("no, I see a leak in C", False, ["C"]), ("hayır, B'de", False, ["B"]),
    ("no a and b", False, ["A", "B"]), ("no I", False, ["I"]),
])
def test_words_around_a_verdict_blame_no_line(answer, believes, lines):
    assert Opinion.read(answer) == Opinion(believes, lines)


@pytest.mark.parametrize("ending", ["", "def count_wins(results):\n", 'def count_wins(results):\n    return """\n'])
def test_guesses_at_the_end_change_nothing_else(ending):
    source = solved("one_split") + ending
    plain, guessed = marked(source), marked(source + GUESSES + '# beskat-stamp: {"name": "Ada"}')
    assert guessed.guesses == FIRST
    assert replace(guessed, guesses={}) == marked(source + '# beskat-stamp: {"name": "Ada"}')
    assert read_work((source + GUESSES).encode()).source == plain.source


def test_guesses_at_the_top_keep_the_editors_line_numbers_and_are_the_same_work():
    source = solved("one_split") + "# guess height: a remark\nprint(1 / 0)\n"
    plain, guessed = marked(source), marked(GUESSES + source)
    assert guessed.guesses == FIRST and guessed.notes[0].line == plain.notes[0].line + 3
    assert code_of(guessed, None) == code_of(plain, None) and plain.source_without_guesses == source


@pytest.mark.parametrize("damage", [list, bare])
def test_a_notebook_has_a_cell_for_each_guess(damage):
    cells = filled(notebook.source_cells(course(), "one_split"), "one_split")
    for question in course().workshops["one_split"].written:
        named(cells, question)["source"] = ""
    plain = marked(as_text(damage(cells)))
    named(cells, "lesson_guess_lesson_2")["source"] += "A"
    named(cells, "lesson_guess_afterwards")["source"] += "c"
    guessed = marked(as_text(damage(cells)))
    assert guessed.guesses == FIRST and replace(guessed, guesses={}) == plain
    assert plain.score == plain.max_score and not any(written.answer for written in plain.written)


def test_a_verdict_in_a_cell_of_its_own_opens_an_honest_study(cases):
    cells = after(notebook.released_cells(cases, WORKSHOP), "code_2", own("# guess honest: yes"))
    found = marked(as_text(cells), WORKSHOP, cases)
    assert (found.guesses, found.steps[1].status) == ({"honest": "yes"}, "passed")


def test_a_record_from_before_guesses_opens():
    record = result("Ada").to_data()
    del record["guesses"]
    assert Result.from_data(json.loads(json.dumps(record))).guesses == {}


def test_the_report_puts_before_beside_afterwards(page, tmp_path):
    idle = dict.fromkeys(range(1, 10), "todo")
    save(tmp_path, result("9A/Ada", guesses={"lesson_7": "A"}), result("9B/Cem", guesses={"lesson_7": "<img src=x>"}),
         result("9A/Ece", idle, guesses={"lesson_7": "b", "lesson_2": "B", "lesson_40": "A"}), result("9C/Naz"))
    save(tmp_path, result("9A/Ada", guesses={"lesson_7": "B", "afterwards": "C"}))
    report(tmp_path)
    assert read_marks(tmp_path).submissions[0].guesses == {"lesson_7": "A", "afterwards": "C"}
    page.goto((tmp_path / "report.html").as_uri())
    before, afterwards = page.locator(".poll:visible").all()
    assert [row[-1] for row in rows(before)][:3] == ["1", "1", "0"] and "✓ right" in rows(before)[1]
    assert "1 of 2 guessed right. 1 answer could not be read." in before.inner_text()
    assert rows(afterwards)[2] == "C) Drop the days whose sales are far from the median ✓ right 1"
    assert before.bounding_box()["y"] == afterwards.bounding_box()["y"] and not page.locator(".beliefs img").count()
    page.select_option("#classes select", label="9C")
    assert not page.locator(".beliefs:visible").count()


def test_the_report_shows_whom_a_study_fooled(page, cases, tmp_path):
    stub = stub_file(cases, WORKSHOP)
    for name, verdict in {"Ada": "no D", "Cem": "hayır b", "Ece": "yes", "Naz": "<img src>"}.items():
        write(tmp_path / "in" / name / f"{WORKSHOP}.py", re.sub(r"# guess \w+:", rf"\g<0> {verdict}", stub))
    beskat("grade", tmp_path / "in", "--out", tmp_path / "out", "--course", cases.root / "course.yml")
    report(tmp_path / "out")
    page.goto((tmp_path / "out" / "report.html").as_uri())
    leaking, honest = page.locator(".jury").all()
    assert "leaks, at line D" in leaking.inner_text() and "<b>Honest</b>" in honest.inner_text()
    believed, doubted, innocent, guilty = rows(leaking)
    assert (believed, doubted) == ("Believed it 1", "Did not believe it ✓ right 2")
    assert re.fullmatch(r"Blamed line B: middle = .*\) 1", innocent) and guilty.endswith("✓ right 1")
    assert rows(honest)[0] == "Believed it ✓ right 1" and not page.locator("#similar").count()


@pytest.mark.parametrize("limit", ["5", "999", "np.inf"])
def test_a_study_left_as_it_is_or_mended_alike_is_no_copy(cases, limit):
    source = stub_file(cases, WORKSHOP).replace("gaps < 5", f"gaps < {limit}")
    work = marked(re.sub(r"# guess \w+:", r"\g<0> no D since it drops the tall ones", source), WORKSHOP, cases)
    assert find_similar([replace(work, student=name) for name in ("Ada", "Cem")], cases) == []
