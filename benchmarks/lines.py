"""How often a wrong function of more than one line gets a line that has to change, and what the search costs.

Run: python -m benchmarks.lines [--show] [FOLDER or FILE ...]. Whether a cause is true takes reading: --show prints all.
"""

import ast
import sys
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from grader.engine.verdicts import Judge
from tests.helpers.programs import EXAMPLES, at_home, faults, for_teacher, read_attempt, read_example

ROUNDS = 3


def has_several_lines(path: Path) -> bool:
    """Whether there is a choice of lines, leaving out `def`, imports and docstrings."""
    try:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    except SyntaxError:
        return True
    asides = (ast.FunctionDef, ast.Import, ast.ImportFrom)
    code = [node for node in nodes if isinstance(node, ast.stmt) and not isinstance(node, asides)]
    return sum(not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)) for node in code) > 1


def accuracy(paths: list[Path], show: bool) -> None:
    counts: Counter[str] = Counter()
    for path in paths:
        attempt = read_attempt(path)
        found = faults(at_home(attempt.source, attempt.workshop))
        is_hit = bool(found) and found[0].line in attempt.marked_lines
        if has_several_lines(path):
            counts.update(["wrong functions of more than one line", *["on a marked line"] * is_hit])
            counts["on another line"] += bool(found and found[0].quote and not is_hit)
            counts["with a cause"] += bool(found and found[0].facts.get("cause"))
        if show or not is_hit:
            print(f"== {attempt.name}: {'hit' if is_hit else 'MISS'} ({attempt.labels['story']})")
            for finding in found:
                print(f"   [{finding.code}] {finding.source}\n{finding.message}")
    print(dict(counts))


def cost() -> None:
    """The share of marking that `Judge.explain` takes, on whole five_folds programs with one mistake."""
    sources = [read_example(path).source for path in sorted(EXAMPLES.glob("five_folds*/mistake_*.py"))]
    sources = [source for source in sources if "pandas" not in source and "sklearn" not in source]
    explain, spent = Judge.explain, []

    def timed(judge: Judge) -> None:
        started = time.perf_counter()
        explain(judge)
        spent.append(time.perf_counter() - started)

    list(map(for_teacher, sources))
    with patch.object(Judge, "explain", timed):
        started = time.perf_counter()
        list(map(for_teacher, sources * ROUNDS))
    whole, search = (1000 * seconds / len(sources) / ROUNDS for seconds in (time.perf_counter() - started, sum(spent)))
    print(f"{len(sources)} wrong programs: {whole:.0f} ms each, of which the search is {search:.0f} ms")


def main(arguments: list[str]) -> None:
    places = [Path(argument) for argument in arguments if argument != "--show"]
    for place in places or sorted(EXAMPLES.glob("attempts*")):
        print(place.name)
        accuracy(sorted(place.glob("*-wrong_*.py")) or [place], "--show" in arguments)
    if not places:
        cost()


if __name__ == "__main__":
    main(sys.argv[1:])
