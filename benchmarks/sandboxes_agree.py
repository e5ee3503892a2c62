"""Marks every example program by the kernel's sandbox and by another, and lists where they differ.

Run on Linux, for some minutes: python -m benchmarks.sandboxes_agree [--sandbox hooks] [PART OF A NAME ...]
"""

import argparse
import os
import sys
from collections import Counter

from tests.helpers.programs import EXAMPLES, Example, marked, read_attempt, read_example


def outcome(example: Example, sandbox: str) -> dict[int, tuple[object, ...]]:
    os.environ["BESKAT_SANDBOX"] = sandbox
    return {
        step.step: (step.status, step.score, [(found.kind, found.code, found.line) for found in step.findings])
        for step in marked(example.source, example.workshop).steps
    }


def main(sandbox: str, wanted: list[str]) -> None:
    examples = [
        *map(read_example, sorted(EXAMPLES.glob("five_folds*/*.py"))),
        *map(read_attempt, sorted(EXAMPLES.glob("attempts*/*-*.py"))),
        *(
            Example(path.stem, {}, path.read_text(encoding="utf-8"), [], path.parent.name)
            for path in sorted(EXAMPLES.glob("independent/*/*.py"))
        ),
    ]
    counts: Counter[str] = Counter()
    for example in (example for example in examples if any(part in example.name for part in wanted)):
        kernel, other = outcome(example, "kernel"), outcome(example, sandbox)
        changed = [step for step in kernel if kernel[step] != other[step]]
        for step in changed:
            print(f"{example.name}, step {step}: kernel {kernel[step]}, {sandbox} {other[step]}", flush=True)
        is_spared = all(other[step][0] == "unmarked" for step in changed)
        counts["the same" if not changed else "the same but for unmarked steps" if is_spared else "different"] += 1
    print(dict(counts))
    sys.exit(counts["different"] > 0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sandbox", default="wasm")
    parser.add_argument("wanted", nargs="*", default=[""])
    main(**vars(parser.parse_args()))
