from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

import click

from grader.commands._gradebook import class_option, gradebook, roster_option
from grader.commands._options import with_course
from grader.commands._telling import tell_changes, tell_list, tell_waiting
from grader.course.dates import local_moment
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable
from grader.gradebook.book import Gradebook
from grader.gradebook.grade import Run, Told, grade
from grader.intake.classes import class_title
from grader.intake.roster import read_roster
from grader.quoting import quoted_folder


@click.command()
@click.argument("submissions", type=click.Path(path_type=Path))
@click.option("--out", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path),
              help="The folder of results. Use the same one all term.")
@class_option
@roster_option
@click.option("--late", is_flag=True, help="What is new among these files came late.")
@click.option("--at", metavar="DATE", help="When what is new among them was handed in, such as \"2027-03-02 09:00\".")
@click.option("--jobs", type=click.IntRange(min=1), help="How many to mark at once. Default: one for each core.")
@with_course
def command(course: Course, submissions: Path, out: Path, class_name: str, roster: Path | None, late: bool,
            at: str | None, jobs: int | None) -> None:
    """Mark a folder, a zip or one file of students' work, and add it to the term's marks."""
    found_here = course.root == Path.cwd().resolve() and not click.get_current_context().params["course_file"]
    if found_here and course.root.is_relative_to(submissions.resolve()):
        raise Unusable("teacher.intake.course_among_submissions")
    if out.resolve() == submissions.resolve():
        raise Unusable("teacher.intake.same_folder")
    if not submissions.exists():
        raise Unusable("teacher.intake.missing", source=submissions)
    class_name = class_title(class_name)
    with gradebook(out, course, grading=True) as (book, texts):
        class_list = read_roster(roster, class_name) if roster else None
        told = Told(class_name, class_list, late, local_moment(at) if at else None)
        try:
            run = grade(book, submissions, told, jobs)
        except KeyboardInterrupt:
            click.echo(texts("teacher.grade.interrupted"), err=True)
            raise SystemExit(130) from None
        tell(book, run, texts)
        if key := _remark_on_lateness(book, run, told):
            click.echo(texts(f"teacher.grade.{key}", out=quoted_folder(out)))
    click.echo(texts("teacher.grade.next", out=quoted_folder(out)))


def _remark_on_lateness(book: Gradebook, run: Run, told: Told) -> str:
    """The key of a text, where lateness may not have worked as the teacher expects."""
    term, ids = run.update.term, {file.id for file in run.files}
    files = [(file, person) for file in term.files if file.id in ids for person in term.verdict(file).owners]
    is_told = any(file.arrival.is_late or file.arrival.handed_in for file in term.files if file.id in ids)
    if (told.is_late or told.handed_in) and not is_told:
        return "none_late"
    dues = [term.lateness.due(file.workshop, person.class_name) for file, person in files]
    if not all(dues) and (told.handed_in or (any(dues) and not told.is_late)):
        return "no_due_date"
    if any(term.days_late(file, person) for file, person in files):
        return "" if book.courses.current.penalty(100, days_late=1) else "no_penalty"
    has_passed = any(due and due < datetime.now(UTC) for due in dues)
    is_timed = is_told or any(term.lateness.is_timed(file) for file, _ in files)
    return "no_time" if has_passed and not is_timed else ""


def tell(book: Gradebook, run: Run, texts: Texts) -> None:
    results = run.results
    listed = [
        *(texts("teacher.grade.our_fault", file=result.file, why=result.problem.strip().rpartition("\n")[2])
          for result in results if result.is_unmarked),
        *(f"{result.file}: {result.problem}" for result in results if result.problem and not result.is_unmarked),
        *(f"{skipped.file}: {skipped.message}" for skipped in run.skipped),
    ]
    tell_list("teacher.grade.not_marked", listed, texts)
    findings = [f for result in results for f in (*result.notes, *(f for step in result.steps for f in step.findings))]
    modules = {finding.facts["module"] for finding in findings if finding.code == "no_module"} - {""}
    own = modules & {PurePosixPath(skipped.file).stem for skipped in run.skipped}
    if own:
        click.echo(texts("teacher.grade.own_modules", files=[f"{name}.py" for name in sorted(own)[:5]]))
    if modules - own:
        click.echo(texts("teacher.grade.missing_libraries", modules=sorted(modules - own)[:5]))
    tell_changes([run.update], texts)
    tell_waiting(book, run.update, {file.id for file in run.files}, texts)
    leaks = sum(any(finding.kind == "leak" for step in result.steps for finding in step.findings) for result in results)
    click.echo(texts("teacher.grade.done", count=len(results), fresh=run.fresh, leaks=leaks, out=book.folder))
