"""A term as it really goes: other spellings, the wrong folder, a forgotten option, a slip of the finger."""

import pytest

from grader.gradebook.views import likeness
from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811

ANSWER = "My uncle grows tomatoes on his balcony and he always says that the tallest plant tells you nothing at all."


@pytest.mark.parametrize(("one", "other", "classes"), [
    ("11 Fen A", "11-TM-A", ["11 FEN A", "11 TM A"]),
    ("Biyoloji 9-A", "9B Biyoloji", ["9A", "9B"]),
    ("2026_10a_bio.zip", "hafta 1 10-b.zip", ["10A", "10B"]),
])
def test_a_class_among_other_words_keeps_namesakes_apart(school, one, other, classes):
    school.grade(one, {"ali.py": work(20), "ece.py": work(5)})
    school.grade(other, {"ali.py": work(10), "can.py": work(6)})
    assert school.scores() == {f"ali ({classes[0]})": 20, f"ali ({classes[1]})": 10, "ece": 5, "can": 6}


@pytest.mark.parametrize("week", ["Week {}a", "hafta {}b"])
def test_a_weeks_part_is_no_class(school, week):
    for number in (9, 10):
        school.grade(week.format(number), {"ali.py": work(number), "ece.py": work(5)})
    assert school.scores() == {"ali": 10, "ece": 5}


def test_a_class_of_two_with_a_branch_is_no_student(school):
    school.grade("all", {"11 Fen A/ali/five_folds.py": work(4), "11 Fen A/ece/five_folds.py": work(5), "x1.py": work()})
    assert school.scores() == {"ali": 4, "ece": 5, "x1": 20}


def test_students_who_write_their_class_before_their_name_are_found_on_the_list(school):
    roster = school.write("list.csv", "Sınıf,No,Ad\n9A,101,ALİ YILMAZ\n9A,9,ECE AK\n9B,201,ALİ YILMAZ\n")
    files = {"9A_Ali_Yılmaz.py": work(20), "ali yilmaz 9-B.py": work(13), "9-A 9 Ece Ak.py": work(0)}
    school.grade("inbox", files, "--roster", roster)
    assert school.imported() == {"101": 76.9, "201": 50, "9": 0}


@pytest.mark.parametrize(("files", "typed"), [
    ({"9A/ali_yilmaz.py": work(4), "9B/Ali Yılmaz.py": work(6)}, "Ali Yılmaz"),
    ({"9A/1.py": work(4), "9B/Ali Yılmaz.py": work(6)}, "Ali Yılmaz"),
    ({"9A/1.py": work(4), "9B/Ece Ak.py": work(6)}, "1"),
])
def test_what_fits_two_classes_gives_neither_a_mark(school, files, typed):
    roster = school.write("list.csv", "Sınıf,No,Ad\n9A,1,ALİ YILMAZ\n9B,1,ECE AK\n9B,2,ALİ YILMAZ\n")
    school.grade("week1", files, "--roster", roster)
    step = ("five_folds", "--step", 9, "--points", 2)
    first = school.amend("mark", typed, *step, status=2).partition("one of these: ")[2].split("; ")[0]
    school.amend("mark", first, *step)
    assert list(school.scores().values()) == [6, 6]


def test_another_spelling_of_a_name_is_asked_about(school):
    school.grade("monday", {"Ayşe Işık.py": work(4), "Ayşe Ak.py": work(5)})
    school.grade("friday", {"isik_ayse.py": work(20)})
    assert 'same isik_ayse "Ayşe Işık"' in school.report()
    assert "now stands under Ayşe Işık" in school.amend("same", "isik_ayse", "Ayşe Işık")
    assert " same " not in school.report()


