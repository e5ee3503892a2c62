"""The pytest hooks that turn each file in `exercises/` into one test a step."""

import gc
import io
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from grader.engine.results import Result
from grader.student import actions as student
from grader.student.home import home_course
from grader.student.terminal import Line, state_of
from grader.student.unchanged import check_changed

_RESULTS = pytest.StashKey[dict[Path, Result]]()


class WorkshopFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        workshop = home_course().workshops[self.path.stem]
        for number in range(1, len(workshop.steps) + 1):
            yield StepItem.from_parent(self, name=f"step_{number}")
        for name, question in workshop.written.items():
            if question.step:
                yield WrittenItem.from_parent(self, name=name)


class StepItem(pytest.Item):
    state = "unmarked"

    def runtest(self) -> None:
        results, with_marks = self.config.stash[_RESULTS], home_course().with_marks
        self.state = self.state_in(results[self.path])
        self.user_properties.append(("state", self.state))
        is_optional = self.path.stem not in with_marks and any(path.stem in with_marks for path in results)
        if self.state not in ("done", "written") and not is_optional:
            pytest.fail(self.state, pytrace=False)

    def state_in(self, result: Result) -> str:
        return state_of(result.steps[int(self.name.removeprefix("step_")) - 1])

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> str:
        return self.state

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class WrittenItem(StepItem):
    def state_in(self, result: Result) -> str:
        return "written" if any(w.answer for w in result.written if w.question == self.name) else "to_write"


class _NotATest(pytest.File):
    def collect(self) -> list[pytest.Item]:
        return []


def _is_exercise(path: Path) -> bool:
    return path.parent.name == "exercises" and path.suffix == ".py" and path.stem in home_course().workshops


def _paths(session: pytest.Session) -> list[Path]:
    found = {item.path.stem: item.path for item in session.items if isinstance(item, StepItem)}
    return [found[name] for name in home_course().workshops if name in found]


def _show(config: pytest.Config, lines: Iterator[Line]) -> None:
    writer = config.get_terminal_writer()
    for text, colour in lines:
        writer.line(text, **({colour: True} if colour else {}))
    writer.flush()


def pytest_addoption(parser: pytest.Parser) -> None:
    group, texts = parser.getgroup("Beş Kat"), student.texts_for()
    group.addoption("--hint", nargs="?", const="next", metavar="STEP", help=texts("student.options.hint"))
    group.addoption("--watch", action="store_true", help=texts("student.options.watch"))
    group.addoption("--page", action="store_true", help=texts("student.options.page"))


def pytest_configure(config: pytest.Config) -> None:
    config.option.verbose -= 1
    config.option.tbstyle, config.option.reportchars = "no", "N"
    for stream in (sys.__stdout__, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows cannot carry every letter
            stream.reconfigure(encoding="utf-8", errors="replace")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return WorkshopFile.from_parent(parent, path=file_path) if _is_exercise(file_path) else None


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """`pytest exercises/five_folds.py` must not import the student's code into pytest's own process."""
    return _NotATest.from_parent(parent, path=module_path) if _is_exercise(module_path) else None


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session: pytest.Session) -> bool | None:
    config, paths = session.config, _paths(session)
    if not paths or config.option.collectonly:
        return None
    if request := config.getoption("hint", None):
        _show(config, student.hint(paths, request))
    elif config.getoption("watch", False):
        student.watch(paths, config.getoption("page"), lambda lines: _show(config, lines))
    else:
        pages = config.getoption("page", False)
        cache = None if pages else getattr(config, "cache", None)
        config.stash[_RESULTS] = check_changed(paths, partial(student.check_all, pictures=pages), cache)
        return None
    config.option.verbose = -2  # no "no tests ran" under a hint
    return True


def pytest_report_teststatus(report: pytest.TestReport) -> tuple[str, str, str] | None:
    """No row of Fs, and with -v "not started" rather than "FAILED"."""
    state = dict(getattr(report, "user_properties", ())).get("state")
    if report.when != "call" or not state:
        return None
    label = student.texts_for()(f"student.count.{state}")
    return label, "", label


def pytest_sessionfinish(session: pytest.Session) -> None:
    gc.freeze()  # pytest and Python would search everything for garbage several times on their way out.
    config = session.config
    if results := config.stash.get(_RESULTS, None):
        config.get_terminal_writer().line()
        _show(config, student.report(results, config.getoption("page", False)))
        config.option.verbose = -2  # pytest's own last line is English, and would come between advice and prompt
    if not config.option.keyword and config.args_source != config.ArgsSource.ARGS:
        folder = config.rootpath / "exercises"
        for name in home_course().with_marks:
            if not (folder / f"{name}.py").is_file():
                _show(config, iter([(student.texts_for()("student.file_missing", workshop=name), "red")]))
                session.exitstatus = pytest.ExitCode.TESTS_FAILED
