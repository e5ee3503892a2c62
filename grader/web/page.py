"""Puts the page together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grader import lesson
from grader.engine.course import PROJECT_FILE, Course
from grader.engine.texts import Texts
from grader.handout.project import project_script
from grader.web.bundle import Bundle, bundle, styles
from grader.web.content import workshop_content
from grader.web.licences import python_licences
from grader.web.payload import payload


@dataclass
class Page:
    language: str
    content: dict[str, Any]  # as `front/course.ts` reads it
    files: dict[str, str]  # for its Python
    scripts: Bundle

    def html(self, addresses: dict[str, str] | None = None, **more_content: Any) -> str:
        """With `addresses`, it fetches its Python's files from there, and may talk to the place that it came from."""
        return Texts(self.language).render(
            "web/page.html", content=self.content | more_content, styles=lesson.styles() + styles(),
            lesson=lesson.scripts(), scripts=self.scripts, licences={**python_licences(), **self.scripts.licences},
            files=self.files, addresses=addresses,
        )


def build_page(course: Course, names: Sequence[str]) -> Page:
    workshops = [workshop_content(course, name) for name in names]  # a fault in the course shows before any download
    project = {"file": PROJECT_FILE, "code": project_script(course.language)}
    words = Texts(course.language).raw("web.page")
    content = {"workshops": workshops, "words": words, "limits": vars(course.limits), "project": project}
    return Page(course.language, content, payload(course, names), bundle())


def web_page(course: Course, names: Sequence[str]) -> str:
    return build_page(course, names).html()
