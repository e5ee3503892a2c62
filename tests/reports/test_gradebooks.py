from dataclasses import replace
from pathlib import Path

import yaml
from openpyxl import load_workbook

from grader.engine.course import PACKAGE
from grader.nbcourse import results as nbgrader
from grader.similarity import groups
from tests.helpers.made_up_results import COURSE, beskat, fault, grades, page_of, report, result, save, table

E_OKUL = Path(__file__).parent.parent / "examples" / "tables" / "class-list-made-up.xls"


def lines(path):
    return path.read_text("utf-8").splitlines()


def test_a_turkish_class_from_e_okul_to_the_import_files(tmp_path):
    results = result("Yabancı", mark=0), result("117", {5: "todo"}, mark=0), result("ışıl örnek", answer="Bence.")
    save(tmp_path, *results, language="tr")
    assert "Sınıf listesindeki kimseye uymuyor" in report(tmp_path, "--roster", E_OKUL)
    assert "Yabancı: sınıf listesinde yok;" in beskat("amend", tmp_path, "assign", "Yabancı/five_folds.py", "Yabancı")
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    rows = table(tmp_path / "grades.csv", ";")
    assert [(row["Öğrenci No"], row["Öğrenci"], row["5. adım (3)"], row["Not (100)"]) for row in rows] == [
        ("101", "IŞIL ÖRNEK", "3", "100"), ("102", "İPEK NUR DENEME", "", ""), ("117", "ÇAĞRI TASLAK", "0", "77,3"),
        ("", "Yabancı", "3", "90,9")]
    assert rows[1]["Açıklama"] == "teslim etmedi"
    header, *cells = load_workbook(tmp_path / "grades.xlsx").active.values
    assert [row[header.index("Not (100)")] for row in cells] == [100, None, 77.3, 90.9]
    assert lines(tmp_path / "moodle" / "five_folds.csv") == ["ID number,Full name,five_folds", "117,ÇAĞRI TASLAK,77.3"]
    assert lines(tmp_path / "canvas" / "five_folds.csv") == [
        "Student,ID,SIS User ID,SIS Login ID,Section,five_folds (out of 100)", "Points Possible,,,,,100",
        "ÇAĞRI TASLAK,,117,,,77.3"]
    assert [row[2] for row in load_workbook(tmp_path / "e-okul" / "10A.xlsx").active.values] == [
        "five_folds",
        None,
        None,
        77,
    ]
    assert "Class report" in report(tmp_path, "--lang", "en")
    assert 'lang="tr"' in page_of(tmp_path, "10A/ÇAĞRI TASLAK")


def test_our_faults_and_unreadable_files_are_never_zeros(tmp_path):
    nothing = dict.fromkeys(range(1, 10), "failed")
    save(tmp_path, result("a", {5: "unmarked"}), result("b", nothing, mark=0, problem="Not text.", source=""),
         result("c", nothing), result("d"))
    report(tmp_path)
    assert [(row["Step 5 (3)"], row["Out of"], row["Mark (100)"]) for row in grades(tmp_path).values()] == [
        ("unmarked", "19", "89.5"), ("unmarked", "2", "0"), ("0", "22", "0"), ("3", "22", "90.9")]
    assert lines(tmp_path / "moodle" / "five_folds.csv")[1:] == ["c,c,0", "d,d,90.9"]


def test_moodle_gets_only_students_whom_it_can_know(tmp_path):
    save(tmp_path, result("Mia Lee", mark=0), result("s01", mark=0))
    assert "for want of a number of their own: 1" in report(tmp_path)
    assert lines(tmp_path / "moodle/five_folds.csv")[1:] == ["s01,s01,90.9"]
    (tmp_path / "list.csv").write_text("First name,Last name,ID number,Email address\nMia,Lee,,mia@example.org\n")
    report(tmp_path, "--roster", tmp_path / "list.csv")
    assert lines(tmp_path / "moodle/five_folds.csv") == [
        "Email address,Full name,five_folds",
        "mia@example.org,Mia Lee,90.9",
    ]


