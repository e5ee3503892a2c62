"""A made-up class of any size, from the shared example programs: 5 right, 8 leaking and 8 mistaken in every 21."""

from pathlib import Path

EXAMPLES = sorted((Path(__file__).parent.parent / "tests" / "examples" / "five_folds").glob("*.py"))


def write_class(folder: Path, size: int) -> None:
    for number in range(size):
        # Stepping by 8 mixes the kinds. The last line makes every file different, so none shares a result.
        source = EXAMPLES[8 * number % len(EXAMPLES)].read_text(encoding="utf-8")
        (folder / f"s{number:04}").mkdir(parents=True)
        (folder / f"s{number:04}" / "five_folds.py").write_text(f"{source}\nSTUDENT = {number}\n", encoding="utf-8")
