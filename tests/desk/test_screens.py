"""What each screen does, asked within this process."""

import re
import zipfile
from io import BytesIO

import pytest
import yaml

from grader.engine.course import PACKAGE
from grader.engine.texts import LANGUAGES, Texts
from tests.helpers.desks import upload
from tests.helpers.sampling import slow
from tests.helpers.terms import work

GAP = "/answers/five_folds/gap_explanation"
SCREENS = ["/", "/hand-out", "/take-in", "/waiting", "/answers", "/marks", "/report", "/decisions"]


def gap_marks(term):
    term.report()
    return {student: written[0]["score"] for student, written in term.field("written").items()}


def keys_of(entry, above=""):
    if not isinstance(entry, dict):
        return {above}
    return {key for name, inner in entry.items() for key in keys_of(inner, f"{above}.{name}".lstrip("."))}


def test_both_languages_have_every_text_and_replace_only_texts_that_exist():
    files = [PACKAGE / "texts" / f"desk.{language}.yml" for language in LANGUAGES]
    english, turkish = (keys_of(yaml.safe_load(file.read_bytes())) for file in files)
    assert english == turkish
    assert all(Texts("tr").raw(key.removeprefix("instead.")) for key in english if key.startswith("instead."))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_screen_sends_the_teacher_to_a_command(term, open_desk, tmp_path, language):
    term.grade("more", {"Ece Ak.py": "def make_folds(): ..."})
    desk, empty = open_desk(term.out, language), open_desk(tmp_path / "empty", language)
    pages = [*map(desk.words, [*SCREENS, GAP, f"/students/{desk.id_of('2')}"]), *map(empty.words, SCREENS)]
    assert [page for page in pages if re.search(r"beskat \w|--\w|course\.yml", page)] == []


def test_the_first_start_asks_for_the_language_once(open_desk, tmp_path):
    desk = open_desk(tmp_path, language=None)
    assert "Türkçe devam et" in desk.words("/")
    desk.post("/language", {"language": "tr"})
    assert "Sınıf listeleri" in open_desk(tmp_path, language=None).words("/")


def test_equal_answers_get_one_mark_and_one_undo(term, desk):
    assert "2 students wrote this" in desk.words(GAP)
    desk.do("equal_answers", **desk.group("Pot 7."), only="guide 1", comment="Say why.", here=GAP)
    words = desk.words(GAP)
    assert "No idea." in words and "A Say why." in words and "Saved: 1 / 2, for 2 students." in words
    assert gap_marks(term) == {"Ali Can": 1, "Naz Su": 1, "Ece Er": None}
    desk.do("undo", number=[1, 2])
    assert gap_marks(term) == {"Ali Can": None, "Naz Su": None, "Ece Er": None}


def test_marking_a_newcomer_to_a_group_keeps_the_mark_that_one_alone_was_given(term, desk):
    term.amend("answer", "Ali Can", "five_folds", "gap_explanation", "--points", 0.5)
    desk.do("equal_answers", **desk.group("Pot 7."), only="full")
    assert gap_marks(term) == {"Ali Can": 0.5, "Naz Su": 2, "Ece Er": None}


def test_a_mark_for_an_answer_that_has_changed_since_its_page_is_refused(term, desk):
    form = desk.group("No idea.")
    term.grade("again", {"Ece Er.py": work(20, "Now I see.")})
    assert "has changed" in desk.do("equal_answers", 400, **form, only="")
    assert not desk.term.decisions


def test_an_old_page_replaces_no_newer_mark_and_moves_no_settled_file(desk):
    form, file = desk.group("No idea."), desk.term.held[0].id
    desk.do("equal_answers", **form, only="full", comment="Good.")
    assert "has changed" in desk.do("equal_answers", 400, **form, only="")
    desk.do("assign", file=file, held=file, student="2")
    assert "Load the page again" in desk.do("assign", 400, file=file, held=file, student="3")
    assert len(desk.term.decisions) == 2


def test_taking_a_list_back_tells_of_no_mark_that_stayed(desk):
    desk.post("/lists", {"files": upload({"9A.csv": "No,Name\n9,Ada Öz\n4,Naz Su\n3,Ece Er\n1,Ali Can\n"})})
    desk.do("unlist", list=desk.term.lists[-1].id)
    assert "Saved: the class list of 9A is taken back. U Undo" in desk.words("/")


def test_a_list_that_takes_a_mark_away_says_so(desk):
    desk.post("/lists", {"files": upload({"9A.csv": "No,Name\n1,Ali Can\n4,Naz Su\n5,Naz Su\n"})})
    words = desk.words("/")
    assert "files no longer count for them: Naz Su." in words and "Naz Su, Five folds: 100* → no mark." in words


def test_making_two_students_one_tells_the_earlier_mark_of_each(desk):
    desk.do("assign", file=desk.term.held[0].id, student="Aly", is_new="on")
    desk.do("same", one="Aly", student="1")
    assert "Ali Can, Five folds: 65* → 80*." in desk.words("/")


def test_a_late_answer_asks_for_a_second_mark_on_what_came_on_time(term, desk):
    term.amend("penalty", "--once", "50%")
    term.grade("late", {"Ece Er.py": work(20, "Now I see.")}, "--late")
    desk.do("equal_answers", **desk.group("Now I see."), only="full")
    assert "only what came on time" in desk.words(f"{GAP}?at={desk.group('No idea.')['group']}")
    desk.do("equal_answers", **desk.group("No idea."), only="guide 1")
    assert gap_marks(term)["Ece Er"] == 1


