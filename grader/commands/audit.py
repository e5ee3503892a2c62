import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.commands._options import explain, with_course
from grader.commands._tables import decimal_option
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable

if TYPE_CHECKING:
    from grader.audit import Audit
    from grader.audit.options import Options


class _WithArguments(click.Command):
    """Click would drop the `--`, and a stray word could then not be told from an argument for the script."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:end])
        ctx.params["arguments"] = tuple(args[end + 1 :])
        return rest


@click.command(cls=_WithArguments)
@click.argument("code", metavar="FILE[:FUNCTION]|FOLDER [-- ARGUMENTS]")
@click.option("--data", "table", metavar="TABLE", type=click.Path(path_type=Path),
              help="For a FUNCTION: your table, as CSV, XLSX or XLS.")
@click.option("--target", metavar="COLUMN", help="The column to predict. A whole FILE needs it only to settle a doubt.")
@click.option("--task", type=click.Choice(["regression", "classes"], case_sensitive=False),
              help="Default: a target of text, or of a few whole numbers, is classes.")
@click.option("--folds", metavar="COLUMN", help="The column of your own folds. Default: five are dealt.")
@click.option("--group", metavar="COLUMN", help="The column of groups, such as patients, that must not be split.")
@click.option("--time", metavar="COLUMN", help="The column of dates or times, if training must come before the exam.")
@click.option("--runs", type=int, help="The most times to run the code. Default: 200, or fewer if it is slow.")
@click.option("--timeout", type=click.FloatRange(0, min_open=True), default=600, metavar="SECONDS", show_default=True,
              help="The longest that one run may take.")
@click.option("--budget", type=click.FloatRange(0, min_open=True), default=300, metavar="SECONDS", show_default=True,
              help="The time for each file's audit. After it, you are told what is known so far.")
@click.option("--allow-network", is_flag=True, help="Let the code use the network freely, in every run.")
@decimal_option
@click.option("--out", "--html", "page", metavar="PAGE.html", type=click.Path(dir_okay=False, path_type=Path),
              help="Also write the answer as a page, with the code. Default for a FOLDER: a new page beside it.")
@click.option("--json", "as_json", is_flag=True, help="Print only the verdict and the findings, as JSON.")
@click.option("--yes", is_flag=True, help="For a FOLDER: run the projects even where they cannot be confined.")
@with_course
def command(course: Course, code: str, page: Path | None, as_json: bool, yes: bool, **given: Any) -> None:
    """Find the line that looked at the target in anyone's cross-validation code.

    FILE is a Python file or a notebook, as it stands. Or name a FUNCTION(X, y, folds) in it that returns one held-out
    prediction per row, and give --data and --target. A FOLDER holds a class's projects: each sub-folder, zip, Python
    file or notebook in it is one. Arguments after -- go to the scripts.

    Exit status: 0 clean, 1 leak, 2 undecided or unusable. For a FOLDER, 1 if any project leaks.
    """
    from grader.audit.options import Options

    texts, is_folder = Texts(course.language), os.path.isdir(code)
    for_function = {name: given.pop(name) for name in ("table", "task", "folds", "decimal")}
    options = Options(progress=not as_json or sys.stderr.isatty(), **given)
    try:
        if page and page.suffix.lower() not in (".html", ".htm"):  # this also keeps --out from replacing the script
            raise Unusable("poster.refused.not_html", file=page.name)
        if is_folder:
            from grader.commands._audit_folder import audit_folder

            if any(for_function.values()):
                raise Unusable("audit_folder.refused.for_function")
            raise SystemExit(audit_folder(Path(code), course, options, page, as_json, yes))
        result = _audit(code, texts, options, page, for_function)
    except (Exception, KeyboardInterrupt) as problem:  # left alone, either would exit with 1, which means a leak
        message = explain(problem, texts)
        click.echo(message, err=True)
        if as_json:
            finding = {"kind": "error", "code": "unusable", "function": "", "line": None, "message": message}
            answer: dict[str, Any] = {"verdict": "undecided", "findings": [finding]}
            if is_folder:
                answer["projects"] = []
            elif not for_function["table"]:
                answer["evaluations"] = []
            click.echo(json.dumps(answer))
        raise SystemExit(2) from None
    raise SystemExit(_tell(result, as_json))


def _audit(code: str, texts: Texts, options: "Options", page: Path | None, for_function: dict[str, Any]) -> "Audit":
    from grader.audit.code import read_file

    file, _, function = code.rpartition(":")  # the last colon: C:\work\cv.py:predict
    function, path = function.strip().removesuffix("()"), Path(file.rstrip(":"))
    if file and function.isidentifier() and not Path(code).is_file():
        result = _audit_function(path, function, texts, options, **for_function)
    elif any(for_function.values()):
        raise Unusable("audit.refused.address", text=code)
    else:
        from grader.audit.script.run import audit_script

        result = audit_script(path := Path(code), texts, options)
    if page:
        from grader.audit.page import write_page

        write_page(page, "audit_page.html", texts, audit=result, work=read_file(path))
    return result


def _audit_function(
    path: Path, function: str, texts: Texts, options: "Options",
    table: Path | None, task: Any, folds: str | None, decimal: str | None,
) -> "Audit":
    from grader.audit.function.file import audit_file
    from grader.audit.function.table import read_data

    if not (table and options.target):
        raise Unusable("audit.refused.no_table")
    data = read_data(table, options.target, task, folds, options.group, decimal, options.time)
    return audit_file(path, function, data, texts, options)


def _tell(result: "Audit", as_json: bool) -> int:
    """Returns the exit status."""
    from grader.audit.verdict import EXIT_STATUS

    if as_json:
        click.echo(json.dumps(result.to_data()))
        for note in result.notes:
            click.echo(note, err=True)
    else:
        for line, style in result.lines():
            click.secho(line, **style)
    return EXIT_STATUS[result.verdict]
