"""`written.xlsx` as a workbook: a tab per question, a row per answer.

The file is the teacher's. We edit it in place and never remove a row. Each row names its own student and question in
visible cells, and columns are found by title, so sorting, moving and adding things does no harm.
"""

import io
import re
import unicodedata
import warnings
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from grader.engine.texts import LANGUAGES, Texts, Unusable
from grader.gradebook.marks.questions import Guide
from grader.tables.names import normalise
from grader.tables.writing import BOLD, WRAPPED, Value, put, put_title, unescaped, xlsx_bytes

WIDTHS = {"student": 24, "answer": 62, "mark": 12, "comment": 40, "earlier": 44, "earlier_mark": 10, "question": 28}
REQUIRED = ("student", "answer", "mark", "comment", "question")


@dataclass(eq=False)
class Tab:
    sheet: Worksheet
    header: int
    columns: dict[str, int]
    last: int
    most: float | None = None  # the points that the title of its marks says they are out of
    edition: str = ""  # Its last title names what we last wrote into its rows, since copies of the sheet differ.

    def column(self, name: str, texts: Texts) -> int:
        if name not in self.columns:  # deleting the column is one way to clear every flag
            self.columns[name] = self.sheet.max_column + 1
            put_title(self.sheet.cell(self.header, self.columns[name]), texts(f"report.sheet.{name}"), WIDTHS[name])
        return self.columns[name]


@dataclass
class Row:
    tab: Tab
    number: int
    values: dict[str, Any]

    def text(self, name: str) -> str:
        value = self.values.get(name)
        return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value).strip()

    def answer(self, name: str) -> str:
        return "" if self.text(name) in _no_answer() else self.text(name)

    def mark(self, name: str = "mark") -> float | None:
        text = unicodedata.normalize("NFKC", self.text(name)).replace("−", "-")
        return float(text.replace(",", ".")) if re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)", text) else None

    @property
    def has_entry(self) -> bool:
        return bool(self.text("mark") or self.text("comment"))

    @property
    def is_flagged(self) -> bool:
        """Whether its mark is still the one for the earlier answer."""
        is_old_mark = "earlier_mark" not in self.values or self.mark() == self.mark("earlier_mark")
        return bool(self.text("earlier")) and is_old_mark

    def why_unusable(self, most: float) -> str:
        if (mark := self.mark()) is None:
            return "date" if hasattr(self.values["mark"], "month") else "not_a_number"
        return "" if 0 <= mark <= most else "range"

    def fault(self, why: str, most: float) -> dict[str, Any]:
        place = {"tab": self.tab.sheet.title, "row": self.number, "student": self.text("student")}
        return {**place, "why": why, "value": self.text("mark")[:40], "most": most}


