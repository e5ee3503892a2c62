import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.commands._options import with_course
from grader.commands._tables import decimal_option
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable

if TYPE_CHECKING:
    from grader.audit import Audit


@click.command()
@click.argument("code", metavar="FILE[:FUNCTION]")
@click.option("--data", "table", metavar="TABLE", type=click.Path(path_type=Path),
              help="For a FUNCTION: your table, as CSV, XLSX or XLS.")
@click.option("--target", metavar="COLUMN", help="The column to predict. A whole FILE needs it only to settle a doubt.")
@click.option("--task", type=click.Choice(["regression", "classes"], case_sensitive=False),
              help="Default: a target of text, or of a few whole numbers, is classes.")
@click.option("--folds", metavar="COLUMN", help="The column of your own folds. Default: five are dealt.")
@click.option("--group", metavar="COLUMN", help="The column of groups, such as patients, that a fold must not split.")
@click.option("--runs", type=int, help="The most times to run the code. Default: 200, or fewer if it is slow.")
@click.option("--timeout", type=click.FloatRange(0, min_open=True), default=600, metavar="SECONDS", show_default=True,
              help="The longest that one run may take.")
@click.option("--allow-network", is_flag=True,
              help="Let the code connect, as to a database server. Whatever it sends, it sends in every run.")
@decimal_option
@click.option("--out", "--html", "page", metavar="PAGE.html", type=click.Path(dir_okay=False, path_type=Path),
              help="Also write the answer as a page, with your code.")
@click.option("--json", "as_json", is_flag=True, help="Print only the verdict and the findings, as JSON.")
@with_course
def command(course: Course, as_json: bool, **options: Any) -> None:
    """Find the line that looked at the target in anyone's cross-validation code.

    FILE is a Python file or a notebook, as it stands. Or name a FUNCTION(X, y, folds) in it that returns one held-out
    prediction per row, and give --data and --target.

    Exit status: 0 clean, 1 leak, 2 undecided or unusable.
    """
    from grader.audit.verdict import EXIT_STATUS

    texts = Texts(course.language)
    try:
        result = _audit(texts, progress=not as_json or sys.stderr.isatty(), **options)
    except (Exception, KeyboardInterrupt) as problem:  # left alone, either would exit with 1, which means a leak
        message = _explain(problem, texts)
        click.echo(message, err=True)
        if as_json:
            finding = {"kind": "error", "code": "unusable", "function": "", "line": None, "message": message}
            evaluations: dict[str, Any] = {} if options["table"] else {"evaluations": []}
            click.echo(json.dumps({"verdict": "undecided", "findings": [finding], **evaluations}))
        raise SystemExit(2) from None
    if as_json:
        click.echo(json.dumps(result.to_data()))
        for note in result.notes:
            click.echo(note, err=True)
    else:
        for line, style in result.lines():
            click.secho(line, **style)
    raise SystemExit(EXIT_STATUS[result.verdict])


def _audit(
    texts: Texts, code: str, page: Path | None, target: str | None, runs: int | None, timeout: float, progress: bool,
    allow_network: bool, **for_function: Any,
) -> "Audit":
    from grader.audit.code import read_file

    if page and page.suffix.lower() not in (".html", ".htm"):  # this also keeps --out from replacing the script
        raise Unusable("poster.refused.not_html", file=page.name)
    file, _, function = code.rpartition(":")  # the last colon: C:\work\cv.py:predict
    function, path = function.strip().removesuffix("()"), Path(file.rstrip(":"))
    if file and function.isidentifier() and not Path(code).is_file():
        result = _audit_function(texts, path, function, target, runs, timeout, progress, allow_network, **for_function)
    elif any(for_function.values()):
        raise Unusable("audit.refused.address", text=code)
    else:
        from grader.audit.script.run import audit_script

        result = audit_script(path := Path(code), texts, target, runs, timeout, progress, allow_network=allow_network)
    if page:
        from grader.audit.page import write_page

        write_page(page, result, read_file(path), texts)
    return result


def _audit_function(
    texts: Texts, path: Path, function: str, target: str | None, runs: int | None, timeout: float, progress: bool,
    allow_network: bool, table: Path | None, task: Any, folds: str | None, group: str | None, decimal: str | None,
) -> "Audit":
    from grader.audit.function.file import audit_file
    from grader.audit.function.table import read_data

    if not (table and target):
        raise Unusable("audit.refused.no_table")
    data = read_data(table, target, task, folds, group, decimal)
    return audit_file(path, function, data, texts, runs, timeout, progress, allow_network)


def _explain(problem: BaseException, texts: Texts) -> str:
    if isinstance(problem, Unusable):
        return texts(problem.key, **problem.facts)
    if isinstance(problem, OSError):
        return texts("teacher.file_problem", file=problem.filename or "", why=problem.strerror or str(problem))
    if isinstance(problem, KeyboardInterrupt):
        return texts("audit.refused.interrupted")
    return texts("audit.refused.broke_off", why=f"{type(problem).__name__}: {problem}")
