from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.commands._options import with_course
from grader.commands._pots import amount, with_study
from grader.engine.words import Words
from grader.teacher.files import write_atomically

if TYPE_CHECKING:
    from grader.poster.study import Study


@click.command()
@with_course
@with_study
@click.option("--water-limit", default="170", metavar="ML", show_default=True, help="The limit of step 9's rule.")
def command(study: "Study", words: Words, out: Path, water_limit: str) -> None:
    """Make a paper worksheet of the nine steps. Its answer key goes to PAGE-key.html."""
    from grader.poster.worksheet import worksheet

    key = out.with_stem(f"{out.stem}-key")
    for path in (out, key):
        write_atomically(path, worksheet(study, words, amount(water_limit, "--water-limit"), key=path is key))
    click.echo(words("worksheet.written", file=out, key=key))
