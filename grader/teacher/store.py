"""`results.json`: the marks of a class."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from grader.engine.results import FORMAT, Result, Skipped
from grader.engine.words import Unusable
from grader.teacher.files import write_atomically

RESULTS = "results.json"


@dataclass
class Marks:
    language: str
    submissions: list[Result]
    skipped: list[Skipped] = field(default_factory=list)
    students: list[str] = field(default_factory=list)  # everyone seen, those with nothing to mark included


def write_marks(folder: Path, marks: Marks) -> None:
    record = {"format": FORMAT, **vars(marks)}
    write_atomically(folder / RESULTS, json.dumps(record, ensure_ascii=False, allow_nan=False, default=vars))


def read_marks(folder: Path) -> Marks:
    path = folder / RESULTS
    if not path.is_file():
        raise Unusable("teacher.results.missing", folder=folder)
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Unusable("teacher.results.newer", file=path)
        submissions = [Result.from_data(result) for result in record["submissions"]]
        skipped = [Skipped(**entry) for entry in record.get("skipped", [])]
    except (ValueError, KeyError, TypeError) as error:
        raise Unusable("teacher.results.damaged", file=path) from error
    students = record.get("students") or sorted({result.student for result in submissions})
    return Marks(record.get("language", "en"), submissions, skipped, students)
