"""An nbgrader course's marks as our result record, for `beskat report` and `nbgrader export`."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from grader.engine.course import Course
from grader.engine.results import Result, Skipped
from grader.engine.texts import Texts, Unusable

if TYPE_CHECKING:
    from nbgrader.api import Gradebook
    from nbgrader.coursedir import CourseDirectory

Key = tuple[str, str]  # a student and a workshop


@dataclass
class CourseMarks:
    course: Course
    students: list[str] = field(default_factory=list)
    submissions: list[Result] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    rechecks: dict[Key, list[int]] = field(default_factory=dict)
    outdated: set[Key] = field(default_factory=set)  # newer work has been collected


def require_nbgrader() -> None:
    if not find_spec("nbgrader"):
        raise Unusable("nbgrader.refused.not_installed")


def read_course(folder: Path, course: Course) -> CourseMarks:
    """Every submission of the workshops that both the folder and `course` have."""
    require_nbgrader()
    from nbgrader.api import Gradebook
    from nbgrader.coursedir import CourseDirectory

    from grader.nbcourse.settings import Settings, load_config

    own, directory = Settings.read(folder).loaded(), CourseDirectory(config=load_config(folder))
    with Gradebook(directory.db_url, directory.course_id) as gradebook:
        names = [name for name in own.workshops if name in course.workshops and not is_practice(name, own, gradebook)]
        marks = read_gradebook(gradebook, directory, own, names)
    if not marks.submissions and not marks.skipped:
        raise Unusable("nbgrader.refused.nothing_marked", folder=folder)
    return marks


def is_practice(assignment: str, course: Course, gradebook: "Gradebook") -> bool:
    """Whether it is a workshop with no points, to which the teacher has given none in its source notebook either."""
    if assignment not in course.workshops or course.workshops[assignment].has_marks:
        return False
    return not any(one.max_score for one in gradebook.assignments if one.name == assignment)


def read_gradebook(
    gradebook: "Gradebook", directory: "CourseDirectory", course: Course, workshops: list[str]
) -> CourseMarks:
    from nbgrader.api import MissingEntry

    from grader.nbcourse.grades import read_result, steps_to_recheck

    def place(step: str, student: str, workshop: str) -> Path:
        return Path(directory.format_path(step, student, workshop))

    marks, texts = CourseMarks(course), Texts(course.language)
    collected = Path(directory.root, directory.submitted_directory).glob("*/")
    marks.students = sorted({student.id for student in gradebook.students} | {path.name for path in collected})
    for student in marks.students:
        for workshop in workshops:
            submitted = place(directory.submitted_directory, student, workshop)
            marked = place(directory.autograded_directory, student, workshop)
            try:
                submission = gradebook.find_submission_notebook(workshop, workshop, student)
                result, skipped = read_result(marked / f"{workshop}.ipynb", submission)
            except (MissingEntry, OSError, LookupError, ValueError):
                reason = "not_autograded" if any(submitted.glob("*.ipynb")) else "no_notebook"
            else:
                marks.submissions.append(result)
                marks.skipped += skipped
                key, reason = (student, workshop), "newer" if _stamp(submitted) != _stamp(marked) else ""
                marks.rechecks[key] = steps_to_recheck(marked / f"{workshop}.ipynb", submission, result)
                if reason and submitted.is_dir():
                    marks.outdated.add(key)
            if reason and submitted.is_dir():
                message = texts(f"nbgrader.skipped.{reason}", workshop=workshop)
                marks.skipped.append(Skipped(f"{student}/{workshop}", reason, message, student))
    return marks


def _stamp(folder: Path) -> bytes:
    return (folder / "timestamp.txt").read_bytes() if (folder / "timestamp.txt").is_file() else b""
