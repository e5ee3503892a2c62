"""Writes an nbgrader course, or brings one up to date. It never touches a submission or a mark."""

import hashlib
import io
import json
import logging
import os
import re
import stat
import sysconfig
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from nbgrader.api import Gradebook
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange.default import Exchange
from nbgrader.utils import capture_log

from grader.course import dates
from grader.course.config import SHIPPED
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable
from grader.files import write_atomically
from grader.handout import notebook as lesson
from grader.handout.runtime import runtime_files
from grader.handout.stubs import parts
from grader.nbcourse.settings import CONFIG, OURS, STUDENT_CONFIG, TEACHER_CONFIG, Settings, load_config, write_configs
from grader.student.notebook import GIVEN_FILE

_MAY_BE_THERE = ("course.yml", "solutions", "workshops", "desktop.ini")
_ZONES = {"tr": "Europe/Istanbul"}


@dataclass
class Request:
    """What the teacher asked for. Whatever is left out stays as it was."""

    course_file: Path | None = None
    course_id: str | None = None
    exchange: Path | None = None
    timezone: str | None = None
    due: Sequence[str] = ()


def create(folder: Path, course: Course, request: Request) -> list[str]:
    """Returns what to tell the teacher. What can be refused is refused before the course is changed."""
    texts, root = Texts(course.language), folder.resolve()
    _check_folder(folder)
    before = Settings.find(folder) or Settings({}, None)
    config = load_config(folder)
    course_id = request.course_id or config.CourseDirectory.get("course_id") or "beskat"
    if not re.fullmatch(r"\w[\w.-]*", course_id):
        raise Unusable("nbgrader.refused.course_id", name=course_id)
    exchange = Path(request.exchange or config.Exchange.get("root") or _default_exchange(root)).expanduser().resolve()
    zone_name = request.timezone or before.timezone or _ZONES.get(course.language)
    zone = dates.zone_named(zone_name) if zone_name else None
    # A date for the whole course leaves practice alone.
    named = {text.partition("=")[0].strip() for text in request.due}
    due = dates.due_dates(request.due, list(course.workshops), zone)
    due = {name: moment for name, moment in due.items() if name in course.with_marks or name in named}
    cells = {name: lesson.source_cells(course, name) for name in course.workshops}
    checks = {name: check_files(course, name) for name in course.workshops}

    folder.mkdir(parents=True, exist_ok=True)
    directory = CourseDirectory(config=config, course_id=course_id)
    root.chmod(stat.S_IMODE(root.stat().st_mode) & ~(0o007 if directory.groupshared else 0o077))
    (folder / OURS).mkdir(exist_ok=True)
    exchange.mkdir(parents=True, exist_ok=True)  # without it the formgrader turns its exchange buttons off
    with _open_gradebook(directory) as gradebook:
        _check_cells(gradebook, cells)
        write_configs(folder, course_id, exchange, texts)
        course_file = str(request.course_file.resolve()) if request.course_file else None
        settings = replace(Settings.of(course), course_file=course_file, timezone=zone.key if zone else None)
        stale, told = [], []
        for name in course.workshops:
            assignment = gradebook.update_or_create_assignment(name, **({"duedate": due[name]} if name in due else {}))
            source = Path(directory.format_path(directory.source_directory, ".", name))
            path = source / f"{name}.ipynb"
            content = json.dumps(lesson.notebook(cells[name]), ensure_ascii=False, indent=1).encode()
            settings.written[name] = _digest(content)
            if path.is_file() and _digest(path.read_bytes()) not in (before.written.get(name), settings.written[name]):
                kept = folder / "backup" / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.ipynb"
                write_atomically(kept, path.read_bytes())
                told.append(texts("nbgrader.init.backed_up", file=kept))
            is_new = _update({path: content, **{source / file: data for file, data in checks[name].items()}})
            if assignment.notebooks and (is_new or before.written.get(name) != settings.written[name]):
                stale.append(name)
            moment = assignment.duedate and assignment.duedate.replace(tzinfo=UTC).astimezone(zone or UTC)
            told.append(texts("nbgrader.init.assignment", name=name, due=moment, zone=settings.timezone or "UTC"))
    for name in stale:
        _generate(folder, name)
        told.append(texts("nbgrader.init.regenerated", name=name))
    settings.write(folder)  # last, so that a run that was cut short is finished by the next
    first = (course.with_marks or list(course.workshops))[0]
    return [*told, *_next_steps(root, course_id, exchange, first, texts)]


