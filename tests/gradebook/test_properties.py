"""What must hold of any names, files and order of events. BESKAT_TERMS=100 tries more of them."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.gradebook.people.resolver import People
from grader.intake.records import ClassList, Who
from tests.helpers.batches import batch
from tests.helpers.made_up_results import COURSE, page_of, sheet_rows
from tests.helpers.terms import School, moodle, patched, work

TERMS = int(os.environ.get("BESKAT_TERMS", 4))
FEW = settings(max_examples=TERMS, derandomize=True, deadline=None, database=None,
               suppress_health_check=list(HealthCheck))
MANY = settings(FEW, max_examples=30 * TERMS)

GIVEN = st.sampled_from(["Ali", "Ali Can", "Ayşe", "Ayse", "Ece", "Ilgın", "İlgin", "Can"])
NAMES = st.builds("{} {}".format, GIVEN, st.sampled_from(["Ak", "Akın", "Er", "Can", "Işık", "Şahin"]))
PATHS = st.sampled_from([
    "{name}.py", "{name}_five_folds (1).py", "{name}/five_folds.py", "{name}/ödev/exercises/five_folds.py",
    "9A/{name}.py", "week 1/{name}/five_folds.py", "five_folds - {name}.py", "{name} - Beş Kat Ödevi.ipynb",
    "{name} son hali.py", "{squeezed}_9_{number}_five_folds.py", "{squeezed}_2026_{number}_five_folds.py",
    moodle("{name}", "{number}"), moodle("{name}", 11), "Biology/{name}.py",
])


def resolve(files, lists=()):
    """Each of the files is a name, a form of path and a batch. Gives the names on each person's files."""
    paths = {f"{source}/" + form.format(name=name, squeezed=name.replace(" ", "_").lower(), number=1000 + at): name
             for at, (name, form, source) in enumerate(files)}
    arrivals = [batch([path[2:] for path in paths if path[0] == source], source, time=source) for source in "ab"]
    found = {}
    for file_id, verdict in People(arrivals, list(lists), [], COURSE.workshops).verdicts.items():
        for person in verdict.owners:
            found.setdefault(person, set()).add(paths[file_id])
    return found


FILES = st.lists(st.tuples(NAMES, PATHS, st.sampled_from("ab")), min_size=2, max_size=8)


@MANY
@given(FILES)
def test_two_different_names_never_become_one_person_by_themselves(files):
    for person, names in resolve(files).items():
        assert len(names) == 1, (person.label, names)


@MANY
@given(FILES)
def test_with_a_list_no_file_goes_to_another_student(files):
    names = sorted({name for name, _, _ in files})
    lists = [ClassList([Who(name, number=str(500 + at)) for at, name in enumerate(names)])]
    for person, found in resolve(files, lists).items():
        assert found == {person.name}


@contextmanager
def schools(count):
    patch = patched()
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield [School(Path(folder, str(number))) for number in range(count)]
    finally:
        patch.undo()


STUDENTS = {"101": "Ali Can", "102": "Ece Ak", "103": "Gül Er"}
ANSWERS = st.sampled_from(["", "One.", "Two.", "One. And two."])
HAND_INS = st.lists(
    st.tuples(
        st.sampled_from(
            ["{name}.py", "{number}.py", "9A/{name} ödev (1).py", moodle("{name}", "{number}"), "x{number}0.py"]
        ),
        st.sampled_from(list(STUDENTS)),
        st.sampled_from([0, 4, 14, 20]),
        ANSWERS,
        st.booleans(),
    ),
    min_size=2,
    max_size=4,
)


def hand_in(school, at, event, side=""):
    form, number, score, answer, is_late = event
    files = {form.format(name=STUDENTS[number], number=number): work(score, answer, note=f"{side}{at}")}
    school.grade(f"batch{side}{at}", files, *(["--late"] if is_late else []))


