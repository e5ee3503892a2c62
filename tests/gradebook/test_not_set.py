"""Practice, own projects and workshops that were not set leave no trace in a teacher's marks."""

import pytest

from grader.course.config import load_course
from grader.handout.folder import handout_files
from grader.handout.project import project_script
from grader.handout.stubs import stub_file
from tests.gradebook.test_upgrade import shown, unpack
from tests.helpers.made_up_results import COURSE, table
from tests.helpers.programs import solved
from tests.helpers.terms import SHIPPED_COURSE, school, work  # noqa: F401

# ruff: noqa: F811

OF_THE_RELEASE = ["one_split", "five_folds", "k_fold", "in_the_field"]
NEWER = [name for name in COURSE.workshops if name not in OF_THE_RELEASE]
CLASS = {"Ali Can/five_folds.py": work(20), "Ece Su/five_folds.py": work(11)}


def written_for_the_teacher(school):
    told = school.report().replace(str(school.folder), "")
    files = sorted(path.relative_to(school.out).as_posix() for path in school.out.rglob("*.html"))
    return told, files, table(school.out / "grades.csv"), shown(school)


def course_of_the_release(school):
    return school.course(workshops={name: SHIPPED_COURSE["workshops"][name] for name in OF_THE_RELEASE})


@pytest.mark.parametrize("course_file", ["language: en\n", None], ids=["no workshops key", "the shipped list"])
def test_a_course_that_has_grown_gives_what_it_gave(school, course_file):
    school.grade("9A", CLASS, "--course", course_of_the_release(school))
    school.amend("weights", "five_folds=1")
    before = written_for_the_teacher(school)
    file = school.write("mine.yml", course_file) if course_file else school.course()
    assert "→" not in school.grade("9A", None, "--course", file)
    assert written_for_the_teacher(school) == before
    assert not [name for name in NEWER if name in (school.out / "report.html").read_text("utf-8")]


def test_an_own_list_gains_nothing(school):
    assert list(load_course(course_of_the_release(school)).workshops) == OF_THE_RELEASE


def test_an_old_folder_of_marks_names_no_newer_workshop(school):
    old = unpack("sound", school.folder)
    before = shown(old)
    told = old.report() + (old.out / "report.html").read_text("utf-8") + str(table(old.out / "grades.csv"))
    assert shown(old) == before and not [name for name in NEWER if name in told]


def test_untouched_stubs_of_newer_workshops_make_no_column(school):
    school.grade("9A", CLASS)
    columns = written_for_the_teacher(school)[2]
    stubs = {f"Ali Can/{name}.py": work(None).replace("make_folds", "unused") for name in NEWER}
    school.grade("9A", stubs)
    assert written_for_the_teacher(school)[2] == columns


def test_a_whole_handout_comes_back_without_a_word_on_practice_or_project(school):
    handout = handout_files(COURSE, ["warm_up", "five_folds"])
    own = {path: content.decode() for path, content in handout.items() if not path.startswith("grader/")}
    files = {f"{name}/{path}": content for name in ("Ali Can", "Ece Su") for path, content in own.items()}
    files |= {path.replace("/", "/exercises/"): content for path, content in CLASS.items()}
    files["Ece Su/exercises/warm_up.py"] = solved("warm_up")
    told = school.grade("9A", files) + school.report()
    assert [(each["workshop"], each["score"]) for each in school.results["submissions"]] == [
        ("five_folds", 20), ("five_folds", 11)]
    assert school.results["skipped"] == []
    told += (school.out / "report.html").read_text("utf-8") + (school.out / "grades.csv").read_text("utf-8")
    assert not [word for word in ("warm_up", "Warm-up", "my_project") if word in told]


@pytest.mark.parametrize(("name", "content"), [
    ("warm_up.py", ""), ("ödev.py", solved("warm_up")), ("warm_up.py", solved("warm_up") + "accuracy = 1\n"),
    ("my_project.py", "accuracy = 0.9\n"), ("tomatoes.py", project_script("tr") + "def accuracy(a, b): ...\n"),
], ids=["empty", "renamed", "a step's name", "project", "renamed project"])
def test_a_file_with_no_marks_is_no_attempt(school, name, content):
    school.grade("9A", {**CLASS, f"Ali Can/{name}": content, f"Naz Er/{name}": content})
    assert [each["workshop"] for each in school.results["submissions"]] == ["five_folds"] * 2
    assert school.results["skipped"] == []


@pytest.mark.parametrize(("name", "above"), [
    ("warm_up.py", solved("warm_up")), ("five_folds.py", solved("warm_up")), ("five_folds.py", project_script("en")),
    ("my_project.py", "def fit_flat(): ...\n"),
], ids=["in the warm-up", "under the warm-up", "under the project", "as the project"])
def test_work_in_the_wrong_file_still_counts(school, name, above):
    school.grade("9A", {f"Ali Can/{name}": work(7) + above})
    assert school.scores() == {"Ali Can": 7}


def test_only_practice_is_said_to_have_no_marks(school):
    assert "carry no marks" in school.grade("9A", {"Ali Can/warm_up.py": stub_file(COURSE, "warm_up")}, status=2)


def test_practice_takes_no_weight(school):
    school.grade("9A", CLASS)
    assert "worth no points" in school.amend("weights", "warm_up=1", status=2)


def test_marks_come_back_with_a_workshops_points(school):
    def no_points(workshops):
        steps = workshops["k_fold"]["steps"]
        workshops["k_fold"] |= {"steps": [dict.fromkeys(step, 0) for step in steps], "written": {}}

    school.grade("9A", {**CLASS, "Ali Can/k_fold.py": work(9, workshop="k_fold")}, "--course", school.course())
    school.amend("mark", "Ali Can", "k_fold", "--step", 8, 2)
    before = written_for_the_teacher(school)[2:]
    school.course(no_points)
    assert "k_fold" not in str(written_for_the_teacher(school)[1:])
    school.amend("history")
    school.course()
    assert written_for_the_teacher(school)[2:] == before
