"""How well attempts at one function are judged: `python -m benchmarks.attempts [FOLDER or FILE ...]`."""

import sys
from collections import Counter
from pathlib import Path

from tests.helpers.programs import EXAMPLES, failed_steps, faults, for_teacher, read_attempt


def main(places: list[Path]) -> None:
    counts: Counter[str] = Counter()
    for path in (path for place in places for path in (sorted(place.glob("*-*.py")) or [place])):
        attempt = read_attempt(path)
        result, label = for_teacher(attempt.source, attempt.workshop), attempt.labels["expect"]
        found = faults(result)
        leaks = [finding for finding in found if finding.kind == "leak"]
        misses = {
            "right code failed": label == "right" and result.score < result.max_score,
            "wrong code passed": label != "right" and result.score == result.max_score,
            "falsely accused": label != "leak" and bool(leaks),
            "leak missed": label == "leak" and not leaks,
            "leak off its line": label == "leak" and bool(leaks) and leaks[0].line not in attempt.marked_lines,
            "leak with no cost": bool(leaks) and not leaks[0].facts.get("cost"),
            "more than one step failed": len(failed_steps(result)) > 1,
        }
        counts.update([label, *(miss for miss, happened in misses.items() if happened)])
        for miss in filter(misses.__getitem__, misses):
            print(f"{attempt.name}: {miss}", [(finding.code, finding.source) for finding in found], result.problem)
    print(dict(counts))


if __name__ == "__main__":
    main([*map(Path, sys.argv[1:])] or sorted(EXAMPLES.glob("attempts*")))
