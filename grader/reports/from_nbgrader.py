"""The report on an nbgrader course, whose own gradebook holds the marks. Our store there holds only the class lists."""

from dataclasses import replace
from pathlib import Path

from grader.engine.course import Course
from grader.gradebook.folder import OWN
from grader.gradebook.pages import page_stems, write_pages
from grader.gradebook.people import People
from grader.gradebook.roster import read_roster
from grader.gradebook.store import STORE, new_store, open_store
from grader.gradebook.totals import Mark
from grader.gradebook.views import withdraw_imports
from grader.intake.senders import Sender
from grader.reports.build import Report, publish, refuse_own_file
from grader.reports.register import Register, students_with
from grader.similarity import failure, find_similar

PAGES = "report_pages"  # feedback/ is nbgrader's own


def report_on_course(
    folder: Path, course: Course, roster: Path | None, class_name: str, language: str | None
) -> Report:
    from grader.nbcourse.results import read_course

    found, path = read_course(folder, course), folder / OWN / STORE
    if not path.exists():
        with new_store(path):
            pass
    with open_store(path) as store:
        if roster:
            refuse_own_file(roster, folder, store)
            store.add_class_list(read_roster(roster, class_name))
        senders = {name: Sender(name, "", "nbgrader", name) for name in found.students}
        people = People(senders.values(), store.class_lists())
        stems, marks = page_stems(people.everyone, PAGES), []
        for result in found.submissions:
            (person,), key = people.candidates(senders[result.student]), (result.student, result.workshop)
            result.student, result.page = person.label, f"{stems[person]}-{result.workshop}.html"
            marks.append(Mark(person, result, found.rechecks.get(key, []), key in found.outdated))
        for page in (folder / PAGES).rglob("*.html"):
            page.unlink()
        withdraw_imports(folder, store, set())
        write_pages(folder, marks, found.course)
        students = students_with({person: person.senders for person in people.everyone}, marks)
        shown = replace(found.course, language=language or found.course.language)
        register = Register(list(students.values()), shown, store.class_lists(), found.skipped)
        for unit in register.units:
            try:
                register.similar += find_similar([each.marks[unit.name].result for each in unit.students], found.course)
            except Exception as error:
                register.unsearched.append(failure(unit.name, error))
        return publish(folder, register, store, None, [])