@pytest.mark.parametrize("folder", ["Ece Ak", "Ece Ak_14_assignsubmission_file"])
@pytest.mark.parametrize("again", ["term", "term/extra/{}", "term/extra/{}/five_folds.py"])
def test_a_file_reached_from_another_folder_is_the_same_file(school, folder, again):
    school.write("term/can.py", work(7))
    school.grade("term/can.py")
    school.grade("term/extra", {f"{folder}/five_folds.py": work(20)})
    school.grade(again.format(folder))
    assert (school.scores(), school.held) == ({"Ece Ak": 20, "can": 7}, [])
    assert school.results["students"] == ["Ece Ak", "can"]


def test_a_held_file_is_settled_by_marking_the_folder_that_names_it(school):
    school.grade("class/ece", {"five_folds.py": work(20)})
    assert school.held == ["five_folds.py"]
    school.grade("class")
    assert (school.scores(), school.held) == ({"ece": 20}, [])


def test_late_given_afterwards_says_what_to_do(school):
    school.grade("class", {"ali.py": work(20)})
    assert "late FILE" in school.grade("class", None, "--late")
    assert "late FILE" not in school.grade("class", {"ece.py": work(4)}, "--late")


def test_a_mistyped_name_is_said_to_make_a_new_student(school):
    school.grade("class", {"ali.py": work(4), "five_folds.py": work(20)})
    assert "no student `alli`" in school.amend("assign", "five_folds.py", "alli")
    assert "no student" not in school.amend("assign", "five_folds.py", "ALİ")
    assert school.results["students"] == ["ali"]


def test_two_attempts_with_one_path_are_told_apart(school):
    school.grade("monday", {"ali.py": work(20)})
    assert "monday/ali.py does" in school.grade("friday", {"ali.py": work(4)})


