"""The student's folder, and its zip."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from grader.engine.course import PROJECT_FILE, Course
from grader.engine.texts import Texts, Unusable
from grader.files import write_atomically
from grader.handout.project import project_script
from grader.handout.runtime import runtime_files
from grader.handout.stubs import stub_file
from grader.lesson import for_handout
from grader.student.home import COURSE_FILE

_CONFTEST = '''\
"""Makes `pytest` check the files in exercises/."""

from grader.student import spare

spare.start()

from grader.student.plugin import *  # noqa: E402, F403
'''
_SETTINGS = "[pytest]\ntestpaths = exercises\npythonpath = .\nconsole_output_style = classic\n"
_NEEDS = "jinja2\nnumpy\npytest\npyyaml\n"


def handout_files(course: Course, names: Sequence[str]) -> dict[str, bytes]:
    runtime = runtime_files(course, names)
    lessons = {f"lessons/{name}.html": page for name in names if (page := for_handout(course, name))}
    words = Texts(course.language)
    readme = words(
        "student.readme", t=words, workshops=names, with_marks=course.with_marks, lessons=list(lessons),
        project=PROJECT_FILE,
    )
    texts = {
        **lessons,
        **{f"exercises/{name}.py": stub_file(course, name) for name in names},
        "README.txt": readme + "\n", PROJECT_FILE: project_script(course.language),
        "conftest.py": _CONFTEST, "pytest.ini": _SETTINGS, "requirements.txt": _NEEDS,
    }
    return {**{path: text.encode() for path, text in texts.items()}, **runtime}


def write_handout(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Writes a new handout or updates one. Returns the student's files that were there already, and were left alone."""
    present = [path for path in files if (folder / path).exists() and (folder / path).read_bytes() != files[path]]
    kept = [path for path in present if path.startswith("exercises/") or path == PROJECT_FILE]
    if not (folder / "grader" / COURSE_FILE).is_file() and (others := [path for path in present if path not in kept]):
        raise Unusable("teacher.handout.occupied", folder=folder, file=others[0])
    for path, content in files.items():
        if path not in kept:
            write_atomically(folder / path, content)
    return kept


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Made from the fresh files, never from the folder, so nobody's work is passed on with it."""
    if path.exists() and not _is_ours(path):
        raise Unusable("teacher.handout.zip_occupied", file=path)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = _ZIP_MARK
        for name, data in files.items():
            archive.writestr(f"{path.stem}/{name}", data)
    write_atomically(path, content.getvalue())


_ZIP_MARK = b"beskat handout"


def _is_ours(path: Path) -> bool:
    return path.read_bytes().endswith(_ZIP_MARK)
