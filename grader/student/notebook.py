"""What `%run check 3` does: the checks of `pytest`, on the notebook's cells, in the same kind of worker.

That line opens the step's own cell. The result comes when the cell has run, so it stands under the code that it is for.
"""

import os
import re
import sys
import uuid
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from grader.engine.cells import CHECK_LINE, GIVEN, functions_of, role_of
from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.engine.work import Work
from grader.student import notebook_view as view
from grader.student.hints import hints_for
from grader.student.home import check_work, home_course
from grader.student.notebook_cells import Cells, Screen, has_pasted_cell, is_validating
from grader.student.notebook_uses import Uses, names_defined
from grader.student.page import pictures

GIVEN_FILE = "given.py"

_STEP_CELL = re.compile(r"code_(\d+)")


def run(folder: Path, arguments: list[str]) -> None:
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":
        os._exit(1)  # nbgrader's own kernel is marking, and would give full marks to any cell that raises no error
    checker = _checker(folder)
    if arguments and arguments[0] not in map(str, checker.steps):
        print(checker.texts("notebook.no_such_step", steps=len(checker.steps)), file=sys.stderr)
    elif is_validating():
        checker.validate(int(arguments[0]) if arguments else 0)
    elif not arguments:
        checker.load_given()
        print(checker.texts("notebook.ready"))
    elif arguments[1:] == ["hints"]:
        checker.show_hints(int(arguments[0]))


@cache
def _checker(folder: Path) -> "Checker":
    from IPython.core.getipython import get_ipython

    return Checker(folder, get_ipython())


@dataclass
class _Shown:
    """A step's result, as it stands under its cell."""

    display_id: str
    version: set[str]


