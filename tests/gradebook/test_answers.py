"""Every answer that was handed in can be seen, whatever the order of the files."""

import pytest

from tests.helpers.made_up_results import page_of, sheet_rows
from tests.helpers.terms import school, stamped, work  # noqa: F401

# ruff: noqa: F811

LAST = "Pot 7 sat no exam."
DRAFTS = ["I do not know what happened yet, I will ask.", "Something about the pots and the rule, maybe."]


@pytest.mark.parametrize("last", ["Ayşe_five_folds (2).py", "Ayşe_five_folds_son.py"])
def test_the_last_of_three_downloads_comes_first_and_none_is_hidden(school, last):
    school.grade("class", {"Ayşe_five_folds.py": work(20, DRAFTS[0]), "Ayşe_five_folds (1).py": work(20, DRAFTS[1]),
                           last: work(20, LAST)})
    school.report()
    assert school.answers("Ayşe") == [LAST, DRAFTS[1], DRAFTS[0]]
    [(_, cell, *_)] = sheet_rows(school.out)
    assert cell.startswith(LAST)
    for shown in (cell, page_of(school.out, "Ayşe"), (school.out / "report.html").read_text("utf-8")):
        assert all(answer in shown for answer in [LAST, *DRAFTS])
    school.type_in("Ayşe", 2)
    assert school.imported() == {"Ayşe": 100}


@pytest.mark.parametrize(("final", "draft"), [
    (work(20, LAST), work(10, DRAFTS[0])), (work(20, LAST), work(20, "Pot 7")),
    (stamped(work(20, LAST), "Ali", saved="2027-03-02T10:00:00Z"),
     stamped(work(20, DRAFTS[0]), "Ali", saved="2027-03-01T10:00:00Z")),
])
def test_a_draft_that_comes_after_the_final_file_hides_nothing(school, final, draft):
    school.grade("monday", {"Ali.py": final})
    school.report()
    school.type_in("Ali", 2)
    school.report()
    told = school.grade("friday", {"Ali.py": draft})
    assert "100 (code 20/20) → 100* (code 20/20); the written answers changed" in told
    assert school.answers("Ali")[0] == LAST and len(school.answers("Ali")) == 2
    assert school.imported() == {}
    school.type_in("Ali", 2, earlier=None)
    assert school.imported() == {"Ali": 100}


def test_a_new_answer_is_told_even_if_no_mark_changes(school):
    school.grade("monday", {"Ali.py": work(20, DRAFTS[0])})
    assert "the written answers changed" in school.grade("friday", {"Ali.py": work(20, LAST)})
    assert school.answers("Ali") == [LAST, DRAFTS[0]]


def test_a_mark_for_a_withdrawn_answer_gives_way_to_the_earlier_one(school):
    for day, answer, mark in [("monday", DRAFTS[0], 0), ("friday", LAST, 2)]:
        school.grade(day, {"Ali.py": work(20, answer)})
        school.report()
        school.type_in("Ali", mark)
    school.amend("withdraw", "friday/Ali.py")
    assert school.imported() == {"Ali": 76.9}


def test_an_answer_cannot_pass_for_a_heading_or_outgrow_its_cell(school):
    answers = ["One.\n——— another answer ———\nTwo.", "Long. " * 6000]
    school.grade("class", {f"Ali ({at}).py": work(20, answer) for at, answer in enumerate(answers)})
    school.report()
    school.type_in("Ali", 2)
    assert school.imported() == school.imported() == {"Ali": 100}


@pytest.mark.parametrize("folders", [("monday", "tuesday", "friday"), ("inbox", "inbox", "inbox")])
def test_under_latest_a_file_that_is_sent_again_counts_again(school, folders):
    for folder, score in zip(folders, [20, 2, 20], strict=True):
        school.grade(folder, {"Ali.py": work(score), "Ece.py": work(5)}, "--course", school.course(counts="latest"))
        assert school.scores() == {"Ali": score, "Ece": 5}


def test_under_latest_a_copy_of_an_old_folder_is_no_new_hand_in(school):
    files = {"Ali.py": work(2), "Ece.py": work(5)}
    school.grade("week1", files, "--course", school.course(counts="latest"))
    school.grade("mail", {"Ali.py": work(20)})
    assert "No mark changed" in school.grade("stick/week1", files)


def test_a_first_marking_is_a_count_and_a_mark_that_fell_stands_out(school):
    names = [f"s{number:02}" for number in range(30)]
    told = school.grade(
        "class", {f"{name}.py": work(10, LAST) for name in names}, "--course", school.course(counts="latest")
    )
    assert told.splitlines()[0] == "First marks: 30, of which 30 provisional." and len(told.splitlines()) == 3
    told = school.grade("late", {"s01.py": work(20, LAST), "s02.py": work(5, LAST), "new.py": work(5)})
    assert told.splitlines()[1:4] == [
        "! s02, five_folds: 50* (code 10/20) → 25* (code 5/20); s02.py counts",
        "  s01, five_folds: 50* (code 10/20) → 100* (code 20/20); s01.py counts", "First marks: 1."]


def test_under_latest_a_renamed_folder_is_no_new_hand_in(school):
    school.grade("week1", {"Ali.py": work(2), "Ece.py": work(5)}, "--course", school.course(counts="latest"))
    school.grade("mail", {"Ali.py": work(20)})
    (school.folder / "week1").rename(school.folder / "hafta1")
    assert "No mark changed" in school.grade("hafta1")
