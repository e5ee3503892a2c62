"""`results.json`, with a record on each line so that one can be replaced without reading the rest."""

import json
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from grader.engine.results import FORMAT, Result, Skipped
from grader.engine.texts import Unusable
from grader.files import as_bytes, replacing
from grader.gradebook.marks.totals import Mark, is_untouched
from grader.gradebook.people.person import Person
from grader.gradebook.views.changes import Figures

RESULTS = "results.json"
_RESULT_FIELDS = {each.name for each in fields(Result)}


@dataclass
class Marks:
    language: str
    submissions: list[Result]
    skipped: list[Skipped] = field(default_factory=list)
    students: list[str] = field(default_factory=list)  # everyone seen, those with nothing to mark included


def record_of(mark: Mark) -> bytes:
    person, total = mark.person, mark.total
    own = {"name": person.name, "number": person.number, "class": person.class_name,
           "mark": total.percent, "final": total.final}
    steps = [  # advice is for the student's page, and this format has no such kind
        replace(step, findings=[finding for finding in step.findings if finding.kind != "advice"])
        for step in mark.result.steps
    ]
    return _json(vars(mark.result) | own | {"steps": steps})


def write_records(folder: Path, head: dict[str, Any], records: list[bytes]) -> None:
    with replacing(folder / RESULTS) as draft, draft.open("wb") as file:
        file.write(_json({"format": FORMAT, **head})[:-1] + b', "submissions": [\n')
        for at, record in enumerate(records):
            file.writelines([b"," if at else b" ", record, b"\n"])
        file.write(b"]}\n")


def read_records(folder: Path) -> list[bytes]:
    """Of a file that is as `write_records` left it."""
    with (folder / RESULTS).open("rb") as file:
        return [line[1:-1] for line in file][1:-1]


def read_marks(folder: Path) -> Marks:
    path = folder / RESULTS
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise Unusable("teacher.results.newer", file=path)
        submissions = list(map(_result, record["submissions"]))
        skipped = [Skipped(**entry) for entry in record.get("skipped", [])]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise Unusable("teacher.results.damaged", file=path) from error
    students = record.get("students") or sorted({result.student for result in submissions})
    return Marks(record.get("language", "en"), submissions, skipped, students)


def read_figures(folder: Path) -> list[tuple[Result, Figures | None]]:
    """The marks as they were last shown, if the file can tell."""
    try:
        records = json.loads((folder / RESULTS).read_bytes())["submissions"]
        return [(result := _result(record), _figures(result, record)) for record in records]
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []


def _figures(result: Result, record: dict[str, Any]) -> Figures | None:
    if "mark" not in record:  # The format does not require it.
        return Figures.of(Mark(Person(), result))
    is_stub = record["mark"] is None and is_untouched(result)
    return None if is_stub else Figures(result.score, result.max_score, record["mark"], record["final"])


def _result(record: dict[str, Any]) -> Result:
    return Result.from_data({key: value for key, value in record.items() if key in _RESULT_FIELDS})


def _json(value: object) -> bytes:
    return as_bytes(json.dumps(value, ensure_ascii=False, allow_nan=False, default=vars))