def _check_folder(folder: Path) -> None:
    """The folder is made private, which must not happen to one that has other uses."""
    if folder.is_dir() and not (folder / CONFIG).is_file() and not (folder / OURS).is_dir():
        for path in sorted(folder.iterdir()):
            if path.name not in _MAY_BE_THERE and not path.name.startswith("."):
                raise Unusable("nbgrader.refused.occupied", folder=folder, file=path.name)


def _open_gradebook(directory: CourseDirectory) -> Gradebook:
    """A new one runs `alembic` by name, which is not on the PATH of an environment that was never activated."""
    path = os.environ.get("PATH", "")
    scripts = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user"))]
    os.environ["PATH"] = os.pathsep.join([*scripts, path])
    try:
        return Gradebook(directory.db_url, directory.course_id)
    finally:
        os.environ["PATH"] = path


def _check_cells(gradebook: Gradebook, cells: dict[str, list[lesson.Cell]]) -> None:
    """nbgrader cannot add or remove a cell once there are marks, and deletes the release when it tries."""
    for assignment in gradebook.assignments:
        if assignment.name in cells and assignment.submissions:
            old = {cell.name for notebook in assignment.notebooks for cell in notebook.source_cells}
            new = {marks["grade_id"] for cell in cells[assignment.name] if (marks := lesson.marks_of(cell))}
            if old != new:
                raise Unusable("nbgrader.refused.cells_changed", name=assignment.name, cells=sorted(old ^ new))


def _default_exchange(root: Path) -> Path:
    usual = Path(Exchange.root.default_value)
    return usual if os.access(usual, os.W_OK) else root / "exchange"


def check_files(course: Course, workshop: str) -> dict[str, bytes]:
    """What `%run check` needs. It is zipped, because nbgrader copies each file five times for every student."""
    files, content = runtime_files(course, [workshop]), io.BytesIO()
    files[f"grader/workshops/{workshop}/{GIVEN_FILE}"] = parts(course, workshop)[0].stub.encode()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):  # with no dates, so that the same course gives the same bytes
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return {"check.py": Path(__file__).with_name("check.py").read_bytes(), "check.zip": content.getvalue()}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _update(files: dict[Path, bytes]) -> bool:
    changed = [path for path, content in files.items() if not path.is_file() or path.read_bytes() != content]
    for path in changed:
        write_atomically(path, files[path])
    return bool(changed)


def _generate(folder: Path, name: str) -> None:
    """Keeps the gradebook's points and the students' copy in step with the new source."""
    config = load_config(folder)
    directory = CourseDirectory(config=config, assignment_id=name)
    converter = GenerateAssignment(directory, config=config, force=True, log=logging.Logger("generate_assignment"))
    if not (outcome := capture_log(converter))["success"]:
        raise Unusable("nbgrader.refused.generate", name=name, log=outcome["log"])


def _next_steps(root: Path, course_id: str, exchange: Path, first: str, texts: Texts) -> Iterator[str]:
    yield texts("nbgrader.init.done", folder=root, course_id=course_id, first=first,
                everyone=root / STUDENT_CONFIG, teacher=root / TEACHER_CONFIG)
    if exchange.is_relative_to(root):
        yield texts("nbgrader.init.private_exchange", exchange=exchange)
    solutions = SHIPPED / "solutions"
    if os.name == "posix" and all(path.stat().st_mode & stat.S_IXOTH for path in (solutions, *solutions.parents)):
        yield texts("nbgrader.init.open_solutions", folder=solutions)
