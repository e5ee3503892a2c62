"""The student part of `grader`, as files: the engine, the public checks, and the answers as numbers."""

import importlib.metadata
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import yaml

from grader.course.suites import suite_for
from grader.engine.course import PACKAGE, Course
from grader.engine.reading import LIBRARIES
from grader.student.home import COURSE_FILE, KEY_FILE

_PARTS = (
    "__init__.py", "engine/*.py", "worker/**/*.py", "student/*.py", "workshops/__init__.py",
    "workshops/shared/*.py", "texts/findings.*.yml", "texts/leaks.*.yml", "texts/pictures.*.yml",
    "texts/student.*.yml", "texts/notebook.*.yml", "templates/base.*", "templates/student/*",
)


def runtime_files(course: Course, names: Sequence[str]) -> dict[str, bytes]:
    """By path, each starting with `grader/`."""
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for part in _PARTS for path in PACKAGE.glob(part)}
    files |= _library("charset_normalizer")
    workshops = {}
    for name in names:
        suite = suite_for(course, name)
        folder = f"workshops/{name}"
        files |= {f"{folder}/{path.name}": _for_students(path) for path in _public(suite.workshop.folder)}
        files[f"{folder}/{KEY_FILE}"] = json.dumps(suite.key(), separators=(",", ":")).encode()
        workshops[name] = {key: value for key, value in asdict(suite.workshop).items() if key not in ("name", "folder")}
    settings = {"language": course.language, "tolerance": vars(course.tolerance), "limits": vars(course.limits)}
    files[COURSE_FILE] = json.dumps({**settings, "workshops": workshops}, indent=1).encode()
    return {f"grader/{path}": content for path, content in files.items()}


def _library(name: str) -> dict[str, bytes]:
    """Its plain Python and its licence, as they are installed here."""
    installed = importlib.metadata.files(name) or []
    wanted = [file for file in installed if file.match(f"{name}/*.py") or file.name == "LICENSE"]
    return {f"{LIBRARIES.name}/{name}/{file.name}": file.read_binary() for file in wanted}


def _public(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.iterdir()) if path.is_file() and not path.match("lesson*"))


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
