"""What an nbgrader course folder remembers, and the three config files that make nbgrader use Beş Kat."""

import contextlib
import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from traitlets.config import Config, PyFileConfigLoader

from grader.course.config import SHIPPED
from grader.engine.course import Course
from grader.engine.texts import Texts, Unusable
from grader.files import write_atomically
from grader.nbcourse.release import preprocessors

CONFIG = "nbgrader_config.py"
STUDENT_CONFIG = "hub/everyone/nbgrader_config.py"
TEACHER_CONFIG = "hub/teacher/nbgrader_config.py"
OURS = ".beskat"

_BEGIN, _END = "# BEGIN BESKAT", "# END BESKAT"
_BLOCK = re.compile(rf"^{_BEGIN}.*?^{_END}\n?", re.MULTILINE | re.DOTALL)
_GET_CONFIG = "c = get_config()  # noqa: F821"


@dataclass
class Settings:
    """The course is kept as it was at `init`, so that the marks always fit the notebooks."""

    course: dict[str, Any]
    course_root: str | None  # None for the shipped course, which moves when Beş Kat is installed again
    course_file: str | None = None
    timezone: str | None = None
    written: dict[str, str] = field(default_factory=dict)  # each source notebook's digest, as we left it

    @classmethod
    def of(cls, course: Course) -> "Settings":
        return cls(course.to_data(), None if course.root == SHIPPED else str(course.root))

    @classmethod
    def read(cls, folder: Path) -> "Settings":
        try:
            return cls(**json.loads((folder / OURS / "settings.json").read_bytes()))
        except (FileNotFoundError, ValueError, TypeError) as error:
            raise Unusable("nbgrader.refused.not_ours", folder=folder) from error

    @classmethod
    def find(cls, folder: Path) -> "Settings | None":
        with contextlib.suppress(Unusable):
            return cls.read(folder)
        return None

    def write(self, folder: Path) -> None:
        write_atomically(folder / OURS / "settings.json", json.dumps(asdict(self), indent=1))

    def loaded(self) -> Course:
        return Course.from_data(self.course, Path(self.course_root) if self.course_root else SHIPPED)


def load_config(folder: Path) -> Config:
    """As nbgrader sees it, with the teacher's own lines."""
    try:
        config = PyFileConfigLoader(CONFIG, str(folder)).load_config() if (folder / CONFIG).is_file() else Config()
    except Exception as error:  # it is a program, so anything can go wrong in it
        raise Unusable("nbgrader.refused.config", file=folder / CONFIG, why=repr(error)) from error
    config.CourseDirectory.root = str(folder.resolve())
    return config


def write_configs(folder: Path, course_id: str, exchange: Path, texts: Texts) -> None:
    shared = {
        "CourseDirectory.course_id": course_id,
        "Exchange.root": str(exchange),
        # Then a check cell that has lost its label still counts. The student's own cells are not run by Validate.
        "Validator.validate_all": True,
    }
    # By name, so that an nbgrader without Beş Kat stops with an error and does not fall back on its kernel.
    ours = {
        "ClearSolutions.code_stub": {"python": f"raise NotImplementedError  # {texts('student.code_here')}"},
        "ClearSolutions.text_stub": texts("student.answer_here"),
        "GenerateAssignment.preprocessors": preprocessors(),
        "ExchangeFactory.collect": "grader.nbcourse.collect.Collect",
        "Autograde.pre_convert_hook": "grader.nbcourse.autograde.expect_our_notebook",
        "Autograde.exporter_class": "grader.nbcourse.autograde.Marker",
        "GenerateFeedback.exporter_class": "grader.nbcourse.feedback.Feedback",
        "ExportApp.plugin_class": "grader.nbcourse.export.Export",
    }
    block = [
        f"{_BEGIN}: {texts('nbgrader.config.block')}", "import os", "", _GET_CONFIG,
        "c.CourseDirectory.root = os.path.dirname(os.path.abspath(__file__))", *_lines(shared | ours), _END, "",
    ]
    path = folder / CONFIG
    own = _BLOCK.sub("", path.read_text("utf-8-sig")) if path.is_file() else f"\n{texts('nbgrader.config.own')}\n"
    write_atomically(path, "\n".join(block) + own)
    # Validate's default of 30 s a cell can be too short for a notebook with several endless loops.
    student = [f"# {texts('nbgrader.config.everyone')}", _GET_CONFIG, *_lines(shared | {"Execute.timeout": 300}), ""]
    write_atomically(folder / STUDENT_CONFIG, "\n".join(student))
    teacher = f"load_subconfig({CONFIG!r}, {str(folder.resolve())!r})  # noqa: F821"
    write_atomically(folder / TEACHER_CONFIG, f"# {texts('nbgrader.config.teacher')}\n{teacher}\n")


def _lines(settings: dict[str, Any]) -> list[str]:
    return [f"c.{key} = {value!r}" for key, value in settings.items()]
