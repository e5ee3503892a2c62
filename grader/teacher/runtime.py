"""The student part of `grader`, as files: the engine, the public checks, and the answers as numbers."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import yaml

from grader.engine.course import PACKAGE, Course
from grader.student.home import COURSE_FILE, KEY_FILE
from grader.teacher.exams import exam_for

_PARTS = (
    "__init__.py", "engine/*.py", "worker/*.py", "student/*.py", "workshops/__init__.py", "texts/findings.*.yml",
    "texts/student.*.yml", "texts/notebook.*.yml", "templates/base.*", "templates/student/*",
)


def runtime_files(course: Course, names: Sequence[str]) -> dict[str, bytes]:
    """By path, each starting with `grader/`."""
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for part in _PARTS for path in PACKAGE.glob(part)}
    workshops = {}
    for name in names:
        exam = exam_for(course, name)
        folder = f"workshops/{name}"
        files |= {f"{folder}/{path.name}": _for_students(path) for path in _public(exam.workshop.folder)}
        files[f"{folder}/{KEY_FILE}"] = json.dumps(exam.key(), separators=(",", ":")).encode()
        workshops[name] = {key: value for key, value in asdict(exam.workshop).items() if key not in ("name", "folder")}
    settings = {"language": course.language, "tolerance": vars(course.tolerance), "limits": vars(course.limits)}
    files[COURSE_FILE] = json.dumps({**settings, "workshops": workshops}, indent=1).encode()
    return {f"grader/{path}": content for path, content in files.items()}


def _public(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.iterdir()) if path.is_file())


def _for_students(path: Path) -> bytes:
    """A workshop's texts also hold the model answers and the rubrics."""
    if not path.match("texts.*.yml"):
        return path.read_bytes()
    texts = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    for question in (texts.get("written") or {}).values():
        question.pop("model", None)
        question.pop("rubric", None)
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(texts, Dumper=dumper, allow_unicode=True, sort_keys=False, encoding="utf-8")
