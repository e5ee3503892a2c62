"""The student's code on their page, numbered as they see it in their editor."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from markupsafe import Markup, escape

from grader.engine.results import Result
from grader.worker.source.given import FENCE

_MOST_LINES = 2000


def listing(result: Result) -> Markup:
    """A list for each cell of a notebook. The lines that cards point at have anchors, and a `def` has no colour."""
    marks = {finding.line: "remark" for step in result.steps for finding in step.findings}
    marks |= {finding.line: "fault" if finding.quote else "" for step in result.steps for finding in step.faults}
    marks |= {note.line: "fault" for note in result.notes}
    lines = result.source.rstrip().split("\n") if result.source.strip() else []
    html = []
    for first, numbers in _parts(lines[:_MOST_LINES], result.cells, marks.keys()):
        html.append(f'<ol class="listing" start="{first}">')
        for number in numbers:
            anchor = f' id="line-{number}" class="{marks[number]}"' if number in marks else ""
            html.append(f"<li{anchor}>{escape(lines[number - 1])}</li>")
        html.append("</ol>")
    return Markup("\n".join(html) + '<p class="soft">…</p>' * (len(lines) > _MOST_LINES))


def _parts(lines: list[str], cells: list[int], marked: Collection[int | None]) -> Iterator[tuple[int, range]]:
    """Runs of lines, each with the number of its first in its cell. Given code is left out, unless it is blamed."""
    fences = [number for number, line in enumerate(lines, start=1) if line.startswith(FENCE)]
    given = range(fences[0], fences[1] + 1) if len(fences) == 2 else range(0)
    if any(number in given for number in marked):
        given = range(0)
    ends = {given.start, given.stop} if given else set()
    starts = sorted(start for start in {1, *cells, *ends} if start <= len(lines))
    for start, stop in pairwise([*starts, len(lines) + 1]):
        if start not in given and any(map(str.strip, lines[start - 1 : stop - 1])):
            yield start - max((cell for cell in cells if cell <= start), default=1) + 1, range(start, stop)
