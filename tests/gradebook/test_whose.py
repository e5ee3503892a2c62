"""Only evidence gives a file to a student. Everything else is asked about, with a command that can be pasted."""

import pytest
from openpyxl import load_workbook

from tests.helpers.made_up_results import grades
from tests.helpers.sampling import sampled
from tests.helpers.terms import moodle, school, stamped, work  # noqa: F401

# ruff: noqa: F811

LIST = "Sınıf,No,Ad\n9A,101,Berk Ak\n9A,102,Elçin Gül\n9A,103,Ayşe Şahin\n9A,104,Ayşe Nur Işık\n"


@pytest.fixture
def listed(school):
    school.grade("first", {"101.py": work(4, workshop="k_fold")}, "--roster", school.write("list.csv", LIST))
    return school


@pytest.mark.parametrize("middle", ["9", "2026"])
def test_a_number_that_all_the_names_share_is_no_canvas_id(school, middle):
    names = [f"{name}_{middle}_{1042 + at}" for at, name in enumerate(["ali", "ece", "can"])]
    school.grade("class", {f"{name}_five_folds.py": work(at) for at, name in enumerate(names)})
    assert school.scores() == {name: at for at, name in enumerate(names)}


def test_names_that_look_like_canvas_are_not_joined_across_batches(school):
    for at, name in enumerate(["ali", "ece"]):
        school.grade(f"mail{at}", {f"{name}_2026_{1042 + at}_five_folds.py": work(at)})
    assert sorted(school.scores().values()) == [0, 1]


@pytest.mark.parametrize("file", ["Elçin Gül_five_folds.py", "Berk Ak ve Elçin Gül_five_folds.py", "elcin.py"])
def test_another_students_name_in_a_moodle_folder_is_asked_about(listed, file):
    told = listed.grade("moodle.zip", {moodle("Berk Ak", 11, file): work(20), "103.py": work(0, "Unmarked.")})
    assert "Berk Ak (9A 101) and Elçin Gül (9A 102)" in told and listed.imported() == {}
    assert "may be theirs" in grades(listed.out)["Elçin Gül"]["five_folds: Note"]
    listed.amend("assign", file, "102")
    assert listed.imported() == {"102": 76.9}
    assert not (listed.out / "moodle" / "five_folds-feedback.zip").exists()  # Berk must not get Elçin's page.


@pytest.mark.parametrize(
    "name", sampled(["Ayşe_five_folds", "proje", "Yeni Metin Belgesi", "DOC-20261001-WA0003", "ödevim 3"], every=3)
)
def test_a_file_that_fits_nobody_is_held_each_time(listed, name):
    told = listed.grade("monday", {f"{name}.py": work(20)})
    assert (listed.scores(), listed.held, listed.results["students"]) == ({}, [f"{name}.py"], ["101"])
    listed.paste(told, STUDENT="103")
    listed.grade("friday", {f"{name}.py": work(10)})
    assert (listed.imported(), listed.held) == ({"103": 76.9}, [f"{name}.py"])


@pytest.mark.parametrize("name", ["Ayşe", "ödev Ayşe"])
def test_a_name_that_others_may_use_is_tied_only_for_the_files_so_far(listed, name):
    listed.grade("monday", {f"{name}.py": work(20)})
    listed.amend("same", name, "103")
    listed.grade("friday", {f"{name}.py": work(10)})
    assert (listed.imported(), listed.held) == ({"103": 76.9}, [f"{name}.py"])


def test_a_students_own_short_name_is_settled_once(listed):
    listed.paste(listed.grade("monday", {"Ayşe Işık.py": work(13)}))
    listed.grade("friday", {"ayşe_ışık_k_fold.py": work(11, workshop="k_fold")})
    assert (listed.imported(), listed.imported("k_fold")["104"], listed.held) == ({"104": 50}, 50, [])


