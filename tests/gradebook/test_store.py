"""The store: damage, later versions, and a folder that release 0.1.0 made (see examples/upgrade/make.py)."""

import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest

from grader.gradebook import store
from tests.helpers.made_up_results import sheet_rows, table
from tests.helpers.programs import EXAMPLES
from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("damage", [
    lambda path: path.write_bytes(path.read_bytes()[:9000]), lambda path: path.write_bytes(b""),
    lambda path: path.write_bytes(b"not a database" * 100), lambda path: path.unlink(),
    lambda path: path.write_bytes(path.read_bytes()[:4096] + bytes(8192) + path.read_bytes()[12288:]),
])
def test_a_damaged_store_is_refused_with_the_way_back(school, damage):
    school.grade("class", {"ali.py": work(20)})
    school.amend("mark", "ali", "five_folds", "--step", 1, "--points", 0)
    damage(school.out / "marks.sqlite")
    before, [backup] = school.contents(), school.out.glob("backups/*")
    assert str(backup) in school.grade("late", {"ece.py": work(10)}, status=2)
    assert str(backup) in school.report(status=2)
    assert school.contents() == before
    shutil.copy(backup, school.out / "marks.sqlite")
    school.grade("late")
    assert school.scores() == {"ali": 18, "ece": 10}


def test_a_migration_is_backed_up_first_and_a_newer_store_is_refused(school, monkeypatch):
    school.grade("class", {"ali.py": work(20)})
    with monkeypatch.context() as patch:
        patch.setattr(store, "MIGRATIONS", [*store.MIGRATIONS, "CREATE TABLE later (id)"])
        assert school.imported() == {"ali": 76.9}
    [backup] = school.out.glob("backups/*-version-1.sqlite")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    assert "newer Beş Kat" in school.report(status=2)


@pytest.fixture
def old(school):
    shutil.unpack_archive(EXAMPLES / "upgrade" / "marks-0.1.0.zip", school.out)
    return school


def entries(school):
    return {each["student"]: (each["score"], *{(w["score"], w["comment"], w["changed"]) for w in each["written"]})
            for each in school.results["submissions"]}


@pytest.mark.parametrize("lost", [None, ".beskat", "written.xlsx"])
def test_a_folder_of_release_0_1_0_opens_whole(old, lost):
    before, results = old.contents(), old.results
    if lost:
        shutil.move(old.out / lost, old.folder)
    assert "marks.sqlite" in old.report()
    assert entries(old) == {
        "Ali Yılmaz": (20, (1.5, "Nedenini de yaz.", False)), "Can Ak": (20, (2, "Güzel.", False)),
        "Işıl": (20, (1, "", True)),
        "101": (18, (None, "", False) if lost == "written.xlsx" else (0.5, "Raporlanmadan kaldı.", False)),
    }
    for key in ("language", "students", "skipped"):
        assert old.results[key] == results[key]
    for was, now in zip(results["submissions"], old.results["submissions"], strict=True):
        assert [was[key] for key in ("source", "file", "exhibit")] == [
            now[key] for key in ("source", "file", "exhibit")
        ]
        assert [step["score"] for step in was["steps"]] == [step["score"] for step in now["steps"]]
    assert sorted(old.out.rglob("students/**/*.html")) == sorted(
        old.out / each["page"] for each in old.results["submissions"]
    )
    assert "Nedenini de yaz." in (old.out / "students" / "9A" / "Ali Yılmaz-five_folds.html").read_text("utf-8")
    assert [row["Student"] for row in table(old.out / "canvas" / "five_folds.csv")][-1] == "Ali Yılmaz"
    assert not list(old.out.rglob("moodle.csv")) and not list(old.out.rglob("canvas.csv"))
    with zipfile.ZipFile(old.out / "moodle" / "k_fold-feedback.zip") as archive:
        assert archive.namelist() == ["Can Ak_13_assignsubmission_file_/feedback.html"]
    with zipfile.ZipFile(next(old.out.glob("backups/before-upgrade-*.zip"))) as archive:
        assert archive.read("results.json") == before[old.out / "results.json"]
    if lost != "written.xlsx":
        assert ("Işıl", "İkinci cevabım.", 1, None, "İlk cevabım.", 1) in sheet_rows(old.out)


def test_after_the_upgrade_only_marks_that_differ_are_told(old):
    told = old.report("--lang", "en")
    assert [line for line in told.splitlines() if "(code " in line] == [  # its marks were typed and never reported
        "  101, five_folds: 90* (code 18/20) → 75 (code 18/20); worked out again"]


def test_the_term_goes_on_in_a_folder_of_release_0_1_0(old):
    assert "değerlendirilen dosya: 1." in old.grade("9B", {"Ali Yılmaz.py": work(10)})
    assert old.field("mark") == {"101": 75, "Ali Yılmaz (9A)": 94.2, "Ali Yılmaz (9B)": 38.5, "Işıl": 88.5}
    old.report()
    old.type_in("Işıl", 2)
    old.report()
    assert (old.field("mark")["Işıl"], old.field("final")["Işıl"]) == (100, True)


def test_damaged_results_of_release_0_1_0_are_refused_and_nothing_is_deleted(old):
    (old.out / "results.json").write_bytes((old.out / "results.json").read_bytes()[:-1])
    before = old.contents()
    assert "results.json is damaged" in old.grade("late", {"ece.py": work(10)}, status=2)
    assert old.contents() == before