def test_hidden_names_stay_hidden_in_the_messages_too(desk):
    desk.post("/answers/names", {"hide": "on"})
    pages = [desk.words(GAP)]
    desk.do("equal_answers", **desk.group("Pot 7."), only="guide 1", here=GAP)
    pages.append(desk.words(GAP))
    desk.do("rubric", **desk.rubric_row("guide 1", "Pot", 2), here=GAP)
    pages.append(desk.words(GAP))
    assert "Marks that changed: 2" in pages[-1] and not re.search("Ali|Naz|Ece", " ".join(pages))


def test_a_mistyped_name_makes_no_student_unless_the_teacher_says_that_it_is_new(desk):
    file = desk.term.held[0].id
    assert "no student “Ece Akk”" in desk.do("assign", 400, file=file, student=["Ece Akk", ""])
    desk.do("assign", file=file, student=["Ece Akk", ""], is_new="on")
    assert "The same as Ece Ak " in desk.words("/waiting")


def test_a_students_rows_are_saved_together_and_only_where_they_changed(term, desk):
    rows = {"step 1": ("2", "2|"), "step 8": ("0,5", "0|"), "answer gap_explanation ": ("2", "|")}
    form = {"student": desk.id_of("1"), "workshop": "five_folds", "part": list(rows)}
    for key, (points, was) in rows.items():
        form |= {f"points {key}": points, f"comment {key}": "", f"was {key}": was}
    assert "from 0 to 2" in desk.do("parts", 400, **form | {"points answer gap_explanation ": "3"})
    assert not desk.term.decisions
    desk.do("parts", **form)
    assert [(each.kind, each.points) for each in desk.term.decisions] == [("step", 0.5), ("answer", 2)]


def test_an_old_page_of_dates_saves_only_what_was_changed_on_it(term, desk):
    term.amend("due", "five_folds", "2027-03-01")
    fields = dict(re.findall(r'name="([^"]*)" value="([^"]*)"', desk.get("/hand-out").text))
    assert fields["due five_folds 9A date"] == "2027-03-01"
    term.amend("penalty", "--once", 2)
    desk.do("lateness", **fields | {"due k_fold 9A date": "2027-04-01", "once unit": "%", "per_day unit": "%"})
    assert [(each.kind, each.workshop) for each in desk.term.decisions[2:]] == [("due", "k_fold")]


def test_a_name_that_two_students_share_is_told_with_a_number_and_chooses_neither(term, open_desk):
    term.grade("twins", {"5.py": work(9)}, "--roster", term.write("9B.csv", "No,Name\n5,Can Öz\n6,Can Öz\n"))
    desk = open_desk(term.out)
    assert desk.get("/students.json").json[-2:] == [["Can Öz (5)", "9B 5"], ["Can Öz (6)", "9B 6"]]
    assert "Can Öz (5); Can Öz (6)" in desk.do("assign", 400, file=desk.term.held[0].id, student="Can Öz")
    desk.do("parts", **desk.whole_row("Can Öz (6)", "k_fold", 70))
    assert desk.words("/decisions").count("Can Öz (6)") == 3


def test_a_file_that_holds_old_marks_can_neither_be_saved_nor_found_in_the_folder(term, desk):
    assert "moodle/five_folds.csv" in desk.finished(desk.post("/marks/files", {"export": "moodle"}))
    assert not re.search(r"beskat \w|written\.xlsx", desk.words("/marks"))
    desk.do("parts", **desk.whole_row(desk.id_of("1"), "five_folds", 90))
    assert "Make the files again" in desk.get("/marks/files/moodle/five_folds.csv", 400).text
    assert not (term.out / "moodle" / "five_folds.csv").exists()


@pytest.mark.parametrize(("screen", "fields", "name", "holds"), [
    ("course", {"make": "handout", "workshop": "k_fold"}, "beskat.zip", "beskat/exercises/k_fold.py"),
    slow("course", {"make": "page", "workshop": "k_fold"}, "beskat.html", "k_fold_splits"),
    slow("paper", {"make": "worksheet", "limit": "8", "water_limit": "170"}, "worksheet-key.html", "17.5"),
    slow("paper", {"make": "poster", "limit": "7,5", "title": "Our beans", "by": ""}, "poster.html", "Our beans"),
])
def test_each_handout_can_be_saved(desk, screen, fields, name, holds):
    address = desk.post(f"/hand-out/{screen}", fields)
    assert f"Save {name}" in desk.finished(address)
    content = desk.get(f"{address}/files/{name}").data
    assert holds in (zipfile.ZipFile(BytesIO(content)).namelist() if name.endswith(".zip") else content.decode())


@pytest.mark.slow
def test_the_made_up_class_is_kept_apart(open_desk, tmp_path):
    desk = open_desk(tmp_path)
    assert "This class is made up" in desk.finished(desk.post("/made-up/look-round"))
    assert "What to re-teach" in desk.words("/made-up/report")
    assert "9 of 11 guessed right" in desk.words("/made-up/report")
    assert "made-up class" in desk.post("/made-up/take-in", {"files": upload({"Ali.py": work()})}, 400)
    assert not desk.term.people.everyone and not (tmp_path / "students").exists()
