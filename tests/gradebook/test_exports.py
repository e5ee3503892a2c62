"""Gradescope's export, GitHub Classroom's clones, and the way back to Moodle."""

import pytest

from tests.helpers.made_up_results import grades, table
from tests.helpers.terms import moodle, school, stamped, work  # noqa: F401

# ruff: noqa: F811

LIST = "No,Ad\n1042,AYŞE IŞIK\n1043,CAN ER\n1044,ECE AK\n"
METADATA = """\
---
submission_90001:
  :submitters:
  - :name: Ayşe Işık
    :sid: '01042'
    :email: ayse@example.org
  :created_at: 2027-03-01 13:59:33.123456000 Z
  :score: 0.0
  :history: []
submission_90002:
  :submitters:
  - :name: Can Er
    :sid:
    :email: can@example.org
  - :name: "Ece Ak"
    :email: ece@example.org
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2027-03-02 14:05:00.000000000 Z
    zone: !ruby/object:ActiveSupport::TimeZone
      name: Etc/UTC
    time: *1
"""


def gradescope(top="assignment_555_export/"):
    return {f"{top}submission_90001/five_folds.py": work(20), f"{top}submission_90002/ödev.py": work(13),
            f"{top}submission_metadata.yml": METADATA}


@pytest.mark.parametrize("has_list", [False, True])
@pytest.mark.parametrize(("source", "top"), [("export.zip", "assignment_555_export/"), ("assignment_555_export", "")])
def test_gradescope_gives_students_teams_and_times(school, has_list, source, top):
    options = ["--roster", school.write("list.csv", LIST)] if has_list else []
    course = school.course(late_penalty_per_day="10%", due={"five_folds": "2027-03-01 17:00+03:00"})
    school.grade(source, gradescope(top), "--course", course, *options)
    assert school.field("mark") == {"Ayşe Işık": 76.9, "Can Er": 30, "Ece Ak": 30}
    assert school.results["skipped"] == school.results["similar"] == []


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1254", "\n")])
def test_gradescopes_metadata_however_it_was_saved(school, encoding, newline):
    for name, content in gradescope().items():
        school.write(f"export/{name}", content)
    next(school.folder.rglob("*.yml")).write_text(METADATA, encoding, newline=newline)
    school.grade("export")
    assert school.scores() == {"Ayşe Işık": 20, "Can Er": 13, "Ece Ak": 13}


@pytest.mark.parametrize("metadata", ["", "- a list", "submission_90001: [", "submission_90001: {:submitters: 3}"])
def test_without_sound_metadata_gradescopes_folders_are_nobodys(school, metadata):
    told = school.grade("export", gradescope("") | {"submission_metadata.yml": metadata})
    assert (school.results["students"], len(school.held)) == ([], 2)
    assert "submission_metadata.yml: Not readable as Gradescope's" in told


def test_a_student_cannot_plant_metadata_in_a_moodle_upload(school):
    school.grade("moodle.zip", {moodle("Gül Er", 11, name): content for name, content in gradescope("").items()})
    assert school.scores() == {"Gül Er": 20}


CLONES = {f"five-folds-{user}/exercises/five_folds.py": work(score)
          for user, score in [("Cool-Cat", 20), ("can-er-2", 13), ("nobody", 4)]}
ROSTER = (
    '"identifier","github_username","github_id","name"\n"{}","cool-cat","1","Ece Ak"\n"{}","can-er-2","2",""\n"{}",,,\n'
)


@pytest.mark.parametrize("identifiers", [("1042", "1043", "1044"), ("Ayşe Işık", "Er, Can", "Ece Ak")])
@pytest.mark.parametrize("lists", [("github",), ("school", "github"), ("github", "school")])
def test_github_classrooms_clones_are_matched_by_its_roster(school, identifiers, lists):
    school.grade("five-folds-submissions", CLONES)
    assert school.scores() == {"Cool-Cat": 20, "can-er-2": 13, "nobody": 4}
    for name in lists:
        text = LIST if name == "school" else ROSTER.format(*identifiers)
        school.report("--roster", school.write("list.csv", text))
    rows = list(grades(school.out).values())
    assert [row["Mark (100)"] for row in rows] == ["76.9", "50", ""]
    assert identifiers[0] in (rows[0].get("Number"), rows[0]["Student"]) or rows[0]["Student"] == "AYŞE IŞIK"
    assert school.held == ["five-folds-nobody/exercises/five_folds.py"]


def test_a_stamp_settles_a_clone_that_no_roster_explains(school):
    files = {"bio-submissions/bio-xx/five_folds.py": stamped(work(20), "Ece Ak")}
    school.grade("all.zip", files, "--roster", school.write("list.csv", LIST))
    assert school.imported() == {"1044": 76.9}


def test_moodles_worksheet_erases_no_comment_and_says_how_to_upload(school):
    sheet = "Identifier,Full name,Grade,Last modified (grade),Feedback comments\nParticipant 11,Can Er,,-,Old\n"
    school.grade("moodle.zip", {moodle("Can Er", 11): work(13)}, "--roster", school.write("sheet.csv", sheet))
    assert "before the feedback zip, and tick “Allow updating" in school.report()
    assert table(school.out / "moodle" / "five_folds-worksheet.csv") == [
        {"Identifier": "Participant 11", "Full name": "Can Er", "Grade": "50", "Last modified (grade)": "-"}]


def test_a_class_that_is_not_on_moodle_is_not_in_its_file(school):
    roster = school.write("list.csv", "Sınıf,No,Ad\n9A,1,Ali Can\n9B,2,Can Er\n9B,3,Ece Ak\n")
    school.grade("9A", {"Ali Can.py": work(20)}, "--roster", roster)
    school.grade("moodle.zip", {moodle("Can Er", 11): work(13)})
    school.grade("mail", {"Ece Ak.py": work(0)})
    assert school.imported() == {"2": 50, "3": 0}


def test_a_student_who_works_ahead_is_still_one_student(school):
    five_folds, k_fold = work(20), work(5, workshop="k_fold")
    school.grade("week1.zip", {moodle("Can Er", 11): five_folds, moodle("Can Er", 11, "k_fold.py"): k_fold})
    school.grade("week2.zip", {moodle("Can Er", 21): five_folds,
                               moodle("Can Er", 21, "k_fold.py"): work(9, workshop="k_fold")})
    assert (school.scores(), school.scores("k_fold")) == ({"Can Er": 20}, {"Can Er": 9})


def test_a_user_name_does_not_beat_the_account_on_the_roster(school):
    files = {f"bio-{user}/five_folds.py": work(score) for user, score in [("can-er", 13), ("can-er-1", 20)]}
    roster = school.write("github.csv", "identifier,github_username,github_id,name\n1043,can-er,1,\n")
    school.grade("bio-submissions", files, "--roster", roster)
    school.report("--roster", school.write("list.csv", LIST))
    assert (school.imported(), school.held) == ({"1043": 50}, ["bio-can-er-1/five_folds.py"])
