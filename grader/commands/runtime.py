from functools import partial
from pathlib import Path

import click

from grader.commands._options import with_course
from grader.engine.course import Course
from grader.engine.texts import Texts
from grader.sandbox.launch import means, prepare
from grader.wasm import runtime

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option("--save", type=_FILE, help="Write the sandbox's runtime to this zip, for a computer with no internet.")
@click.option("--load", type=_FILE, help="Install the runtime from a zip that --save wrote.")
@with_course
def command(course: Course, save: Path | None, load: Path | None) -> None:
    """Get the sandbox ready, or carry its runtime to another computer."""
    texts = Texts(course.language)
    if load:
        runtime.load(load)
    if save:
        runtime.save(save)
        click.echo(texts("sandbox.saved", file=save))
    else:
        prepare(course, partial(click.echo, err=True))
        click.echo(texts("sandbox.ready", means=means()))
