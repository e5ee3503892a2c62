"""The store: damage, later versions, a full disk, and the files that lie beside it."""

import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from grader.gradebook.store import database
from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize("damage", [
    lambda path: path.write_bytes(path.read_bytes()[:9000]), lambda path: path.write_bytes(path.read_bytes()[:-5]),
    lambda path: path.write_bytes(b""),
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


def test_a_newer_store_is_refused(school):
    school.grade("class", {"ali.py": work(20)})
    with closing(sqlite3.connect(school.out / "marks.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer Beş Kat" in school.report(status=2)


def test_rows_are_stored_by_the_names_of_their_fields(school):
    school.grade("class", {"ali.py": work(20)}, "--roster", school.write("list.csv", "No,Ad\n1,Ali\n"))
    school.amend("withdraw", "ali.py")
    with closing(sqlite3.connect(school.out / "marks.sqlite")) as db:
        rows = {kind: json.loads(data) for kind, data in db.execute("SELECT kind, data FROM records")}
        (outcome,) = db.execute("SELECT outcome FROM results").fetchone()
    assert (rows["Arrival"]["entries"][0]["path"], rows["ClassList"]["pupils"][0]["name"]) == ("ali.py", "Ali")
    assert (rows["Decision"]["kind"], json.loads(outcome)["score"]) == ("withdraw", 20)


def test_a_full_disk_is_named_and_loses_nothing(school, monkeypatch):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    def with_no_room(path):
        db = connect(path)
        db.execute("PRAGMA max_page_count = 1")
        return db

    school.grade("class", {"ali.py": work(20)})
    school.write("late/ece.py", work(10, os.urandom(20_000).hex()))
    connect = database._connect
    for owner, name, broken in [(Path, "write_bytes", full), (database, "_connect", with_no_room)]:
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, broken)
            assert "The disk is full" in school.grade("late", status=2)
    school.grade("late")
    assert school.scores() == {"ali": 20, "ece": 10}


@pytest.mark.parametrize("name", ["moodle.csv", "canvas.csv", "moodle/five_folds-mine.csv", "students/notes.html"])
def test_a_teachers_own_file_is_kept(school, name):
    own = school.write(f"marks/{name}", "mine")
    for score in (4, 20):
        school.grade("class", {"ali.py": work(score)})
        school.report()
    assert own.read_text() == "mine"


def test_an_import_file_that_stays_out_of_date_is_named(school, monkeypatch):
    def as_in_excel(path, missing_ok=False):
        if path.name == "five_folds.csv" and path.parent.name == "moodle":
            raise PermissionError(13, "Access is denied")
        unlink(path, missing_ok)

    school.grade("class", {"ali.py": work(4)})
    school.report()
    school.write("marks/canvas/five_folds.csv", "changed by the teacher")
    unlink = Path.unlink
    monkeypatch.setattr(Path, "unlink", as_in_excel)
    assert "canvas/five_folds.csv and moodle/five_folds.csv. Do not import" in school.grade(
        "late", {"ali.py": work(20)}
    )
