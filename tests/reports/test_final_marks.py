"""When a mark is final, and what each view says of a mark that the teacher set or that is missing."""

import html
import re

import pytest
from openpyxl import load_workbook

from grader.engine.results import Result
from grader.gradebook.marks.totals import total_of
from tests.helpers.made_up_results import WORKSHOP, fault, grades, page_of, result, save
from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811

UNREADABLE = "def make_folds(): ...\n"  # The made-up marking finds no score in it.


def words(markup):
    body = re.sub(r"(?s)<(style|script)>.*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def report_words(school):
    return words((school.out / "report.html").read_text("utf-8"))


def test_an_unreadable_files_page_says_why_and_asks_for_it_again(school):
    school.grade("in", {"ali.py": UNREADABLE})
    page = words(page_of(school.out, "ali"))
    assert "Not marked: your file could not be read Not a text file." in page and "send it again" in page
    assert not [text for text in ("needs work", "No answer", "0 /") if text in page]


def test_an_unreadable_file_is_final_only_when_the_teacher_has_marked_all_of_it(school):
    school.grade("in", {"ali.py": UNREADABLE})
    school.amend("mark", "ali", "five_folds", "--step", 3, "--points", 2)
    assert (school.field("mark"), school.field("final"), school.imported()) == ({"ali": 100}, {"ali": False}, {})
    row = grades(school.out)["ali"]
    assert (row["Step 3 (2)"], row["Step 5 (3)"], row["Points"], row["Out of"]) == ("2", "unmarked", "2", "2")
    assert "8 steps are not marked" in row["Note"] and "no answer" not in row.values()
    page = words(page_of(school.out, "ali"))
    assert "Code: 2 / 2" in page and page.count("not marked – /") == 8 and "send it again" in page
    assert "No answer, so 0" not in report_words(school)

    for step in range(1, len(WORKSHOP.steps) + 1):
        school.amend("mark", "ali", "five_folds", "--step", step, "--points", 1)
    assert (school.field("mark"), school.imported()) == ({"ali": 45}, {})
    school.type_in("ali", 0)
    assert school.imported() == {"ali": 34.6}  # 9 of 26
    page = words(page_of(school.out, "ali"))
    assert "Total: 9 / 26" in page and "marked it by hand" in page and "send it again" not in page


def test_marks_for_an_unreadable_files_answers_alone_are_provisional(school):
    school.grade("in", {"ali.py": UNREADABLE})
    school.report()
    school.type_in("ali", 1)
    assert (school.imported(), school.field("mark"), school.field("final")) == ({}, {"ali": 50}, {"ali": False})


def test_the_whole_mark_is_the_shown_mark_rounded_half_up(school):
    school.grade("9A", {"ali.py": work(17, "Because.")})
    school.report()
    school.type_in("ali", 2)
    school.report()
    assert grades(school.out)["ali"]["Mark (100)"] == "88.5"  # 23 of 26 is 88.46
    assert list(load_workbook(school.out / "e-okul" / "9A.xlsx").active.values)[1][2] == 89


def test_every_view_says_that_the_teacher_set_a_steps_mark(school):
    save(school.out, result("ali", {5: fault("leak", "median of all")}), result("can"), result("ece", {5: "unmarked"}))
    for student, points in (("ali", 3), ("can", 0), ("ece", 3)):
        school.amend("mark", student, "five_folds", "--step", 5, "--points", points)
    assert school.imported() == {"ali": 90.9, "can": 77.3, "ece": 90.9}
    statuses = {student: steps[4]["status"] for student, steps in school.field("steps").items()}
    assert statuses == {"ali": "failed", "can": "passed", "ece": "unmarked"}
    assert {row["Note"] for row in grades(school.out).values()} == {"the teacher set the mark of step 5"}
    ali, can, ece = (words(page_of(school.out, student)) for student in ("ali", "can", "ece"))
    assert "marked by your teacher 3 / 3" in ali and "median of all" in ali
    assert "marked by your teacher 0 / 3" in can
    assert "marked by your teacher 3 / 3" in ece and "could not check" not in ece
    report = report_words(school)
    assert (report.count("✎ 3 ✓"), report.count("✎ 0 ✓")) == (2, 1)
    assert "67% 2 of 3 ✎ 3 set by you" in report and "Step 5 ▲ 1" in report


def missing(school):
    school.report()
    report = (school.out / "report.html").read_text("utf-8")
    return words(re.search(r'(?s)<section id="absent">.*?</section>', report)[0])


def test_the_report_names_who_lacks_each_workshop_that_their_class_did(school):
    names = {"9A": ["Ali", "Berk", "Can", "Deniz"], "9B": ["Ece", "Fatma", "Gül", "Hakan", "Işıl"], "9C": ["Kaan"]}
    rows = [f"{name},{class_name}" for class_name, own in names.items() for name in own]
    roster = school.write("list.csv", "\n".join(["Name,Class", *rows]))
    school.grade("one", {f"{name}.py": work() for own in names.values() for name in own}, "--roster", roster)
    assert "Everyone on the class list" in missing(school)

    second = {f"{name}.py": work(workshop="k_fold") for name in ("Ali", "Berk", "Ece")}
    school.grade("two", second | {"Can.py": work(None, workshop="k_fold")})
    assert missing(school).endswith(
        "9A Handed in nothing: Deniz Handed in the file untouched: Can "
        "9B Only 1 of 5 handed this in, so it may not have been set yet. The others: "
        "Handed in nothing: Fatma, Gül, Hakan, Işıl"
    )
    assert "Everyone" not in missing(school) and "Five folds" not in missing(school)


def test_a_student_whose_work_may_be_held_is_shown_apart(school):
    roster = school.write("9A.csv", "Number,Name\n1,Ali Can\n2,Ali Can\n3,Ece Su\n4,Deniz Ak\n")
    school.grade("in", {"Ali Can.py": work(), "Ece Su.py": work(10)}, "--roster", roster)
    assert missing(school).endswith(
        "Handed in nothing: Deniz Ak May be among the unassigned files: Ali Can (1), Ali Can (2)"
    )


@pytest.mark.parametrize(("language", "late", "blank"), [
    ("en", "came late", "No answer, so 0"), ("tr", "gecikme kesintisiyle", "Cevap yazmadığı için"),
])
def test_every_answer_is_shown_as_text(school, language, late, blank):
    drafts = {
        f"ali ({at}).py": work(20, text) for at, text in enumerate(["The first.", "<b>A draft.</b>", "The last."])
    }
    course = school.course(late_penalty="50%", language=language)
    school.grade("class", drafts | {"ece.py": work(20)}, "--course", course)
    school.grade("late", {"ece.py": work(20, "After the bell.")}, "--late")
    school.report()
    report = words((school.out / "report.html").read_text("utf-8"))
    for shown in (report, words(page_of(school.out, "ali"))):
        assert re.search(r"The last\..*<b>A draft\.</b> The first\.", shown)
    for shown in (report, words(page_of(school.out, "ece"))):
        assert "After the bell." in shown and shown.count(late) == 3
    assert blank not in report and late not in page_of(school.out, "ali")


def test_a_record_of_the_last_release_loads():
    data = result("ali", mark=0).to_data()
    for step in data["steps"]:
        del step["by_teacher"]
    del data["written"][0]["others"], data["written"][0]["late"]
    total = total_of(Result.from_data(data))
    assert (total.percent, total.final) == (90.9, True)
