"""Folders that earlier versions really made (see examples/upgrade) open with all that they showed."""

import os
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing

import pytest

from grader.gradebook.folder import kept_store
from grader.gradebook.migrations import convert_store, upgrade
from grader.gradebook.store.copies import daily_copies
from grader.gradebook.store.courses import Asked
from grader.gradebook.store.database import open_store, version_of
from tests.helpers.made_up_results import COURSE, sheet_rows, table
from tests.helpers.programs import EXAMPLES
from tests.helpers.terms import School, school, work  # noqa: F401

# ruff: noqa: F811


def unpack(name, folder):
    with zipfile.ZipFile(EXAMPLES / "upgrade" / "format-1.zip") as archive:
        for member in (member for member in archive.namelist() if member.startswith(f"{name}/")):
            path = folder / member.removeprefix(f"{name}/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.read(member))
    return School(folder)


@pytest.fixture
def sound(school):
    return unpack("sound", school.folder)


def shown(school):
    results = school.results
    marks = {
        (each["student"], each["workshop"]): [
            each["class"], each["mark"], each["final"], each["file"],
            [(part["score"], part["comment"]) for part in each["steps"] + each["written"]],
        ] for each in results["submissions"]
    }
    return marks, results["students"], [(each["file"], each["reason"], each["student"]) for each in results["skipped"]]


def records(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.execute("SELECT id FROM records WHERE kind IN ('Arrival', 'ClassList', 'Decision')"))


def store_of(school):
    return school.out / "marks.sqlite"


def edit_store(school, *statements):
    with closing(sqlite3.connect(store_of(school))) as db, db:
        for statement in statements:
            db.execute(statement)


def test_a_sound_folder_shows_what_it_showed(sound):
    before, store, grades = shown(sound), store_of(sound).read_bytes(), table(sound.out / "moodle" / "five_folds.csv")
    told = sound.report()
    assert shown(sound) == before and "→" not in told and "stood under" not in told
    assert table(sound.out / "moodle" / "five_folds.csv") == grades
    assert "Ali Can Yılmaz, Zeynep Yeni and Mert Uz" in told
    [backup] = sound.out.glob("backups/marks-before-upgrade-*")
    assert backup.read_bytes() == store and backup not in daily_copies(store_of(sound))
    assert not list(sound.out.glob("backups/grades*"))


def test_the_term_goes_on(sound):
    edit_store(sound, f"UPDATE arrivals SET data = replace(data, '/tmp/school/sound', '{sound.folder.as_posix()}')")
    sound.amend("history")
    with open_store(store_of(sound)) as store:
        first = store.arrivals()[0].work
        files = {entry.path: store.content(entry.digest).decode() for entry in first}
    before = shown(sound)[0]
    sound.grade("9A", files)
    with open_store(store_of(sound)) as store:
        assert {entry.id for entry in store.arrivals()[-1].work} == {entry.id for entry in first}
    assert shown(sound)[0] == before
    sound.grade("week2/9A", {"Zeynep Yeni/k_fold.py": work(11, workshop="k_fold")})
    assert sound.field("mark", "k_fold") == {"Elçin Gül": 40.9, "Zeynep Yeni": 50}
    sound.amend("undo", 3)
    assert sound.scores()["kaplan"] == 12


def test_marks_that_were_typed_and_not_read_are_read_once(sound):
    sound.type_in("Zeynep Yeni", 1)
    sound.type_in("Ayşe Işık", 1)  # It is the mark that she had at first.
    sound.amend("withdraw", "Untitled.py")
    count = len(records(store_of(sound)))
    sound.type_in("Zeynep Yeni", 1, comment="Later.")
    sound.report()
    assert [sound.field("mark")[name] for name in ("Zeynep Yeni", "Ayşe Işık", "Berk Ak")] == [73.1, 88.5, 100]
    assert all(sound.field("final").values())
    assert len(records(store_of(sound))) == count + 3


def test_an_old_copy_of_the_sheet_takes_nothing_back(sound):
    before = shown(sound)
    sound.report()
    shutil.copy(sound.folder / "older.xlsx", sound.out / "written.xlsx")
    sound.type_in("Zeynep Yeni", 1)
    sound.report()
    marks = shown(sound)[0]
    assert [key for key in marks if marks[key] != before[0][key]] == [("Zeynep Yeni", "five_folds")]


@pytest.mark.parametrize("place", ["marks.sqlite", "marks (conflicted copy).sqlite", "backups/marks-2026-12-01.sqlite"])
def test_an_old_copy_of_the_store_loses_nothing_and_doubles_nothing(sound, place):
    sound.amend("mark", "Zeynep Yeni", "five_folds", "--step", 1, "--points", 0)
    before, ids = shown(sound), records(store_of(sound))
    shutil.copy(sound.folder / "older.sqlite", sound.out / place)
    sound.report()
    assert shown(sound) == before
    assert set(ids) <= set(records(store_of(sound)))
    with open_store(store_of(sound)) as store:
        assert (len(store.arrivals()), len(store.class_lists())) == (3, 1)


def test_two_copies_that_were_upgraded_apart_hold_the_same_records(sound):
    home = unpack("sound", sound.folder / "home")
    for copy in (sound, home):
        copy.amend("history")
    assert records(store_of(sound)) == records(store_of(home))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to set the time zone")
def test_no_id_depends_on_the_time_zone(sound, monkeypatch):
    try:
        for zone in ("AAA-3", "BBB8"):
            monkeypatch.setenv("TZ", zone)
            time.tzset()
            convert_store(store_of(sound), sound.folder / zone)
    finally:
        monkeypatch.undo()
        time.tzset()
    assert records(sound.folder / "AAA-3") == records(sound.folder / "BBB8")


def test_an_upgrade_that_is_stopped_leaves_the_old_store(sound, monkeypatch):
    before = store_of(sound).read_bytes()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(upgrade, "confirm_marks", lambda book: 1 / 0)
        sound.report()
    assert store_of(sound).read_bytes() == before
    assert "new format" in sound.amend("history")


def test_a_copied_folder_follows_the_course_beside_it(sound):
    assert "follows the course that was copied" in sound.amend("history")
    sound.course(late_penalty=0)
    assert sound.imported("k_fold") == {"104": 50}


def test_each_mark_that_rested_on_a_fault_is_told(school):
    faults = unpack("faults", school.folder)
    told = faults.report()
    assert faults.scores() == {"Ali Can": 5, "Ayşe Şahin": 20, "Deniz Er": 20, "efe_9_1042": 4, "nil_9_1043": 5}
    assert sorted(faults.held) == [
        "Ayşe (1).py", "Ayşe.py", "Berk Ak_13_assignsubmission_file/Elçin Gül_five_folds.py", "proje.py"]
    for change in ("Berk Ak, five_folds: 69.2 (code 18/20) → no mark", "Elçin Gül, k_fold: 90.9 (code 20/20) → 40.9",
                   "Deniz Er, five_folds: 88.5 (code 20/20) → 88.5*", "had only been guessed", "provisional again: 3"):
        assert change in told


def test_a_corrected_class_stays_corrected_even_if_an_older_store_is_put_back(school):
    classes = unpack("classes", school.folder)
    before = shown(classes)
    assert "after number 1 have lower numbers" in classes.report()
    assert shown(classes) == before
    shutil.copy(classes.folder / "older.sqlite", store_of(classes))
    classes.report()
    assert shown(classes) == before


def test_a_store_that_holds_only_class_lists_opens(sound):
    """An nbgrader course's is one."""
    edit_store(sound, *(f"DELETE FROM {table}" for table in ("arrivals", "files", "decisions", "results", "contents")),
               "DELETE FROM notes WHERE key != 'report files'")
    path = sound.folder / "course" / ".beskat" / "marks.sqlite"
    path.parent.mkdir(parents=True)
    os.replace(store_of(sound), path)
    with kept_store(path, Asked(COURSE)) as (store, _, _):
        assert len(store.class_lists()[0].pupils) == 5 and "grades.csv" in store.known_files("written")
    assert version_of(path) == 2


def test_a_folder_that_had_been_upgraded_from_0_1_0_opens_and_only_our_import_file_goes(school):
    upgraded = unpack("upgraded", school.folder)
    before, [backup] = shown(upgraded), upgraded.out.glob("backups/*.zip")
    with zipfile.ZipFile(backup) as archive:
        archive.extract("moodle.csv", upgraded.out)
    own = upgraded.write("marks/canvas.csv", "Student,ID,SIS User ID,SIS Login ID,Section,five_folds\n")
    assert "Hiçbir not değişmedi" in upgraded.report()
    assert shown(upgraded) == before
    assert own.exists() and not (upgraded.out / "moodle.csv").exists()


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
        "! 101, five_folds: 90* (code 18/20) → 75 (code 18/20); worked out again"]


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