def test_a_student_whom_the_teacher_adds_is_known_next_time(listed):
    listed.grade("monday", {"Zeynep Tan.py": work(13)})
    listed.amend("assign", "Zeynep Tan.py", "Zeynep Tan")
    listed.grade("friday", {"Zeynep Tan_five_folds.py": work(20)})
    assert (listed.scores(), listed.held) == ({"Zeynep Tan": 20}, [])


@pytest.mark.parametrize(
    "other",
    sampled([
        "Ayşe Şahin ödev",
        "Ayşe Şahin son",
        "Ayşe Şahin_v2",
        "Ayşe Şahin 9A",
        "sahin_ayse",
        "AyseSahin",
        "Ayşe",
        "Ayşe Şahin 2",
        "1042 Ayşe Şahin",
        "Ayşe Şahin bitti",
        "aysesahin",
    ], every=3),
)
def test_without_a_list_names_that_may_be_one_person_are_asked_about(school, other):
    school.grade("monday", {"Ayşe Şahin.py": work(4), "Ece Ak.py": work(5)})
    told = school.grade("friday", {f"{other}.py": work(20)})
    assert "Names to check (1)" in told and len(school.scores()) == 3
    school.paste(told)
    assert school.scores() == {"Ayşe Şahin": 20, "Ece Ak": 5}


def test_a_question_about_two_names_can_be_answered_with_no(school):
    assert "`apart`" in school.grade("class", {"Ali Can.py": work(4), "Ali Can Er.py": work(20)})
    school.amend("apart", "Ali Can", "Ali Can Er")
    assert "Names to check" not in school.report() and len(school.scores()) == 2


def test_an_ordinary_class_raises_no_question(school):
    names = ["Ali Ak", "Ali Er", "Ece Ak", "s01", "s02", "student 1", "student 2", "1042", "1043", "Ayşe Nur"]
    told = school.grade("class", {f"{name}/five_folds.py": work(20) for name in names})
    assert told.splitlines()[0] == "First marks: 10." and len(told.splitlines()) == 3


@pytest.mark.parametrize("has_list", [False, True])
def test_google_classrooms_names(school, has_list):
    options = ["--roster", school.write("list.csv", "No,Ad\n33,Ayşe Işık\n14,Ece Ak\n")] if has_list else []
    nameless = "five_folds (31 Ara 2026 14_05_33).py"
    school.grade(
        "drive",
        {
            "Ayşe Işık - Beş Kat Ödevi.ipynb": work(4),
            "five_folds (1) - Ayşe Işık.py": work(20),
            nameless: work(9),
            "Ece Ak - Five folds (Dec 31, 2026 at 2_05 PM).py": work(5),
            "five_folds - Ece Ak (2026-12-31 14_05).py": work(6),
        },
        *options,
    )
    assert (school.scores(), school.held) == ({"Ayşe Işık": 20, "Ece Ak": 6}, [nameless])


@pytest.mark.parametrize("later", [
    {"9A": "9A,102,Ece Su", "9B": "9B,101,Berk Ak"}, {"9B": "9B,101,Berk Ak", "9A": "9A,102,Ece Su"},
    {"9A": "9A,101,Berk Akın\n9A,102,Ece Su"}, {"9B": "9B,101,Berk Akın", "9A": "9A,102,Ece Su"},
])
def test_a_student_who_moves_or_is_renamed_keeps_their_marks(school, later):
    roster = school.write("list.csv", "Sınıf,No,Ad\n9A,101,Berk Ak\n9A,102,Ece Su\n")
    school.grade("9A", {"Berk Ak.py": work(20), "Ece Su.py": work(13)}, "--roster", roster)
    for rows in later.values():
        school.report("--roster", school.write("list.csv", f"Sınıf,No,Ad\n{rows}\n"))
    sheet = load_workbook(school.out / "e-okul" / f"{max(later)}.xlsx").active
    assert [(row[0], row[2]) for row in sheet.values][1] == ("101", 77)
    assert len(grades(school.out)) == 2


