import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from grader.intake.senders import Sender
from openpyxl import Workbook

from grader.engine.texts import Unusable
from grader.gradebook.people import People
from grader.gradebook.store.records import ClassList, Pupil
from grader.intake.roster import read_roster

E_OKUL = Path(__file__).parent.parent / "examples" / "tables" / "class-list-made-up.xls"
LISTED = [Pupil("101", "IŞIL ÖRNEK"), Pupil("102", "İPEK NUR DENEME"), Pupil("117", "ÇAĞRI TASLAK")]
CLASS = [Pupil("1042", "AYŞE NUR IŞIK"), Pupil("7", "ILGIN AK"), Pupil("8", "İLGİN AK"), Pupil("10", "Ali Can"),
         Pupil("11", "Ali Can"), Pupil("12", "Gül Er"), Pupil("s13", "Mia O'Neil", "mia.o@example.org")]


def owner(student, pupils=CLASS):
    return People([Sender(student)], [ClassList(pupils)]).owner(Sender(student))


def in_classes(*classes):
    return [replace(pupil, class_name=name) for pupil, name in zip(LISTED, classes, strict=True)]


def roster(tmp_path, text, encoding="utf-8"):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    return read_roster(tmp_path / "list.csv").pupils


def test_the_e_okul_list():
    assert read_roster(E_OKUL).pupils == in_classes("10A", "10A", "10A")


@pytest.mark.parametrize(("text", "encoding"), [
    ("number,name\n101,IŞIL ÖRNEK\n１０２,İPEK NUR DENEME\n117,ÇAĞRI TASLAK\n", "utf-8-sig"),
    ("Öğrenci\n\nSIRA;ÖĞRENCİ NO;ADI SOYADI\n1;101,0;IŞIL  ÖRNEK\n\n2;102;İPEK NUR DENEME\n3;117;ÇAĞRI TASLAK\n"
     "3;117;ÇAĞRI TASLAK\n;Toplam;3\n", "cp1254"),
    ("No\tSoyadi\tAdi\tOkul No.\n1\tÖRNEK\tIŞIL\t101\n\t\tSınıf: 10/B\nNo\tSoyadi\tAdi\tOkul No.\n"
     "1\tDENEME\tİPEK NUR\t102\n2\tTASLAK\tÇAĞRI\t117\n", "utf-16")])
def test_lists_as_teachers_save_them(tmp_path, text, encoding):
    assert roster(tmp_path, text, encoding) == (in_classes("", "10B", "10B") if "10/B" in text else LISTED)


def test_a_workbook_with_numbers_as_numbers(tmp_path):
    book = Workbook()
    for row in [["10/A"], [], ["Numara", "Ad Soyad"], *([float(pupil.number), pupil.name] for pupil in LISTED)]:
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    assert read_roster(tmp_path / "list.xlsx").pupils == in_classes("10A", "10A", "10A")


@pytest.mark.parametrize(("titles", "expected"), [
    (["9-A", "Biyoloji 9B", "10A"], in_classes("9A", "9B", "10A")),
    (["Liste", "Eski", "Taslak"], in_classes("9B", "", "")[:1]),
])
def test_a_workbook_with_notes_first_and_a_tab_for_each_class(tmp_path, titles, expected):
    book = Workbook()
    book.active.append(["Notes"])
    for title, pupil in zip(titles, LISTED, strict=True):
        sheet = book.create_sheet(title)
        sheet.append(["No", "Ad"])
        sheet.append([pupil.number, unicodedata.normalize("NFD", pupil.name)])
    book.save(tmp_path / "lists.xlsx")
    assert read_roster(tmp_path / "lists.xlsx", "9B").pupils == expected


def test_the_exports_of_moodle_and_canvas(tmp_path):
    assert roster(tmp_path, "First name,Last name,ID number,Email address\nMia,Lee,,mia@example.org\n") == [
        Pupil("", "Mia Lee", "mia@example.org")]
    assert roster(tmp_path, 'Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n"Lee, Mia",555,13,mia\n') == [
        Pupil("13", "Lee, Mia", "mia", canvas="555")]


@pytest.mark.parametrize(("text", "cause"), [
    ("101,Işıl\n102,İpek\n", "no column of student numbers or names"), ("No,Ad\n", "no students below"),
    ("No,Ad\n1,Işıl\n01,İpek\n", "rows 2 and 3: two students have the number"),
    ("Identifier,Grade,Maximum Grade\nParticipant 1,,20\nParticipant 2,,\n", "row 3: `Maximum Grade` is not a number"),
    ("No;Ad\n2,02E+11;Işıl\n", "row 2: Excel has shortened")])
def test_a_list_that_cannot_be_used_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(Unusable) as refusal:
        roster(tmp_path, text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("student", "number"), [
    ("1042", "1042"), ("001042", "1042"), ("Ayşe Nur Işık", "1042"), ("ISIK AYSE NUR", "1042"),
    ("Işık, Ayşenur", "1042"), ("1042_ayse_isik", "1042"), ("ayse1042", "1042"), ("Ays\u0327e Nur Is\u0327ık", "1042"),
    ("ılgın ak", "7"), ("Ilgın Ak", "7"), ("İlgin Ak", "8"), ("İLGİN AK".lower(), "8"), ("11 Ali Can", "11"),
    ("GUL_ER", "12"), ("S13", "s13"), ("mia.o", "s13"), ("Mia ONeil", "s13")])
def test_matching_by_number_or_name(student, number):
    assert owner(student).pupil.number == number


@pytest.mark.parametrize(("student", "candidates"), [("Ali Can", [3, 4]), ("Ilgin Ak", [1, 2]), ("7_12", [1, 5])])
def test_a_name_that_fits_several_is_nobodys(student, candidates):
    people = People([Sender(student)], [ClassList(CLASS)])
    assert not people.owner(Sender(student))
    assert [person.place for person in people.candidates(Sender(student))] == candidates


@pytest.mark.parametrize(("student", "alike"), [
    ("ISIK AYSE", [0]), ("Gül Ér", [5]), ("Zeynep", []), ("s07", []), ("10A", []), ("1042_gul_er", [0, 5]),
    ("999_gul_er", [5]), ("odev_7", [1])])
def test_nobody_is_guessed(student, alike):
    assert (owner(student).is_unlisted, [person.place for person in owner(student).alike]) == (True, alike)


def test_a_dotless_i_is_not_a_dotted_one():
    assert owner("ılgın ak", [Pupil("8", "İLGİN AK")]).is_unlisted
    assert owner("ilgin ak", [Pupil("7", "Ilgın Ak")]).place == 0


def test_a_number_and_a_name_are_one_students():
    people = People([Sender("12"), Sender("Gül Er")], [ClassList(CLASS)])
    assert people.owner(Sender("12")) is people.owner(Sender("Gül Er")) is people.everyone[5]


def test_a_listed_student_does_not_get_what_may_be_an_unlisted_namesakes():
    people = People([Sender("Gül Er"), Sender("Gül Er", "9B")], [ClassList([Pupil("12", "Gül Er", class_name="9A")])])
    assert [person.label for person in people.candidates(Sender("Gül Er"))] == ["Gül Er (9A)", "Gül Er (9B)"]