class Checker:
    def __init__(self, folder: Path, shell: Any) -> None:
        course = home_course()
        self.workshop = next(iter(course.workshops.values()))  # an assignment carries only its own
        self.texts = Texts(course.language, self.workshop)
        self.steps = dict(enumerate(map(set, self.workshop.steps), start=1))
        self._cells, self._shell = Cells(folder, self.workshop.name), shell
        self._given = (self.workshop.folder / GIVEN_FILE).read_text(encoding="utf-8")
        self._last: tuple[Work, Result] | None = None
        self._shown: dict[int, _Shown] = {}
        for source in shell.history_manager.input_hist_raw[1:-1]:
            self._cells.ran("", source, None)
        shell.events.register("post_run_cell", self._after_cell)
        if is_validating():
            # As in marking, the student's code runs only in the worker: a stray `input()` or loop cannot mislead.
            shell.input_transformers_cleanup.insert(0, lambda lines: list(filter(CHECK_LINE.match, lines)))
        else:
            own = dict(shell.user_ns)
            self.load_given()
            shell.user_ns.update(own)

    def load_given(self) -> None:
        exec(compile(self._given, self.workshop.folder / GIVEN_FILE, "exec"), self._shell.user_ns)

    def show_hints(self, number: int, advice: str = "") -> None:
        _display(view.hints(hints_for(self.workshop, number, self.texts), advice, self.texts))

    def validate(self, number: int) -> None:
        """nbgrader counts a cell as failed if it writes to stderr, and then quotes it. So the short cells speak,
        and the last of them also for any that was deleted, and for the questions.
        """
        if functions_of(self._shell.history_manager.input_hist_raw[-1]):
            return
        _, cells = self._cells.saved()
        short = [cell["source"] for cell in cells if cell["cell_type"] == "code" and not functions_of(cell["source"])]
        present = {int(step or 0) for source in short for step, _ in CHECK_LINE.findall(source)}
        is_last = number == max(present, default=0)
        if not (number or is_last):
            return
        result = self._result(Work.from_cells([{"cell_type": "code", "id": GIVEN, "source": self._given}, *cells]))
        for step in result.steps:
            if step.status != "passed" and (step.step == number or (is_last and step.step not in present)):
                print(view.step_text(result, step, self.texts), file=sys.stderr)
        if is_last and (blank := view.blank_questions(result, self.texts)):
            print(blank, file=sys.stderr)

    def _after_cell(self, outcome: Any) -> None:
        if is_validating():
            return
        kernel = getattr(self._shell, "kernel", None)
        request = kernel.get_parent() if kernel else {}
        page = request.get("header", {}).get("session", "")
        for deleted in request.get("metadata", {}).get("deletedCells") or []:
            self._cells.deleted(deleted, page)
        if not outcome.info:
            return
        cell_id, source = outcome.info.cell_id or "", outcome.info.raw_cell
        self._cells.ran(cell_id, source, page)
        screen = self._cells.screen()
        uses = Uses(screen.cells, self._given, self.workshop.contract)
        self._withdraw_old_results(uses)
        own = _STEP_CELL.findall(cell_id)  # its check line may have been typed over
        asked = {*own, *(step for step, more in CHECK_LINE.findall(source) if more.strip() != "hints")}
        for number in (number for number in self.steps if str(number) in asked):
            if str(number) in own or functions_of(source) or screen.current in uses.by_cell(self.steps[number]):
                self._shown[number] = shown = _Shown(uuid.uuid4().hex, uses.version(self.steps[number]))
                _display(self._feedback(number, screen, uses, outcome.error_before_exec is not None), shown.display_id)
            else:
                self.show_hints(number, self.texts("notebook.in_its_own_cell", step=number))
        if cell_id and names_defined(screen.current):
            _display(view.cell_marker(screen.current))

    def _withdraw_old_results(self, uses: Uses) -> None:
        for number, shown in list(self._shown.items()):
            if shown.version != uses.version(self.steps[number]):
                del self._shown[number]
                output = view.not_checked(number, self.texts("notebook.other_changed"), self.texts)
                _display(output, shown.display_id, update=True)

    def _feedback(self, number: int, screen: Screen, uses: Uses, is_broken: bool) -> view.Output:
        texts, functions = self.texts, self.steps[number]
        if obstacle := self._obstacle(functions, screen, uses):
            return view.not_checked(number, obstacle, texts)
        result = self._result(uses.work)
        step, used = result.steps[number - 1], uses.by_cell(functions)
        if is_broken and not step.faults:
            return view.not_checked(number, texts("notebook.mend_first"), texts)
        reminders = {
            "draft": any(code is not screen.current for code in uses.drafts(functions)),
            "pasted": has_pasted_cell(screen.saved),
            "unsaved": step.status == "passed" and not all(screen.is_saved(code) for code in used if code.id != GIVEN),
        }
        return view.checked(
            result, step, texts, view.Judged(uses.cells, screen.current, used),
            pictures(result, self.workshop, texts.language, number) if step.todo != step.functions else "",
            [texts(f"notebook.{name}") for name, applies in reminders.items() if applies],
        )

    def _obstacle(self, functions: set[str], screen: Screen, uses: Uses) -> str:
        """Why a result under this cell might not be the one that the teacher gets."""
        drafts = uses.drafts(functions)
        if screen.current in drafts or any(role_of(code.id, code.source) == "step" for code in drafts):
            return self.texts("notebook.twice")
        in_deleted_cells = {name for code in screen.deleted for name in names_defined(code)}
        if gone := in_deleted_cells & uses.lacking(functions):
            return self.texts("notebook.deleted", names=[f"`{name}`" for name in sorted(gone)])
        return ""

    def _result(self, work: Work) -> Result:
        if not self._last or self._last[0] != work or self._last[1].problem:
            self._last = work, check_work(work, self.workshop.name, pictures=not is_validating())
        return self._last[1]


def _display(output: view.Output, display_id: str | None = None, update: bool = False) -> None:
    from IPython.display import display

    display(output, raw=True, display_id=display_id, update=update)
