"""Finding the class list's students in the names of files."""

from collections import Counter

import pytest

from grader.intake.records import Who
from grader.intake.roster import read_roster
from tests.helpers.batches import resolved, verdict
from tests.helpers.made_up_results import table
from tests.helpers.programs import EXAMPLES

CLASS = [
    Who(name, "9A", number) for number, name in [
        ("1042", "AYŞE NUR IŞIK"), ("7", "ILGIN AK"), ("8", "İLGİN AK"), ("10", "Ali Can"), ("11", "Ali Can"),
        ("12", "Gül Er"), ("57", "Berk Yılmaz"), ("2026", "Ali Can Er"), ("2", "Ece Su"), ("105", "Can Er"),
        ("107", "Caner Aksoy"),
    ]
] + [Who("Mia O'Neil", "9B", "s13", "mia.o@example.org")]


@pytest.mark.parametrize(("name", "number"), [
    ("1042", "1042"), ("001042", "1042"), ("Ayşe Nur Işık", "1042"), ("ISIK AYSE NUR", "1042"),
    ("Işık, Ayşenur", "1042"), ("1042_ayse_isik", "1042"), ("ayse1042", "1042"), ("Ays\u0327e Nur Is\u0327ık", "1042"),
    ("ılgın ak", "7"), ("Ilgın Ak", "7"), ("İlgin Ak", "8"), ("11 Ali Can", "11"), ("GUL_ER", "12"), ("S13", "s13"),
    ("mia.o", "s13"), ("Mia ONeil", "s13"), ("Ayşe Nur Işık ödev son hali bu kesin", "1042"), ("Ali Can Er", "2026"),
    ("AyseNurIsikBesKat", "1042"), ("9AGülEr", "12"), ("1042 9-A", "1042"), ("odev_57", "57"), ("7", "7"),
    ("Gül Er 2", "12"), ("Gül Er 2026-12-07 10.57", "12"), ("biyoloji/Gül Hoca/Berk Yılmaz/deneme 2", "57"),
    ("Gül Er/1", "12"), ("odev105", "105"), ("guler12", "12"), ("Caner Aksoy", "107"),
     ("7/2", "7"), ("five_folds (1) - Gül Er", "12"), ("Gül Er - Beş Kat Ödevi (7 Ara 2026)", "12"),
])
def test_a_name_or_number_is_found_among_other_words(name, number):
    assert [person.number for person in verdict(f"{name}.py", CLASS).owners] == [number]


@pytest.mark.parametrize(("name", "why", "likely"), [
    ("Ali Can", "several", ["10", "11"]), ("Ilgin Ak", "several", ["7", "8"]), ("1042_57", "pair", ["1042", "57"]),
    ("Gül Er ve Berk Yılmaz", "pair", ["12", "57"]), ("Gül Er ve Berk", "conflict", ["12", "57"]),
    ("ISIK AYSE", "unknown", ["1042"]), ("Berk Yilmz", "unknown", ["57"]), ("Zeynep", "unknown", []),
    ("s07", "unknown", []), ("1042_gul_er", "pair", ["1042", "12"]), ("9999_gul_er", "conflict", ["12"]),
    ("Gül Er 9B", "conflict", ["12"]), ("Berk Yılmaz/Gül Er", "conflict", ["12", "57"]),
    ("Ece Su Yılmaz", "conflict", ["2", "57"]), ("odev_7", "nameless", []), ("ödev 2026", "unknown", ["2026"]),
    ("DOC-20261001-WA0057", "nameless", []), ("five_folds (31 Ara 2026 14_05_57)", "nameless", []),
    ("Zeynep/2", "unknown", []), ("ece 2", "unknown", ["2"]), ("Caner", "unknown", ["107"]),
    ("Zeynep Tan 105", "unknown", ["105"]), ("IMG_0105", "unknown", []), ("Python105", "unknown", ["105"]),
])
def test_nobody_is_guessed(name, why, likely):
    found = verdict(f"{name}.py", CLASS)
    assert (found.owners, found.why, [person.number for person in found.likely]) == ([], why, likely)


def test_a_dotless_i_is_not_a_dotted_one():
    assert not verdict("ılgın ak.py", [Who("İLGİN AK", number="8")]).owners
    assert verdict("ilgin ak.py", [Who("Ilgın Ak", number="7")]).owners


@pytest.mark.parametrize("name", ["first", "second"])
def test_names_written_blind(name):
    """A model wrote the made-up lists and the names, and labelled them, without seeing the resolver."""
    folder = EXAMPLES / "file_names"
    rows = table(folder / f"{name}-names.csv")
    people = resolved([row["file"] for row in rows], read_roster(folder / f"{name}-list.csv").pupils)
    whole = Counter()
    for row, found in zip(rows, people.verdicts.values(), strict=True):
        assert [person.number for person in found.owners] in ([], row["number"].split()), row["file"]
        whole[bool(found.owners)] += row["holds"] == "whole"
    assert len(rows) == 100 and whole[True] >= 0.85 * whole.total()
