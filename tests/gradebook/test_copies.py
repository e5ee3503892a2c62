"""Teachers carry the folder and the sheet home, and copy them back. Nothing is lost when copies meet."""

import shutil
from pathlib import Path

import pytest

from tests.helpers.made_up_results import enter, sheet_rows
from tests.helpers.sampling import sampled
from tests.helpers.terms import School, school, work  # noqa: F401

# ruff: noqa: F811


@pytest.fixture
def home(school):
    """A copy of everything, made once Ali's and Ece's answers are in the sheet."""
    school.grade("class", {"ali.py": work(20, "Because."), "ece.py": work(20, "It is so.")})
    school.report()
    shutil.copytree(school.out, school.folder / "home" / "marks")
    return School(school.folder / "home")


def put_back(home, school, name, to=None):
    shutil.copy(home.out / name, school.out / (to or name))


@pytest.mark.parametrize("whole", [True, False])
def test_an_older_copy_put_over_the_folder_loses_nothing(school, home, whole):
    school.grade("late", {"can.py": work(13)})
    school.amend("mark", "ali", "five_folds", "--step", 1, "--points", 0)
    school.type_in("ali", 2)
    before = school.imported()
    if whole:
        shutil.copytree(home.out, school.out, dirs_exist_ok=True)
    else:
        put_back(home, school, "marks.sqlite")
    assert "marks.sqlite lacked 5 " in school.report()
    assert school.imported() == before == {"ali": 92.3, "can": 50}
    assert "lacked" not in school.report() and "Decision 1," in school.amend("history")


@pytest.mark.parametrize(
    "name", sampled(["marks (Ali's conflicted copy).sqlite", "marks-LAPTOP.sqlite", "Copy of marks.sqlite"], every=3)
)
def test_a_sync_tools_conflict_copy_is_taken_in(school, home, name):
    school.amend("mark", "ali", "five_folds", "--step", 1, "--points", 0)
    home.amend("mark", "ece", "five_folds", "--step", 1, "--points", 1)
    home.grade("late", {"can.py": work(13)})
    put_back(home, school, "marks.sqlite", name)
    assert name in school.report()
    assert school.scores() == {"ali": 18, "can": 13, "ece": 19} and (school.out / name).exists()
    school.amend("undo", 1)
    assert school.scores() == {"ali": 20, "can": 13, "ece": 19}


def test_a_folder_that_was_begun_apart_and_copied_over_this_one_loses_nothing(school, home):
    other = School(school.folder / "laptop")
    other.grade("9B", {"can.py": work(13)})
    shutil.copytree(other.out, school.out, dirs_exist_ok=True)
    school.report()
    assert school.scores() == {"ali": 20, "can": 13, "ece": 20}


def test_another_terms_store_and_sheet_are_left_alone(school, home):
    other = School(school.folder / "last year")
    other.grade("class", {"ali.py": work(4, "Because."), "old.py": work(4)})
    other.report()
    other.type_in("ali", 0)
    put_back(other, school, "marks.sqlite", "marks-2025.sqlite")
    put_back(other, school, "written.xlsx", "written-2025.xlsx")
    school.write("marks/marks (2).sqlite", "not a store")
    told = school.report()
    assert "missing here: marks (2).sqlite" in told and "in common with this folder: marks-2025.sqlite" in told
    assert (school.scores(), school.imported()) == ({"ali": 20, "ece": 20}, {})


@pytest.mark.parametrize("name", ["written.xlsx", "written (conflicted copy).xlsx"])
@pytest.mark.parametrize("is_read_at_home", [False, True])
def test_marks_typed_at_school_and_at_home_both_count(school, home, name, is_read_at_home):
    school.type_in("ali", 1)
    school.report()
    home.type_in("ece", 2)
    if is_read_at_home:
        home.report()
    put_back(home, school, "written.xlsx", name)
    assert school.imported() == school.imported() == {"ali": 88.5, "ece": 100}
    assert [row[2] for row in sheet_rows(school.out)] == [1, 2]


def test_an_empty_cell_withdraws_only_a_mark_that_its_copy_showed(school, home):
    school.type_in("ali", 1)
    school.report()
    put_back(home, school, "written.xlsx")
    assert "lacks your latest mark for: ali." in school.report()
    put_back(school, home, "written.xlsx")
    school.type_in("ali", 2)
    school.report()
    home.type_in("ali", None)
    put_back(home, school, "written.xlsx")
    assert school.imported() == {"ali": 100}
    school.type_in("ali", None)
    assert school.imported() == {}


def test_a_copy_takes_back_no_mark_that_was_corrected_since(school, home):
    school.type_in("ali", 1)
    put_back(school, home, "written.xlsx")
    school.report()
    school.type_in("ali", 2, comment="Good.")
    school.report()
    home.type_in("ece", 0)
    put_back(home, school, "written.xlsx")
    assert school.imported() == {"ali": 100, "ece": 76.9}


def test_a_comment_from_home_joins_a_mark_from_school(school, home):
    school.type_in("ali", 1)
    school.report()
    enter(home.out, "ali", comment="Why?")
    put_back(home, school, "written.xlsx")
    school.report()
    assert sheet_rows(school.out)[0][2:4] == (1, "Why?")


def test_a_mark_that_was_undone_can_be_typed_again(school, home):
    school.type_in("ali", 1)
    school.report()
    for number in (1, 2, 3):
        school.amend("undo", number)
    assert school.imported() == {}
    school.type_in("ali", 1)
    assert school.imported() == {"ali": 88.5}


def test_corrections_count_while_excel_keeps_the_sheet_open(school, home, monkeypatch):
    def as_on_windows(draft, target):
        if target.name == "written.xlsx":
            raise PermissionError(13, "Access is denied")
        return rename(draft, target)

    rename = Path.replace
    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("grader.files._PAUSE", 0)
    school.write("marks/~$written.xlsx", "")
    for at, (points, mark) in enumerate([(1, 88.5), (2, 100), (1, 88.5), (None, None), (1, 88.5)]):
        school.type_in("ali", points)
        enter(school.out, "ece", comment=f"Save {at}")
        assert "in use" not in school.report() and school.imported().get("ali") == mark


def test_a_mark_that_marking_has_read_can_be_withdrawn(school, home):
    school.type_in("ali", 1)
    school.grade("class")
    assert school.field("final")["ali"]
    school.type_in("ali", None)
    assert school.imported() == {}


def test_a_sheet_in_another_form_is_named(school, home):
    school.write("marks/written.ods", "")
    assert "No marks are read from written.ods" in school.report()


@pytest.mark.parametrize("place", ["course.yml", "marks/course.yml"])
def test_a_copy_of_the_folder_follows_its_own_course(school, place):
    first, second = School(school.folder / "first"), School(school.folder / "second")
    first.grade("class", {"ali.py": work(20)}, "--late", "--course", first.write(place, "late_penalty: 2"))
    shutil.copytree(first.folder, second.folder)
    second.write(place, "late_penalty: 7")
    assert (first.imported(), second.imported()) == ({"ali": 69.2}, {"ali": 50})


def test_one_backup_is_kept_for_each_of_the_last_seven_days(school, monkeypatch):
    for day in range(1, 10):
        monkeypatch.setattr("grader.gradebook.store.copies.time.strftime", lambda *_, day=day: f"2027-03-0{day}")
        for score in (day, day + 10):
            school.grade("class", {"ali.py": work(score)})
    assert sorted(path.name[6:16] for path in school.out.glob("backups/*")) == [
        f"2027-03-0{day}" for day in range(3, 10)
    ]
