"""Late work counts only under its penalty, and never lowers what was earned on time."""

import pytest
from openpyxl import load_workbook

from tests.helpers.made_up_results import beskat, page_of, sheet_rows
from tests.helpers.terms import moodle, school, work  # noqa: F401

# ruff: noqa: F811

DUE = {"five_folds": {"9-A": "01.03.2027 17:00", "9B": "2027-03-03"}}


@pytest.mark.parametrize(("penalty", "mark"), [(0, 76.9), (2, 69.2), ("10%", 66.9), ("%10", 66.9)])
def test_late_penalties(school, penalty, mark):
    school.grade("class", {"ali.py": work(20), "can.py": work(19)}, "--course", school.course(late_penalty=penalty))
    school.grade("class", {"ece.py": work(20), "can_five_folds_2.py": work(20)}, "--late")
    assert school.imported() == {"ali": 76.9, "can": 73.1 if penalty else 76.9, "ece": mark}
    school.amend("excuse", "ece", "five_folds")
    school.amend("late", "ali.py")
    assert (school.imported()["ece"], school.imported()["ali"]) == (76.9, mark)


@pytest.mark.parametrize(("penalty", "mark", "is_left_out"), [("50%", 76.9, True), ("10%", 90, False)])
def test_late_answers_count_only_under_their_penalty(school, penalty, mark, is_left_out):
    school.grade("class", {"ali.py": work(20)}, "--course", school.course(late_penalty=penalty))
    school.grade("late", {"ali.py": work(20, "Because.")}, "--late")
    school.report()
    school.type_in("ali", 2)
    assert school.imported() == {"ali": mark}
    assert school.field("written")["ali"][0]["late"] == is_left_out and "Because." in page_of(school.out, "ali")


def test_a_late_rewrite_does_not_lower_a_mark_that_was_earned_on_time(school):
    school.grade("class", {"ali.py": work(20, "Draft.")}, "--course", school.course(late_penalty="20%"))
    school.report()
    school.type_in("ali", 1)
    school.grade("late", {"ali.py": work(20, "Finished.")}, "--late")
    school.report()
    assert sheet_rows(school.out)[0][1] == "——— answer, late ———\nFinished.\n——— another answer ———\nDraft."
    school.type_in("ali", 2)
    assert school.imported() == {"ali": 88.5}


@pytest.mark.parametrize(("on_time", "mark"), [(2, 100), (0, 80)])
def test_an_answer_that_was_rewritten_before_marking_gets_a_row_of_its_own(school, on_time, mark):
    school.grade("class", {"ali.py": work(20, "Draft.")}, "--course", school.course(late_penalty="20%"))
    school.grade("late", {"ali.py": work(20, "Finished.")}, "--late")
    school.report()
    school.type_in("ali", 2)
    assert "second row" in school.report() and school.imported() == {}
    book = load_workbook(school.out / "written.xlsx")
    for sheet in book:
        assert sheet["B5"].value.endswith("on time: give this a mark of its own ———\nDraft.")
        sheet["C5"] = on_time
    book.save(school.out / "written.xlsx")
    assert school.imported() == school.imported() == {"ali": mark}


def test_a_step_mark_for_late_code_does_not_escape_the_penalty(school):
    school.grade("class", {"ali.py": work(0)}, "--course", school.course(late_penalty=4))
    school.grade("late", {"ali.py": work(10)}, "--late")
    school.amend("mark", "ali", "five_folds", "--step", 9, "--points", 2)
    assert (school.field("late_penalty"), school.scores()) == ({"ali": 4}, {"ali": 12})


@pytest.mark.parametrize(("at", "penalties"), [
    ("2027-03-01 17:00", (0, 0)), ("1.3.2027 17.01", (3, 0)), ("2027-03-03 23:59", (7, 0)), ("04.03.2027", (9, 3)),
])
def test_due_dates_by_class_and_a_penalty_for_each_day_begun(school, at, penalties):
    course = school.course(late_penalty=1, late_penalty_per_day=2, due=DUE)
    school.grade("all", {"9A/ali.py": work(), "9B/ece.py": work()}, "--course", course, "--at", at)
    assert tuple(school.field("late_penalty").values()) == penalties


@pytest.mark.parametrize(
    ("extension", "penalty"), [(("--days", 1), 4), (("--days", 9), 0), (("--until", "3.3.2027"), 2)]
)
def test_an_extension_may_come_before_the_work(school, extension, penalty):
    roster = school.write("9A.csv", "No,Ad\n1,Ali\n2,Ece\n3,Can\n")
    school.grade(
        "9A", {"Can.py": work()}, "--course", school.course(late_penalty_per_day=2, due=DUE), "--roster", roster
    )
    school.amend("extend", "Ali", "five_folds", *extension)
    assert "Decision" not in school.amend("extend", "Ali", "five_folds", *extension)
    school.grade("9A", {"Ali.py": work(), "Ece.py": work()}, "--at", "2027-03-04 09:00")
    assert school.field("late_penalty") == {"Ali": penalty, "Can": 0, "Ece": 6}
    assert "3 days late" in school.amend("history", "Ece")


def worksheet(school, status):
    return school.write("sheet.csv", f"Identifier,Full name,Status,Grade\nParticipant 11,Ali Can,{status},\n")


