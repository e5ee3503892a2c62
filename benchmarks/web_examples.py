"""Does the browser page say what `pytest` says? Opens each example program in it, which takes some minutes.

Run: python -m benchmarks.web_examples [PATTERN ...]   (patterns under tests/examples)
"""

import re
import sys
import tempfile
from pathlib import Path

from benchmarks.web import opened
from tests.helpers.programs import EXAMPLES, at_home, read_attempt, read_example
from tests.helpers.web_page import built, differences

_OTHER_LIBRARY = re.compile(rb"(import|from) (pandas|sklearn|scipy)\b")


def main(patterns: list[str]) -> None:
    every = [path for pattern in patterns for path in sorted(EXAMPLES.glob(pattern))]
    paths, different = [path for path in every if not _OTHER_LIBRARY.search(path.read_bytes())], 0
    print(f"{len(every) - len(paths)} programs are left out: they import a library that the page does not have")
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "beskat.html")
        file.write_text(built(), encoding="utf-8")
        with opened(file) as visitor:
            for path in paths:
                example = read_attempt(path) if "-" in path.name else read_example(path)
                visitor.open_file(example.source)
                found = differences(visitor, at_home(example.source, example.workshop))
                different += bool(found)
                print(example.name, *found or ["same"], flush=True)
    print(f"{len(paths) - different} of {len(paths)} programs get the same verdicts and lines")


if __name__ == "__main__":
    main(sys.argv[1:] or ["five_folds*/*.py", "attempts*/*-*.py"])
