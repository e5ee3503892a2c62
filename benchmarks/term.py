"""One late file, and the report, with 100 and with 1,000 made-up students and four workshops stored.

Run: python -m benchmarks.term

Only a few programs are really marked; the stored students' scores are copies of theirs. On five_folds, which the late
file is for, each student has a generated program and answers of their own, for the search for copied work.
The late file is marked in earnest, by the command, start-up included.
"""

import ast
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

from benchmarks.made_up_class import EXAMPLES
from grader.course.config import SHIPPED, load_course
from grader.engine.results import Result
from grader.gradebook.folder import opened
from grader.gradebook.store.courses import Asked
from grader.gradebook.store.records import File, fingerprint
from grader.gradebook.update import update
from grader.intake.records import Arrival, ClassList, Entry, Who
from grader.marking.cache import course_key, engine_key
from grader.marking.submission import mark_submission

SIZES = (100, 1000)
LATE_FILES = 3
COURSE = load_course(SHIPPED / "course.yml")
GIVEN = ["Ayşe", "Işıl", "İpek", "Çağrı", "Ömer", "Gül", "Ali", "Can", "Ece", "Deniz"]
FAMILY = ["".join(parts) for parts in product(["Ak", "Gök", "Öz", "Er", "Kara"], ["soy", "han", "taş", "el", "su"],
                                              ["", "lı", "oğlu", "gil"])]


def samples() -> dict[str, list[Result]]:
    paths = {name: sorted(EXAMPLES[0].parent.parent.glob(f"attempts/right_{name}.py")) for name in COURSE.with_marks}
    paths["five_folds"] = EXAMPLES[::3]
    return {
        name: [mark_submission(path.read_bytes(), False, name, COURSE) for path in own] for name, own in paths.items()
    }


@cache
def spellings() -> dict[str, list[str]]:
    """Every way in which the examples write each function."""
    found = defaultdict(set)
    for path in [*EXAMPLES, *EXAMPLES[0].parent.parent.glob("independent/five_folds/*.py")]:
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.FunctionDef):
                found[node.name].add(ast.unparse(node))
    return {name: sorted(found[name]) for name in COURSE.workshops["five_folds"].points}


def made_different(result: Result, lots: random.Random) -> Result:
    functions = [
        f"{lots.choice(texts)}\n    spare = np.round(np.mean(x) * {lots.randrange(300)}, {lots.randrange(3)})\n"
        for texts in spellings().values()
    ]
    written = [replace(each, answer=" ".join(lots.choices(FAMILY, k=40))) for each in result.written]
    return replace(result, source="\n".join(functions), written=written)


def store_school(folder: Path, size: int, results: dict[str, list[Result]]) -> None:
    names = [" ".join(parts) for parts in product(GIVEN, FAMILY)][:size]
    pupils = [
        Who(name, f"{9 + at // 250}{'ABCDEFGHJK'[at // 25 % 10]}", str(1000 + at))
        for at, name in enumerate(names)
    ]
    with opened(folder, Asked(COURSE), create=True) as book:
        with book.store.transaction():
            book.store.add_class_list(ClassList(pupils))
            engine = engine_key()
            for workshop, own in results.items():
                arrival, key = Arrival(workshop), course_key(COURSE, workshop)
                for at, pupil in enumerate(pupils):
                    result = own[at % len(own)]
                    if workshop == "five_folds":
                        result = made_different(result, random.Random(at))
                    digest = fingerprint(content := f"{result.source}\nSTUDENT = {at}\n".encode())
                    entry = Entry(f"{pupil.class_name}/{pupil.name}/{workshop}.py", digest, digest, [workshop])
                    arrival.entries.append(entry)
                    book.store.add_content(digest, content)
                    book.store.put_result(File(entry, arrival, workshop).result_key, result, key, engine)
                book.store.add(arrival)
        update(book)


def seconds(*arguments: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "from grader.commands import main; main()", *map(str, arguments)],
                   check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    results = samples()
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in SIZES]
        for folder, size in zip(folders, SIZES, strict=True):
            store_school(folder, size, results)
        reports, late = [seconds("report", folder) for folder in folders], []
        for number in range(LATE_FILES):
            # Those with these numbers have a leak or a mistake stored, so the late file changes a mark.
            path = Path(scratch, f"{1002 + number}.py")
            path.write_text(f"{EXAMPLES[1].read_text('utf-8')}\nLATE = {number}\n", "utf-8")
            late.append([seconds("grade", path, "--out", folder, "--late") for folder in folders])
    print(f"{'students':16}{SIZES[0]:>8}{SIZES[1]:>9}    ratio")
    for task, (small, large) in {
        "one late file": [*map(statistics.median, zip(*late, strict=True))],
        "first report": reports,
    }.items():
        print(f"{task:16}{small:7.2f}s{large:8.2f}s{large / small:9.2f}")


if __name__ == "__main__":
    main()
