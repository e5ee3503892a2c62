"""The lesson notebooks, and finding the work in damaged ones."""

import base64
import json
import random
import re
from xml.etree import ElementTree

import nbformat
import pytest
from nbgrader.nbgraderformat import MetadataValidator

from grader.engine.work import Unreadable
from grader.handout import notebook as lesson
from grader.marking.mend import mend
from grader.marking.submission import mark_submission
from tests.helpers.notebooks import after, as_text, bare, filled, named, own, pasted, untouched, without
from tests.helpers.programs import EXAMPLES, course


def mended(cells):
    return mend(as_text(cells), untouched())


def labels(entries):
    return sorted(entry.role["id"] for entry in entries if entry.role)


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("workshop", course().workshops)
def test_every_lesson_is_a_valid_nbgrader_notebook_with_a_picture(workshop, language):
    cells = lesson.source_cells(course(language), workshop)
    notebook = nbformat.from_dict(lesson.notebook(cells))
    nbformat.validate(notebook)
    MetadataValidator().validate_nb(notebook)
    entry = course().workshops[workshop]
    points = sum(entry.points.values()) + sum(question.points for question in entry.written.values())
    assert sum(lesson.marks_of(cell).get("points", 0) for cell in cells) == pytest.approx(points)
    picture = base64.b64decode(re.fullmatch(r"!\[.+\]\(data:.*,(.*)\)", named(cells, "picture")["source"])[1])
    assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"


def test_a_turkish_question_that_starts_with_a_number_is_no_list():
    assert "\n6\\. adımda" in named(untouched(language="tr"), "ask_gap_explanation")["source"]


def test_the_storys_columns_become_a_table():
    assert "| height | 14 | 17 | 8 |" in named(untouched(), "story")["source"]


@pytest.mark.parametrize("workshop", course().workshops)
def test_beskat_grade_finds_nothing_to_say_of_the_check_cells(workshop):
    result = mark_submission(as_text(filled(workshop=workshop)).encode(), True, workshop, course())
    assert (result.score, result.notes) == (result.max_score, [])
    assert [written.answer for written in result.written] == [f"My answer to {w.question}." for w in result.written]


