"""The students' pages, packed to go back the way that the work came: to Moodle, to Canvas, or on paper."""

import re
from collections import defaultdict
from pathlib import Path

from grader.files import safe_name, zip_bytes
from grader.intake.senders import download_of
from grader.reports.gradebooks import class_file
from grader.reports.printing import bound
from grader.reports.register import Register, Student


def handback_files(register: Register, folder: Path) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}
    for unit in register.units:
        paths = {student: folder / student.marks[unit.name].result.page for student in unit.students}
        pages = {student: path.read_text(encoding="utf-8") for student, path in paths.items() if path.is_file()}
        for system, name_for in (("moodle", _for_moodle), ("canvas", _for_canvas)):
            if named := {name: page for student, page in pages.items() for name in name_for(student, unit.name)}:
                files[f"{system}/{unit.name}-feedback.zip"] = zip_bytes(named)
        classes = defaultdict(list)
        for student, page in pages.items():
            classes[student.class_name].append(page)
        files |= {
            f"print/{class_file(name)}-{unit.name}.html": bound(own, f"{name} {unit.name}")
            for name, own in classes.items()
        }
    return files


def _for_moodle(student: Student, workshop: str) -> list[str]:
    """Moodle splits the folder's name at underscores, and every version wants the closing one."""
    numbers = {
        alias.number: "feedback"
        for alias in student.aliases
        if alias.system == "moodle" and alias.assignment == workshop
    }
    download = download_of(student.uploads.get(workshop, ""))
    if not numbers and download and download.sender.system == "moodle":  # one assignment held several workshops
        numbers = {download.sender.number: f"feedback-{workshop}"}
    name = " ".join(safe_name(student.name).replace("_", " ").split()) or "student"
    return [f"{name}_{number}_assignsubmission_file_/{file}.html" for number, file in numbers.items()]


def _for_canvas(student: Student, workshop: str) -> list[str]:
    """Canvas takes the first two numbers in the name for the student and the file."""
    download = download_of(student.uploads.get(workshop, ""))
    if not download or not download.attachment:
        return []
    name = "anon" if download.sender.is_anonymous else re.sub(r"[\W\d_]", "", download.sender.name)
    return [f"{name}_{download.sender.number}_{download.attachment}_feedback.html"]
