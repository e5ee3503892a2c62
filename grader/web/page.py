"""Puts the page together."""

from collections.abc import Sequence

from grader import lesson
from grader.engine.course import PROJECT_FILE, Course
from grader.engine.texts import Texts
from grader.handout.project import project_script
from grader.web.bundle import bundle, styles
from grader.web.content import workshop_content
from grader.web.licences import python_licences
from grader.web.payload import payload


def web_page(course: Course, names: Sequence[str]) -> str:
    texts = Texts(course.language)
    workshops = [workshop_content(course, name) for name in names]  # a fault in the course shows before any download
    files, scripts = payload(course, names), bundle()
    project = {"file": PROJECT_FILE, "code": project_script(course.language)}
    content = {
        "workshops": workshops, "words": texts.raw("web.page"), "limits": vars(course.limits), "project": project,
    }
    return texts.render(
        "web/page.html", content=content, styles=lesson.styles() + styles(), lesson=lesson.scripts(), scripts=scripts,
        licences={**python_licences(), **scripts.licences}, files=files,
    )
