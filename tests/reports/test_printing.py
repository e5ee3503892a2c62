"""A class's pages through Chromium's own PDF."""

import re
import shutil
import subprocess
from itertools import groupby

import pytest

from tests.helpers.terms import school, work  # noqa: F401

# ruff: noqa: F811

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext")]

LINES = {"ada": 1, "berk": 25, "can": 45, "deniz": 2, "ece": 30, "fatma": 70, "gül": 1}  # in each of three answers


def sides_of(page, paper):
    """For each side, the student in its heading and the students whose answers are on it."""
    text = subprocess.run(["pdftotext", "-", "-"], input=page.pdf(format=paper), capture_output=True).stdout.decode()
    sides = text.split("\f")[:-1]
    return [(re.findall(r"Five folds: (\w+)", side), re.findall(r"written by (\w+)", side), side) for side in sides]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_student_is_on_the_back_of_another_and_each_side_is_named(school, page, paper):
    school.grade("9A", {f"{name}.py": work(20, f"written by {name}\n" * lines) for name, lines in LINES.items()})
    school.report()
    page.goto((school.out / "print" / "9A-five_folds.html").as_uri())

    sides = sides_of(page, paper)
    for heading, authors, text in sides:
        assert len(heading) == 1 or not text.strip()
        assert set(authors) <= set(heading)
    names = [heading[0] if heading else "" for heading, _, _ in sides]
    lengths = {name: len(list(run)) for name, run in groupby(names) if name}
    assert list(lengths) == list(LINES) and {length % 2 for length in lengths.values()} == {0, 1}
    for front, back in zip(names[::2], names[1::2], strict=False):
        assert front and back in (front, "")
    every_line = [author for _, authors, _ in sides for author in authors]
    assert {name: every_line.count(name) for name in LINES} == {name: 3 * lines for name, lines in LINES.items()}

    page.uncheck(".sides input")
    assert all(heading for heading, _, _ in sides_of(page, paper))
