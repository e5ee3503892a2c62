"""What the commands on a folder of results share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from grader.commands._options import speak
from grader.engine.course import Course
from grader.engine.texts import Texts
from grader.gradebook.book import Gradebook
from grader.gradebook.folder import opened
from grader.gradebook.store.courses import Asked

class_option = click.option("--class", "class_name", default="", metavar="NAME", help="The class, such as 9A.")
roster_option = click.option("--roster", type=click.Path(dir_okay=False, path_type=Path),
                             help="A class list (CSV, XLSX or XLS) or Moodle's worksheet. It is remembered.")


@contextmanager
def gradebook(folder: Path, course: Course, grading: bool = False) -> Iterator[tuple[Gradebook, Texts]]:
    """Only when `grading` does --lang become the folder's language, which the students' pages are in."""
    options = click.get_current_context().meta
    with opened(folder, Asked(course, options["course_file"], options["lang"] if grading else None), grading) as book:
        texts = speak(options["lang"] or book.courses.current.language)
        for notice in book.notices:
            click.echo(notice)
        yield book, texts
