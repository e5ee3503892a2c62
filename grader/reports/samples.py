"""A piece of students' code that shows a fault."""

import re
from collections import Counter
from itertools import takewhile

from grader.engine.results import Finding, Result

MOST_LINES = 10

_DEF = re.compile(r"\s*def ")
_DOCSTRING = re.compile(r"""(?<=:\n)\s*[rRuU]?(\"\"\"|''').*?\1[ \t]*(\n|$)""", re.S)


def sample(cases: list[tuple[Result, Finding]]) -> str:
    """The line that most students wrote. A fault that is pinned only to its function is shown by the shortest one."""
    cases = [(result, finding) for result, finding in cases if finding.source.strip()]
    if lines := Counter(finding.source.strip() for _, finding in cases if not _DEF.match(finding.source)):
        return lines.most_common(1)[0][0]
    return min((_function(result, finding) for result, finding in cases), key=len, default="")


def _function(result: Result, finding: Finding) -> str:
    """Read by indentation, since the file need not be valid Python."""
    below = result.source.split("\n")[finding.line:] if finding.line else []
    body = takewhile(lambda line: line[:1] in " \t\r#)", below)
    code = _DOCSTRING.sub("", "\n".join(line.rstrip() for line in [finding.source, *body]), count=1)
    lines = [line[:200] for line in code.split("\n") if line.strip()[:1] not in ("", "#")]
    return "\n".join(lines if len(lines) <= MOST_LINES else [*lines[:MOST_LINES], "    …"])