@pytest.mark.parametrize("is_together", [True, False])
def test_moodles_worksheet_says_how_late_the_work_is(school, is_together):
    options = ["--roster", worksheet(school, "Submitted for grading - 3 days 2 hours late")]
    course = school.course(late_penalty_per_day=1)
    school.grade("moodle.zip", {moodle("Ali Can", 11): work(20)}, "--course", course, *(options if is_together else []))
    school.report(*options)
    assert school.field("late_penalty") == {"Ali Can": 4}
    school.amend("extend", "Ali Can", "five_folds", "--days", 3)
    assert school.field("late_penalty") == {"Ali Can": 1}


def test_moodles_word_on_a_second_upload_leaves_the_first_on_time(school):
    school.grade("moodle.zip", {moodle("Ali Can", 11): work(13)}, "--course", school.course(late_penalty="50%"))
    school.grade(
        "moodle.zip", {moodle("Ali Can", 11): work(20)}, "--roster", worksheet(school, "Submitted - 1 day late")
    )
    assert school.field("mark") == {"Ali Can": 50}


def test_last_weeks_late_file_in_this_weeks_handout_stays_late(school):
    school.grade("late", {"ali.py": work(20)}, "--late", "--course", school.course(late_penalty=2))
    school.grade("week2", {"ali/five_folds.py": work(20), "ali/k_fold.py": work(5, workshop="k_fold")})
    assert (school.field("late_penalty"), school.field("late_penalty", "k_fold")) == ({"ali": 2}, {"ali": 0})


def test_the_teacher_hears_when_lateness_cannot_work(school):
    assert "`due` date" in school.grade("a", {"ali.py": work()}, "--at", "2027-03-04")
    course = school.course(due={"five_folds": "2020-01-01"})
    assert "count as on time" in school.grade("b", {"ece.py": work()}, "--course", course)
    assert "Cannot be sure which date `03/04/2027`" in school.grade("b", None, "--at", "03/04/2027", status=2)


@pytest.mark.parametrize(("due", "cause"), [
    ("five_folds: 2027-03-01", ""), ("five_folds: 2027-03-01 17:00:00", ""), ("k_fold: {9A: 01.03.2027 17:00}", ""),
    ("five_folds: 03/04/2027", "due.five_folds: cannot be sure"), ("five_folds: 2027-02-30", "cannot be sure"),
    ("five folds: 2027-03-01", "no such workshop"),
])
def test_due_dates_as_teachers_type_them(school, due, cause):
    course = school.write("mine.yml", f"due:\n  {due}\n")
    school.write("class/ali.py", work())
    assert cause in beskat(
        "grade", school.folder / "class", "--out", school.out, "--course", course, status=2 if cause else 0
    )


def test_an_upload_after_a_late_one_is_at_least_as_late(school):
    options = ["--course", school.course(late_penalty_per_day=1), "--roster", worksheet(school, "Done - 3 days late")]
    school.grade("first.zip", {moodle("Ali Can", 11): work(10)}, *options)
    school.grade("again.zip", {moodle("Ali Can", 11): work(20)})
    assert (school.scores(), school.field("late_penalty")) == ({"Ali Can": 20}, {"Ali Can": 3})


def test_a_worksheet_that_is_given_again_with_its_zip_speaks_of_that_zip(school):
    school.grade("first.zip", {moodle("Ali Can", 11): work(13)}, "--course", school.course(late_penalty="50%"))
    options = ["--roster", worksheet(school, "Done - 6 days late")]
    school.report(*options)
    school.grade("again.zip", {moodle("Ali Can", 11): work(20)}, *options)
    assert school.field("mark") == {"Ali Can": 50}


@pytest.mark.parametrize("folder", ["Alı Çan", "AliCan", "Ali Berk Can"])
def test_a_worksheets_row_is_found_however_moodle_spelt_the_folder(school, folder):
    options = ["--course", school.course(late_penalty=2), "--roster", worksheet(school, "Done - 1 day late")]
    school.grade("moodle.zip", {moodle(folder, 11): work(20)}, *options)
    assert school.field("late_penalty") == {"Ali Can": 2}


def test_a_time_is_for_the_new_files_and_can_be_put_earlier(school):
    course = school.course(late_penalty_per_day=1, due=DUE)
    school.grade("9A", {"ali.py": work()}, "--course", course, "--at", "2027-03-05 09:00")
    school.grade("9A", {"ece.py": work()}, "--at", "2027-03-04 09:00")
    for at in ("2027-03-02 09:00", "2027-03-09 09:00"):
        school.grade("9A", None, "--at", at)
        assert school.field("late_penalty") == {"ali": 4, "ece": 1}
    assert "no `due` date" in school.grade("mail", {"can.py": work(), "9A/gül.py": work()}, "--at", "2027-03-05")


def test_the_teachers_last_word_on_lateness_stands(school):
    options = ["--course", school.course(late_penalty_per_day=1), "--roster", worksheet(school, "Done"), "--late"]
    school.grade("moodle.zip", {moodle("Ali Can", 11): work()}, *options)
    assert school.field("late_penalty") == {"Ali Can": 1}
    for decision, penalty in [
        (("late", "five_folds.py", "--days", 5), 5),
        (("extend", "Ali Can", "five_folds", "--days", 2), 3),
        (("late", "five_folds.py", "--days", 4), 4),
    ]:
        school.amend(*decision)
        assert school.field("late_penalty") == {"Ali Can": penalty}
