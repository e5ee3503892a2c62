import datetime
import unicodedata
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from grader.engine.texts import Texts, Unusable
from grader.tables import cells
from grader.tables.cells import read_rows
from grader.tables.names import normalise, plain
from grader.tables.table import letter, read_table

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "table.csv"
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return path

    return save


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:  # after the empty sheet that every new workbook has
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def refusal(read):
    with pytest.raises(Unusable) as caught:
        read()
    assert Texts("tr")(caught.value.key, **caught.value.facts)
    return str(caught.value)


@pytest.mark.parametrize("one, other", [
    ("IŞIL", "ışıl"), ("İPEK  NUR ", "ipek nur"), ("HEIGHT", "height"), ("İpek".lower(), "İpek"),
    (unicodedata.normalize("NFD", "ÇAĞRI İZ"), "çağrı iz"),
])
def test_letter_case_and_unicode_form_do_not_matter(one, other):
    assert normalise(one) == normalise(other)


def test_only_plain_drops_accents():
    assert normalise("Gül") != normalise("Gul")
    assert plain("ÇAĞRI Gül") == plain("cagri  GUL")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
@pytest.mark.parametrize("separator, newline", [(";", "\r\n"), ("\t", "\r"), (",", "\n")])
def test_any_encoding_and_separator(saved, encoding, separator, newline):
    text = 'Adı|Boy\n|\n Işıl |"14,5"\nÇağrı|9|'.replace("|", separator).replace("\n", newline)
    assert read_rows(saved(text, encoding)) == [(1, ["Adı", "Boy"]), (3, ["Işıl", "14,5"]), (4, ["Çağrı", "9"])]


@pytest.mark.parametrize("text, last", [
    ("Defter, Nisan\nSu, ml;Boy, cm\n100,5;14,5\n90,5;8,5\n", ["90,5", "8,5"]),
    ("Defter; Nisan\nsu,boy\n100,14\n90,8\n", ["90", "8"]),
    ("no,tags,boy\n1,a;b,14\n2,a;c,8\n", ["2", "a;c", "8"]),
    ("No;Ad\n1;Örnek, Işıl\n2;Taslak, Çağrı\n", ["2", "Taslak, Çağrı"]),
    ('no;answer\n1;"one, two\nthree, four\nfive, six"\n', ["1", "one, two\nthree, four\nfive, six"]),
    ("sep=;\nsu;boy\n1,5;2\n", ["1,5", "2"]),
])
def test_titles_prose_and_decimal_commas_do_not_hide_the_separator(saved, text, last):
    assert read_rows(saved(text))[-1].cells == last


def test_legacy_xls():
    row = read_rows(EXAMPLES / "tables" / "class-list-made-up.xls")[4]
    assert (row.number, row.text(1), row.text(3), row.text(99)) == (5, "102", "İPEK NUR", "")