def test_a_teachers_own_import_file_stays_in_a_folder_of_release_0_1_0(old):
    own = old.write("marks/moodle.csv", "ID number,Full name,Quiz 1\n101,Ali,80\n")
    old.report()
    assert own.exists() and not (old.out / "canvas.csv").exists()
    assert not list(old.out.glob("backups/grades*"))


def test_copies_of_a_folder_of_release_0_1_0_meet_whichever_version_upgraded_them(old):
    old.amend("history")
    convert_store(store_of(unpack("upgraded", old.folder / "home")), old.folder / "converted")
    with open_store(store_of(old)) as store:
        assert store.take_in(old.folder / "converted") is not None
        assert len(store.arrivals()) == 4


def test_a_mark_beside_an_answer_that_release_0_1_0_cut_short_is_final(old):
    answer = "Saksı yedi kaçtı. " * 1055 + "Son."
    results = old.out / "results.json"
    results.write_text(results.read_text("utf-8").replace("Kural önce çalıştı.", answer), "utf-8")
    old.type_in("101", 2, answer=answer[:16_000])
    old.report()
    assert (old.field("mark")["101"], old.field("final")["101"]) == (92.3, True)


def test_the_students_of_release_0_1_0_stay_when_a_list_comes_that_lacks_them(school):
    shutil.unpack_archive(EXAMPLES / "upgrade" / "marks-0.1.0.zip", school.out)
    before = school.results["students"]
    told = school.report("--roster", school.write("list.csv", "No,Ad\n101,Ece Ak\n102,Ali Yılmaz\n"), "--lang", "en")
    assert (school.results["students"], school.held) == (before, [])
    assert "Işıl: not on the class list" in told