def test_a_failed_search_for_copies_is_told_and_tried_again(school, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(likeness, "profile", lambda *_: 1 / 0)
        told = school.grade("class", {"ali.py": work(20, ANSWER), "ece.py": work(9, ANSWER)})
        assert "failed on five_folds (ZeroDivisionError" in told and "ZeroDivisionError" in school.report()
        assert "ZeroDivisionError" in (school.out / "report.html").read_text("utf-8")
        assert school.scores() == {"ali": 20, "ece": 9}
    assert "Error" not in school.report()
    assert [group["students"] for group in school.results["similar"]] == [["ali", "ece"]]


def test_a_late_copy_is_found_among_remembered_work(school):
    school.grade("class", {"ali.py": work(20, ANSWER), "ece.py": work(20, "No idea.")})
    assert school.results["similar"] == []
    school.grade("late", {"ece.py": work(3, ANSWER)})
    assert [group["students"] for group in school.results["similar"]] == [["ali", "ece"]]


@pytest.mark.parametrize("name", [
    "five_folds 2026-10-01.py", "01.10.2026 five_folds.py", "five_folds_2026-10-01_13.45.py", "Beş Kat 1.py",
    "Copy (1) of five_folds.py", "five folds kopyası 1.py", "five_folds-checkpoint.py",
])
def test_a_date_or_a_copys_number_is_nobodys_school_number(school, name):
    school.grade("inbox", {name: work()}, "--roster", school.write("list.csv", "No,Ad\n1,Ali Can\n"))
    assert (school.scores(), school.held) == ({}, [name])


def test_a_number_among_others_counts_only_if_it_comes_first(school):
    roster = school.write("list.csv", "No,Ad\n1,Ali Can\n102,Ece Ak\n")
    school.grade("inbox", {"26-10-01.py": work(20), "102_3.py": work(13)}, "--roster", roster)
    assert school.imported() == {"102": 50}


def test_an_assigned_file_stays_its_students_when_the_list_is_renumbered(school):
    school.grade("inbox", {"five_folds.py": work(13)}, "--roster", school.write("9A.csv", "No,Ad\n1,Ali\n2,Ece Ak\n"))
    school.amend("assign", "five_folds.py", "2")
    school.report("--roster", school.write("9A.csv", "No,Ad\n1,Ali\n2,Berk Ak\n3,Ece Ak\n"))
    assert school.imported() == {"3": 50}


@pytest.mark.parametrize("path", ["{}.py", "{0}_1{1}_assignsubmission_file/five_folds.py"])
def test_a_wrong_class_is_corrected_by_marking_again_with_the_right_one(school, path):
    files = {path.format(name, at): work(20 - at, name) for at, name in enumerate(["ali", "ece"])}
    school.grade("inbox", files, "--class", "9A")
    school.report()
    school.type_in("ali", 1)
    for given, kept in [("9B", "9B"), ("9B", "9B"), ("", "9B"), ("9A", "9A"), ("9C", "9C")]:
        school.grade("inbox", None, "--class", given)
        assert school.field("class") == {"ali": kept, "ece": kept} and school.results["students"] == ["ali", "ece"]
        assert school.field("mark")["ali"] == 88.5


def test_a_folder_used_again_for_another_class_moves_nobody(school):
    school.grade("inbox.zip", {"ali.py": work(20), "ece.py": work(4)}, "--class", "9A")
    school.grade("inbox.zip", {"ali.py": work(20), "can.py": work(5)}, "--class", "9B")
    assert school.scores() == {"ali (9A)": 20, "ali (9B)": 20, "ece": 4, "can": 5}


def test_the_history_says_which_of_a_pair_a_mark_is_for(school):
    school.grade("inbox", {"five_folds.py": work(20)})
    school.amend("assign", "five_folds.py", "ali", "ece")
    assert ": ece, five_folds.py" in school.amend("mark", "ece", "five_folds", "--step", 1, "--points", 0)


@pytest.mark.parametrize("neighbours", [[], ["can.py"], ["can/five_folds.py", "gül/five_folds.py"]])
@pytest.mark.parametrize("path", ["Biology/{}.py", "Biology/{}_five_folds.py"])
def test_a_folder_with_two_names_in_it_is_held_until_it_is_marked_by_itself(school, path, neighbours):
    files = {path.format("ali"): work(20), path.format("ece"): work(4)}
    assert "Is Biology one student" in school.grade("all", files | dict.fromkeys(neighbours, work(9)))
    assert school.held == list(files) and "Biology" not in school.results["students"]
    for source in ("all/Biology", "all"):
        school.grade(source)
        assert (school.scores()["ali"], school.scores()["ece"], school.held) == (20, 4, [])


def test_the_class_list_tells_a_small_class_from_a_students_drafts(school):
    school.grade("all", {"Biology/ali/five_folds.py": work(13), "Biology/ece/five_folds.py": work(13),
                         "can/pots.py": work(0), "can/beans.py": work(20), "Gül/1.py": work(1), "Gül/2.py": work(2)})
    assert (school.scores(), len(school.held)) == ({}, 6)
    school.report("--roster", school.write("list.csv", "No,Ad\n1,Ali\n2,Ece\n3,Can\n4,Gül Er\n"))
    assert (school.imported(), school.held) == ({"1": 50, "2": 50, "3": 76.9}, ["Gül/1.py", "Gül/2.py"])
    school.amend("assign", "2.py", "4")
    assert school.imported()["4"] == 7.7


def test_where_both_the_folder_and_its_files_name_students_nobody_is_guessed(school):
    roster = school.write("list.csv", "No,Ad\n1,Ali\n2,Ece\n3,Can\n")
    school.grade("all", {"can/ali.py": work(20), "can/ece.py": work(4)}, "--roster", roster)
    assert (school.imported(), school.held) == ({}, ["can/ali.py", "can/ece.py"])
    assert "handed in nothing" not in (school.out / "grades.csv").read_text("utf-8")


@pytest.mark.parametrize("names", [
    ("attempt1", "attempt2"), ("ödev", "son hali"), ("pots", "pots_v2"), ("ayse_pots", "ayse_beans"),
    ("five_folds", "pots", "beans"),
])
def test_drafts_stay_with_the_student_whose_folder_it_is(school, names):
    school.grade("all", {f"Ayşe/{name}.py": work(at) for at, name in enumerate(names)} | {"ece/five_folds.py": work(9)})
    assert (school.scores(), school.held) == ({"Ayşe": len(names) - 1, "ece": 9}, [])
