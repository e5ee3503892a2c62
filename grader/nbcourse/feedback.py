"""`nbgrader generate_feedback`: our page, which is drawn from the result record and so holds no test and no rubric."""

import secrets
from pathlib import Path
from typing import Any

from nbconvert.exporters import HTMLExporter
from nbgrader.api import Gradebook

from grader.files import write_atomically
from grader.gradebook.marks.totals import is_untouched
from grader.nbcourse.grades import read_result
from grader.nbcourse.settings import Settings
from grader.student.page import feedback_page

_MOST_NOTEBOOKS = 100


class Feedback(HTMLExporter):
    parent: Any  # nbgrader's converter

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        directory, names = self.parent.coursedir, resources["nbgrader"]
        workshop, student = names["assignment"], names["student"]
        course = Settings.read(Path(directory.root)).loaded()
        if workshop not in course.workshops:
            return super().from_filename(filename, resources, **options)
        with Gradebook(directory.db_url, directory.course_id) as gradebook:
            result, _ = read_result(Path(filename), gradebook.find_submission_notebook(workshop, workshop, student))
        page = feedback_page(result, course.workshops[workshop], course.language, not is_untouched(result))
        folder = Path(directory.format_path(directory.feedback_directory, student, workshop))
        # The student's list asks by the name of each notebook that was handed in, and shows no link if one has none.
        handed_in = Path(directory.format_path(directory.submitted_directory, student, workshop)).glob("*.ipynb")
        for path in {Path(result.file), *sorted(handed_in)[:_MOST_NOTEBOOKS]}:
            write_atomically(folder / f"{path.stem}.html", page)
        # Work that was put in submitted/ by hand has neither, and would stop `release_feedback` for everyone.
        for name, content in (("timestamp.txt", ""), ("submission_secret.txt", secrets.token_hex(64))):
            if not (folder / name).is_file():
                write_atomically(folder / name, content)
        resources["output_extension"] = ".html"
        return page, resources
