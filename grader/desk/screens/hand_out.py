"""Due dates, and all that the teacher gives to the class."""

import tempfile
from datetime import datetime, time
from pathlib import Path

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from grader.desk import tasks, uploads
from grader.desk.current import desk
from grader.desk.pages import classes_in, prefer, screen, ticked_workshops, watch, with_folder
from grader.gradebook.live import Live
from grader.poster.pots import amount, read_pots
from grader.poster.study import Study, study

routes = Blueprint("hand_out", __name__, url_prefix="/hand-out")
_END_OF_DAY = time(23, 59, 59)


@routes.get("")
@with_folder
def show(live: Live) -> str:
    workshops, classes = list(desk().course.workshops), classes_in(live.term)
    # A date for no class is every class's, so it is offered only where there are no classes.
    classes = list(filter(None, classes)) or [""]
    due = {(name, each): _fields(live.term.lateness.due(name, each)) for name in workshops for each in classes}
    return screen("hand_out", workshops=workshops, classes=classes, due=due, course=live.term.courses[workshops[0]],
                  chosen=desk().chosen_workshops)


def _fields(moment: datetime | None) -> tuple[str, str]:
    """A date with no time means the end of that day."""
    if not moment:
        return "", ""
    local = moment.astimezone()
    return f"{local:%Y-%m-%d}", "" if local.time() == _END_OF_DAY else f"{local:%H:%M}"


@routes.post("/course")
@with_folder
def course(live: Live) -> ResponseReturnValue:
    names = ticked_workshops()
    prefer(workshops=names)
    kind, task = ("handout", tasks.handout) if request.form["make"] == "handout" else ("page", tasks.page)
    return watch(desk().start(kind, task, out=_new_folder(), course=desk().course, names=names))


@routes.post("/paper")
def paper() -> ResponseReturnValue:
    form, texts = request.form, desk().texts
    given = {"out": _new_folder(), "study": _study()}
    if form["make"] == "poster":
        return watch(desk().start("poster", tasks.class_poster, **given, title=form["title"], by=form["by"]))
    limit = amount(form["water_limit"], texts("desk.hand_out.paper.water_limit"))
    return watch(desk().start("worksheet", tasks.paper_worksheet, **given, limit=limit))


def _study() -> Study:
    form, files = request.form, request.files.getlist("files")[:1]
    limit = amount(form["limit"], desk().texts("desk.hand_out.paper.limit"))
    if not files:
        return study(read_pots(None), limit)
    with uploads.for_reading(files, desk().scratch) as (table,):
        pots = read_pots(table, form["water"] or None, form["height"] or None, form["decimal"] or None)
    if pots.skipped:
        desk().warn([desk().texts("tables.skipped", rows=pots.skipped)])
    return study(pots, limit)


def _new_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=desk().scratch))