def test_a_number_from_before_a_renumbering_is_not_given_to_its_new_owner(school):
    school.grade("9A", {"2.py": work(20)}, "--roster", school.write("9A.csv", "No,Ad\n1,Ali\n2,Ece Ak\n"))
    school.report("--roster", school.write("9A.csv", "No,Ad\n1,Ali\n2,Berk Er\n3,Ece Ak\n"))
    school.grade("later/9A", {"2.py": work(13)})
    assert (school.imported(), school.held) == ({"2": 50}, ["2.py"])


def test_a_listed_student_does_not_get_what_may_be_an_unlisted_namesakes(listed):
    listed.grade("9B", {"Berk Ak.py": work(4), "Can Er.py": work(5)})
    listed.grade("mail", {"Berk Ak.py": work(20), "Can Er.py": work(20)})
    assert (listed.scores(), listed.held) == ({"Berk Ak (9B)": 4, "Can Er": 20}, ["Berk Ak.py"])


def test_two_moodle_accounts_are_not_one_line_of_the_list(listed):
    listed.grade("moodle.zip", {moodle("Berk Ak", 11): work(20), moodle("Berk Ak", 12): work(4)})
    assert (listed.scores(), len(listed.held)) == ({}, 2)


@pytest.mark.parametrize("name", ["Mia O'Neil", "Mia O’Neil", "Ali [9] (yeni)", "(Ali) Can & Co", 'Ali "$HOME" 100%!'])
def test_a_suggested_command_can_be_pasted_whatever_the_name(school, name):
    told = school.grade("class", {f"{name}/five_folds.py": work(4), f"{name} bitti/five_folds.py": work(20)})
    assert not set(told.partition("`")[2].partition("`")[0]) & set("$%!…")
    school.paste(told)
    assert list(school.scores().values()) == [20]


@pytest.mark.parametrize("path", ["proje.py", "asdf (3).py", "Ayşe.py", moodle("Ayşe Şahin", 11, "x.py")])
@pytest.mark.parametrize("stamp", [{"name": "ayse sahin"}, {"name": "Ayşe", "number": "0103", "class": "9-a"}])
def test_a_renamed_file_still_says_whose_it_is(listed, path, stamp):
    listed.grade("mail", {path: stamped(work(20), **stamp)})
    assert (listed.imported(), listed.held) == ({"103": 76.9}, [])


@pytest.mark.parametrize("path", ["ödev.py", "Berk Ak_five_folds.py", moodle("Elçin Gül", 12)])
def test_a_stamp_names_a_partner(listed, path):
    listed.grade("mail", {path: stamped(work(20), "Berk Ak", partner="Elçin", partner_number="102")})
    assert listed.imported() == {"101": 76.9, "102": 76.9}
    assert grades(listed.out)["Berk Ak"]["five_folds: Note"] == "with Elçin Gül"


@pytest.mark.parametrize(("path", "stamp"), [
    ("Elçin Gül_five_folds.py", {"name": "Berk Ak"}), (moodle("Elçin Gül", 12), {"name": "Berk Ak"}),
    ("x.py", {"name": "Berk Ak", "number": "102"}), ("x.py", {"name": "Berk Ak", "number": "999"}),
    ("x.py", {"name": "Zeynep Tan", "number": "101"}), ("Berk Ak.py", {"name": "Zeynep Tan"}),
    ("x.py", {"name": "Berk Ak", "partner": "Ayşe"}), ("x.py", {"name": "Ayşe"}), ("x.py", {"name": "Berk Ak Er"}),
])
def test_a_stamp_that_disagrees_or_is_unclear_holds_the_file(listed, path, stamp):
    listed.grade("mail", {path: stamped(work(20), **stamp)})
    assert (listed.scores(), listed.held) == ({}, [path])


