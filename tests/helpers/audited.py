"""Programs to audit: the labelled examples, and source written in a test."""

import runpy
import textwrap
from functools import cache

from grader.audit import audit
from grader.audit.function.table import read_data
from tests.helpers.programs import EXAMPLES

TABLES = EXAMPLES / "audit"


@cache
def table(name="regression.csv"):
    """X and y, as the command reads them."""
    data = read_data(next(EXAMPLES.glob(f"audit*/{name}")), "y")
    return data.X, data.targets(data.y)


def saved(source, folder, name="cv.py"):
    path = folder / name
    path.write_text(textwrap.dedent(source), encoding="utf-8")
    return path


def audited(source, folder, table_name="regression.csv", **options):
    """By the call, whose worker imports scikit-learn once for all the examples."""
    return audit(runpy.run_path(str(saved(source, folder)))["predict"], *table(table_name), progress=False, **options)
