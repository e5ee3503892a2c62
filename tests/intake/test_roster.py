import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import Workbook

from grader.engine.texts import Unusable
from grader.intake.records import Who
from grader.intake.roster import days_late_on, read_roster

E_OKUL = Path(__file__).parent.parent / "examples" / "tables" / "class-list-made-up.xls"
LISTED = [Who("IŞIL ÖRNEK", "", "101"), Who("İPEK NUR DENEME", "", "102"), Who("ÇAĞRI TASLAK", "", "117")]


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
        Who("Mia Lee", login="mia@example.org")]
    assert roster(tmp_path, 'Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n"Lee, Mia",555,13,mia\n') == [
        Who("Lee, Mia", "", "13", "mia", "canvas", "555")]


@pytest.mark.parametrize(("text", "cause"), [
    ("101,Işıl\n102,İpek\n", "no column of student numbers or names"), ("No,Ad\n", "no students below"),
    ("No,Ad\n1,Işıl\n01,İpek\n", "rows 2 and 3: two students have the number"),
    ("Identifier,Grade,Maximum Grade\nParticipant 1,,20\nParticipant 2,,\n", "row 3: `Maximum Grade` is not a number"),
    ("No;Ad\n2,02E+11;Işıl\n", "row 2: Excel has shortened")])
def test_a_list_that_cannot_be_used_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(Unusable) as refusal:
        roster(tmp_path, text)
    assert cause in str(refusal.value)


GITHUB = [
    ("identifier", "github_username", "github_id", "name"), ("1042", "Cool-Cat", "77", "xX cat Xx"),
    ("Işıl Örnek", "", "", ""), ("ece@example.org", "ece", "78", ""), ("117 Çağrı Taslak", "cagri", "79", ""),
]


@pytest.mark.parametrize(("line", "encoding", "top"), [
    ('"{}","{}","{}","{}"\n', "utf-8", ""), ("{};{};{};{}\r\n", "cp1254", "Biyoloji\r\n\r\n"),
    ("{}\t{}\t{}\t{}\r\n", "utf-16", ""),
])
def test_github_classrooms_roster(tmp_path, line, encoding, top):
    assert roster(tmp_path, top + "".join(line.format(*row) for row in GITHUB), encoding) == [
        Who(number="1042", system="github", account="cool-cat"), Who("Işıl Örnek", system="github"),
        Who(login="ece@example.org", system="github", account="ece"),
        Who("Çağrı Taslak", number="117", system="github", account="cagri")]


@pytest.mark.parametrize(("status", "days"), [
    ("Submitted for grading - 3 days 2 hours late", 4), ("Submitted for grading - 5 mins 1 sec late - Graded", 1),
    ("Submitted for grading - 2 days late", 2), ("Not verilmesi için gönderildi - 1 gün 3 saat sonrası", 2),
    ("Not verilmesi için gönderildi - 5 dk. geç", 1),
    ("Submitted for grading - 1 year 2 days late", 367), ("Submitted for grading", 0),
    ("No submission - Assignment is overdue by: 3 days 2 hours", 0), ("Gönderim yok - 3 gün 2 saat gecikti", 0),
])
def test_moodles_word_on_lateness(tmp_path, status, days):
    (tmp_path / "sheet.csv").write_text(f"Identifier,Full name,Status,Grade\nParticipant 7,Ali,{status},\n", "utf-8")
    assert days_late_on(read_roster(tmp_path / "sheet.csv")) == {"7": days}
