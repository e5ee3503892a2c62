"""Whose a file is by where it lies, with no class list."""

import unicodedata

import pytest

from tests.helpers.batches import resolved
from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(
    ("paths", "students"),
    [
        (["s01/five_folds.py", "s02/five_folds.ipynb"], ["s01", "s02"]),
        (["ali/five_folds.py"], ["ali"]),
        (["late/five_folds/five_folds.ipynb", "copy/five_folds.py", "v1/five_folds.py"], ["copy", "late", "v1"]),
        (["ali/five_folds/five_folds.ipynb", "ödev/five_folds.py"], ["", "ali"]),
        (["ali/draft/five_folds.py", "ali/son hali/five_folds.py"], ["ali"]),
        (["Ayşe Nur.py", "İpek (1).ipynb", "Malik Fold.PY", "ece.py.txt"], ["Ayşe Nur", "Malik Fold", "ece", "İpek"]),
        (["ayse_five_folds.py", "five_folds - Işıl.py", "FiveFolds_112.py"], ["112", "Işıl", "ayse"]),
        (["12_five_folds.py", "7.py", "Işıl Örnek_five_folds (2).py"], ["12", "7", "Işıl Örnek"]),
        (["ali/five_folds (1).py", "ece/Beş Kat ödevi.py", "can/ödev/exercises/five_folds.py"], ["ali", "can", "ece"]),
        (["9A/ali/five_folds.py", "9A/ece/five_folds.py", "9A/can/five_folds.py"], ["ali 9A", "can 9A", "ece 9A"]),
        (["class/ali.py"], ["ali"]),
        (
            [f"9{c}/{n}.py" for c in "AB" for n in ("ali", f"x{c}", f"y{c}")],
            ["ali 9A", "ali 9B", "xA 9A", "xB 9B", "yA 9A", "yB 9B"],
        ),
        (["BIO/Can Ak_1_assignsubmission_file/five_folds.py", "zeynep.py"], ["Can Ak 1", "zeynep"]),
        (["five_folds/ali.py", "five_folds/ece.py"], ["ali", "ece"]),
        (["ali/five_folds.py", "ali/a.py", "ali/b.py", "ali/c.py"], ["ali"]),
        (["9A_12_01_ece.py", "Copy of ali.py", "can_five_folds_son.py"], ["9A_12_01_ece", "ali", "can"]),
        (["ali/handout/exercises/five_folds.py"], ["ali"]),
        (["exercises/five_folds.py", "five_folds_son.py", "ödev 2.py"], [""]),
        (["week1/ali.py", "week2/ali.py"], ["ali"]),
        ([f"{c}/{n}.py" for c in ("Bio", "Lab") for n in ("ali", "ece", "can")],
         [f"{n} {c}" for n in ("ali", "can", "ece") for c in ("Bio", "Lab")]),
        (["9-ç/ali.py", "9. Sınıf C Şubesi/ali.py", "10b_five_folds_odev/ali.py"], ["ali 10B", "ali 9C", "ali 9Ç"]),
        ([unicodedata.normalize("NFD", "Gül/five_folds.py")], ["Gül"]),
        (
            ["Ayşe Işık_71_assignsubmission_file_/five_folds.py", "Can Ak_72_assignsubmission_file/ödev.py"],
            ["Ayşe Işık 71", "Can Ak 72"],
        ),
        (
            ["Can Ak_1_assignsubmission_file_five_folds.py", "Can Ak_2_assignsubmission_file_a.py"],
            ["Can Ak 1", "Can Ak 2"],
        ),
        (["akcan_LATE_31_907_five_folds.py", "isikayse_32_908_five_folds-1.py"], ["akcan 31", "isikayse 32"]),
    ],
)
def test_layouts(paths, students):
    people = resolved(paths)
    found = {" ".join(filter(None, [who.name, who.class_name, who.account])) if who else ""
             for verdict in people.verdicts.values() for who in (verdict.names if verdict.owners else [None])}
    assert sorted(found) == students
    assert len(people.everyone) == len(set(students) - {""})


def test_nothing_is_skipped_in_silence(school):
    school.grade("class", {
        "ali/five_folds.py": work(), "ali/conftest.py": work(), "ali/numpy.py": work(), "ece/five_folds.pdf": "%PDF",
        "five_folds.py": work(), "can.zip": "not a zip", "deniz.py": "",
    })
    assert {entry["file"]: (entry["reason"], entry["student"]) for entry in school.results["skipped"]} == {
        "ali/conftest.py": ("no_workshop", "ali"), "ali/numpy.py": ("no_workshop", "ali"),
        "ece/five_folds.pdf": ("not_code", "ece"), "can.zip": ("unreadable", ""), "five_folds.py": ("unassigned", ""),
    }
    assert (list(school.scores()), school.results["students"]) == (["ali", "deniz"], ["ali", "deniz", "ece"])


def test_only_twenty_of_a_students_files_are_marked(school):
    school.grade("class", {f"ali/attempt{at:02}.py": work(at / 2) for at in range(22)} | {"ece.py": work(3)})
    assert school.scores() == {"ali": 9.5, "ece": 3}
    assert [entry["reason"] for entry in school.results["skipped"]].count("too_many") == 2
