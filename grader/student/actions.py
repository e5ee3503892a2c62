"""What one run of `pytest` does for a student: check and report, give a hint, or watch."""

import contextlib
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from grader.engine.results import Result
from grader.engine.texts import Texts
from grader.student import terminal
from grader.student.hints import hint_text
from grader.student.home import check_file, home_course, is_finished
from grader.student.page import feedback_page
from grader.student.terminal import Line


def texts_for(name: str | None = None) -> Texts:
    course = home_course()
    return Texts(course.language, course.workshops[name] if name else None)


def check_all(paths: list[Path], pictures: bool) -> dict[Path, Result]:
    with ThreadPoolExecutor() as pool:  # each waits on its own worker
        return dict(zip(paths, pool.map(lambda path: check_file(path, pictures), paths), strict=True))


def report(results: dict[Path, Result], pages: bool) -> Iterator[Line]:
    """One workshop in full, and a line for each of the others."""
    focus = _in_hand(results)
    for path, result in results.items():
        if path != focus:
            yield terminal.headline(result, texts_for(result.workshop))[0], ""
    if len(results) > 1:
        yield texts_for()("student.pick_workshop", workshop=next(path.stem for path in results if path != focus)), ""
        yield "", ""
    yield from terminal.screen(results[focus], texts_for(focus.stem))
    for path, result in results.items():
        if pages and (path == focus or terminal.is_started(result)):
            page = path.parent.parent / f"feedback-{result.workshop}.html"
            course = home_course()
            html = feedback_page(result, course.workshops[result.workshop], course.language, marked=False)
            page.write_text(html, encoding="utf-8")
            yield texts_for()("student.page_written", file=page), ""


def hint(paths: list[Path], request: str) -> Iterator[Line]:
    """`request` is a step, as in 3, or a step and how many hints, as in 3.2, or "next"."""
    results = check_all(paths, pictures=False) if len(paths) > 1 or request == "next" else {}
    path = _in_hand(results) if results else paths[0]
    if request == "next":
        request = str(next((step.step for step in results[path].steps if step.status != "passed"), 0))
    texts, asked = texts_for(path.stem), re.fullmatch(r"(\d{1,3})(?:[.,](\d{1,3}))?", request)
    step, level = (int(asked[1]), max(int(asked[2] or 1), 1)) if asked else (0, 1)
    text, more = hint_text(home_course().workshops[path.stem], step, level, texts)
    yield from terminal.prose(text)
    if more:
        yield "", ""
        yield texts("student.next_hint", step=step, level=level + 1, workshop=path.stem), ""


def watch(paths: list[Path], pages: bool, show: Callable[[Iterator[Line]], None]) -> None:
    results: dict[Path, Result] = {}
    seen: dict[Path, bytes] = {}
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            with contextlib.suppress(OSError):  # an editor may be halfway through saving
                now = {path: path.read_bytes() for path in paths}
                if saved := [path for path in paths if now[path] != seen.get(path)]:
                    results |= check_all(saved, pages)
                    show(report({path: results[path] for path in saved} if seen else results, pages))
                    show(iter([(texts_for()("student.watching"), "cyan")]))
                seen = now
            time.sleep(0.3)


def _in_hand(results: dict[Path, Result]) -> Path:
    """The workshop last worked on and not yet finished; else the one last worked on; else the first with marks.

    Practice that a student has left for another workshop is not brought up again.
    """
    with_marks = [path for path in results if path.stem in home_course().with_marks]
    started = [path for path, result in results.items() if terminal.is_started(result)]
    if not started:
        return (with_marks or list(results))[0]
    last = max(started, key=_saved_at)
    open_ones = [path for path in started if not is_finished(results[path]) and path in (*with_marks, last)]
    return max(open_ones, key=_saved_at, default=last)


def _saved_at(path: Path) -> float:
    return path.stat().st_mtime