@pytest.mark.parametrize("content, cause", [
    (b"", "is empty"),
    (b" ;;\n\n", "is empty"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a table"),
    (b"<html><table><tr><td>1</td></tr></table>", "not a table"),
    (b"PK\x03\x04 cut short", "damaged"),
    (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
    (b'a,b\n1,2\n3,"4\n5,6\n', "row 3: a quotation mark"),
    (b"su,boy\n", "no data under the header in row 1"),
    (b"100,14\n140,17\n", "no header"),
    (b"su,boy\n100,14\n140,17,5\n", "row 3, column C"),
])
def test_unusable_files_name_the_cause(saved, content, cause):
    assert cause in refusal(lambda: read_table(saved(content)))


def test_limits(saved, tmp_path, monkeypatch):
    path = saved("a,b\n" + "1,2\n" * 10)
    assert "more rows than the limit of 5" in refusal(lambda: read_rows(path, max_rows=5))
    monkeypatch.setattr(cells, "MAX_CELLS", 9)
    assert "more cells" in refusal(lambda: read_rows(path))
    monkeypatch.setattr(cells, "MAX_UNPACKED_MB", 1)
    monkeypatch.setattr(cells, "MAX_FILE_MB", 1)
    with zipfile.ZipFile(tmp_path / "packed.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2_000_000)
    assert "unpacks to more" in refusal(lambda: read_rows(tmp_path / "packed.xlsx"))
    assert "limit of 1 MB" in refusal(lambda: read_rows(saved("1,2\n" * 300_000)))


@pytest.mark.parametrize("above", ["", "Defter\n\n", "Defter;Nisan\n", "Hafta;4\nSınıf;10\n", "Su;Boy\n"])
@pytest.mark.parametrize("wanted", [(), ("boy",)])
def test_header_under_title_lines(saved, above, wanted):
    table = read_table(saved(above + "Su;Boy (cm)\n100;14\n140;17\n"), *wanted)
    assert table.titles == ["Su", "Boy (cm)"]
    assert table.numbers(table.column("BOY")).tolist() == [14, 17]


def test_totals_notes_and_repeated_headers_are_no_data(saved):
    table = read_table(saved("no;x\n1;4\nno;x\n2;6\n\nORTALAMA:;5\nÖlçen: Elçin\n"))
    assert table.numbers(1).tolist() == [4, 6]
    assert [row.number for row in table.skipped] == [3, 6, 7]


def test_a_class_called_average_is_data(saved):
    assert read_table(saved("y,x\naverage,1\ngood,2\naverage,3\n")).texts(0) == ["average", "good", "average"]


def test_the_sheet_with_the_wanted_title_is_read(tmp_path):
    path = workbook(tmp_path / "t.xlsx", [["Notes"], ["from April"]], [["x", "y"], [1, 2.5]])
    assert read_rows(path)[0].cells == ["Notes"]
    assert read_table(path, "y").numbers(1).tolist() == [2.5]


@pytest.mark.parametrize("column, other, values", [
    (["14,5", "14.5", "−3", "1e2", ",5"], "1", [14.5, 14.5, -3, 100, 0.5]),
    (["1.234,5", "1,234.5", "1\u00a0234", "1.234.567"], "1", [1234.5, 1234.5, 1234, 1234567]),
    (["1.234", "0.804"], "2,5", [1.234, 0.804]),
    (["1.234", "9,5"], "1", [1234, 9.5]),
    (["1.234", "900"], "2,5", [1234, 900]),
    (["1,234", "900"], "2,5", [1.234, 900]),
])
def test_numbers_as_typed(saved, column, other, values):
    path = saved("x;y\n" + "".join(f"{cell};{other}\n" for cell in column), "utf-8-sig")
    assert read_table(path).numbers(0).tolist() == values


@pytest.mark.parametrize("cell, mark", [("1.234", "."), ("1,234", ",")])
def test_an_ambiguous_number_is_never_guessed(saved, cell, mark):
    path = saved(f"no;x\n1.;900\n2.;{cell}\n")
    assert f"row 3, column B (x): “{cell}”" in refusal(lambda: read_table(path).numbers(1))
    assert read_table(path, decimal=mark).numbers(1)[1] == 1.234
    assert read_table(path, decimal=",."[mark == ","]).numbers(1)[1] == 1234


@pytest.mark.parametrize("cell", ["tall", "inf", "1e999", "1_0", "1,2,3", "14.05.2024", "12-14", "#DIV/0!"])
def test_an_unusable_cell_is_reported_by_row_and_column(saved, cell):
    table = read_table(saved(f"Title\n\nx;y\n1;2\n3;{cell}\n5;6\n"))
    assert table.numeric_columns() == [0, 1]
    assert f"row 5, column B (y): “{cell}” is not a number" in refusal(lambda: table.numbers(1, allow_missing=True))


def test_a_number_that_excel_took_for_a_date_is_reported(tmp_path):
    table = read_table(workbook(tmp_path / "t.xlsx", [["x"], [1], [datetime.datetime(2024, 5, 14)], [True]]))
    message = refusal(lambda: table.numbers(0))
    assert "“2024-05-14”" in message and "“TRUE”" in message


def test_features_with_gaps_and_a_text_target(saved):
    table = read_table(saved(",a,b,note,y\n0,NA,,x,cat\n1,1.5,?,,dog\n2,,3,x,\n"), "y")
    assert table.numeric_columns() == [1, 2]
    np.testing.assert_equal(table.numbers(1, allow_missing=True), [np.nan, 1.5, np.nan])
    assert "row 4, column B (a): the cell is empty" in refusal(lambda: table.numbers(1))
    assert "row 4, column E (y)" in refusal(lambda: table.texts(4))


@pytest.mark.parametrize("name", ["classes", "regression"])
def test_the_audit_examples_read_as_numpy_reads_them(name):
    path = EXAMPLES / "audit" / f"{name}.csv"
    table = read_table(path, "y")
    read = np.column_stack([table.numbers(column) for column in table.numeric_columns()])
    np.testing.assert_equal(read, np.loadtxt(path, delimiter=",", skiprows=1))


def test_finding_a_column(saved):
    table = read_table(saved("x,X,Boy (1),Boy (2),Işık\n1,2,3,4,5\n"))
    assert [table.column(name) for name in ("x", "X", "boy (2)", "ISIK")] == [0, 1, 3, 4]
    assert "columns C and D" in refusal(lambda: table.column("boy"))
    assert "x, X, Boy (1)" in refusal(lambda: table.column("su"))
    assert [letter(column) for column in (25, 26, 702)] == ["Z", "AA", "AAA"]