def test_stamps_without_a_list(school):
    school.grade("mail", {
        "bitti.py": stamped(work(1), "Ali Can"), "s02/five_folds.py": stamped(work(2), "Gül Er"),
        "x.py": stamped(work(3), "Can Er", partner="Mia Lee"), "Ece Ak.py": stamped(work(4), "Ali Can"),
        "Ayşe.py": stamped(work(5), "Ayşe", work="a"), "Ayşe (1).py": stamped(work(6), "Ayşe", work="b"),
    })
    assert school.scores() == {"Ali Can": 1, "s02": 2, "Can Er": 3, "Mia Lee": 3}
    assert sorted(school.held) == ["Ayşe (1).py", "Ayşe.py", "Ece Ak.py"]


def test_one_name_with_two_stamped_numbers_is_asked_about(school):
    told = school.grade(
        "mail", {f"{number}.py": stamped(work(), "Ali Can", number=number) for number in ("104", "1042")}
    )
    assert list(school.scores()) == ["Ali Can (104)", "Ali Can (1042)"] and "Names to check (1)" in told


def test_without_a_list_a_folder_that_brings_a_new_name_each_time_is_no_student(school):
    school.grade("monday", {"mail/ali.py": work(4)})
    school.grade("friday", {"mail/ece.py": work(20)})
    assert (school.scores(), school.held) == ({}, ["mail/ali.py", "mail/ece.py"])


@pytest.mark.parametrize("path", ["Berk Ak/Elçin Gül_five_folds.py", moodle("Berk Ak", 11, "elçin gül.py")])
def test_without_a_list_a_known_students_name_in_anothers_folder_is_asked_about(school, path):
    school.grade("first", {"Elçin Gül/k_fold.py": work(4, workshop="k_fold")})
    school.grade("second", {path: work(20)})
    assert (school.scores(), school.held) == ({}, [path])


def test_a_second_moodle_assignment_for_resubmissions_asks_nothing(listed):
    for name, number, score in [("first.zip", 11, 4), ("again.zip", 21, 20)]:
        listed.grade(name, {moodle("Berk Ak", number): work(score)})
    assert (listed.imported(), listed.held) == ({"101": 76.9}, [])


def test_a_student_whom_the_teacher_added_may_have_a_namesake_on_another_list(listed):
    listed.report("--roster", listed.write("9B.csv", "No,Ad\n201,Deniz Er\n"))
    listed.grade("9A", {"Deniz Er.py": work(4)})
    listed.amend("assign", "Deniz Er.py", "Deniz Er", "--class", "9A")
    listed.grade("mail", {"Deniz Er.py": work(20)})
    assert (list(listed.scores().values()), listed.held) == ([4], ["Deniz Er.py"])


def test_a_number_in_the_name_of_a_classs_folder_is_no_students(listed):
    names = ["Elçin Gül", "Ayşe Şahin", "Ayşe Nur Işık", "proje"]
    listed.grade("all.zip", {f"Biyoloji 101/{name}.py": work(20) for name in names})
    assert (list(listed.imported()), listed.held) == (["102", "103", "104"], ["Biyoloji 101/proje.py"])


@pytest.mark.parametrize("has_list", [False, True])
def test_a_partner_who_is_no_student_is_asked_about(school, has_list):
    options = ["--roster", school.write("list.csv", LIST)] if has_list else []
    told = school.grade("mail", {"x.py": stamped(work(20), "Berk Ak", partner="yok")}, *options)
    assert "whom its stamp names as a partner" in told and school.scores() == {}


@pytest.mark.parametrize(("first", "later"), [
    ("9A,1,Ali Can\n9A,2,Ali Er", "9A,1,Ali Er"), ("9A,1,Ali Can\n9A,2,Ece Su\n9B,1,Ali Er", "9A,2,Ece Su"),
])
def test_the_work_of_one_who_left_does_not_go_to_another_with_that_number_and_first_name(school, first, later):
    school.grade("9A", {"Ali Can.py": work(20)}, "--roster", school.write("list.csv", f"Sınıf,No,Ad\n{first}\n"))
    school.report("--roster", school.write("list.csv", f"Sınıf,No,Ad\n{later}\n"))
    assert school.field("name") == {"Ali Can": "Ali Can"}