class Sheet:
    def __init__(self, path: Path, texts: Texts) -> None:
        self.path, self.texts = path, texts
        self.original = path.read_bytes() if path.exists() else None
        self.edited = False
        self.rows: list[Row] = []
        self.tabs: list[Tab] = []
        self._computed: Workbook | None = None
        if self.original is None:
            self.book = Workbook()
            self.book.remove(self.book.active)
        else:
            self.book = self._load(data_only=False)
            for sheet in self.book.worksheets:
                self._read(sheet)
        self._tabs = {row.text("question"): row.tab for row in reversed(self.rows)}

    def set(self, row: Row, **values: Value) -> None:
        for name, value in values.items():
            put(row.tab.sheet.cell(row.number, row.tab.column(name, self.texts)), value).alignment = WRAPPED
            row.values[name] = row.tab.sheet.cell(row.number, row.tab.columns[name]).value
        row.tab.sheet.row_dimensions[row.number].height = max(
            _height(row.text(name), WIDTHS[name]) for name in ("answer", "comment", "earlier"))
        self.edited = True

    def add(self, guide: Guide, question: str) -> Row:
        if guide.key not in self._tabs:
            self._tabs[guide.key] = self._new_tab(guide)
            self.tabs.append(self._tabs[guide.key])
        tab = self._tabs[guide.key]
        tab.last += 1
        self.set(row := Row(tab, tab.last, {}), question=question)
        for name in ("student", "comment"):  # Excel then leaves "007" and "- too short" as typed
            tab.sheet.cell(tab.last, tab.columns[name]).number_format = "@"
        self.rows.append(row)
        return row

    def set_edition(self, tab: Tab, edition: str) -> None:
        tab.edition = edition
        put(tab.sheet.cell(tab.header, tab.columns["question"]), f"{self.texts('report.sheet.question')} #{edition}")

    def set_range(self, guide: Guide) -> None:
        """The question's points may have changed since its tab was made, and Excel would refuse a fair mark."""
        if (tab := self._tabs.get(guide.key)) and tab.most != guide.points:
            for rule in tab.sheet.data_validations.dataValidation:
                if rule.type == "decimal":
                    rule.formula2, rule.error = f"{guide.points:g}", self.texts("report.sheet.range", most=guide.points)
            put(tab.sheet.cell(tab.header, tab.columns["mark"]), self.texts("report.sheet.mark", most=guide.points))
            self.edited = True

    def to_bytes(self) -> bytes:
        for tab in self._tabs.values():
            tab.sheet.auto_filter.ref = f"A{tab.header}:{get_column_letter(tab.sheet.max_column)}{tab.last}"
        return xlsx_bytes(self.book)

    def _load(self, data_only: bool) -> Workbook:
        try:
            with warnings.catch_warnings(action="ignore"):
                return load_workbook(io.BytesIO(self.original or b""), data_only=data_only)
        except Exception as problem:  # a damaged file fails in any number of ways
            raise Unusable("report.refused.damaged", file=self.path) from problem

    def _read(self, sheet: Worksheet) -> None:
        tab = None
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if tab:
                values = {name: self._value(cells[column - 1]) for name, column in tab.columns.items()}
                if any(value is not None for value in values.values()):
                    self.rows.append(Row(tab, number, values))
                if any(cell.value is not None for cell in cells):
                    tab.last = number
                continue
            columns = {name: cell.column for cell in reversed(cells) if (name := _column_named(cell.value))}
            missing = [self.texts(f"report.sheet.{name}") for name in REQUIRED if name not in columns]
            if not missing:
                most = re.search(r"\(0–(\d+(?:[.,]\d+)?)\)", cells[columns["mark"] - 1].value)
                edition = re.search(r"#(\w+)", cells[columns["question"] - 1].value)
                tab = Tab(sheet, number, columns, number, float(most[1].replace(",", ".")) if most else None,
                          edition[1] if edition else "")
                self.tabs.append(tab)
            elif len(columns) > 3 or any(re.fullmatch(r"\w+::\w+", str(cell.value)) for cell in cells):
                raise Unusable("report.refused.no_column", file=self.path, tab=sheet.title, titles=missing)

    def _value(self, cell: Cell) -> Any:
        """A formula gives way to its result, which saving the workbook would otherwise drop."""
        if cell.data_type == "f":
            self._computed = self._computed or self._load(data_only=True)
            result = self._computed[cell.parent.title][cell.coordinate]
            if result.value is None and result.data_type in ("s", "str"):
                put(cell, None)
            else:
                put(cell, str(cell.value) if result.value is None or result.data_type == "e" else result.value)
        return unescaped(cell.value) if isinstance(cell.value, str) else cell.value

    def _new_tab(self, guide: Guide) -> Tab:
        texts = self.texts
        name = re.sub(r"[\\/*?:\[\]']", " ", guide.title)[:28].strip()
        sheet = self.book.create_sheet(name)
        rubric = "\n".join([texts("report.written.rubric"), *(f"• {line}" for line in guide.rubric)])
        model = f"{texts('report.written.model')}\n{guide.model}"
        for area, text in (("A1:D1", guide.question), ("A2:B2", rubric), ("C2:E2", model)):
            put(sheet[area[:2]], text.replace("`", "")).alignment = WRAPPED
            sheet.merge_cells(area)
        sheet["A1"].font = BOLD
        for number, text, letters in ((1, guide.question, 125), (2, max(rubric, model, key=len), 85)):
            sheet.row_dimensions[number].height = _height(text, letters)
        for column, (name, width) in enumerate(WIDTHS.items(), 1):
            put_title(sheet.cell(3, column), texts(f"report.sheet.{name}", most=guide.points), width)
        sheet.row_dimensions[3].height = 46
        sheet.freeze_panes = "A4"
        sheet.add_data_validation(DataValidation(
            type="decimal", operator="between", formula1="0", formula2=f"{guide.points:g}", sqref="C4:C100000",
            allow_blank=True, showErrorMessage=True, error=texts("report.sheet.range", most=guide.points)))
        flagged = FormulaRule(formula=['AND($E4<>"",$C4=$F4)'], fill=PatternFill(bgColor="FFF0C9"))
        sheet.conditional_formatting.add("A4:G100000", flagged)
        return Tab(sheet, 3, {name: column for column, name in enumerate(WIDTHS, 1)}, 3)


def _height(text: str, letters: int) -> int:
    """In points, up to Excel's limit. Not every program fits rows to their text on opening a file."""
    return min(409, 4 + 15 * sum(1 + len(line) // letters for line in text.split("\n")))


def _column_named(title: Any) -> str | None:
    return _titles().get(_bare(title)) if isinstance(title, str) else None


def _bare(title: str) -> str:
    return normalise(title).split("(")[0].strip()


@cache
def _no_answer() -> set[str]:
    return {Texts(language)("report.sheet.no_answer") for language in LANGUAGES}


@cache
def _titles() -> dict[str, str]:
    return {_bare(Texts(language)(f"report.sheet.{name}")): name for language in LANGUAGES for name in WIDTHS}
