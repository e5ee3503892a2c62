"""The stamp at the end of a download: what it says, and that it is no part of the work."""

import json
import time
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.engine.reading import read_work
from grader.engine.stamp import Stamp, read_stamp
from grader.engine.work import Unreadable

CODE = "def make_folds(n, k=5):\n    return 'şimdilik'\n"
LINE = (
    '# beskat-stamp: {"name": "Ayşe Işık", "number": "1042", "class": "9-Ç", "partner": "Çağrı Öz", '
    '"partner_number": "7", "work": "5f0c2a9e41d7b386", "saved": "2027-01-01T09:30:00Z"}'
)
AYSE = Stamp("Ayşe Işık", "1042", "9-Ç", "Çağrı Öz", "7", "5f0c2a9e41d7b386", "2027-01-01T09:30:00Z")
DOWNLOAD = f"{CODE}\n{LINE}\n"


def line(**fields):
    return f"# beskat-stamp: {json.dumps(fields)}"


def notebook(*sources, **more):
    cells = [{"cell_type": "code", "source": source.splitlines(keepends=True), **more} for source in sources]
    return json.dumps({"cells": cells}).encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
def test_it_is_read_and_dropped_however_an_editor_saved_the_file(encoding, line_end):
    content = DOWNLOAD.replace("\n", line_end).encode(encoding)
    assert (read_stamp(content), read_work(content).source) == (AYSE, CODE)


@pytest.mark.parametrize("code", [CODE, CODE.rstrip(), f"{CODE}\n\n", 'x = """never closed', ""])
def test_the_work_is_exactly_what_stood_before_the_stamp(code):
    assert read_work(f"{code}\n{LINE}\n".encode()) == read_work(code.encode())


def test_lines_typed_below_it_keep_their_numbers():
    content = f"{DOWNLOAD}print(1)\n".encode()
    assert (read_stamp(content), read_work(content).source) == (AYSE, f"{CODE}\n\nprint(1)\n")


def test_it_is_read_and_dropped_in_a_notebooks_cell():
    content = notebook("import math", DOWNLOAD, "print(1)")
    assert read_stamp(content) == AYSE
    assert read_work(content) == read_work(notebook("import math", CODE, "print(1)"))


def test_a_stamp_in_a_notebooks_output_is_not_its_own():
    assert read_stamp(notebook(CODE, outputs=[{"text": [DOWNLOAD]}])) is None


def test_a_notebook_that_is_cut_short_is_still_unreadable():
    with pytest.raises(Unreadable, match="not_a_notebook"):
        read_work(notebook(DOWNLOAD)[:-3])


def test_the_last_stamp_counts_and_all_are_dropped():
    content = f"{DOWNLOAD}\n    # {line(name='Can Er', unknown=1)}".encode()
    assert (read_stamp(content), read_work(content).source) == (Stamp("Can Er"), CODE)


@pytest.mark.parametrize("damaged", [
    LINE[:-9], f"{LINE} x", line(number="7"), line(name=" \t"), line(name=["Can"]), line(name="Can", number=7),
    "# beskat-stamp: []", "# beskat-stamp:", "# beskat-stamp: " + "[" * 9000, line(name="a" * 20_000),
], ids=range(10))
def test_a_damaged_stamp_names_nobody_even_below_a_whole_one(damaged):
    content = f"{DOWNLOAD}\n{damaged}\n".encode()
    assert (read_stamp(content), read_work(content).source) == (None, CODE)


def test_code_that_only_mentions_a_stamp_is_kept():
    code = f"print('{LINE}')\n"
    assert (read_stamp(code.encode()), read_work(code.encode()).source) == (None, code)


@pytest.mark.parametrize(("written", "saved"), [
    ("2027-01-01T12:30:00.123+03:00", "2027-01-01T09:30:00Z"), ("2027-01-01T09:30:00", ""), ("yesterday", ""),
    ("2027-02-30T09:30:00Z", ""), ("0001-01-01T00:00:00+03:00", ""),
])
def test_the_time_is_in_utc_or_left_out(written, saved):
    assert read_stamp(line(name="Can", saved=written).encode()) == Stamp("Can", saved=saved)


def test_fields_are_short_single_lines():
    stamp = read_stamp(line(name="Ays\u0327e\n\x1b\u2028\u202e\ud800 Işık\0", partner="a" * 500).encode())
    assert stamp == Stamp("Ayşe Işık", partner="a" * 100)


@given(st.binary(), st.text())
def test_it_never_raises(junk, text):
    for content in (junk, b"# beskat-stamp: " + junk, line(name=text, saved=text).encode()):
        assert all(field.isprintable() for field in astuple(read_stamp(content) or Stamp()))


@pytest.mark.slow
@pytest.mark.parametrize("filling", ["x = 'ş'\n", " ", "#", "\n", "# beskat-stamp: {\n"])
def test_it_is_quick_on_a_large_file(filling):
    content = f"{filling * (10_000_000 // len(filling))}\n{LINE}\n".encode()
    start = time.process_time()
    assert read_stamp(content) == AYSE
    assert time.process_time() - start < 5
