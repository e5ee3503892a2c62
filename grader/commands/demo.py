from pathlib import Path

import click

from grader.commands._gradebook import gradebook
from grader.commands._options import with_course
from grader.commands.grade import tell
from grader.engine.course import Course
from grader.engine.texts import Unusable
from grader.gradebook.folder import holds_marks
from grader.gradebook.grade import grade
from grader.gradebook.views.results_file import read_marks
from grader.handout.demo import write_class
from grader.reports.build import write_report


@click.command()
@click.option("--out", default="beskat-demo", show_default=True, metavar="DIR",
              type=click.Path(file_okay=False, path_type=Path))
@with_course
def command(course: Course, out: Path) -> None:
    """Mark and report on a small made-up class."""
    submissions = out / "made-up-class"
    if holds_marks(out) and not submissions.is_dir():
        raise Unusable("teacher.demo.occupied", folder=out)
    with gradebook(out, course, grading=True) as (book, texts):
        write_class(submissions, book.courses.current)
        run = grade(book, submissions)
        tell(book, run, texts)
        write_report(book, run.update, texts)
    results = read_marks(out).submissions
    leaking = next((r for r in results if any(f.kind == "leak" for step in r.steps for f in step.findings)), results[0])
    click.echo(
        texts("teacher.demo.done", student=(out / leaking.page).resolve(), report=(out / "report.html").resolve())
    )
