from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import load_workbook

from grader.gradebook.folder import opened
from grader.gradebook.sheet import workbook as sheet_module
from grader.gradebook.store.courses import Asked
from grader.gradebook.update import update
from tests.helpers.made_up_results import (
    COURSE,
    GAP,
    edit_sheet,
    enter,
    grades,
    page_of,
    report,
    result,
    save,
    sheet_rows,
)
from tests.helpers.sampling import slow


def ada(answer="Pot 7 sat no exam."):
    return result("Ada", answer=answer)


def bora():
    return result("Bora", answer="It is the rule.")


def marks(folder, *results):
    """What `beskat grade` would put on the pages of these fresh results."""
    save(folder, *results)
    with opened(folder, Asked(COURSE)) as book:
        views = update(book).views
        found = {standing.person.label: views.weigh(standing).mark.result for standing in views.standings}
    return [(w.score, w.comment, w.changed) for each in results for w in found[each.student].written]


@pytest.fixture
def marked(tmp_path):
    save(tmp_path, ada(), bora())
    report(tmp_path)
    enter(tmp_path, "Ada", mark=1.5, comment="Say why it matters.")
    return tmp_path


def test_marks_reach_the_total_and_only_their_own_students_page(marked):
    report(marked)
    assert [grades(marked)["Ada"][title] for title in ("Points", "Out of", "Mark (100)")] == ["21.5", "22", "97.7"]
    own, other = page_of(marked, "Ada"), page_of(marked, "Bora")
    assert "Say why it matters." in own and "Bora" not in own
    assert "Say why it matters." not in other and "Ada" not in other


def test_an_unmarked_answer_is_no_zero(marked):
    report(marked)
    row = grades(marked)["Bora"]
    assert "unmarked" in row.values() and (row["Out of"], row["Mark (100)"]) == ("20", "100")
    assert "provisional" in row["Note"]
    enter(marked, "Bora", mark=0)
    report(marked)
    assert (grades(marked)["Bora"]["Mark (100)"], grades(marked)["Bora"]["Note"]) == ("90.9", "")


def test_marks_survive_marking_again_and_can_be_withdrawn(marked):
    assert marks(marked, bora(), ada("Pot 7\r\n  sat no exam. ")) == [
        (None, "", False), (1.5, "Say why it matters.", False)]
    report(marked)
    enter(marked, "Ada", mark=None)
    report(marked)
    assert "unmarked" in grades(marked)["Ada"].values()
    assert "1.5 / 2" not in page_of(marked, "Ada")


@pytest.mark.parametrize(("entries", "score"), [({"mark": 2}, 2), ({"earlier": None}, 1.5)])
def test_a_changed_answer_keeps_its_mark_and_is_flagged_until_settled(marked, entries, score):
    assert marks(marked, ada("Second try."))[0] == (1.5, "Say why it matters.", True)
    for attempt in ("Second try.", "Third try.", "Pot 7 sat no exam."):
        save(marked, ada(attempt), bora())
        assert "changed after you marked them: 1" in report(marked)
        _, answers, *rest = sheet_rows(marked)[0]
        assert answers.startswith(attempt) and rest == [1.5, "Say why it matters.", "Pot 7 sat no exam.", 1.5]
    enter(marked, "Ada", **entries)
    assert marks(marked, ada("Third try."))[0] == (score, "Say why it matters.", False)
    assert "changed after" not in report(marked)
    assert sheet_rows(marked)[0][4:] == (None, None)


def test_a_zero_for_no_answer_is_flagged_when_the_answer_arrives(tmp_path):
    save(tmp_path, ada(""))
    report(tmp_path, "--lang", "tr")
    enter(tmp_path, "Ada", mark=0)
    assert marks(tmp_path, ada("")) == [(0, "", False)]
    save(tmp_path, ada())
    report(tmp_path)
    assert marks(tmp_path, ada()) == [(0, "", True)]


def test_the_teacher_may_sort_move_and_add_things(marked):
    def rearrange(sheet):
        sheet.move_range("A4:G4", rows=3)
        sheet.delete_cols(5, 2)
        sheet.insert_cols(1)
        sheet.insert_rows(1)
        sheet["A8"], sheet["D9"], sheet.title = "talk to her", "=AVERAGE(D5:D8)", "Mine"

    edit_sheet(marked, rearrange)
    save(marked, ada("New."), bora(), result("Can", answer="Late."))
    assert "fit no answer" not in report(marked)
    assert marks(marked, ada("New."), bora()) == [(1.5, "Say why it matters.", True), (None, "", False)]
    sheet = load_workbook(marked / "written.xlsx")["Mine"]
    assert (sheet["A8"].value, sheet["D9"].value, sheet["B10"].value) == ("talk to her", "=AVERAGE(D5:D8)", "Can")