def start(school, penalty=0):
    roster = school.write("list.csv", "No,Ad\n" + "".join(f"{number},{name}\n" for number, name in STUDENTS.items()))
    school.grade("first", {"Gül Er.py": work(1, "First.")}, "--course", school.course(late_penalty=penalty))
    return roster


def by_number(school):
    return {each["number"]: each for each in school.results["submissions"]}


@FEW
@given(HAND_INS, st.data())
def test_the_order_of_commands_changes_no_mark(events, data):
    commands, found = [*enumerate(events), "list"], []
    with schools(2) as both:
        for school in both:
            roster = start(school, penalty=3)
            for command in data.draw(st.permutations(commands)):
                school.report("--roster", roster) if command == "list" else hand_in(school, *command)
            found.append(({number: (each["mark"], each["final"]) for number, each in by_number(school).items()},
                          sorted(school.held)))
    assert found[0] == found[1]


@FEW
@given(HAND_INS, st.sampled_from([0, 3, "50%"]))
def test_every_answer_handed_in_can_be_seen(events, penalty):
    with schools(1) as (school,):
        school.report("--roster", start(school, penalty))
        for at, event in enumerate(events):
            hand_in(school, at, event)
        school.report()
        cells = {row[0]: row[1].split("\n") for row in sheet_rows(school.out)}
        for form, number, _, answer, _ in (event for event in events if event[3]):
            if form.startswith("x"):
                assert form.format(number=number) in school.held
                assert answer in (school.out / "report.html").read_text("utf-8").partition('id="held"')[2]
                continue
            record = by_number(school)[number]
            assert answer in cells[record["student"]]
            assert answer in (school.out / record["page"]).read_text("utf-8")
        assert "First." in next(school.out.glob("students/**/Gül Er-five_folds.html")).read_text("utf-8")


@pytest.mark.slow
@settings(FEW, max_examples=3 * TERMS)
@given(HAND_INS, HAND_INS, st.sampled_from(["over", "beside"]))
def test_two_copies_used_apart_and_put_together_lose_nothing(here, there, way):
    with schools(3) as (school, home, both):
        for each in (school, both):
            each.report("--roster", start(each))
        shutil.copytree(school.folder, home.folder)
        for copies, events, side, step in [((school, both), here, "s", 1), ((home, both), there, "h", 2)]:
            for each in copies:
                for at, event in enumerate(events):
                    hand_in(each, at, event, side)
                each.amend("mark", "103", "five_folds", "--step", step, "--points", 0.5)
        home.report()
        home.type_in("Gül Er", None, comment="Typed at home, and not yet read.")
        if way == "over":
            shutil.copytree(home.out, school.out, dirs_exist_ok=True)
        else:
            for name in ("marks.sqlite", "written.xlsx"):
                shutil.copy(home.out / name, school.out / name.replace(".", " (conflict)."))
        school.report()

        def kept(each):
            return sorted(each.held), {
                number: (record["score"], {record["written"][0]["answer"], *record["written"][0]["others"]})
                for number, record in by_number(each).items()}

        assert kept(school) == kept(both)
        assert "Typed at home" in (school.out / by_number(school)["103"]["page"]).read_text("utf-8")


@FEW
@given(st.sampled_from([0, 8, 20]), st.sampled_from([0, 8, 20]), ANSWERS, st.sampled_from([0, 1, 2]),
       st.sampled_from([2, 5, 13]))
def test_late_work_is_worth_its_points_less_the_penalty_or_nothing(first, second, answer, points, penalty):
    with schools(1) as (school,):
        school.grade("class", {"ali.py": work(first, answer)}, "--course", school.course(late_penalty=penalty))
        school.report()
        school.type_in("ali", 1 if answer else None)
        school.grade("late", {"ali.py": work(second, "Late.")}, "--late")
        school.report()
        school.type_in("ali", points, earlier=None)
        best = max(first + (3 if answer else 0), max(first, second) + 3 * points - penalty)
        assert school.imported() == {"ali": round(100 * best / 26, 1)} and "Late." in page_of(school.out, "ali")