RIGHT = filled()
DAMAGE = {
    "nothing": (RIGHT, {}),
    "check pasted": (after(RIGHT, "step_2", pasted(RIGHT, "step_2")), {"duplicated": ["step_2"]}),
    "blank answer pasted": (
        after(RIGHT, "journal_note", pasted(untouched(), "journal_note")), {"duplicated": ["journal_note"]}),
    "set-up deleted": (without(RIGHT, "set_up"), {"deleted": ["set_up"]}),
    "check and story deleted": (without(RIGHT, "story", "step_9"), {"deleted": ["step_9"]}),
    "code moved to a new cell": (
        without(after(RIGHT, "code_4", own(named(RIGHT, "code_4")["source"])), "code_4"), {"unlabelled": ["code_4"]}),
    "code made text": (
        [{**cell, "cell_type": "raw"} if cell["id"] == "code_5" else cell for cell in RIGHT], {"retyped": ["code_5"]}),
    "answer made code": (
        [{**cell, "cell_type": "code"} if cell["id"] == "journal_note" else cell for cell in RIGHT],
        {"retyped": ["journal_note"]}),
    "answer in a new cell": (
        after(filled(journal_note="Write your answer here."), "journal_note",
              own("My answer to journal_note.", "markdown")),
        {"unlabelled": ["journal_note"]}),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_is_named_and_costs_no_work(name):
    cells, repairs = DAMAGE[name]
    found, whole = mended(cells), mended(RIGHT).work
    assert found.repairs == repairs
    assert (found.work.source, found.work.answers) == (whole.source, whole.answers)


def test_work_is_found_without_any_metadata():
    found, whole = mended(bare(RIGHT)), mended(RIGHT)
    assert found.work == whole.work and list(found.repairs) == ["unlabelled"]
    assert all(entry.role for entry in found.entries)


def test_work_that_is_gone_is_reported():
    found = mended(without(RIGHT, "code_2", "step_2", "closing_question"))
    assert found.repairs == {"lost": ["code_2", "closing_question"], "deleted": ["step_2"]}
    assert [entry.role["id"] for entry in found.entries] == [cell["id"] for cell in RIGHT]


def test_what_a_student_types_in_the_lessons_cells_is_kept():
    question = named(RIGHT, "ask_journal_note")["source"]
    cells = filled(set_up="import math", step_1="%run check 1\nLIMIT = 8", journal_note="",
                   ask_journal_note=f"{question}\n\nTyped under the question.")
    work = mended(bare(cells)).work
    assert all(code in work.source for code in ("import math", "import numpy", "LIMIT = 8"))
    assert work.answers["journal_note"] == "Typed under the question."


def test_a_spare_copy_kept_as_text_does_not_replace_the_real_code():
    spare = {**named(RIGHT, "code_1"), "cell_type": "markdown", "source": "def make_folds(n, k=5):\n    return 'old'"}
    cells = without(after(RIGHT, "title_1", own(named(RIGHT, "code_1")["source"])), "code_1")
    assert "'old'" not in mended(after(cells, "step_1", spare)).work.source


def test_cells_are_counted_as_in_the_students_notebook():
    cells = without(RIGHT, "story", "set_up", "step_1")
    work = mended(cells).work
    line = work.source.split("\n").index("def keep_for_training(height, limit=8.0):") + 1
    assert work.cell_of(line) == (cells.index(named(cells, "code_2")) + 1, 3)


def test_a_notebook_released_in_the_other_language_needs_no_mending():
    found = mended(filled(untouched(language="tr")))
    assert not found.repairs and [entry.id for entry in found.entries if not entry.role] == ["play"]


def test_a_notebook_that_is_not_ours_is_marked_as_it_is():
    assert mended([own("x = 1")]).work.source == "x = 1\n"


@pytest.mark.parametrize("text", ["", "[]", '{"cells": 3}', '{"cells": [1]}', '{"cells": [{"source": 1}]}', "[" * 9999])
def test_what_is_no_notebook_is_refused(text):
    with pytest.raises(Unreadable):
        mend(text, untouched())


def test_any_mix_of_damage_leaves_each_cell_once_and_keeps_the_code():
    chance = random.Random(4)
    for _ in range(150):
        cells = [dict(cell) for cell in RIGHT if chance.random() > 0.1]
        for cell in chance.sample(cells, 4):
            cells.insert(chance.randrange(len(cells)), {**cell, "id": f"copy{chance.random()}"})
        for cell in cells:
            cell["metadata"] = cell["metadata"] if chance.random() > 0.3 else {}
            cell["id"] = cell["id"] if chance.random() > 0.3 else "new"
        found = mended(cells)
        assert labels(found.entries) == sorted(cell["id"] for cell in RIGHT)
        code = [cell["source"].strip() for cell in cells if "\ndef " in cell["source"]]
        assert code and all(source in found.work.source for source in code)


def score(cells, workshop="five_folds"):
    result = mark_submission(as_text(cells).encode(), True, workshop, course())
    return result.score - result.max_score, result.notes


@pytest.mark.parametrize("workshop", course().workshops)
def test_step_1_follows_a_short_set_up_and_nothing_speaks_of_a_terminal(workshop):
    for language in ("en", "tr"):
        cells = lesson.source_cells(course(language), workshop)
        assert len(named(cells, "set_up")["source"].split("\n")) <= 8
        assert not [cell["id"] for cell in cells if re.search(r"pytest|exercises/", cell["source"])]
        assert not any(lesson.marks_of(cell) for cell in cells if cell["id"].startswith(("lesson_", "play", "given")))


def test_the_given_code_is_there_for_marking_even_if_its_cells_are_gone():
    cells = filled(workshop="one_split")
    cells = after(without(cells, "given", "set_up"), "code_1", own("assert len(all_pairings(True)) == 945"))
    assert score(cells, "one_split") == (0, [])


def test_a_draft_under_the_steps_own_cell_counts_only_while_that_is_untouched():
    draft, right = own("def make_folds(n, k=5):\n    return [0] * n"), named(RIGHT, "code_1")["source"]
    assert score(after(RIGHT, "step_1", draft)) == (0, [])
    cells = filled(code_1=named(untouched(), "code_1")["source"])
    assert score(after(cells, "step_1", own(right.removeprefix("%run check 1")))) == (0, [])
    # Without a check in the cell, as in older notebooks, the last definition counts.
    assert score(after(filled(code_1=draft["source"]), "step_1", own(right.removeprefix("%run check 1")))) == (0, [])


def test_the_lessons_snippets_and_the_play_cell_count_only_if_the_work_uses_them():
    broken, helper = "sum = 0\nkeep = [1,\nprint(", "def deal(n, k):\n    return np.arange(n) % k"
    cells = filled(play=broken, code_1="%run check 1\ndef make_folds(n, k=5):\n    return deal(n, k)")
    snippets = [lesson.new_cell("code", f"lesson_snippet_{n}", code) for n, code in enumerate([broken, helper])]
    result = mark_submission(as_text(after(cells, "title_1", *snippets)).encode(), True, "five_folds", course())
    assert (result.score, result.notes) == (20, []) and helper in result.source and "sum = 0" not in result.source


@pytest.mark.parametrize("workshop", course().workshops)
def test_the_lesson_adds_nothing_to_the_work(workshop):
    cells = filled(lesson.source_cells(course(), workshop), workshop)
    tasks = [cell for cell in cells if not cell["id"].startswith("lesson_")]
    with_lesson, alone = (mark_submission(as_text(some).encode(), True, workshop, course()) for some in (cells, tasks))
    assert len(cells) > len(tasks) and with_lesson.source.split() == alone.source.split()
    assert with_lesson.score == with_lesson.max_score


@pytest.mark.parametrize("strip", [list, bare])
def test_a_notebook_from_release_0_1_0_keeps_its_marks_and_answers(strip):
    fetched = json.loads((EXAMPLES / "in_the_field-0.1.0.ipynb").read_bytes())["cells"]
    cells = filled([{**cell, "source": "".join(cell["source"])} for cell in fetched], "in_the_field")
    cells = strip([{**cell, "source": re.sub(r"^%run check \d\n\n", "", cell["source"])} for cell in cells])
    found = mend(as_text(cells), untouched("in_the_field"))
    assert found.work.source.count("def chance(") == 1 and (strip is bare or not found.repairs)
    assert found.work.answers == {name: f"My answer to {name}." for name in course().workshops["in_the_field"].written}
    assert score(cells, "in_the_field") == (0, [])