@pytest.mark.parametrize(("typed", "score"), [("1,5", 1.5), (" 2 ", 2), (".5", 0.5), (0, 0)])
def test_marks_as_people_type_them(marked, typed, score):
    enter(marked, "Bora", mark=typed)
    assert marks(marked, bora())[0][0] == score


@pytest.mark.parametrize(("typed", "why"), [
    (2.5, "2.5 is not between 0 and 2"), slow(-1, "-1 is not between"), ("good", "not a number"),
    slow("nan", "not a number"), slow(True, "not a number"), slow("=1+1", "not a number"),
    (datetime(2027, 5, 1), "into a date")])
def test_a_bad_mark_is_refused_with_its_row_and_nothing_is_lost(marked, typed, why):
    enter(marked, "Bora", mark=typed)
    save(marked, ada(), bora(), result("Can"))
    before = {path: path.read_bytes() for path in marked.glob("*.xlsx")}
    message = report(marked, status=2)
    assert "row 5 (Bora)" in message and why in message
    assert {path: path.read_bytes() for path in marked.glob("*.xlsx")} == before
    assert [score for score, *_ in marks(marked, ada(), bora())] == [1.5, None]


def test_two_marks_for_one_answer_are_refused(marked):
    edit_sheet(marked, lambda sheet: sheet.append(["Ada", "Pot 7 sat no exam.", 1, None, None, None, GAP]))
    message = report(marked, status=2)
    assert "row 4" in message and "row 6" in message


@pytest.mark.parametrize("damage", [
    lambda folder: edit_sheet(folder, lambda sheet: sheet.delete_rows(3)),
    lambda folder: edit_sheet(folder, lambda sheet: sheet.delete_cols(7))])
def test_a_sheet_that_cannot_be_read_is_never_replaced(marked, damage):
    damage(marked)
    before = (marked / "written.xlsx").read_bytes()
    assert "written.xlsx" in report(marked, status=2)
    assert (marked / "written.xlsx").read_bytes() == before


def test_an_entry_for_a_student_who_is_not_there_waits_for_them(marked):
    edit_sheet(marked, lambda sheet: sheet.append([1042, "Mine.", 1, None, None, None, GAP]))
    assert "fit no answer in these results: 1042" in report(marked)
    assert marks(marked, result("1042", answer="Mine.")) == [(1, "", False)]


def test_a_deleted_sheet_comes_back_with_the_marks_last_read(marked):
    report(marked)
    (marked / "written.xlsx").unlink()
    report(marked)
    assert sheet_rows(marked)[0][2:4] == (1.5, "Say why it matters.")


def test_the_sheet_is_written_only_when_needed_and_backed_up_first(marked):
    before = (marked / "written.xlsx").read_bytes()
    report(marked)
    read = (marked / "written.xlsx").read_bytes()
    report(marked, "--lang", "tr")
    assert (marked / "written.xlsx").read_bytes() == read
    save(marked, ada(), bora(), result("Can"))
    report(marked)
    assert [path.read_bytes() for path in (marked / "written_backups").iterdir()] == [before]


def test_files_open_in_excel_hold_up_nothing_else(marked, monkeypatch):
    locked, rename = {"written.xlsx"}, Path.replace

    def as_on_windows(draft, target):
        if target.name in locked:
            raise PermissionError(13, "Access is denied")
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    save(marked, ada(), bora(), result("Can"))
    assert "written.xlsx is in use" in report(marked)
    assert grades(marked)["Ada"]["Points"] == "21.5"
    locked.add("grades.csv")
    save(marked, result("Deniz"))
    (marked / "report.html").unlink()
    assert "grades.csv" in report(marked, status=2)
    assert (marked / "report.html").exists()


def test_a_save_while_we_work_is_not_overwritten(marked, monkeypatch):
    to_bytes = sheet_module.Sheet.to_bytes
    monkeypatch.setattr(sheet_module.Sheet, "to_bytes", lambda sheet: enter(marked, "Bora", mark=2) or to_bytes(sheet))
    save(marked, ada(), bora(), result("Can"))
    report(marked)
    assert marks(marked, bora())[0][0] == 2


def test_odd_names_and_answers_stay_text_and_find_their_marks(tmp_path):
    def results():
        return [result(name, answer=answer) for name, answer in [
            ("=1+1", "=SUM(A1:A9)"), ("007", "#N/A"), ("7", "bell \x07\x00 and \ufffe"),
            ("Gül", "🌱 " * 40_000)]]

    save(tmp_path, *results())
    report(tmp_path)
    rows = list(load_workbook(tmp_path / "written.xlsx").worksheets[0].iter_rows(4))
    assert {cell.data_type for row in rows for cell in row[:2]} == {"s"}
    for position, each in enumerate(results()):
        enter(tmp_path, each.student, mark=position / 2)
    assert marks(tmp_path, *results()) == [(position / 2, "", False) for position in range(4)]
