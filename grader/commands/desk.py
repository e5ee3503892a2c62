"""`beskat desk`."""

import webbrowser
from pathlib import Path

import click
from platformdirs import user_documents_path

from grader.commands._options import with_course
from grader.engine.course import Course
from grader.engine.texts import Texts
from grader.gradebook.store.courses import Asked
from grader.intake.classes import class_title


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--open", "class_name", metavar="CLASS", help="Open this class to its students at the start.")
@click.option("--class-port", type=click.IntRange(0, 65535), metavar="N",
              help="Where students connect. Default: the last one used, or 8555.")
@click.option("--class-host", metavar="ADDRESS", help="The only address that students connect to. Default: all.")
@with_course
def command(course: Course, folder: Path | None, port: int, no_browser: bool, class_name: str | None,
            class_port: int | None, class_host: str | None) -> None:
    """Open the teacher's desk in a browser: from class list to final marks.

    DIR is the folder of marks, as for `beskat grade --out`. Default: "Bes Kat" in your documents.
    """
    # They import most of the program, which `beskat --help` need not.
    from grader.classroom.listener import EVERY_ADDRESS
    from grader.desk.server import ClassOptions, serve

    options = click.get_current_context().meta
    place = (folder or user_documents_path() / "Bes Kat").resolve()

    def on_start(address: str, for_students: list[str], texts: Texts) -> None:
        click.echo(texts("desk.opened", folder=place))
        click.echo(address)
        if for_students:
            click.echo(texts("classroom.opened", addresses=for_students))
        if not no_browser:
            webbrowser.open(address)

    of_class = ClassOptions(class_name and class_title(class_name), class_host or EVERY_ADDRESS, class_port)
    serve(place, Asked(course, options["course_file"], options["lang"]), port, of_class, on_start)