def test_names_stay_text(tmp_path):
    names = ["=1+1", "+90", "-2", "@x", 'Lee, "Mia"', "007", "<script>"]
    save(tmp_path, *map(result, names))
    report(tmp_path)
    guarded = {"'=1+1", "'+90", "'-2", "'@x", *names[4:]}
    assert set(grades(tmp_path)) == guarded == {row["Student"] for row in table(tmp_path / "canvas/five_folds.csv")[1:]}
    cells = load_workbook(tmp_path / "grades.xlsx").active["A"][1:]
    assert {(cell.value, cell.data_type) for cell in cells} == {(name, "s") for name in names}


def test_each_workshop_handed_in_has_its_own_mark(tmp_path):
    save(tmp_path, result("a"), result("b"), replace(result("b", {1: "todo"}), workshop="retired"))
    report(tmp_path)
    assert [(row["five_folds: Mark (100)"], row["retired: Mark (100)"]) for row in grades(tmp_path).values()] == [
        ("90.9", ""), ("90.9", "81.8")]
    assert lines(tmp_path / "moodle" / "retired.csv") == ["ID number,Full name,retired", "b,b,81.8"]


def test_an_nbgrader_course_brings_its_own_marks_and_only_final_ones_leave(tmp_path, monkeypatch):
    def read_course(*_):
        late = result("İpek", {3: fault("leak", "median")}, answer="Because.", mark=1, late_penalty=2.5)
        results = [late, result("Işıl", mark=0, late_penalty=99), result("new", mark=0), result("changed", mark=0)]
        return nbgrader.CourseMarks(COURSE, [each.student for each in results], results,
                                    rechecks={("changed", "five_folds"): [3]}, outdated={("new", "five_folds")})

    monkeypatch.setattr(nbgrader, "read_course", read_course)
    (tmp_path / "nbgrader_config.py").touch()
    (tmp_path / "report_pages").mkdir()
    for own in ("moodle.csv", "report_pages/mine.html"):
        (tmp_path / own).write_text("mine")
    (tmp_path / "list.csv").write_text("No,Ad\n1,İpek\n2,Işıl\n3,new\n4,changed\n", "utf-8")
    report(tmp_path, "--roster", tmp_path / "list.csv")
    report(tmp_path)
    assert [
        (row["Late penalty"], row["Mark (100)"], "provisional" in row["Note"]) for row in grades(tmp_path).values()
    ] == [("2.5", "75", False), ("99", "0", False), ("", "90.9", True), ("", "90.9", True)]
    assert lines(tmp_path / "moodle" / "five_folds.csv")[1:] == ["1,İpek,75", "2,Işıl,0"]
    assert len(list((tmp_path / "report_pages").rglob("*-five_folds.html"))) == 4
    assert not any((tmp_path / name).exists() for name in ("written.xlsx", "results.json"))
    assert (tmp_path / "moodle.csv").read_text() == (tmp_path / "report_pages" / "mine.html").read_text() == "mine"


def test_a_failed_search_for_copies_does_not_stop_the_report_on_an_nbgrader_course(tmp_path, monkeypatch):
    monkeypatch.setattr(nbgrader, "read_course", lambda *_: nbgrader.CourseMarks(COURSE, ["a"], [result("a", mark=0)]))
    monkeypatch.setattr(groups, "profile", lambda *_: 1 / 0)
    (tmp_path / "nbgrader_config.py").touch()
    assert "failed on five_folds (ZeroDivisionError" in report(tmp_path)
    assert lines(tmp_path / "moodle" / "five_folds.csv")[1:] == ["a,a,90.9"]


def test_unusable_input_exits_2(tmp_path):
    assert "no results.json" in report(tmp_path, status=2)
    save(tmp_path, result("a"))
    assert "absent.xls" in report(tmp_path, "--roster", tmp_path / "absent.xls", status=2)
    (tmp_path / "grades.csv").write_text("Name\na\n")
    assert "overwrite" in report(tmp_path, "--roster", tmp_path / "grades.csv", status=2)
    assert lines(tmp_path / "grades.csv") == ["Name", "a"]


def test_an_empty_class(tmp_path):
    save(tmp_path)
    report(tmp_path, "--roster", E_OKUL)
    assert len(grades(tmp_path)) == 3


def test_both_languages_have_every_text():
    def keys(entry):
        return {key: keys(value) for key, value in entry.items()} if isinstance(entry, dict) else None

    for area in ("report", "teacher"):
        en, tr = (yaml.safe_load((PACKAGE / "texts" / f"{area}.{name}.yml").read_bytes()) for name in ("en", "tr"))
        assert keys(en) == keys(tr)
